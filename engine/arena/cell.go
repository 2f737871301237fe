package arena

import (
	"iter"
	"math/bits"
)

// Size is the width and the height of every map.
const Size = 15

// Cell is a place on the map, counted from 0 at the top left.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

var centre = Cell{Size / 2, Size / 2}

func (c Cell) inside() bool { return c.X >= 0 && c.X < Size && c.Y >= 0 && c.Y < Size }

func (c Cell) next(d direction) Cell { return Cell{c.X + d.dx, c.Y + d.dy} }

// turned is where c lies once the map has been given a quarter turn clockwise.
func (c Cell) turned() Cell { return Cell{Size - 1 - c.Y, c.X} }

func (c Cell) distance(to Cell) int {
	return max(c.X-to.X, to.X-c.X) + max(c.Y-to.Y, to.Y-c.Y)
}

type direction struct {
	name   string
	dx, dy int
}

var directions = [...]direction{{"up", 0, -1}, {"right", 1, 0}, {"down", 0, 1}, {"left", -1, 0}}

// area is a set of cells, one bit each, so that a whole front of a path search
// advances in a few shifts. A row takes 16 bits; the spare one keeps a shift
// from carrying a cell round into the next row. It is a struct, not an array,
// because Go keeps only the former in registers.
type area struct{ a, b, c, d uint64 }

const (
	stride   = 16
	fourRows = 0x7fff_7fff_7fff_7fff
)

var everywhere = area{fourRows, fourRows, fourRows, fourRows >> stride}

// only returns the area of one cell, which is empty if that is off the map.
func only(c Cell) area {
	if !c.inside() {
		return area{}
	}
	bit := uint64(1) << (c.Y%4*stride + c.X)
	switch c.Y / 4 {
	case 0:
		return area{a: bit}
	case 1:
		return area{b: bit}
	case 2:
		return area{c: bit}
	}
	return area{d: bit}
}

func (s area) or(t area) area      { return area{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }
func (s area) and(t area) area     { return area{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }
func (s area) without(t area) area { return area{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }
func (s area) empty() bool         { return s.a|s.b|s.c|s.d == 0 }
func (s area) meets(t area) bool   { return !s.and(t).empty() }
func (s area) has(c Cell) bool     { return s.meets(only(c)) }

// grown returns s with every cell beside it.
func (s area) grown() area {
	spread := func(above, w, below uint64) uint64 {
		return w | w<<1 | w>>1 | w<<stride | w>>stride | above>>(3*stride) | below<<(3*stride)
	}
	return area{spread(0, s.a, s.b), spread(s.a, s.b, s.c), spread(s.b, s.c, s.d), spread(s.c, s.d, 0)}.and(everywhere)
}

// flood returns s with all that can be reached from it in so many steps over open cells.
func (s area) flood(open area, steps int) area {
	for range steps {
		wider := s.or(s.grown().and(open))
		if wider == s {
			break
		}
		s = wider
	}
	return s
}

// anyDistance is more steps than any path has.
const anyDistance = Size * Size

// nearest returns the cells of s from which the goal is fewest steps away over
// open cells. It is empty if there is no way.
func (s area) nearest(goal, open area) area {
	for !goal.meets(s) {
		wider := goal.or(goal.grown().and(open))
		if wider == goal {
			break
		}
		goal = wider
	}
	return s.and(goal)
}

// cells visits the area in reading order.
func (s area) cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, word := range [...]uint64{s.a, s.b, s.c, s.d} {
			for ; word != 0; word &= word - 1 {
				n := i*64 + bits.TrailingZeros64(word)
				if !yield(Cell{n % stride, n / stride}) {
					return
				}
			}
		}
	}
}

func (s area) count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}
