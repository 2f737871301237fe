package screen

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/arena"
)

// backdrop keeps the terrain drawn, since it changes in few of a match's frames.
type backdrop struct {
	picture term.Frame
	art     *art
	rows    [arena.Size]string
}

func (b *backdrop) draw(c term.Canvas, art *art, rows [arena.Size]string) {
	if art != b.art || rows != b.rows {
		b.art, b.rows = art, rows
		drawTerrain(b.picture.Begin(c.W, c.H, c.Look(), c.Now(), term.Fg(stone).On(floorDark)), art, rows)
	}
	c.Paste(&b.picture)
}

func drawTerrain(c term.Canvas, art *art, rows [arena.Size]string) {
	for y, row := range rows {
		for x := range len(row) {
			cell := term.Rect{X: x * art.w, Y: y * art.h, W: art.w, H: art.h}
			c.Fill(cell, ' ', term.Style{Bg: [...]term.Color{floorDark, floorLight}[(x+y)%2]})
			if s, ok := terrainSprites[row[x]]; ok {
				art.stamp(c, cell.X, cell.Y, art.sprites[s])
			}
		}
	}
}

var terrainSprites = map[byte]sprite{
	arena.Solid: solid, arena.Crate: crate, arena.Shoes: shoes, arena.ExtraBubble: extraBubble, arena.Potion: potion,
}
