package tiles

import (
	"cmp"
	"slices"

	"gemfall/arcade/internal/term"
)

const (
	// fanned is the most layers that show under a heap, each lower by fanStep of a tile.
	fanned, fanStep = 4, 0.09
	// deepest is the most layers that are told apart by what lies over what.
	deepest = 100
	// largest, in pixels, keeps a tile within what a painter will scale.
	largest = 160
)

// The layers of sprites. Below them are the fans, and then two for each layer of the pile.
const (
	// Resting is that of free tiles, and of those in the tray.
	Resting uint8 = fanned + 2*deepest + 1 + iota
	markLayer
	depthLayer
	// Flying is above all that rests.
	Flying
	// Effects is the topmost.
	Effects
)

// Lattice is what a [Size] is, for a screen that shows images: the box of the tile at a pile's corner.
type Lattice struct{ First term.Box }

// Fit returns the lattice of the largest square tiles, up to a width in cells, at which a pile lies in the middle of a box.
func Fit(look term.Look, far Point, within term.Box, widest float32) Lattice {
	cellW, cellH := float32(look.Cell.W), float32(look.Cell.H)
	across, down := float32(far.X)/2+1, float32(far.Y)/2+1+fanned*fanStep
	side := float32(int(min(within.W*cellW/across, within.H*cellH/down, widest*cellW, largest)))
	w, h := side/cellW, side/cellH
	return Lattice{term.Box{X: within.X + (within.W-w*across)/2, Y: within.Y + (within.H-h*down)/2, W: w, H: h}}
}

// Box is where a tile lies.
func (l Lattice) Box(p Point) term.Box {
	return l.First.Moved(float32(p.X)*l.First.W/2, float32(p.Y)*l.First.H/2)
}

// Covers reports whether the middle of a cell is on the tile at a place.
func (l Lattice) Covers(p Point, x, y int) bool {
	box := l.Box(p)
	dx, dy := float32(x)+0.5-box.X, float32(y)+0.5-box.Y
	return dx >= 0 && dx < box.W && dy >= 0 && dy < box.H
}

// Cursor returns the sprite that frames another, which is a tile.
func Cursor(tile term.Sprite) term.Sprite {
	return term.Sprite{Picture: cursor{tile.Picture}, Box: tile.Box.Scaled(reach), Layer: markLayer}
}

// Sprites returns the pile from the bottom up, with the cursor on the tile that has the chosen id.
func (p Pile) Sprites(look term.Look, l Lattice, chosen int) []term.Sprite {
	sprites := make([]term.Sprite, 0, 3*len(p))
	for _, tile := range p {
		sprites = tile.appendSprites(sprites, look, l.Box(tile.At))
		if tile.Free && tile.ID == chosen {
			sprites = append(sprites, Cursor(sprites[len(sprites)-1]))
		}
	}
	slices.SortStableFunc(sprites, func(a, b term.Sprite) int { return cmp.Compare(a.Layer, b.Layer) })
	return sprites
}

// appendSprites ends with the tile itself.
func (t Placed) appendSprites(sprites []term.Sprite, look term.Look, box term.Box) []term.Sprite {
	for n := 1; n <= min(t.squarelyUnder, fanned); n++ {
		lower := box.Moved(0, float32(n)*fanStep*box.H)
		sprites = append(sprites, term.Sprite{Picture: slab{covered: 1}, Box: lower, Layer: uint8(fanned - n)})
	}
	face := term.Sprite{Picture: Picture(t.Kind, look), Box: box, Layer: Resting, Grip: term.Target}
	if !t.Free {
		// It has no grip, for that would report a press at its middle, where another tile may lie.
		over := max(t.over, 1)
		picture := slab{t.Kind, min(over, len(dimming)-1), look.ColorBlind}
		face = term.Sprite{Picture: picture, Box: box, Layer: Resting - 2*uint8(min(over, deepest))}
	}
	if t.Under > 0 && t.over < len(dimming)-1 {
		sprites = append(sprites, term.Sprite{Picture: shadow{}, Box: box.Scaled(halo), Layer: face.Layer - 1})
	}
	if t.Under > 0 && t.Free {
		corner := box.Scaled(0.36).Moved(0.32*box.W, 0.32*box.H)
		sprites = append(sprites, term.Sprite{Picture: depth(t.Under), Box: corner, Layer: depthLayer})
	}
	return append(sprites, face)
}

// Exhibit draws the whole pile as images, as large as c allows.
func (p Pile) Exhibit(c term.Canvas, far Point, chosen int) {
	const widest = 9
	room := c.Area().Box()
	for _, sprite := range p.Sprites(c.Look(), Fit(c.Look(), far, room.Inset(0.4, 0.1), widest), chosen) {
		c.Place(sprite)
	}
}
