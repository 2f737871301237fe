package gems

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/engine"
	"gemfall/engine/match3"
)

const hill = `
_ _ r g b _ _
_ y p o r g _
b r _ _ y p o
g b y p o r g
r r b r p o r`

func shifted(code rune) tea.Msg { return tea.KeyPressMsg{Code: code, Mod: tea.ModShift} }

func TestTheCursorKeepsToTheBoard(t *testing.T) {
	for _, test := range []struct {
		from string
		key  tea.Msg
		want string
	}{
		{"b3", press(tea.KeyRight), "e3"},
		{"c1", press(tea.KeyLeft), "e1"},
		{"a3", press(tea.KeyUp), "a5"},
		{"b5", press(tea.KeyDown), "b2"},
		{"a4", shifted(tea.KeyRight), "d4"},
		{"d4", shifted(tea.KeyRight), "g4"},
		{"g3", shifted(tea.KeyLeft), "b3"},
		{"b2", press(tea.KeyEnd), "f2"},
		{"b5", press(tea.KeyPgUp), "b2"},
		{"b3", mouseAt(0, 0, 0), "b3"},
	} {
		b := boardOf(t, hill)
		from, _ := match3.ParseMove("fire " + test.from)
		b.SetCursor(from.From)
		b.Handle(test.key)
		if got := b.Cursor().String(); got != test.want {
			t.Errorf("%v from %s went to %s, want %s", test.key, test.from, got, test.want)
		}
	}
}

func TestTheCursorReachesEveryCellOfAnyShape(t *testing.T) {
	rng := engine.NewRand(engine.SeedOf(1))
	for range 300 {
		grid := match3.NewGrid(7, 7)
		for i := range 49 {
			grid[i/7][i%7].Kind = match3.Hole
		}
		cells := map[match3.Pos]bool{}
		for range 1 + rng.IntN(20) {
			p := match3.Pos{Row: rng.IntN(7), Col: rng.IntN(7)}
			grid[p.Row][p.Col], cells[p] = match3.Cell{}, true
		}
		reached := map[match3.Pos]bool{}
		var visit func(match3.Pos)
		visit = func(p match3.Pos) {
			if !cells[p] {
				t.Fatalf("the cursor is in the sky at %v of\n%s", p, grid)
			}
			reached[p] = true
			for _, d := range []direction{up, down, left, right} {
				if next := step(grid, p, d); !reached[next] {
					visit(next)
				}
			}
		}
		visit(startingCell(grid))
		if len(reached) != len(cells) {
			t.Fatalf("reached only %v of\n%s", reached, grid)
		}
	}
}

func TestNothingFallsThroughTheSky(t *testing.T) {
	for size := Compact; size <= Medium; size++ {
		r, rng := newRig(t, hill), engine.NewRand(engine.SeedOf(4))
		r.size = size
		var f term.Frame
		box := place(r.drawOn(&f), size, r.grid)
		sky := (&stage{metrics: metricsOf[size]}).rect(match3.Pos{})
		for range 20 {
			legal := r.rules.Legal()
			r.play(t, legal[rng.IntN(len(legal))])
			for ; r.Busy(); r.now = r.now.Add(beat) {
				r.timeline.floats = [4]float{} // points may rise over anything
				c := r.drawOn(&f).Sub(box.Inset(1, 1))
				column := c.Sub(term.Rect{X: sky.X, W: sky.W - 1, H: 2*sky.H - 1})
				if strings.TrimSpace(textOf(column)) != "" {
					t.Fatalf("something is in the sky:\n%s", textOf(c))
				}
			}
		}
	}
}

func TestTheCursorHidesNoHint(t *testing.T) {
	for size := Compact; size < sizes; size++ {
		for move, signs := range map[string]string{"swap c3 d3": "→←", "swap c3 c4": "↓↑", "fire c3": "!"} {
			b := boardOf(t, opening)
			b.Hint(move)
			_, away := drawn(b, term.Look{}, size)
			b.SetCursor(match3.Pos{Row: 2, Col: 2})
			_, on := drawn(b, term.Look{}, size)
			for sign := range strings.SplitSeq(signs, "") {
				got, want := strings.Count(textOf(on), sign), strings.Count(textOf(away), sign)
				if got != want || got == 0 {
					t.Errorf("size %d, %s: %d of %d %s show:\n%s", size, move, got, want, sign, textOf(on))
				}
			}
		}
	}
}
