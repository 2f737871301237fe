package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// art draws pictures at one size.
type art interface {
	// cell is the size of one map cell, in columns and in halves of a row.
	cell() (columns, halfRows int)
	draw(term.Canvas, *picture, *palette)
}

// The arts, largest first.
var (
	pixelArts = []art{
		largePixels.doubled(), mediumPixels.doubled(), largePixels, mediumPixels, smallPixels, wideText, narrowText,
	}
	textArts = []art{largeText, tallText, wideText, narrowText}
)

func artsFor(look term.Look) []art {
	if tui.Scenic(look) {
		return pixelArts
	}
	return textArts
}

// span is the room that a square of cells needs. A last half row is left off a
// whole field, which is what lets 15 cells of a row and a half fit 24 lines.
func span(a art, cells int) (w, h int) {
	columns, halfRows := a.cell()
	return cells * columns, max(cells*halfRows/2, (halfRows+1)/2)
}

// largestArt returns the largest art in which a square of cells fits w×h, or else the smallest.
func largestArt(look term.Look, cells, w, h int) (a art, fits bool) {
	for _, a = range artsFor(look) {
		if needW, needH := span(a, cells); needW <= w && needH <= h {
			return a, true
		}
	}
	return a, false
}
