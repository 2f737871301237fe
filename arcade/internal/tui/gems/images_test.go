package gems

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

var kittyCell = term.CellSize{W: 10, H: 20}

// specimens has every gem, every piece and floor with its variants, and each special in another colour.
func specimens() map[string]match3.Cell {
	cells := map[string]match3.Cell{}
	for colour := match3.Red; colour <= match3.MaxColours; colour++ {
		cells[fmt.Sprint(colour, " gem")] = match3.Cell{Kind: match3.Gem, Colour: colour}
	}
	for kind := match3.Empty + 1; kind < match3.KindCount; kind++ {
		if kind == match3.Gem || kind == match3.Hole {
			continue
		}
		cell := sampleOf(kind)
		cells[kind.String()] = cell
		if !art.Of(kind).IsFloor() && cell.Colour != match3.NoColour {
			cell.Colour = match3.Purple
			cells["purple "+kind.String()] = cell
		}
		for _, variant := range art.Of(kind).Variants {
			cells[variant.Name.String()] = variant.Cell
		}
	}
	return cells
}

// pixelsOf returns a cell as a board shows it, with its floor and without its tile.
func pixelsOf(theme Theme, look term.Look, cell match3.Cell) []byte {
	const side = 24
	var pixels []byte
	for _, picture := range []term.Picture{theme.atlas(Large, look).FloorPicture(cell), theme.Picture(look, cell)} {
		if picture != nil {
			pixels = append(pixels, picture.Drawing().Image(side, side).(*image.RGBA).Pix...)
		}
	}
	return bytes.Trim(pixels, "\x00")
}

func TestEveryPieceHasItsOwnImageInEveryLook(t *testing.T) {
	looks := []term.Look{{Cell: kittyCell, ColorBlind: true}}
	for _, skin := range Skins {
		looks = append(looks, term.Look{Cell: kittyCell, Theme: skin.ID})
	}
	for _, look := range looks {
		for _, theme := range []Theme{{Set: Jewels}, {Set: Elements}} {
			owners := map[string]string{}
			for name, cell := range specimens() {
				if theme.Set == Elements && cell.Colour == match3.White { // a battle has six colours
					continue
				}
				pixels := string(pixelsOf(theme, look, cell))
				if pixels == "" {
					t.Errorf("%s has no image in %+v", name, look)
				} else if other := owners[pixels]; other != "" {
					t.Errorf("%s and %s have the same image in %+v", name, other, look)
				}
				owners[pixels] = name
			}
		}
	}
}

func TestTheColourBlindPaletteReachesTheImages(t *testing.T) {
	usual, safe := term.Look{Cell: kittyCell}, term.Look{Cell: kittyCell, ColorBlind: true}
	for _, colour := range []match3.Colour{match3.Red, match3.Green} {
		gem := match3.Cell{Kind: match3.Gem, Colour: colour}
		if bytes.Equal(pixelsOf(Theme{}, usual, gem), pixelsOf(Theme{}, safe, gem)) {
			t.Errorf("the %s gem is the same in both palettes", colour)
		}
	}
}

// bytesOfMoves plays some hinted moves on a terminal, drawing each frame that is asked for.
func bytesOfMoves(t *testing.T, display *term.Display, out *bytes.Buffer, look term.Look) int {
	t.Helper()
	r := newRig(t, opening)
	r.look = look
	settle := func() {
		for {
			next, err := display.Show(func(f *term.Frame) { r.drawOn(f) })
			if err != nil || next.IsZero() {
				return
			}
			r.now = next
		}
	}
	settle()
	out.Reset()
	for range movesMeasured {
		move, _ := r.rules.Hint()
		r.play(t, move.String())
		settle()
	}
	return out.Len()
}

const movesMeasured = 12

// The second game finds its images uploaded, as all but a visit's first moves do.
func TestAMoveInImagesCostsAtMostTwiceItsCells(t *testing.T) {
	cost := func(look term.Look) (first, later int) {
		var out bytes.Buffer
		display := term.NewDisplay(&out, nil)
		first = bytesOfMoves(t, display, &out, look) / movesMeasured
		return first, bytesOfMoves(t, display, &out, look) / movesMeasured
	}
	_, cells := cost(term.Look{Depth: term.TrueColor})
	first, images := cost(term.Look{Depth: term.TrueColor, Cell: kittyCell})
	t.Logf("bytes a move: %d in cells, %d in images, %d with their uploads", cells, images, first)
	if images == 0 || images > 2*cells {
		t.Errorf("a move takes %d bytes in images, and %d in cells", images, cells)
	}
}
