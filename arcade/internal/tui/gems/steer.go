package gems

import (
	"iter"
	"math"

	"gemfall/engine/match3"
)

type direction struct{ rows, cols int }

var up, down, left, right = direction{-1, 0}, direction{1, 0}, direction{0, -1}, direction{0, 1}

func (d direction) from(p match3.Pos) match3.Pos {
	return match3.Pos{Row: p.Row + d.rows, Col: p.Col + d.cols}
}

func (d direction) reversed() direction { return direction{-d.rows, -d.cols} }

// along measures how far a position lies in the direction.
func (d direction) along(p match3.Pos) int { return d.rows*p.Row + d.cols*p.Col }

func onBoard(grid match3.Grid, p match3.Pos) bool { return grid.At(p).Kind != match3.Hole }

// cellsOf yields all of a board but its holes.
func cellsOf(grid match3.Grid) iter.Seq2[match3.Pos, match3.Cell] {
	return func(yield func(match3.Pos, match3.Cell) bool) {
		for row, cells := range grid {
			for col, cell := range cells {
				if cell.Kind != match3.Hole && !yield(match3.Pos{Row: row, Col: col}, cell) {
					return
				}
			}
		}
	}
}

// ahead returns the next cell of the board in a straight line, over any holes.
func ahead(grid match3.Grid, p match3.Pos, d direction) (match3.Pos, bool) {
	next := p
	for range match3.MaxSide {
		next = d.from(next)
		if onBoard(grid, next) {
			return next, true
		}
	}
	return p, false
}

// step returns where an arrow key takes the cursor: over holes, and round from one edge to the other.
func step(grid match3.Grid, p match3.Pos, d direction) match3.Pos {
	if next, ok := ahead(grid, p, d); ok {
		return next
	}
	if next, ok := nextIsland(grid, p, d); ok {
		return next
	}
	return edge(grid, p, d.reversed())
}

// edge returns the last cell of the board in a direction.
func edge(grid match3.Grid, p match3.Pos, d direction) match3.Pos {
	for more := true; more; {
		p, more = ahead(grid, p, d)
	}
	return p
}

// leap goes to the middle of the board or, from there on, to its edge.
func leap(grid match3.Grid, p match3.Pos, d direction) match3.Pos {
	middle := d.along(middleOf(grid))
	if d.along(p) >= middle {
		return edge(grid, p, d)
	}
	for more := true; more && d.along(p) < middle; {
		p, more = ahead(grid, p, d)
	}
	return p
}

func middleOf(grid match3.Grid) match3.Pos {
	return match3.Pos{Row: (grid.Rows() - 1) / 2, Col: (grid.Cols() - 1) / 2}
}

// nextIsland finds a part of the board that no straight steps would ever reach.
// Islands are taken in turn by their rows, so that none is left out.
func nextIsland(grid match3.Grid, p match3.Pos, d direction) (match3.Pos, bool) {
	reachable, row := reachableRows(grid, p), p.Row
	for range grid {
		row = (row + d.rows + d.cols + grid.Rows()) % grid.Rows()
		to, found := nearest(grid, p, func(to match3.Pos) bool { return to.Row == row && onBoard(grid, to) })
		if found && !reachable[row] {
			return to, true
		}
	}
	return p, false
}

// reachableRows marks the rows that straight steps lead to from p.
func reachableRows(grid match3.Grid, p match3.Pos) (rows [match3.MaxSide]bool) {
	var cols [match3.MaxSide]bool
	rows[p.Row] = true
	for grew := true; grew; {
		grew = false
		for row, cells := range grid {
			for col, cell := range cells {
				if cell.Kind != match3.Hole && rows[row] != cols[col] {
					rows[row], cols[col], grew = true, true, true
				}
			}
		}
	}
	return rows
}

// nearest returns the wanted position that is closest to p, or else p.
func nearest(grid match3.Grid, p match3.Pos, wanted func(match3.Pos) bool) (match3.Pos, bool) {
	best, least := p, math.MaxInt
	for row, cells := range grid {
		for col := range cells {
			at := match3.Pos{Row: row, Col: col}
			distance := (row-p.Row)*(row-p.Row) + (col-p.Col)*(col-p.Col)
			if distance < least && wanted(at) {
				best, least = at, distance
			}
		}
	}
	return best, least < math.MaxInt
}

// startingCell is a gem near the middle, which itself may be a hole or a crate.
func startingCell(grid match3.Grid) match3.Pos {
	p, _ := nearest(grid, middleOf(grid), func(p match3.Pos) bool { return onBoard(grid, p) })
	p, _ = nearest(grid, p, func(p match3.Pos) bool { return grid.At(p).Kind == match3.Gem })
	return p
}
