package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/arena"
)

// art draws pictures at one size.
type art interface {
	// span is the room that a square of cells needs.
	span(cells int) (w, h int)
	// cellAt returns the cell under a character of a whole field.
	cellAt(x, y int) arena.Cell
	// middleOf is the other way round.
	middleOf(arena.Cell) (x, y int)
	// draw takes the picture by value, which keeps it off the heap.
	draw(term.Canvas, picture, *skin)
}

// The arts that are made of characters, largest first.
var (
	pixelArts = []art{
		largePixels.doubled(), mediumPixels.doubled(), largePixels, mediumPixels, smallPixels, wideText, narrowText,
	}
	textArts = []art{largeText, tallText, wideText, narrowText}
)

// largestArt returns the largest art in which a square of cells fits w×h, or else the smallest.
func largestArt(look term.Look, cells, w, h int) (a art, fits bool) {
	arts := textArts
	switch {
	case look.Images():
		return imagesWithin(look, cells, w, h)
	case tui.Scenic(look):
		arts = pixelArts
	}
	for _, a = range arts {
		if needW, needH := a.span(cells); needW <= w && needH <= h {
			return a, true
		}
	}
	return a, false
}
