package screen

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/stack"
)

// scattered is a map twelve tiles wide and high, with offsets of a tenth.
func scattered(tiles int, seed uint64) stack.Map {
	rng := engine.NewRand(engine.SeedOf(seed))
	m := stack.Map{Name: "Scatter", Width: 120, Height: 120, Size: 10, Kinds: min(tiles/3, stack.MaxKinds), Pressure: 4}
	for range tiles {
		m.Tiles = append(m.Tiles, stack.Spot{X: 5 + rng.IntN(111), Y: 5 + rng.IntN(111)})
	}
	return m
}

// sceneOf shows a fresh deal to its player, without a hall.
func sceneOf(t rapid.TB, m stack.Map) *scene {
	t.Helper()
	match, err := stack.Rules.Start(engine.SeedOf(1), 1, m)
	if err != nil {
		t.Fatal(err)
	}
	s := newScene(&tui.Stage{Clock: func(time.Time) engine.Millis { return 0 }}).(*scene)
	s.Show(match.View(0), nil)
	return s
}

func canvas(w, h int, look term.Look) term.Canvas {
	return new(term.Frame).Begin(w, h, look, time.Unix(1, 0), term.Style{Fg: tui.Ink, Bg: tui.Night})
}

func TestFacesDifferInShape(t *testing.T) {
	seen := map[string]bool{}
	for _, f := range faces[1:] {
		for _, shape := range []string{"glyph " + string(f.glyph), "ascii " + string(f.ascii), f.icon} {
			if seen[shape] {
				t.Errorf("two kinds share %q", shape)
			}
			seen[shape] = true
		}
		if term.Width(string(f.glyph)) != 1 || f.ascii > '~' || len(f.icon) != iconSide*(iconSide+1)-1 {
			t.Errorf("%c is malformed", f.glyph)
		}
	}
}

func TestOurMapsNeverScroll(t *testing.T) {
	for _, m := range append(stack.Maps(), stack.Daily(engine.SeedOf(1))) {
		view := sceneOf(t, m).view
		for area, least := range map[term.Rect]size{{W: 80, H: 22}: medium, {W: 40, H: 18}: tiny, {W: 160, H: 48}: huge} {
			if l := arrange(area, view); l.window.W != l.extent.w || l.window.H != l.extent.h || l.tile.w < least.w {
				t.Errorf("%s in %v: %+v", m.Name, area, l)
			}
		}
	}
}

func TestPartsStayInsideAndApart(t *testing.T) {
	for w := tui.MinWidth; w <= 170; w++ {
		for h := tui.MinHeight - 2; h <= 50; h++ {
			for _, far := range []point{{0, 0}, {22, 0}, {0, 22}, {22, 10}, {9, 9}, {60, 60}} {
				area := term.Rect{W: w, H: h}
				checkParts(t, area, arrange(area, stack.View{Size: 2, Bounds: stack.Bounds{Right: far.x, Bottom: far.y}}))
			}
		}
	}
}

func checkParts(t *testing.T, area term.Rect, l layout) {
	parts := append([]term.Rect{l.window, l.status}, l.props[:]...)
	for i := range stack.TraySize {
		parts = append(parts, l.slot(l.tray, i))
	}
	for i := range stack.HoldSize {
		parts = append(parts, l.slot(l.held, i))
	}
	for i, a := range parts {
		if !area.Contains(a.X, a.Y) || !area.Contains(a.X+a.W-1, a.Y+a.H-1) {
			t.Fatalf("in %v part %d sticks out: %+v", area, i, l)
		}
		for j, b := range parts[:i] {
			if a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H {
				t.Fatalf("in %v parts %d and %d overlap: %+v", area, j, i, l)
			}
		}
	}
}

func TestArrowsReachEveryStop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(2, 9).Draw(t, "side")
		var stops []stop
		for id, n := range rapid.SliceOfNDistinct(rapid.IntRange(0, side*side-1), 1, 30, rapid.ID).Draw(t, "places") {
			stops = append(stops, stop{id, point{n % side, n / side}})
		}
		queue, reached := stops[:1:1], map[stop]bool{stops[0]: true}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, dir := range []point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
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
	for _, window := range []size{{80, 22}, {40, 18}} {
		s := sceneOf(t, scattered(504, 1))
		free := 0
		for _, tile := range s.view.Pile {
			if !tile.Free {
				continue
			}
			free++
			s.pointAt(tile.ID)
			c := canvas(window.w, window.h, term.Look{})
			s.Draw(c)
			box := s.boxInPile(tile)
			x, y := s.layout.tile.centre()
			glyph, style := c.At(box.X+x, box.Y+y)
			if glyph != faces[tile.Kind].glyph || style.Bg != term.White || !s.layout.window.Contains(box.X+box.W-1, box.Y+box.H-1) {
				t.Errorf("%v: tile %d shows as %q at %v", window, tile.ID, glyph, box)
			}
		}
		if free == 0 || s.outOfSight() == "" {
			t.Errorf("%v: %d free tiles, and none said to be out of sight", window, free)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, m := range []stack.Map{stack.Maps()[0], stack.Maps()[19], scattered(504, 1)} {
		s, c := sceneOf(b, m), canvas(80, 22, term.Look{})
		b.Run(fmt.Sprint(len(m.Tiles), "tiles"), func(b *testing.B) {
			for b.Loop() {
				s.Draw(c)
			}
		})
	}
}
