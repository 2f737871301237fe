package gems

import (
	"image"
	"testing"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/termtest"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"

	"github.com/charmbracelet/x/vt"
)

// menagerie has every piece, and each kind of gem beside the dearest others.
const menagerie = `
r   g   b   y   p   o   w   $ _
g-  b-  y-  p-  o-  w-  r-  @ %
r|  g|  b|  y|  p|  o|  w|  . r
g*  b*  y*  p*  o*  w*  r*  _ g
r~  g~  b~  y~  p~  o~  w~  b y
g~~ b~~ y~~ p~~ o~~ w~~ r~~ y p
r+  g+  b+  y+  p+  o+  w+  o w
1   2   3   S   M   M   #   _ _`

func parse(tb testing.TB, text string) match3.Grid {
	tb.Helper()
	grid, err := match3.ParseGrid(text)
	if err != nil {
		tb.Fatal(err)
	}
	return grid
}

func boardOf(tb testing.TB, text string) *Board {
	tb.Helper()
	b := new(Board)
	b.Show(parse(tb, text), nil)
	return b
}

// drawn returns a frame that the board just fits, and its canvas.
func drawn(b *Board, look term.Look, size Size) (*term.Frame, term.Canvas) {
	f := new(term.Frame)
	w, h := size.Box(b.grid)
	c := f.Begin(w, h, look, epoch, term.Style{Bg: ink})
	b.Draw(c, size)
	return f, c
}

// dearestStep returns the most bytes that any step of the cursor takes.
func dearestStep(b *Board, look term.Look, size Size) (most int) {
	frames := map[match3.Pos]*term.Frame{}
	for row := range b.grid.Rows() {
		for col := range b.grid.Cols() {
			b.SetCursor(match3.Pos{Row: row, Col: col})
			frames[b.Cursor()], _ = drawn(b, look, size)
		}
	}
	for from, before := range frames {
		for _, d := range []direction{up, down, left, right} {
			if after, ok := frames[d.from(from)]; ok {
				most = max(most, len(term.Paint(before, after)))
			}
		}
	}
	return most
}

func TestACursorStepKeepsToItsBudget(t *testing.T) {
	check := func(b *Board, look term.Look, size Size) {
		if most := dearestStep(b, look, size); most == 0 || most > 200 {
			t.Errorf("size %d, %+v: a step takes up to %d bytes, want at most 200", size, look, most)
		}
	}
	for _, look := range []term.Look{{}, {Depth: term.Colors16}, {Depth: term.Mono}, {ASCII: true}, wideLook} {
		check(boardOf(t, menagerie), look, Medium)
	}
	for _, skin := range Skins[1:] {
		check(boardOf(t, opening), term.Look{Theme: skin.ID}, Medium)
	}
	for _, size := range []Size{Compact, Roomy, Large} {
		check(boardOf(t, opening), term.Look{}, size)
	}
}

func TestOnlyTheCursorIsWhite(t *testing.T) {
	for _, set := range []*art.Set{Jewels, Elements} {
		for _, skin := range Skins {
			for size := Compact; size < sizes; size++ {
				b := boardOf(t, menagerie)
				b.Set = set
				b.Hint("swap a1 b1")
				_, c := drawn(b, term.Look{Theme: skin.ID}, size)
				tile := (&stage{metrics: metricsOf[size]}).tile(b.Cursor())
				var inside, outside int
				for i := range c.W * c.H {
					x, y := i%c.W, i/c.W
					if _, style := c.At(x, y); tile.Contains(x-1, y-1) && style.Bg == term.White {
						inside++
					} else if style.Fg == term.White || style.Bg == term.White {
						outside++
					}
				}
				if inside < tile.W || outside > 0 {
					t.Errorf(
						"%s, size %d: %d white cells in the cursor and %d elsewhere",
						skin.Name,
						size,
						inside,
						outside,
					)
				}
			}
		}
	}
}

func TestTheTerminalsCursorStandsOnTheBoards(t *testing.T) {
	for _, look := range []term.Look{{}, {Depth: term.Mono, ASCII: true}, {Cell: kittyCell}} {
		for _, size := range []Size{Compact, Medium} {
			r := newRig(t, opening)
			r.look, r.size = look, size
			for _, want := range []match3.Pos{{}, {Row: 2, Col: 7}, {Row: 7, Col: 3}} {
				r.SetCursor(want)
				terminal := termtest.New(80, 24)
				_, _ = terminal.Write(term.Paint(nil, r.frame()))
				var at image.Point
				terminal.Inspect(func(e *vt.Emulator) { at = e.CursorPosition() })
				box, _ := tui.Playfield(r.drawOn(new(term.Frame)))
				target := locator(size)
				if look.Images() {
					table, _ := layTable(new(term.Frame).Begin(80, 24, look, epoch, term.Style{}), r.Theme, r.grid)
					target = table.lattice
				}
				if got := target.cellAt(r.grid, at.X-box.X, at.Y-box.Y); got != want {
					t.Errorf("size %d in %+v: it stands on %s, not %s", size, look, got, want)
				}
			}
		}
	}
}
