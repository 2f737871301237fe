package arena

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/width"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/arena"
)

var epoch = time.Unix(0, 0)

// showing returns a scene whose game time is the time since the epoch.
func showing(views ...arena.View) *scene {
	s := &scene{stage: &tui.Stage{
		Players: []string{"ada", "bob", "cy [bot]", "di"},
		Clock:   func(now time.Time) engine.Millis { return engine.Millis(now.Sub(epoch).Milliseconds()) },
	}}
	for _, v := range views {
		s.Show(v, nil)
	}
	return s
}

func begin(frame *term.Frame, w, h int, look term.Look, now engine.Millis) term.Canvas {
	return frame.Begin(w, h, look, epoch.Add(now.Duration()), tui.Plain.On(tui.Night))
}

// frame draws a scene in the 22 rows that it has at 80×24.
func (s *scene) frame(look term.Look, now engine.Millis) *term.Frame {
	f := new(term.Frame)
	s.Draw(begin(f, 80, 22, look, now))
	return f
}

func (s *scene) pictureAt(now engine.Millis) picture {
	m := moment{scene: s, canvas: begin(new(term.Frame), 1, 1, term.Look{}, now), now: now}
	return m.picture(false)
}

// opening is seat 0's view of Paddling Pool as play begins, at time 0.
func opening(tb testing.TB, bubbles ...arena.Bubble) arena.View {
	match, err := arena.Rules.Start(engine.SeedOf(1), engine.MaxSeats, arena.Maps()[2])
	if err != nil {
		tb.Fatal(err)
	}
	v := match.View(0).(arena.View)
	v.Phase, v.Until, v.Bubbles = arena.Playing, 120*engine.Second, bubbles
	return v
}

func TestCellsAboutToFloodAreMarkedAndAChainTurnsHotTogether(t *testing.T) {
	s := showing(opening(t,
		arena.Bubble{Cell: arena.Cell{X: 5, Y: 4}, Reach: 2, Bursts: 1000},
		arena.Bubble{Cell: arena.Cell{X: 7, Y: 4}, Reach: 2, Bursts: 2000}))
	for now, want := range map[engine.Millis]string{299: "fgfnnnnnnnfgfgf", 300: "fgfmmmmmmmfgfgf"} {
		p, got := s.pictureAt(now), ""
		for _, t := range p.tiles[4] {
			got += string(t.ground)
		}
		if hot := p.cast[1].body == hotInk; got != want || hot != (now == 300) {
			t.Errorf("at %d ms the row is %s, want %s; the later bubble is hot: %t", now, got, want, hot)
		}
	}
}

func TestBubblesPulseFasterAtTheEnd(t *testing.T) {
	s := showing(opening(t, arena.Bubble{Reach: 1, Bursts: arena.Fuse}))
	var beats []engine.Millis
	var shown actor
	for now := range arena.Fuse {
		if look := s.pictureAt(now).cast[0]; look != shown {
			shown, beats = look, append(beats, 0)
		}
		beats[len(beats)-1]++
	}
	if want := []engine.Millis{400, 450, 450, 175, 175, 175, 175}; !slices.Equal(beats, want) {
		t.Errorf("the beats last %v, want %v", beats, want)
	}
}

func TestTheColourBlindPaletteReplacesRedAndGreen(t *testing.T) {
	s := showing(opening(t, arena.Bubble{Cell: arena.Cell{X: 7, Y: 4}, Reach: 2, Bursts: 500}))
	for _, blind := range []bool{false, true} {
		c, drawn := begin(new(term.Frame), 80, 22, term.Look{ColorBlind: blind}, 0), map[term.Color]bool{}
		s.Draw(c)
		for i := range c.W * c.H {
			_, style := c.At(i%c.W, i/c.W)
			drawn[style.Fg], drawn[style.Bg] = true, true
		}
		for _, letter := range []ink{'2', hotInk, doomed, shoesInk, potionInk} {
			if drawn[usualInks[letter]] == blind || drawn[colorBlindInks[letter]] != blind {
				t.Errorf("colour-blind %t: ink %c is from the other palette", blind, letter)
			}
		}
	}
}

func TestTheCommentaryFollowsARoundAndForgetsOnASeekBack(t *testing.T) {
	first, later := opening(t), opening(t)
	later.Now = engine.Second
	later.Players[1].Feats.Chain = 3
	later.Players[2].State, later.Players[2].By = arena.Soaked, 0
	s := showing(first, later)
	var got []string
	for _, r := range s.remarks {
		got = append(got, fmt.Sprintf("%d %d %s", r.at, r.seat, r.text))
	}
	want := []string{"1000 1 bob set off a chain of 3", fmt.Sprintf("%d 2 You soaked cy [bot]", tellAfter)}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	s.Show(first, nil)
	if len(s.remarks) > 0 {
		t.Errorf("after going back there is still %v", s.remarks)
	}
}

func TestABotsCardSaysSoAtEveryWidthEvenWhenPicked(t *testing.T) {
	s := showing(opening(t))
	s.pick = 2
	for w := 40; w <= 130; w += 5 {
		c := begin(new(term.Frame), w, 22, term.Look{}, 0)
		card, frame := layOut(c, engine.MaxSeats).cards[2], new(term.Frame)
		m := moment{scene: s, canvas: c, skin: skinFor(c.Look(), &places[0])}
		m.drawCard(begin(frame, card.W, card.H, term.Look{}, 0), 2)
		if !strings.Contains(frame.String(), "bot") {
			t.Errorf("%d wide:\n%s", w, frame)
		}
	}
}

func TestAStepSendsAtMost200Bytes(t *testing.T) {
	for _, to := range []arena.Cell{{X: 1, Y: 2}, {X: 0, Y: 1}, {X: 0, Y: 3}} {
		before, after := opening(t), opening(t)
		before.Players[0].Cell, after.Players[0].Cell = arena.Cell{Y: 2}, to
		sent := len(term.Paint(showing(before).frame(term.Look{}, 0), showing(after).frame(term.Look{}, 0)))
		if sent == 0 || sent > 200 {
			t.Errorf("a step to %v sends %d bytes", to, sent)
		}
	}
}

// roundOfViews returns what seat 0 sees at each tick of a round between four hard bots.
func roundOfViews(tb testing.TB) (views []engine.View) {
	match, err := arena.Rules.Start(engine.SeedOf(1), engine.MaxSeats, arena.Maps()[0])
	if err != nil {
		tb.Fatal(err)
	}
	var bots []engine.Bot
	for seat := range uint64(engine.MaxSeats) {
		bots = append(bots, arena.Rules.NewBot(engine.Hard, engine.NewRand(engine.SeedOf(seat))))
	}
	for len(views) == 0 || views[len(views)-1].(arena.View).Round == 1 {
		match.PlayOut(bots, match.Now()+50)
		views = append(views, match.View(0))
	}
	return views
}

func TestDrawingChangesNothingAndAWideTerminalGetsNothingAmbiguous(t *testing.T) {
	drawn, undrawn := showing(), showing()
	undrawn.stage = drawn.stage
	for i, v := range roundOfViews(t) {
		drawn.Show(v, nil)
		undrawn.Show(v, nil)
		if i%20 > 0 {
			continue
		}
		text := drawn.frame(term.Look{ASCII: true, Wide: true}, drawn.view.Now).String()
		ambiguous := func(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianAmbiguous }
		if strings.ContainsFunc(text, ambiguous) || !reflect.DeepEqual(drawn, undrawn) {
			t.Fatalf("at %d ms:\n%s", drawn.view.Now, text)
		}
	}
}

func TestDrawingOverTheBackdropIsTheSameAsDrawingAll(t *testing.T) {
	s, colors := showing(), skinFor(term.Look{}, &places[0])
	var whole, over term.Frame
	for i, v := range roundOfViews(t) {
		s.Show(v, nil)
		if i%23 > 0 {
			continue
		}
		for _, a := range []art{smallPixels, mediumPixels, narrowText} {
			w, h := a.span(arena.Size)
			m := moment{scene: s, canvas: begin(&whole, w, h, term.Look{}, s.view.Now), now: s.view.Now}
			m.skin = colors
			a.draw(m.canvas, m.picture(h >= 2*arena.Size), colors)
			c := begin(&over, w, h, term.Look{}, s.view.Now)
			a.draw(c, s.where.fresh, colors)
			m.drawField(c, a)
			if len(term.Paint(&whole, &over)) > 0 {
				t.Fatalf("at %d ms it is\n%s\nand not\n%s", s.view.Now, &over, &whole)
			}
		}
	}
}

func TestARoundFitsInALongerLanguage(t *testing.T) {
	longer := &words.Language{
		Translate: func(one, _ string, _ int) string { return one + strings.Repeat(" é", len(one)/5) },
	}
	phone := screentest.Phone
	phone.Language = longer
	s, frame := showing(), term.Frame{OnLostText: func(why, text string) { t.Fatalf("%s: %q", why, text) }}
	for i, v := range roundOfViews(t) {
		s.Show(v, nil)
		if i%19 == 0 {
			s.Draw(begin(&frame, 40, 18, term.Look{Language: longer}, s.view.Now))
			s.Draw(begin(&frame, 80, 22, term.Look{Language: longer}, s.view.Now))
			s.Draw(begin(&frame, screentest.PhoneWidth, 24, phone, s.view.Now))
		}
	}
}

// film draws one of a round's views at a time, keeping the frame before.
type film struct {
	views  []engine.View
	w, h   int
	scene  *scene
	frames [2]term.Frame
	layers term.Layers
}

func (f *film) draw(i int) *term.Frame {
	f.scene.Show(f.views[i%len(f.views)], nil)
	f.frames[i%2].Layers = &f.layers
	f.scene.Draw(begin(&f.frames[i%2], f.w, f.h, term.Look{}, f.scene.view.Now))
	return &f.frames[i%2]
}

func (f *film) bytesPerSecond() float64 {
	var sent int
	var before *term.Frame
	for i := range f.views {
		after := f.draw(i)
		sent, before = sent+len(term.Paint(before, after)), after
	}
	return float64(sent) / f.scene.view.Now.Duration().Seconds()
}

func TestLayersChangeNothingThatIsSeen(t *testing.T) {
	f := film{views: roundOfViews(t), w: 80, h: 22, scene: showing()}
	for i := 0; i < len(f.views); i += 3 {
		got := f.draw(i).String()
		var fresh term.Frame
		f.scene.Draw(begin(&fresh, f.w, f.h, term.Look{}, f.scene.view.Now))
		if want := fresh.String(); got != want {
			t.Fatalf("view %d is\n%s\nand without layers\n%s", i, got, want)
		}
	}
}

func TestFourPlayersSendAbout5KBASecond(t *testing.T) {
	f := film{views: roundOfViews(t), w: 80, h: 22, scene: showing()}
	if rate := f.bytesPerSecond(); rate >= 5300 {
		t.Errorf("%.0f bytes a second", rate)
	}
}

// BenchmarkFrame draws a round of four players, and reports the bytes that one
// of them is sent in a second of it. The baseline clears a frame of the same size.
func BenchmarkFrame(b *testing.B) {
	views := roundOfViews(b)
	for _, size := range [][2]int{{80, 24}, {120, 35}, {200, 55}} {
		w, h := size[0], size[1]
		f := film{views: views, w: w, h: h - 2, scene: showing()}
		b.Run(fmt.Sprintf("%dx%d/baseline", w, h), func(b *testing.B) {
			for b.Loop() {
				begin(&f.frames[0], f.w, f.h, term.Look{}, 0)
			}
		})
		b.Run(fmt.Sprintf("%dx%d/arena", w, h), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				f.draw(i)
			}
			b.ReportMetric(f.bytesPerSecond(), "sent-B/s")
		})
	}
}
