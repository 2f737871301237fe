package tiles

import (
	"math"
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
	// lids are the places of the tiles that are drawn over it.
	lids []Point
	// inland is true if other tiles hide all of the layers that would fan out from it.
	inland bool
}

// Pile is the tiles of a view that are worth drawing, from the bottom up.
type Pile []Placed

// Halves rounds a tile's place to half tiles. Tiles a whole side apart stay at
// least two halves apart, so nothing is ever drawn over a free tile.
func Halves(view stack.View, x, y int) Point {
	round := func(n int) int { return (4*n + view.Size) / (2 * view.Size) }
	return Point{round(x - view.Bounds.Left), round(y - view.Bounds.Top)}
}

// FarCorner is where the last row and column of a view's pile start.
func FarCorner(view stack.View) Point { return Halves(view, view.Bounds.Right, view.Bounds.Bottom) }

// Place leaves out the tiles that lie squarely under another.
func Place(view stack.View) Pile {
	pile := make(Pile, len(view.Pile))
	for i, tile := range view.Pile {
		pile[i] = Placed{Tile: tile, At: Halves(view, tile.X, tile.Y)}
		for _, lower := range pile[:i] {
			if lower.Under >= pile[i].Under && near(tile.X-lower.X, tile.Y-lower.Y, view.Size) {
				pile[i].Under = lower.Under + 1
			}
		}
	}
	topmost := make(map[Point]int, len(pile))
	for _, tile := range pile {
		topmost[tile.At] = tile.ID
	}
	pile = slices.DeleteFunc(pile, func(t Placed) bool { return topmost[t.At] != t.ID })
	for i := range slices.Backward(pile) {
		pile[i].inland = !slices.ContainsFunc([]Point{{2, 0}, {0, 2}, {2, 2}}, func(way Point) bool {
			_, ok := topmost[Point{pile[i].At.X + way.X, pile[i].At.Y + way.Y}]
			return !ok
		})
		for _, upper := range pile[i+1:] {
			if tile := &pile[i]; near(tile.At.X-upper.At.X, tile.At.Y-upper.At.Y, 2) {
				tile.over, tile.lids = max(tile.over, upper.over+1), append(tile.lids, upper.At)
			}
		}
	}
	return pile
}

func near(dx, dy, size int) bool { return max(dx, -dx, dy, -dy) < size }

// TopAt returns the index of the tile that is seen in a cell, or -1.
func (p Pile) TopAt(size Size, x, y int) int {
	for i := range slices.Backward(p) {
		if size.Box(p[i].At).Contains(x, y) {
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
			tile.drawPeek(on, size)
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

// drawPeek shows the face of a covered tile wherever its lids leave room: a
// person should know all the faces that a bot knows.
func (t Placed) drawPeek(c term.Canvas, size Size) {
	if t.Kind == 0 {
		return
	}
	box, look := size.Box(t.At), c.Look()
	shows := func(x, y int) bool {
		return !slices.ContainsFunc(t.lids, func(lid Point) bool { return size.Box(lid).Contains(box.X+x, box.Y+y) })
	}
	// A picture that is cut looks like a scrap of something else, so a whole sign stands for it.
	if set := iconsFor(size, look); set != nil && hasShades(look) && mostlyShows(set.box, shows) {
		c.Stamp(0, 0, set.byKind[t.Kind].shaded)
	} else if x, y, ok := symbolCell(size, shows); ok {
		f := &Faces[t.Kind]
		c.Set(x, y, f.Symbol(look), term.Fg(f.Color).Bold())
	}
}

func mostlyShows(box term.Rect, shows func(x, y int) bool) bool {
	cells := 0
	for i := range box.W * box.H {
		if shows(box.X+i%box.W, box.Y+i/box.W) {
			cells++
		}
	}
	return 4*cells >= 3*box.W*box.H
}

// symbolCell returns the best cell that shows for a symbol: the nearest to the
// middle of what shows, off the front edge and the gap if possible.
func symbolCell(size Size, shows func(x, y int) bool) (bestX, bestY int, ok bool) {
	midX, midY := size.Centre()
	switch left, right := shows(0, midY), shows(size.W-2, midY); {
	case left && !right:
		midX = (size.W - 2) / 4
	case right && !left:
		midX = size.W - 2 - (size.W-3)/4
	}
	least := math.MaxInt
	for y := range size.H {
		for x := range size.W {
			cost := max(x-midX, midX-x) + 2*max(y-midY, midY-y) + y/(size.H-1) + x/(size.W-1)*size.W*size.H
			if cost < least && shows(x, y) {
				bestX, bestY, least = x, y, cost
			}
		}
	}
	return bestX, bestY, least < math.MaxInt
}
