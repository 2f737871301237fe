package gems

import (
	"sync"

	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// neighbours says which of the 3×3 tiles round a hole are part of the board.
type neighbours uint16

func neighbourBit(rows, cols int) neighbours { return 1 << (3*(rows+1) + cols + 1) }

// links is the sides by which a line leaves a cell.
type links uint8

const (
	linkUp links = 1 << iota
	linkDown
	linkLeft
	linkRight
)

// stroke is one cell of the outline, placed from the top left of its tile.
type stroke struct {
	x, y  int8
	links links
}

// strokes holds the outline's way through a hole, for every size and neighbourhood.
var strokes = sync.OnceValue(func() (all *[sizes][1 << 9][]stroke) {
	all = new([sizes][1 << 9][]stroke)
	for size, m := range metricsOf {
		for around := range all[size] {
			all[size][around] = m.trace(neighbours(around))
		}
	}
	return all
})

// covers reports whether the board lies on a cell, counted from the top left of a hole's tile.
func (m metrics) covers(around neighbours, x, y int) bool {
	rows := floorDiv(y, m.h)
	return around&(neighbourBit(rows, floorDiv(x, m.w))|neighbourBit(rows, floorDiv(x-m.gutter, m.w))) != 0
}

// trace joins two free cells wherever the step between them runs beside the board.
func (m metrics) trace(around neighbours) (line []stroke) {
	covers := func(x, y int) bool { return m.covers(around, x, y) }
	for y := range m.h {
		for x := range m.w {
			var joined links
			for i, d := range [...]direction{up, down, left, right} {
				toX, toY := x+d.cols, y+d.rows
				beside := covers(x+d.rows, y+d.cols) || covers(x-d.rows, y-d.cols) ||
					covers(toX+d.rows, toY+d.cols) || covers(toX-d.rows, toY-d.cols)
				if beside && !covers(x, y) && !covers(toX, toY) {
					joined |= 1 << i
				}
			}
			if joined != 0 {
				line = append(line, stroke{int8(x), int8(y), joined})
			}
		}
	}
	return line
}

func floorDiv(n, step int) int { return (n - (n%step+step)%step) / step }

// outline draws the frame round the board and round its holes, on a canvas one
// cell larger than the stage on every side. What lies beyond is left as it is.
func (s *stage) outline(c term.Canvas, grid match3.Grid, f frame) {
	// Bit 0 of a row is the column two to the left of the board, and likewise the rows.
	var solid [match3.MaxSide + 4]uint16
	for row, cells := range grid {
		for col, cell := range cells {
			if cell.Kind != match3.Hole {
				solid[row+2] |= 1 << (col + 2)
			}
		}
	}
	ways := &strokes()[s.size]
	for row := range grid.Rows() + 2 {
		for col := range grid.Cols() + 2 {
			around := neighbours(solid[row]>>col&7 | solid[row+1]>>col&7<<3 | solid[row+2]>>col&7<<6)
			for _, stroke := range ways[around] {
				x, y := 1+(col-1)*s.w+int(stroke.x), 1+(row-1)*s.h+int(stroke.y)
				glyph, style := f.cell(stroke.links, x, y)
				c.Set(x, y, glyph, style)
			}
		}
	}
	s.openings(c, grid)
}
