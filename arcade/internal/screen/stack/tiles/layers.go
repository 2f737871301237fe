package tiles

import "gemfall/arcade/internal/term"

// Spread is the most room that the layers of a pile use beside it and below it.
func (s Size) Spread() Size { return Size{min(s.W-2, 8), min(s.H-1, 4)} }

// drawLayers fans out the layers under each tile, down and to the right, like
// a pack of cards. They lie behind every face, so they hide none.
func (p Pile) drawLayers(c term.Canvas, size Size) {
	bottom := 0
	for _, tile := range p {
		bottom = max(bottom, size.Box(tile.At).Y+size.H)
	}
	spread := size.Spread()
	halfRows := 2 * min(c.H-bottom, spread.H)
	for layer := spread.W; layer > 0; layer-- {
		for _, tile := range p {
			if box := size.Box(tile.At); tile.Under >= layer && !tile.hemmedIn {
				drawLayer(c, box, layer, 2*box.Y+max(min(layer, halfRows), 0))
			}
		}
	}
}

// drawLayer draws one layer of the tile in a box. Its top is in half rows.
func drawLayer(c term.Canvas, box term.Rect, layer, top int) {
	box.X, box.Y = box.X+layer, (top+1)/2
	if look := c.Look(); !hasBlocks(look) || !hasShades(look) {
		drawLayerInLines(c, box)
		return
	}
	color := [...]term.Color{0x875f00, 0xaf875f}[layer%2]
	if top%2 == 1 {
		box.H--
		for x := box.X; x < box.X+box.W; x++ {
			c.Pixel(x, top, color)
			c.Pixel(x, top+2*box.H+1, color)
		}
	}
	c.Fill(box, ' ', term.Style{Bg: color})
}

func drawLayerInLines(c term.Canvas, box term.Rect) {
	style := term.Style{Fg: EdgeColor(c.Look()), Bg: gap}
	c.Fill(box, ' ', style)
	c.Fill(term.Rect{X: box.X, Y: box.Y + box.H - 1, W: box.W, H: 1}, '_', style)
	c.Fill(term.Rect{X: box.X + box.W - 1, Y: box.Y, W: 1, H: box.H}, '│', style)
}

// heights colours a minimap, from the table up.
var heights = [...]term.Color{0x008787, 0x00afaf, 0x5fd7d7, 0x87ffff, 0xd7ffff}

// MinimapSize is the size of [Pile.DrawMinimap] with so many dots to a tile's side.
func MinimapSize(far Point, dots int) Size {
	return Size{(far.X*dots)/2 + dots, ((far.Y*dots)/2 + dots + 1) / 2}
}

// DrawMinimap draws the pile from afar, without faces: the higher, the lighter.
func (p Pile) DrawMinimap(c term.Canvas, far Point, dots int) {
	look := c.Look()
	if look.Images() {
		p.placeChips(c, Fit(look, far, c.Area().Box(), float32(c.W)))
		return
	}
	size := MinimapSize(far, dots)
	c = c.Sub(c.Area().Centered(size.W, size.H))
	for _, tile := range p {
		color := heights[min(tile.Under, len(heights)-1)]
		for i := range dots * dots {
			x, y := tile.At.X*dots/2+i%dots, tile.At.Y*dots/2+i/dots
			if hasBlocks(look) && hasShades(look) {
				c.Pixel(x, y, color)
			} else {
				c.Set(x, y/2, rune(".:+*#"[min(tile.Under, len(heights)-1)]), term.Fg(color))
			}
		}
	}
}

func (p Pile) placeChips(c term.Canvas, l Lattice) {
	for _, tile := range p {
		height := min(tile.Under, len(heights)-1)
		c.Place(term.Sprite{Picture: chip(heights[height]), Box: l.Box(tile.At), Layer: uint8(height)})
	}
}
