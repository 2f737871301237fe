package stack

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/stack"
)

// scattered is a map twelve tiles wide and high, with offsets of a tenth.
func scattered(count int, seed uint64) stack.Map {
	rng := engine.NewRand(engine.SeedOf(seed))
	m := stack.Map{Name: "Scatter", Width: 120, Height: 120, Size: 10, Kinds: min(count/3, stack.MaxKinds), Pressure: 4}
	for range count {
		m.Tiles = append(m.Tiles, stack.Spot{X: 5 + rng.IntN(111), Y: 5 + rng.IntN(111)})
	}
	return m
}

// played returns a seeded game after some moves of the planning bot.
func played(t testing.TB, m stack.Map, moves int) *engine.Match {
	t.Helper()
	match, err := stack.Rules.Start(engine.SeedOf(1), 1, m)
	if err != nil {
		t.Fatal(err)
	}
	bot := stack.Rules.NewBot(engine.Hard, engine.NewRand(engine.SeedOf(1)))
	for range moves {
		move, _ := bot.Choose(match.View(0))
		if _, err := match.Play(0, move); err != nil {
			t.Fatal(err)
		}
	}
	return match
}

// sceneOf shows a game to its player, without a hall.
func sceneOf(match *engine.Match) *scene {
	s := newScene(&tui.Stage{Clock: func(time.Time) engine.Millis { return 0 }}).(*scene)
	s.Show(match.View(0), nil)
	return s
}

func (s *scene) race(rival *engine.Match) {
	s.stage.Ghost = &tui.Ghost{Name: "Robo [bot]", View: rival.View(0)}
	s.ghost.follow(s.stage.Ghost)
}

func drawn(s *scene, w, h int, look term.Look) (*term.Frame, term.Canvas) {
	frame := new(term.Frame)
	c := frame.Begin(w, h, look, time.Unix(1, 0), tui.Plain.On(tui.Night))
	s.Draw(c)
	return frame, c
}

func textIn(c term.Canvas, box term.Rect) string {
	var text strings.Builder
	for i := range box.W * box.H {
		glyph, _ := c.At(box.X+i%box.W, box.Y+i/box.W)
		text.WriteRune(glyph)
	}
	return text.String()
}

func TestOurMapsNeverScroll(t *testing.T) {
	least := map[term.Rect]tiles.Size{
		{W: 40, H: 18}:  tiles.Tiny,
		{W: 80, H: 22}:  tiles.Narrow,
		{W: 120, H: 33}: tiles.Large,
		{W: 200, H: 53}: tiles.Huge,
	}
	for _, m := range append(stack.Maps(), stack.Daily(engine.SeedOf(1))) {
		far := tiles.FarCorner(played(t, m, 0).View(0).(stack.View))
		for area, size := range least {
			for _, racing := range []bool{false, true} {
				if l := arrange(area, far, racing); l.scrolls() || l.tile.W < size.W {
					t.Errorf("%s in %v: %+v", m.Name, area, l)
				}
			}
		}
	}
}

func TestPartsStayInsideAndApart(t *testing.T) {
	for w := tui.MinWidth; w <= 200; w += 1 + w/90 {
		for h := tui.MinHeight - 3; h <= 54; h++ {
			for _, far := range []tiles.Point{{}, {X: 22}, {Y: 22}, {X: 22, Y: 10}, {X: 9, Y: 9}, {X: 60, Y: 60}} {
				area := term.Rect{W: w, H: h}
				checkParts(t, area, arrange(area, far, (w+h)%2 == 0))
			}
		}
	}
}

func checkParts(t *testing.T, area term.Rect, l layout) {
	parts := append([]term.Rect{l.window, l.status}, l.props[:]...)
	if l.ghost != (term.Rect{}) {
		parts = append(parts, l.ghost)
	}
	for i := range stack.TraySize {
		parts = append(parts, l.nth(l.tray, i))
	}
	for i := range stack.HoldSize {
		parts = append(parts, l.nth(l.held, i))
	}
	checkApart(t, area, parts)
}

func checkApart(t *testing.T, area term.Rect, parts []term.Rect) {
	for i, a := range parts {
		if !area.Contains(a.X, a.Y) || !area.Contains(a.X+a.W-1, a.Y+a.H-1) {
			t.Fatalf("in %v part %d sticks out: %+v", area, i, parts)
		}
		for j, b := range parts[:i] {
			if a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H {
				t.Fatalf("in %v parts %d and %d overlap: %+v", area, j, i, parts)
			}
		}
	}
}

func TestArrowsReachEveryStop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(2, 9).Draw(t, "side")
		var stops []stop
		for id, n := range rapid.SliceOfNDistinct(rapid.IntRange(0, side*side-1), 1, 30, rapid.ID).Draw(t, "places") {
			stops = append(stops, stop{id, tiles.Point{X: n % side, Y: n / side}})
		}
		queue, reached := stops[:1:1], map[stop]bool{stops[0]: true}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, dir := range []tiles.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				if next := hop(stops, queue[0], dir); !reached[next] {
					reached[next], queue = true, append(queue, next)
				}
			}
		}
		if len(reached) != len(stops) {
			t.Fatalf("reached %v of %v", reached, stops)
		}
	})
}

func TestEveryFreeTileScrollsIntoPlainView(t *testing.T) {
	for _, area := range []term.Rect{{W: 80, H: 22}, {W: 40, H: 18}} {
		s := sceneOf(played(t, scattered(504, 1), 1))
		for _, free := range s.stops() {
			s.pointAt(free.id)
			_, c := drawn(s, area.W, area.H, term.Look{})
			f := s.frame(area)
			tile := s.view.Pile[slices.IndexFunc(s.view.Pile, func(t stack.Tile) bool { return t.ID == free.id })]
			box := f.boxInPile(tile)
			x, y := f.tile.Centre()
			glyph, style := c.At(box.X+x, box.Y+y)
			whole := f.window.Contains(box.X+box.W-1, box.Y+box.H-1)
			if glyph != tiles.Faces[tile.Kind].Symbol(term.Look{}) || style.Bg != term.White || !whole {
				t.Errorf("%v: tile %d shows as %q at %v", area, tile.ID, glyph, box)
			}
		}
		if s.frame(area).outOfSight().text() == "" {
			t.Errorf("%v: no free tile is said to be out of sight", area)
		}
	}
}

// dearestStep is the most bytes that any arrow key sends from any tile.
func dearestStep(s *scene, w, h int, look term.Look) (most int) {
	frames := map[stop]*term.Frame{}
	for _, at := range s.stops() {
		s.cursor = at
		frames[at], _ = drawn(s, w, h, look)
	}
	for from := range frames {
		for _, dir := range []tiles.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			most = max(most, len(term.Paint(frames[from], frames[hop(s.stops(), from, dir)])))
		}
	}
	return most
}

func TestACursorStepKeepsToItsBudget(t *testing.T) {
	for _, look := range []term.Look{{}, {Depth: term.Colors16}, {Depth: term.Mono}, {ASCII: true, Wide: true}} {
		for _, window := range [][2]int{{40, 18}, {80, 22}, {120, 33}, {200, 53}} {
			most := 0
			for _, m := range []stack.Map{stack.Maps()[0], stack.Maps()[12], stack.Daily(engine.SeedOf(1))} {
				most = max(most, dearestStep(sceneOf(played(t, m, 4)), window[0], window[1], look))
			}
			if most == 0 || most > 200 {
				t.Errorf("%+v in %v: %d bytes, want from 1 to 200", look, window, most)
			}
		}
	}
}

func TestFiguresCountWithTheBurst(t *testing.T) {
	match := played(t, oneHeap(1, 1, 1, 2, 2, 2), 2)
	s := sceneOf(match)
	events, err := match.Play(0, stack.Take(3))
	if err != nil {
		t.Fatal(err)
	}
	s.Show(match.View(0), events)
	for _, step := range []struct {
		after time.Duration
		want  figures
	}{
		{0, figures{0, 6}},
		{flightTime, figures{0, 6}},
		{flightTime + burstTime/2, figures{50, 5}},
		{flightTime + burstTime, figures{100, 3}},
	} {
		s.motion.tick(time.Unix(1, 0).Add(step.after), false)
		if s.figures() != step.want {
			t.Errorf("after %v: got %+v, want %+v", step.after, s.figures(), step.want)
		}
	}
}

func TestTheGhostShowsAtEverySize(t *testing.T) {
	for _, m := range []stack.Map{stack.Maps()[12], stack.Daily(engine.SeedOf(1))} {
		s, rival := sceneOf(played(t, m, 1)), played(t, m, 12)
		s.race(rival)
		score := rival.View(0).(stack.View).Score.Total()
		for _, area := range []term.Rect{{W: 40, H: 18}, {W: 80, H: 22}, {W: 200, H: 53}} {
			_, c := drawn(s, area.W, area.H, term.Look{})
			text := textIn(c, s.frame(area).layout.ghost)
			for _, want := range []string{
				"Robo", "bot", fmt.Sprint(" ", score, " "), fmt.Sprint(3*score/100, " ahead"),
			} {
				if !strings.Contains(text, want) {
					t.Errorf("%s in %v: no %q in %q", m.Name, area, want, text)
				}
			}
			if area.W >= 80 && !strings.ContainsAny(text, "█▀▄") {
				t.Errorf("%s in %v: no pile in %q", m.Name, area, text)
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, m := range []stack.Map{stack.Maps()[0], stack.Maps()[19], scattered(504, 1)} {
		s := sceneOf(played(b, m, 1))
		_, c := drawn(s, 80, 22, term.Look{})
		b.Run(fmt.Sprint(len(m.Tiles), "tiles"), func(b *testing.B) {
			for b.Loop() {
				s.Draw(c)
			}
		})
	}
}

func TestTheWholeTrayIsKeptInSight(t *testing.T) {
	s := sceneOf(played(t, stack.Maps()[12], 1))
	for _, area := range []term.Rect{{W: 40, H: 18}, {W: 80, H: 22}, {W: 200, H: 53}} {
		_, c := drawn(s, area.W, area.H, term.Look{})
		kept, _ := tui.InSight(c)
		f := s.frame(area)
		last := f.nth(f.tray, stack.TraySize-1)
		if !kept.Contains(f.tray.X, f.tray.Y) || !kept.Contains(last.X+last.W-1, last.Y+last.H-1) {
			t.Errorf("in %v only %v is kept", area, kept)
		}
	}
}
