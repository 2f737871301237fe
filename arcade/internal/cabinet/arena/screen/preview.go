package screen

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// drawPreview shows a map with a figure at each start, or nothing if c is too small.
func drawPreview(c term.Canvas, m arena.Map) {
	art, fits := largestArt(c, 0)
	if !fits {
		return
	}
	box := tui.Centered(c, art.frameWidth(), art.frameHeight())
	ground := tui.ListCard(box, m.Name, tui.Line)
	drawTerrain(ground, art, [arena.Size]string(m.Rows))
	for y, row := range m.Rows {
		for x, char := range row {
			if seat := char - '1'; seat >= 0 && seat < engine.MaxSeats {
				art.stamp(ground, x*art.w, y*art.h, art.other[seat][standing])
			}
		}
	}
}
