package screen

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/arena"
)

var epoch = time.Unix(0, 0)

// newScene returns a scene whose game time is the time since the epoch.
func newScene() *scene {
	return &scene{stage: &tui.Stage{
		Players: []string{"ada", "bob", "cy", "di"},
		Clock:   func(now time.Time) engine.Millis { return engine.Millis(now.Sub(epoch).Milliseconds()) },
	}}
}

func begin(frame *term.Frame, w, h int, now engine.Millis) term.Canvas {
	return frame.Begin(w, h, term.Look{}, epoch.Add(now.Duration()), tui.Plain.On(tui.Night))
}

func TestEveryTileFillsItsCellAndPiecesDifferInShape(t *testing.T) {
	for _, a := range slices.Concat(colorArts, plainArts) {
		for i, tile := range slices.Concat(a.sprites[:], a.own[3][:], a.other[3][:]) {
			if len(tile) != a.w*a.h {
				t.Errorf("%d×%d: tile %d has %d characters", a.w, a.h, i, len(tile))
			}
		}
	}
	for _, a := range plainArts {
		seen := map[string]bool{}
		for _, tile := range slices.Concat(a.sprites[:bigBubble+1], a.sprites[splash:], a.own[0][:1], a.other[0][:1], a.other[1][:1]) {
			var shape []rune
			for _, g := range tile {
				shape = append(shape, g.char)
			}
			if seen[string(shape)] {
				t.Errorf("two pieces look like %q", string(shape))
			}
			seen[string(shape)] = true
		}
	}
}

func TestCellsGrowWithTheWindow(t *testing.T) {
	for window, want := range map[[2]int][2]int{{40, 20}: {2, 1}, {80, 24}: {3, 1}, {80, 33}: {3, 1}, {80, 34}: {4, 2}, {99, 49}: {4, 2}, {100, 48}: {4, 2}, {100, 49}: {6, 3}} {
		if a, fits := largestArt(begin(new(term.Frame), window[0], window[1]-2, 0), listWidth); !fits || [2]int{a.w, a.h} != want {
			t.Errorf("in a window of %v a cell is %d×%d, want %v", window, a.w, a.h, want)
		}
	}
}

func TestBubblesPulseEverFaster(t *testing.T) {
	var beats []engine.Millis
	var shown sprite
	c := begin(new(term.Frame), 1, 1, 0)
	for now := range arena.Fuse {
		f := field{Canvas: c, moment: moment{newScene().stage, &arena.View{Phase: arena.Playing}, c, now}}
		if look := f.pulse(arena.Bubble{Bursts: arena.Fuse}); look != shown {
			shown, beats = look, append(beats, 0)
		}
		beats[len(beats)-1]++
	}
	if want := []engine.Millis{300, 300, 300, 150, 150, 150, 150, 100, 100, 100, 100, 100}; !slices.Equal(beats, want) {
		t.Errorf("the beats last %v, want %v", beats, want)
	}
}

// roundOfViews returns what seat 0 sees at each tick of a round between four hard bots.
func roundOfViews(tb testing.TB) (views []arena.View) {
	match, err := arena.Rules.Start(engine.SeedOf(1), engine.MaxSeats, arena.Maps()[0])
	if err != nil {
		tb.Fatal(err)
	}
	var bots []engine.Bot
	for seat := range uint64(engine.MaxSeats) {
		bots = append(bots, arena.Rules.NewBot(engine.Hard, engine.NewRand(engine.SeedOf(seat))))
	}
	for len(views) == 0 || views[len(views)-1].Round == 1 {
		match.PlayOut(bots, match.Now()+50)
		views = append(views, match.View(0).(arena.View))
	}
	return views
}

// film draws one of a round's views at a time, keeping the frame before.
type film struct {
	views  []arena.View
	w, h   int
	scene  *scene
	frames [2]term.Frame
}

func (f *film) draw(i int) *term.Frame {
	f.scene.view = f.views[i%len(f.views)]
	f.scene.Draw(begin(&f.frames[i%2], f.w, f.h, f.scene.view.Now))
	return &f.frames[i%2]
}

func (f *film) bytesPerSecond() float64 {
	var sent int
	var before *term.Frame
	for i := range f.views {
		after := f.draw(i)
		sent, before = sent+len(term.Paint(before, after)), after
	}
	return float64(sent) / f.views[len(f.views)-1].Now.Duration().Seconds()
}

func TestTheLargestFieldSendsUnder10KBASecond(t *testing.T) {
	f := film{views: roundOfViews(t), w: 160, h: 48, scene: newScene()}
	if rate := f.bytesPerSecond(); rate >= 10_000 {
		t.Errorf("%.0f bytes a second", rate)
	}
}

// BenchmarkFrame draws a round of four players, and reports the bytes that one
// of them is sent in a second of it. The baseline clears a frame of the same size.
func BenchmarkFrame(b *testing.B) {
	views := roundOfViews(b)
	for _, size := range [][2]int{{80, 24}, {80, 34}, {160, 50}} {
		w, h := size[0], size[1]
		f := film{views: views, w: w, h: h - 2, scene: newScene()}
		b.Run(fmt.Sprintf("%dx%d/baseline", w, h), func(b *testing.B) {
			for b.Loop() {
				begin(&f.frames[0], f.w, f.h, 0)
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
