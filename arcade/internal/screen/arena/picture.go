package arena

import (
	"iter"
	"math/bits"
	"time"

	"gemfall/engine"
	"gemfall/engine/arena"
)

// piece names something that can be on a cell.
type piece uint8

const (
	nothing piece = iota
	solid
	crate
	shoes
	extraBubble
	potion
	floodMark
	urgentMark
	wallMark
	wave
	smallBubble
	bigBubble
	// The figures, in the order of the seats.
	cat
	frog
	chick
	octopus
	pieces
)

// picture is a square of the field, with all that an [art] needs to draw it.
type picture struct {
	size  int
	tiles tiles
	// drawn has, by row, the cells that the canvas shows already.
	drawn [arena.Size]columnSet
	// The first count of the cast are shown, each in front of those before.
	cast  [arena.MostBubbles + engine.MaxSeats]actor
	count int
	// epoch is the moment of game time 0. It is zero where nothing should move.
	epoch time.Time
}

// tiles are by row.
type tiles [arena.Size][arena.Size]tile

func (p *picture) actors() []actor { return p.cast[:p.count] }

func (p *picture) add(a actor) {
	p.cast[p.count] = a
	p.count++
}

// layOver notes which cells need no drawing on a canvas that shows another picture's tiles.
func (p *picture) layOver(under *picture) {
	for y := range p.tiles {
		for x, t := range &p.tiles[y] {
			if t == under.tiles[y][x] {
				p.drawn[y] |= 1 << x
			}
		}
	}
}

// keepToActors is [picture.layOver] for a canvas that shows the picture's own tiles.
func (p *picture) keepToActors() {
	for y := range p.drawn {
		p.drawn[y] = 1<<p.size - 1
	}
	for _, a := range p.actors() {
		p.drawn[a.at.Y] &^= 1 << a.at.X
		p.drawn[a.from.Y] &^= 1 << a.from.X
		if a.at.Y == p.size-1 { // it may stand back from the edge
			p.drawn[a.at.Y-1] &^= 1<<a.at.X | 1<<a.from.X
		}
	}
}

func (p *picture) undrawn(y int) columnSet { return (1<<p.size - 1) &^ p.drawn[y] }

// columnSet has a bit for each cell of a row.
type columnSet uint16

func (s columnSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros16(uint16(rest))) {
				return
			}
		}
	}
}

// tile is a cell's ground, and what lies still on it.
type tile struct {
	ground ink
	piece  piece
}

// actor is a bubble or a figure, which can be of several colours.
type actor struct {
	piece piece
	body  ink
	pose  pose
	// It is on its way between two cells, which are usually the same. Characters show it midway.
	at, from arena.Cell
	// Its step, or a bubble's beat, lasts from since to until.
	since, until engine.Millis
}

type pose uint8

const (
	standing pose = iota
	wading        // on a bubble, which hides its feet
	sinking       // out
)

func figureOf(seat, viewer engine.Seat, at arena.Cell) actor {
	return actor{piece: cat + piece(seat), body: seatInk(seat, viewer), at: at, from: at}
}

var terrainPieces = [256]piece{
	arena.Solid: solid, arena.Crate: crate, arena.Shoes: shoes, arena.ExtraBubble: extraBubble, arena.Potion: potion,
}

// pictureOf starts a picture with the rows of a map or a view.
func pictureOf(rows []string) picture {
	p := picture{size: arena.Size}
	for y, row := range rows {
		for x := range len(row) {
			p.tiles[y][x] = tile{floorDark + ink(x+y)%2, terrainPieces[row[x]]}
		}
	}
	return p
}

// sample is a picture of one cell.
func sample(ground ink, lying piece, actors ...actor) picture {
	p := picture{size: 1}
	p.tiles[0][0] = tile{ground, lying}
	p.count = copy(p.cast[:], actors)
	return p
}

// mark changes a cell's ground, and puts a piece there unless it has one.
func (t *tile) mark(ground ink, p piece) {
	t.ground = ground
	if t.piece == nothing {
		t.piece = p
	}
}
