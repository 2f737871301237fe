package zen

import (
	"bytes"
	"strconv"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// sweep tries two swaps at each cell of a row, and goes on to the next.
func sweep(v *screentest.Visit, row int) {
	v.Press(strings.Repeat("hk", 8) + strings.Repeat("j", row%8))
	for range 8 {
		v.Press("d", "s", "l")
	}
	v.Wait(10 * time.Second)
}

func TestLevelsPassInOneSceneAndItIsKeptAsLeft(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "zen")
		v.GoldenSizes("way-in")
		v.Press("enter")
		v.GoldenSizes("first")
		for row, level := 0, 1; level < 3; row++ {
			sweep(v, row)
			if row > 200 {
				t.Fatalf("still at level %d", level)
			}
			level, _ = strconv.Atoi(v.Shows(`Level (\d+)(?s:.*)t hint`)[1])
		}
		v.Press(strings.Repeat("hk", 8))
		left := v.String()
		v.Drop()
		a.Restart()

		v = a.Visit(a.Player("ada"), 80, 24, "zen")
		v.Press("enter", strings.Repeat("hk", 8))
		if v.String() != left {
			t.Errorf("left\n%s\nand found\n%s", left, v)
		}
	})
}

func TestHintsShowAndStillnessIsFree(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "zen")
		v.Press("enter")
		before := v.Written()
		v.Press("right")
		v.Wait(time.Minute)
		if v.Written() == before || v.Written()-before > 200 {
			t.Errorf("a step and a minute's thought took %d bytes", v.Written()-before)
		}
		plain := v.String()
		v.Press("t")
		if v.String() == plain {
			t.Error("a hint shows nothing")
		}
	})
}

func TestTravelInImagesCostsAtMostTwiceItsCells(t *testing.T) {
	cost := func(look term.Look) int {
		var out bytes.Buffer
		display := term.NewDisplay(&out, nil)
		const moves = 20
		for move := range 2 * moves {
			if move == moves { // the second journey finds its images uploaded
				out.Reset()
			}
			o := sceneryAt(move % moves * 600)
			_, _ = display.Show(func(f *term.Frame) { new(backdrop).draw(canvas(f, look), o) })
		}
		return out.Len()
	}
	cells := cost(term.Look{Depth: term.TrueColor})
	if images := cost(term.Look{Depth: term.TrueColor, Cell: term.CellSize{W: 10, H: 20}}); images > 2*cells {
		t.Errorf("it takes %d bytes in images, and %d in cells", images, cells)
	}
}

func canvas(frame *term.Frame, look term.Look) term.Canvas {
	return frame.Begin(80, 22, look, time.Time{}, tui.Plain.On(tui.Night))
}

func TestEveryPlaceDriftsInEveryLook(t *testing.T) {
	picture := func(v *landscape, look term.Look, travelled int) (cells [22][80]term.Dot) {
		c := canvas(new(term.Frame), look)
		v.draw(c, travelled, 0)
		for y := range cells {
			for x := range cells[y] {
				cells[y][x].Glyph, cells[y][x].Style = c.At(x, y)
			}
		}
		return cells
	}
	for i := range places {
		for _, look := range []term.Look{{}, {Depth: term.Mono, ASCII: true}} {
			if v := &places[i]; picture(v, look, 1<<30) == picture(v, look, 1<<30+4) {
				t.Errorf("%s stands still in %+v", v.name, look)
			}
		}
	}
}

func BenchmarkBackdrop(b *testing.B) {
	var frame term.Frame
	for _, name := range []string{"painted", "kept"} {
		b.Run(name, func(b *testing.B) {
			var backdrop backdrop
			if name == "kept" {
				backdrop.prepare(sceneryAt(0), term.Rect{W: 80, H: 22}, term.Look{})
			}
			for b.Loop() {
				backdrop.draw(canvas(&frame, term.Look{}), sceneryAt(0))
			}
		})
	}
}

func TestALevelIsReachedByLinesAlone(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Player("ada"), "zen")
		r.Choose("Play")
		r.Says("Level 1: First Light")
		for moves := 0; !strings.Contains(r.Answer, "Level 2: Blossom Valley"); moves++ {
			if moves > 100 {
				t.Fatalf("still at the first level:\n%s", r.Answer)
			}
			r.Type("hint")
			r.Type(r.Says(`Try (.*)\.`)[1])
			r.Says("The move")
		}
	})
}

func TestEveryPropHasAnImage(t *testing.T) {
	for i := range places {
		for _, l := range places[i].layers {
			for _, p := range l.props {
				if p.image == nil || len(p.Drawing()) == 0 {
					t.Errorf("a prop of %s has none:\n%s", places[i].name, strings.Join(p.pixels, "\n"))
				}
			}
		}
	}
}
