package puzzle

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// draft is a guess at the board one move earlier. Its methods undo what a move
// does: they put cleared pieces back and lift those that fell. They do not look
// for side effects, such as a line made by chance, because [confirms]
// plays every draft forwards.
type draft struct {
	grid    match3.Grid
	room    room
	rng     *engine.Rand
	palette []match3.Colour
	// cleared is what the step being undone took, and has yet to be put back.
	cleared []match3.Placed
	// line is the earliest line so far, which the move must be the one to make.
	line []match3.Pos
}

// placings is how often a draft looks for a likely place before it takes any.
const placings = 12

func pick[T any](rng *engine.Rand, from []T) T { return from[rng.IntN(len(from))] }

func gem(colour match3.Colour) match3.Cell { return match3.Cell{Kind: match3.Gem, Colour: colour} }

func (d *draft) at(p match3.Pos) *match3.Cell { return &d.grid[p.Row][p.Col] }
func (d *draft) inside(p match3.Pos) bool     { return d.grid.At(p).Kind != match3.Hole }

// onPile returns a cell where a piece could be put back, if a few tries find one.
func (d *draft) onPile() (p match3.Pos) {
	for range placings {
		p = match3.Pos{Row: d.rng.IntN(d.grid.Rows()), Col: d.rng.IntN(d.grid.Cols())}
		if d.open(p) && d.supported(p) {
			break
		}
	}
	return p
}

// open reports whether a piece could be inserted at p, gravity aside.
func (d *draft) open(p match3.Pos) bool { return d.inside(p) && d.room[p.Col] > 0 && !d.at(p).Chained }

// supported reports whether no gap lies under p.
func (d *draft) supported(p match3.Pos) bool {
	for p.Row++; p.Row < d.grid.Rows(); p.Row++ {
		if d.grid.At(p).Kind == match3.Empty {
			return false
		}
	}
	return true
}

func (d *draft) beside(p match3.Pos) match3.Pos {
	step := pick(d.rng, []match3.Pos{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}})
	return match3.Pos{Row: p.Row + step.Row, Col: p.Col + step.Col}
}

// through returns a straight run of cells that includes p.
func (d *draft) through(p match3.Pos, length int) []match3.Pos {
	step := pick(d.rng, []match3.Pos{{Row: 1}, {Col: 1}})
	run, before := make([]match3.Pos, length), d.rng.IntN(length)
	for i := range run {
		run[i] = match3.Pos{Row: p.Row + (i-before)*step.Row, Col: p.Col + (i-before)*step.Col}
	}
	return run
}

func (d *draft) taken(p match3.Pos) int {
	return slices.IndexFunc(d.cleared, func(c match3.Placed) bool { return c.Pos == p })
}

// take notes that the step cleared cell at p, unless it has something there already.
func (d *draft) take(p match3.Pos, cell match3.Cell) {
	if d.taken(p) < 0 {
		d.cleared = append(d.cleared, match3.Placed{Pos: p, Cell: cell})
	}
}

// putBack inserts the cleared pieces, lowest first, and reports whether they fit.
func (d *draft) putBack() bool {
	slices.SortStableFunc(d.cleared, func(a, b match3.Placed) int { return b.Pos.Row - a.Pos.Row })
	cleared := d.cleared
	d.cleared = d.cleared[:0]
	return !slices.ContainsFunc(cleared, func(c match3.Placed) bool { return !d.insert(c.Pos, c.Cell) })
}

// insert puts a piece at p and lifts the pile above it, past holes and chains.
func (d *draft) insert(p match3.Pos, cell match3.Cell) bool {
	if !d.open(p) || !d.supported(p) {
		return false
	}
	d.room[p.Col]--
	for ; p.Row >= 0 && cell.Kind != match3.Empty; p.Row-- {
		if d.inside(p) && !d.at(p).Chained {
			cell, *d.at(p) = *d.at(p), cell
		}
	}
	return cell.Kind == match3.Empty
}

// unswap breaks the earliest line, and returns the move that makes it again.
func (d *draft) unswap() (move match3.Move, ok bool) {
	for range placings {
		to := pick(d.rng, d.line)
		from := d.beside(to)
		if d.grid.At(from).Colour == match3.NoColour || d.at(from).Chained || d.at(to).Chained ||
			slices.Contains(d.line, from) {
			continue
		}
		*d.at(from), *d.at(to) = *d.at(to), *d.at(from)
		if !hasLine(d.grid) {
			return match3.Move{From: from, To: to}, true
		}
		*d.at(from), *d.at(to) = *d.at(to), *d.at(from)
	}
	return move, false
}
