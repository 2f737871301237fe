package screen

import (
	"math"
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/engine/stack"
)

// placed is a tile of the pile, rounded to half tiles.
type placed struct {
	stack.Tile
	at point
	// depth counts the tiles drawn in this very place, up to this one. It is
	// worth showing if the drawing gives no other sign of them.
	depth     int
	showDepth bool
	// layers is the height of what is drawn over it.
	layers int
}

// pile is a view's pile, ready to draw, from the bottom up.
type pile []placed

var quarters = [...]point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

// placeTiles leaves out the tiles that lie squarely under another.
func placeTiles(view stack.View) pile {
	tiles := make(pile, len(view.Pile))
	depths, topmost := map[point]int{}, map[point]point{}
	rounded := slices.ContainsFunc(view.Pile, func(t stack.Tile) bool {
		return 2*(t.X-view.Bounds.Left)%view.Size != 0 || 2*(t.Y-view.Bounds.Top)%view.Size != 0
	})
	for i, tile := range view.Pile {
		at, heaped := halves(view, tile.X, tile.Y), true
		for _, quarter := range quarters {
			heaped = heaped && topmost[at.plus(quarter)] == at
			topmost[at.plus(quarter)] = at
		}
		depths[at]++
		tiles[i] = placed{Tile: tile, at: at, depth: depths[at], showDepth: depths[at] > 1 && (heaped || rounded)}
	}
	tiles = slices.DeleteFunc(tiles, func(t placed) bool { return t.depth < depths[t.at] })
	tiles.countLayers()
	return tiles
}

func (p pile) countLayers() {
	heights := map[point]int{}
	for i := range slices.Backward(p) {
		tile := &p[i]
		for _, quarter := range quarters {
			tile.layers = max(tile.layers, heights[tile.at.plus(quarter)])
		}
		for _, quarter := range quarters {
			heights[tile.at.plus(quarter)] = tile.layers + 1
		}
	}
}

func (t placed) box(tile size) term.Rect { return tile.at(tile.cells(t.at)) }

// topAt returns the index of the tile that is seen in a cell, or -1.
func (p pile) topAt(tile size, x, y int) int {
	for i, t := range slices.Backward(p) {
		if t.box(tile).Contains(x, y) {
			return i
		}
	}
	return -1
}

// draw paints the pile, and the cursor on the tile with the chosen id.
func (p pile) draw(c term.Canvas, tile size, chosen int) {
	for i, t := range p {
		on := c.Sub(t.box(tile))
		switch {
		case !t.Free:
			drawDark(on, t.layers)
			p[i:].drawPeek(on, tile)
		case t.ID == chosen:
			drawChosen(on, faces[t.Kind])
		default:
			drawLit(on, faces[t.Kind])
		}
		if t.Free && t.showDepth {
			drawDepth(on, faces[t.Kind], t.depth)
		}
	}
}

// drawPeek shows the face of the first tile, which is covered, wherever the
// later ones leave room: a person should know all the faces that a bot knows.
func (p pile) drawPeek(c term.Canvas, tile size) {
	if p[0].Kind == 0 {
		return
	}
	box, f := p[0].box(tile), faces[p[0].Kind]
	var lids pile
	for _, t := range p[1:] {
		if abs(t.at.x-p[0].at.x) < 2 && abs(t.at.y-p[0].at.y) < 2 {
			lids = append(lids, t)
		}
	}
	x, y, open := openCell(tile, func(x, y int) bool { return lids.topAt(tile, box.X+x, box.Y+y) < 0 })
	_, under := c.At(0, 0)
	// A corner of an icon tells its kind only with the help of colour.
	if hasIcon(c) && (!flat(c.Look()) || 5*open >= 2*tile.w*tile.h) {
		drawSymbol(c, f, f.color.Mix(under.Bg, 25), under.Bg)
	} else if open > 0 {
		c.Set(x, y, f.symbol(c.Look()), term.Style{Fg: f.color, Bg: under.Bg})
	}
}

// openCell counts the cells of a face that show, and returns the best for a
// glyph: the nearest to the centre, off the front edge and the gap if possible.
func openCell(tile size, shows func(x, y int) bool) (bestX, bestY, open int) {
	midX, midY := tile.centre()
	least := math.MaxInt
	for y := range tile.h {
		for x := range tile.w {
			if !shows(x, y) {
				continue
			}
			open++
			if cost := abs(x-midX) + 2*abs(y-midY) + y/(tile.h-1) + x/(tile.w-1)*tile.w*tile.h; cost < least {
				bestX, bestY, least = x, y, cost
			}
		}
	}
	return bestX, bestY, open
}
