package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/arena"
)

// The layers of the field's sprites.
const (
	groundLayer uint8 = 1 + iota
	blockLayer
	markLayer
	waterLayer
	bubbleLayer
	figureLayer
)

const (
	// The sides of a cell, in pixels. A patch of the largest is as much as a painter will scale.
	smallestCell, largestCell = 6, 160
	// figureScale lets a figure stand out over the edges of its cell.
	figureScale = 1.14
	// shrunk is the size of a small bubble against a big one.
	shrunk = 0.84
)

// imageArt places sprites, in cells that are squares of so many pixels.
type imageArt struct {
	side      int
	character term.CellSize
}

func imagesWithin(look term.Look, cells, w, h int) (a imageArt, fits bool) {
	side := min(w*look.Cell.W/cells, h*look.Cell.H/cells, largestCell)
	return imageArt{max(side, smallestCell), look.Cell}, side >= smallestCell
}

func (a imageArt) span(cells int) (w, h int) {
	pixels := cells * a.side
	return (pixels + a.character.W - 1) / a.character.W, (pixels + a.character.H - 1) / a.character.H
}

// first returns the box of the top left of a square of cells.
func (a imageArt) first(cells int) term.Box {
	w, h := a.span(cells)
	return term.Look{Cell: a.character}.Lattice(term.Rect{W: w, H: h}.Box(), cells, cells)
}

func (a imageArt) cellAt(x, y int) arena.Cell {
	first := a.first(arena.Size)
	index := func(at int, start, size float32) int {
		return min(max(int((float32(at)+0.5-start)/size), 0), arena.Size-1)
	}
	return arena.Cell{X: index(x, first.X, first.W), Y: index(y, first.Y, first.H)}
}

func (a imageArt) middleOf(at arena.Cell) (x, y int) {
	first := a.first(arena.Size)
	return int(first.X + (float32(at.X)+0.5)*first.W), int(first.Y + (float32(at.Y)+0.5)*first.H)
}

func (a imageArt) draw(c term.Canvas, p picture, s *skin) {
	t := table{Canvas: c, picture: &p, images: s.images(), first: a.first(p.size)}
	c.EraseText()
	t.ground()
	for _, layer := range [...]func(arena.Cell, tile){t.block, t.mark, t.water} {
		for y := range p.size {
			for x := range p.size {
				layer(arena.Cell{X: x, Y: y}, p.tiles[y][x])
			}
		}
	}
	for _, actor := range p.actors() {
		if actor.piece >= cat {
			t.figure(actor)
		} else {
			t.bubble(actor)
		}
	}
}

// table is a picture that is being laid out as sprites.
type table struct {
	term.Canvas
	*picture
	images *images
	first  term.Box
}

func (t *table) box(at arena.Cell) term.Box {
	return t.first.Moved(float32(at.X)*t.first.W, float32(at.Y)*t.first.H)
}

// ground is laid in patches of several cells, since every sprite costs each frame something.
func (t *table) ground() {
	if t.size == 1 {
		if t.tiles[0][0].ground != panelInk {
			t.Place(term.Sprite{Picture: t.images.pieces[nothing], Box: t.first, Layer: groundLayer})
		}
		return
	}
	for y := 0; y < t.size; y += patchCells {
		for x := 0; x < t.size; x += patchCells {
			box := t.box(arena.Cell{X: x, Y: y})
			box.W, box.H = patchCells*box.W, patchCells*box.H
			t.Place(term.Sprite{Picture: t.images.patches[(x+y)%2], Box: box, Layer: groundLayer})
		}
	}
}

func (t *table) block(at arena.Cell, here tile) {
	if here.piece != nothing && here.piece < floodMark {
		t.Place(term.Sprite{Picture: t.images.pieces[here.piece], Box: t.box(at), Layer: blockLayer, Grip: term.Target})
	}
}

// mark lies over a crate or an item, which would hide it.
func (t *table) mark(at arena.Cell, here tile) {
	put := func(p piece) { t.Place(term.Sprite{Picture: t.images.pieces[p], Box: t.box(at), Layer: markLayer}) }
	switch here.ground {
	case threatened:
		put(floodMark)
	case doomed:
		put(urgentMark)
	}
	if here.piece == wallMark {
		put(wallMark)
	}
}

// water joins up with the water beside it.
func (t *table) water(at arena.Cell, here tile) {
	if here.piece != wave {
		return
	}
	arms := 0
	for i, way := range ways {
		x, y := at.X+way.X, at.Y+way.Y
		if min(x, y) >= 0 && max(x, y) < t.size && t.tiles[y][x].piece == wave {
			arms |= 1 << i
		}
	}
	t.Place(term.Sprite{Picture: t.images.streams[arms], Box: t.box(at), Layer: waterLayer})
	if here.ground == foam {
		t.Place(term.Sprite{Picture: t.images.spray, Box: t.box(at).Scaled(1.3), Layer: bubbleLayer})
	}
}

// bubble swells or shrinks from the size of its last beat.
func (t *table) bubble(a actor) {
	box, before := t.box(a.at), term.Pose{Grow: shrunk - 1}
	if a.piece == smallBubble {
		box, before = box.Scaled(shrunk), term.Pose{Grow: 1/shrunk - 1}
	}
	picture := t.images.pieces[bigBubble]
	if a.body == hotInk {
		picture = t.images.hotBubble
	}
	s := term.Sprite{Picture: picture, Box: box.Scaled(1.1), Layer: bubbleLayer}
	if t.Look().Page() { // a terminal cannot scale, and would be woken for nothing
		s.Motion = t.motion(a, term.Motion{From: before, Ease: term.Smooth})
	}
	t.Place(s)
}

// figure hops to its cell, most of the way at once, since by the rules it is there already.
func (t *table) figure(a actor) {
	box := t.box(a.at)
	if t.size > 1 {
		box = box.Scaled(figureScale)
	}
	hop := term.Motion{Ease: term.Slowing, Lift: t.first.H / 10}
	hop.From.X, hop.From.Y = float32(a.from.X-a.at.X)*t.first.W, float32(a.from.Y-a.at.Y)*t.first.H
	hop.From.Turn = 0.03 - 0.06*float32((a.at.X+a.at.Y)%2)
	t.Place(term.Sprite{
		Picture: t.images.figures[costume{a.piece, a.body, a.pose}],
		Box:     box,
		Layer:   figureLayer,
		Motion:  t.motion(a, hop),
		Grip:    term.Target,
	})
}

// motion gives a motion the times of an actor's step or beat, or returns none.
func (t *table) motion(a actor, m term.Motion) term.Motion {
	if t.epoch.IsZero() || a.until <= a.since {
		return term.Motion{}
	}
	m.Start, m.Length = t.epoch.Add(a.since.Duration()), (a.until - a.since).Duration()
	return m
}
