package tiles

import (
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/engine/stack"
)

// Placed is a tile of a pile, rounded to half tiles.
type Placed struct {
	stack.Tile
	At Point
	// Under and over count the layers beneath the tile and on top of it.
	Under, over int
	// squarelyUnder counts the tiles beneath it that have the very same place.
	squarelyUnder int
	// above has the places of the tiles that are drawn over it.
	above []Point
	// hemmedIn is true if other tiles hide all of the layers that would fan out from it.
	hemmedIn bool
}

// Pile is the tiles of a view that are worth drawing, from the bottom up.
type Pile []Placed

// InHalfTiles rounds a tile's place to half tiles. Tiles a whole side apart stay at
// least two halves apart, so nothing is ever drawn over a free tile.
func InHalfTiles(view stack.View, x, y int) Point {
	round := func(n int) int { return (4*n + view.Size) / (2 * view.Size) }
	return Point{round(x - view.Bounds.Left), round(y - view.Bounds.Top)}
}

// FarCorner is where the last row and column of a view's pile start.
func FarCorner(view stack.View) Point {
	return InHalfTiles(view, view.Bounds.Right, view.Bounds.Bottom)
}

// Place leaves out the tiles that lie squarely under another.
func Place(view stack.View) Pile {
	pile := make(Pile, len(view.Pile))
	for i, tile := range view.Pile {
		pile[i] = Placed{Tile: tile, At: InHalfTiles(view, tile.X, tile.Y)}
		for _, lower := range pile[:i] {
			if lower.Under >= pile[i].Under && near(tile.X-lower.X, tile.Y-lower.Y, view.Size) {
				pile[i].Under = lower.Under + 1
			}
		}
	}
	heaps := make(map[Point]int, len(pile))
	for i, tile := range pile {
		pile[i].squarelyUnder = heaps[tile.At]
		heaps[tile.At]++
	}
	pile = slices.DeleteFunc(pile, func(t Placed) bool { return t.squarelyUnder < heaps[t.At]-1 })
	for i := range slices.Backward(pile) {
		pile[i].hemmedIn = !slices.ContainsFunc([]Point{{2, 0}, {0, 2}, {2, 2}}, func(way Point) bool {
			return heaps[Point{pile[i].At.X + way.X, pile[i].At.Y + way.Y}] == 0
		})
		if !pile[i].Free {
			pile[i].over = 1 // even if rounding has parted it from what covers it
		}
		for _, upper := range pile[i+1:] {
			if tile := &pile[i]; near(tile.At.X-upper.At.X, tile.At.Y-upper.At.Y, 2) {
				tile.over = max(tile.over, upper.over+1)
				tile.above = append(tile.above, upper.At)
			}
		}
	}
	return pile
}

func near(dx, dy, size int) bool { return max(dx, -dx, dy, -dy) < size }

// LiesUnder reports whether another tile of the pile is drawn over a part of this one.
func (t *Placed) LiesUnder(other Placed) bool { return slices.Contains(t.above, other.At) }

// Grid says where a pile's tiles lie. It is a [Size] or a [Lattice].
type Grid interface {
	Covers(p Point, x, y int) bool
}

// TopAt returns the index of the tile that is seen in a cell, or -1.
func (p Pile) TopAt(grid Grid, x, y int) int {
	for i := range slices.Backward(p) {
		if grid.Covers(p[i].At, x, y) {
			return i
		}
	}
	return -1
}

// Draw paints the pile from the canvas's corner, and the cursor on the tile with the chosen id.
// Its layers spread into whatever room the canvas has on the right and below.
func (p Pile) Draw(c term.Canvas, size Size, chosen int) {
	p.drawLayers(c, size)
	for _, tile := range p {
		on := c.Sub(size.Box(tile.At))
		if !tile.Free {
			drawCovered(on, tile.over)
			tile.drawCoveredFace(on, size)
			continue
		}
		Draw(on, tile.Kind)
		if tile.ID == chosen {
			DrawCursor(on, tile.Kind)
		}
		if tile.Under > 0 {
			drawDepth(on, tile.Under)
		}
	}
}

// drawCoveredFace shows a face wherever the tiles above leave room, since a person should know
// all the faces that a bot knows. A cut picture would look like a scrap, so it draws a small
// whole one, or else the sign.
func (t *Placed) drawCoveredFace(c term.Canvas, size Size) {
	if t.Kind == 0 {
		return
	}
	look, face := c.Look(), &Faces[t.Kind]
	body := Size{size.W - 1, size.H - 1}
	if set := iconsFor(Medium, look); set != nil && hasShades(look) && size.H >= Large.H {
		if at, ok := t.roomFor(Size{set.box.W, set.box.H}, body, size); ok {
			c.Stamp(at.X-set.box.X, at.Y-set.box.Y, set.byKind[t.Kind])
			return
		}
	}
	for _, within := range [...]Size{body, {body.W, size.H}, size} {
		if at, ok := t.roomFor(Size{1, 1}, within, size); ok {
			c.Set(at.X, at.Y, face.Symbol(look), term.Fg(face.Color).Bold())
			return
		}
	}
}

// roomFor finds an uncovered place for a mark in the top left part of a tile, amid all such places.
func (t *Placed) roomFor(mark, within, size Size) (best Point, ok bool) {
	box := size.Box(t.At)
	places := make([]Point, 0, 15*7) // the cells of a giant tile
	var sum Point
	for y := 0; y+mark.H <= within.H; y++ {
		for x := 0; x+mark.W <= within.W; x++ {
			if !t.covered(mark.At(box.X+x, box.Y+y), size) {
				places = append(places, Point{x, y})
				sum = Point{sum.X + x, sum.Y + y}
			}
		}
	}
	if len(places) == 0 {
		return Point{}, false
	}
	distance := func(p Point) int {
		dx, dy := p.X*len(places)-sum.X, p.Y*len(places)-sum.Y
		return dx*dx + 4*dy*dy // a cell is twice as high as it is wide
	}
	return slices.MinFunc(places, func(a, b Point) int { return distance(a) - distance(b) }), true
}

// covered reports whether a tile above hides any of an area of the pile.
func (t *Placed) covered(area term.Rect, size Size) bool {
	return slices.ContainsFunc(t.above, func(at Point) bool {
		b := size.Box(at)
		return area.X < b.X+b.W && b.X < area.X+area.W && area.Y < b.Y+b.H && b.Y < area.Y+area.H
	})
}
