package puzzle

import (
	_ "embed" // for the shapes
	"strings"

	"gemfall/engine/match3"
)

// shapeFile has a name and a picture for each shape, with blank lines between them.
//
//go:embed shapes.txt
var shapeFile string

// shape is the outline that a puzzle fills at its start.
type shape struct {
	name string
	// blank has empty cells inside the outline and holes outside it.
	blank match3.Grid
	cells int
}

func shapes() (all []shape) {
	for block := range strings.SplitSeq(shapeFile, "\n\n") {
		lines := strings.Fields(block)
		all = append(all, newShape(lines[0], lines[1:]))
	}
	return all
}

// newShape puts a picture on the floor of a board, which may have to be larger.
func newShape(name string, picture []string) shape {
	rows, cols := max(len(picture), match3.MinSide), len(picture[0])
	margin := max(match3.MinSide-cols+1, 0) / 2
	s := shape{name: name, blank: match3.NewGrid(rows, cols+2*margin)}
	for row, cells := range s.blank {
		for col := range cells {
			y, x := row-(rows-len(picture)), col-margin
			if y >= 0 && x >= 0 && x < cols && picture[y][x] == '#' {
				s.cells++
			} else {
				cells[col].Kind = match3.Hole
			}
		}
	}
	return s
}

// room counts the empty cells of each column.
type room [match3.MaxSide]int

func roomIn(grid match3.Grid) (r room) {
	for _, cells := range grid {
		for col, cell := range cells {
			if cell.Kind == match3.Empty {
				r[col]++
			}
		}
	}
	return r
}

func (r room) total() (cells int) {
	for _, n := range r {
		cells += n
	}
	return cells
}

// fitsThrees reports whether lines of three could fill the room exactly. What
// upright lines leave of a column must begin level ones, so there is no choice.
func (r room) fitsThrees() bool {
	var begun, earlier int
	for _, n := range r {
		n -= begun + earlier
		if n < 0 {
			return false
		}
		begun, earlier = n%3, begun
	}
	return begun+earlier == 0
}
