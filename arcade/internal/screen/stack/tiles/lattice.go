package tiles

import (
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

// Sprites gives put the pile from the bottom up, with the cursor on the tile that has the chosen id.
func (p Pile) Sprites(look term.Look, l Lattice, chosen int, put func(term.Sprite)) {
	p.putFans(l, put)
	lowest := Resting
	for i := range p {
		lowest = min(lowest, p[i].layer())
	}
	for layer := lowest; layer <= Resting; layer += 2 {
		p.putLayer(look, l, layer, put)
	}
	if i := slices.IndexFunc(p, func(t Placed) bool { return t.Free && t.ID == chosen }); i >= 0 {
		put(Cursor(p[i].sprite(look, l)))
	}
	for i := range p {
		if tile := &p[i]; tile.Free && tile.Under > 0 {
			box := l.Box(tile.At)
			corner := box.Scaled(0.36).Moved(0.32*box.W, 0.32*box.H)
			put(term.Sprite{Picture: depth(tile.Under), Box: corner, Layer: depthLayer})
		}
	}
}

// putFans shows the edges of the tiles that lie squarely under another. They are behind every face, so they hide none.
func (p Pile) putFans(l Lattice, put func(term.Sprite)) {
	for n := fanned; n > 0; n-- {
		for i := range p {
			if p[i].squarelyUnder >= n {
				lower := l.Box(p[i].At).Moved(0, float32(n)*fanStep*l.First.H)
				put(term.Sprite{Picture: slab{covered: 1}, Box: lower, Layer: uint8(fanned - n)})
			}
		}
	}
}

// putLayer puts all shadows first, so that none falls on a neighbour. Those deep in the pile would not be seen.
func (p Pile) putLayer(look term.Look, l Lattice, layer uint8, put func(term.Sprite)) {
	for i := range p {
		if tile := &p[i]; tile.layer() == layer && tile.Under > 0 && tile.over < len(dimming)-1 {
			put(term.Sprite{Picture: shadow{}, Box: l.Box(tile.At).Scaled(halo), Layer: layer - 1})
		}
	}
	for i := range p {
		if p[i].layer() == layer {
			put(p[i].sprite(look, l))
		}
	}
}

func (t *Placed) layer() uint8 { return Resting - 2*uint8(min(t.over, deepest)) }

// sprite gives a covered tile no grip, for that would report a press at its middle, where another tile may lie.
func (t *Placed) sprite(look term.Look, l Lattice) term.Sprite {
	picture := slab{t.Kind, min(t.over, len(dimming)-1), look.ColorBlind}
	sprite := term.Sprite{Picture: picture, Box: l.Box(t.At), Layer: t.layer()}
	if t.Free {
		sprite.Grip = term.Target
	}
	return sprite
}

// Exhibit draws the whole pile as images, as large as c allows.
func (p Pile) Exhibit(c term.Canvas, far Point, chosen int) {
	const widest = 9
	p.Sprites(c.Look(), Fit(c.Look(), far, c.Area().Box().Inset(0.4, 0.1), widest), chosen, c.Place)
}
