package arena

import (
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
	tiles  [][arena.Size]tile // by row; as many columns count as there are rows
	actors []actor            // each in front of those before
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
	// It is drawn midway between two cells, which are usually the same.
	at, from arena.Cell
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
	p := picture{tiles: make([][arena.Size]tile, arena.Size)}
	for y, row := range rows {
		for x := range len(row) {
			p.tiles[y][x] = tile{[...]ink{floorDark, floorLight}[(x+y)%2], terrainPieces[row[x]]}
		}
	}
	return p
}

// sample is a picture of one cell.
func sample(ground ink, p piece, actors ...actor) *picture {
	return &picture{tiles: [][arena.Size]tile{{{ground, p}}}, actors: actors}
}

// mark changes a cell's ground, and puts a piece there unless it has one.
func (t *tile) mark(ground ink, p piece) {
	t.ground = ground
	if t.piece == nothing {
		t.piece = p
	}
}
