package gems

import (
	"testing"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// everyPiece lists what a board with the given number of colours can hold.
func everyPiece(colours int) (cells []match3.Cell) {
	for _, piece := range art.Pieces() {
		cell := piece.Kind.Sample()
		cells = append(cells, cell)
		for colour := match3.Green; cell.Colour != match3.NoColour && int(colour) <= colours; colour++ {
			cell.Colour = colour
			cells = append(cells, cell)
		}
		for _, variant := range piece.Variants {
			if variant.Cell.Colour == match3.NoColour || int(variant.Cell.Colour) <= colours {
				cells = append(cells, variant.Cell)
			}
		}
	}
	return append(cells, match3.Cell{Ice: 1}, match3.Cell{Kind: match3.Generator, Gives: match3.Bomb},
		match3.Cell{Kind: match3.Fuse, Colour: match3.Red, Layers: 2}, match3.Cell{Kind: match3.Gate, Layers: 2})
}

func TestPiecesDifferWithoutColourAndKeepToTheirBox(t *testing.T) {
	for _, set := range []*art.Set{Jewels, Elements} {
		for size := range sizes {
			for _, ascii := range []bool{false, true} {
				seen := map[string]match3.Cell{}
				for _, cell := range everyPiece(set.Colours()) {
					picture := iconBytes(t, Theme{Set: set}, size, term.Look{Depth: term.Mono, ASCII: ascii}, cell)
					if twin, ok := seen[picture]; ok {
						t.Errorf("size %d, ASCII %v: %v looks like %v", size, ascii, cell, twin)
					}
					seen[picture] = cell
				}
			}
		}
	}
}

func iconBytes(t *testing.T, theme Theme, size Size, look term.Look, cell match3.Cell) string {
	var whole, clipped term.Frame
	w, h := size.Piece()
	draw := func(c term.Canvas) {
		s := newStage(c, theme, size)
		s.position(match3.Grid{{cell}})
	}
	draw(whole.Begin(10, 6, look, epoch, term.Style{Bg: ink}))
	draw(clipped.Begin(10, 6, look, epoch, term.Style{Bg: ink}).Sub(term.Rect{W: w + 2*metricsOf[size].gutter, H: h}))
	if len(term.Paint(&whole, &clipped)) > 0 {
		t.Errorf("size %d: %v spills out of its box", size, cell)
	}
	return string(term.Paint(nil, &whole))
}

func TestColoursStayApartInEveryPalette(t *testing.T) {
	for _, set := range []*art.Set{Jewels, Elements} {
		for _, look := range []term.Look{{}, {ColorBlind: true}, {Depth: term.Colors16}, {Depth: term.Colors16, ColorBlind: true}} {
			seen := map[string]words.Text{}
			for i := range set.Colours() {
				var f term.Frame
				f.Begin(1, 1, look, epoch, term.Style{Bg: Theme{Set: set}.Color(look, match3.Colour(i+1))})
				swatch := string(term.Paint(nil, &f))
				if twin, ok := seen[swatch]; ok {
					t.Errorf("%+v: %s have the colour of %s", look, set.Name(match3.Colour(i+1)), twin)
				}
				seen[swatch] = set.Name(match3.Colour(i + 1))
			}
		}
	}
}

func TestAnIconIsWhatTheBoardDraws(t *testing.T) {
	for size := Compact; size < sizes; size++ {
		for _, cell := range []match3.Cell{{Kind: match3.Gem, Colour: match3.Red, Chained: true}, {Kind: match3.Moss}} {
			var icon, board term.Frame
			m, floor := metricsOf[size], term.Style{Bg: Skins[0].floor}
			Theme{}.Icon(icon.Begin(m.w+m.gutter, m.h, term.Look{}, epoch, floor), m.gutter, 0, size, cell)
			c := board.Begin(m.w+m.gutter, m.h, term.Look{}, epoch, floor)
			Still{Grid: match3.Grid{{cell}}}.Draw(c.Sub(c.Area().Inset(-1, -1)), size)
			if diff := term.Paint(&icon, &board); len(diff) > 0 {
				t.Errorf("size %d: %v differs by %q", size, cell, diff)
			}
		}
	}
}

// Pairs that a newcomer mixes up must differ in most cells, and not just in one.
func TestLookalikesDifferWidely(t *testing.T) {
	pairs := [][2]match3.Cell{{{Kind: match3.Rainbow}, {Kind: match3.Prism}}}
	for kind := match3.Gem; kind <= match3.Bomb; kind++ {
		pairs = append(pairs, [2]match3.Cell{{Kind: kind, Colour: match3.Orange}, {Kind: kind, Colour: match3.White}})
	}
	atlas := Theme{}.atlas(Medium, term.Look{Depth: term.Mono})
	for _, pair := range pairs {
		a, b, differing := outlineOf(atlas.Stamp(pair[0])), outlineOf(atlas.Stamp(pair[1])), 0
		for y := range a {
			for x := range a[y] {
				if a[y][x] != b[y][x] {
					differing++
				}
			}
		}
		if differing < 4 {
			t.Errorf("%v and %v differ in %d cells", pair[0], pair[1], differing)
		}
	}
}
