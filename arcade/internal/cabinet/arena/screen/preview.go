package screen

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// drawPreview shows a map with a figure at each start, or nothing if c is too small.
func drawPreview(c term.Canvas, m arena.Map) {
	art, fits := largestArt(c.Look(), arena.Size, c.W-2, c.H-2)
	if !fits {
		return
	}
	p := pictureOf(m.Rows)
	for y, row := range m.Rows {
		for x, char := range row {
			if seat := engine.Seat(char - '1'); seat >= 0 && seat < engine.MaxSeats {
				p.actors = append(p.actors, figureOf(seat, engine.Nobody, arena.Cell{X: x, Y: y}))
			}
		}
	}
	w, h := span(art, arena.Size)
	art.draw(tui.ListCard(tui.Centered(c, w+2, h+2), m.Name, tui.Line), &p, paletteFor(c.Look(), placeNamed(m.Name)))
}
