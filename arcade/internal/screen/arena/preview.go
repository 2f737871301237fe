package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// previewPixels is too small to play in, but shows a map better than letters do.
var previewPixels = newPixelArt([pieces]string{
	solid: "SSSS ssss", crate: "wWWw wwww",
	cat: "c..c cccc", frog: "cccc c..c", chick: ".cc. cccc", octopus: "cccc .cc.",
})

// drawPreview shows a map with a figure at each start, or nothing if c is too small.
func drawPreview(c term.Canvas, m arena.Map) {
	art, fits := largestArt(c.Look(), arena.Size, c.W-2, c.H-2)
	if !fits {
		return
	}
	if _, text := art.(*textArt); text && tui.Scenic(c.Look()) {
		art = previewPixels
	}
	p := pictureOf(m.Rows)
	for y, row := range m.Rows {
		for x, char := range row {
			if seat := engine.Seat(char - '1'); seat >= 0 && seat < engine.MaxSeats {
				p.add(figureOf(seat, engine.Nobody, arena.Cell{X: x, Y: y}))
			}
		}
	}
	w, h := art.span(arena.Size)
	card := tui.ListCard(tui.Centered(c, w+2, h+2), words.Lookup(m.Name), tui.Line)
	art.draw(card, p, skinFor(c.Look(), placeNamed(m.Name)))
}
