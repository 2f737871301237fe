package match3

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Grid is a picture of a board, top row first. In JSON it is a list of rows in
// the text form that the package comment describes.
type Grid [][]Cell

// NewGrid returns a grid of empty cells.
func NewGrid(rows, cols int) Grid {
	grid, cells := make(Grid, rows), make([]Cell, rows*cols)
	for row := range grid {
		grid[row] = cells[row*cols : (row+1)*cols : (row+1)*cols]
	}
	return grid
}

// Rows returns the height.
func (g Grid) Rows() int { return len(g) }

// Cols returns the width.
func (g Grid) Cols() int {
	if len(g) == 0 {
		return 0
	}
	return len(g[0])
}

// At returns the cell at p. Outside the grid, that is a hole.
func (g Grid) At(p Pos) Cell {
	if p.Row < 0 || p.Row >= len(g) || p.Col < 0 || p.Col >= len(g[p.Row]) {
		return Cell{Kind: Hole}
	}
	return g[p.Row][p.Col]
}

// SameSize reports whether two grids have as many rows and columns.
func (g Grid) SameSize(other Grid) bool { return g.Rows() == other.Rows() && g.Cols() == other.Cols() }

// CopyFrom overwrites the grid with another of the same size.
func (g Grid) CopyFrom(other Grid) {
	for row, cells := range other {
		copy(g[row], cells)
	}
}

// Equal reports whether two grids show the same.
func (g Grid) Equal(other Grid) bool { return slices.EqualFunc(g, other, slices.Equal) }

// Kinds lists what the grid holds beyond plain gems and holes, with what its generators give.
func (g Grid) Kinds() []Kind {
	var found [KindCount]bool
	for _, row := range g {
		for _, cell := range row {
			if cell == (Cell{Kind: Gem, Colour: cell.Colour}) {
				continue
			}
			for kind := range KindCount {
				found[kind] = found[kind] || cell.Has(kind) || cell.Gives == kind
			}
		}
	}
	return slices.DeleteFunc(Kinds(), func(kind Kind) bool { return kind == Gem || kind == Hole || !found[kind] })
}

// GridError is a fault in one row of a grid.
type GridError struct {
	// Row counts from 0.
	Row     int
	Problem string
	// Cell is the one to blame, if one is.
	Cell *Pos
}

func (e *GridError) Error() string { return fmt.Sprintf("row %d: %s", e.Row+1, e.Problem) }

// ParseGrid reads a grid from text, skipping blank lines.
func ParseGrid(text string) (Grid, error) {
	var grid Grid
	for line := range strings.Lines(text) {
		row, err := parseRow(line)
		switch {
		case err != nil:
			return nil, &GridError{Row: len(grid), Problem: err.Error()}
		case len(row) == 0:
			continue
		case len(grid) == MaxSide:
			return nil, &GridError{Row: len(grid), Problem: fmt.Sprintf("a board has at most %d rows", MaxSide)}
		case len(grid) > 0 && len(row) != grid.Cols():
			problem := fmt.Sprintf("it has %d cells, but the first row has %d", len(row), grid.Cols())
			return nil, &GridError{Row: len(grid), Problem: problem}
		}
		grid = append(grid, row)
	}
	return grid, nil
}

// String draws the grid as [ParseGrid] reads it.
func (g Grid) String() string { return strings.Join(g.lines(), "\n") }

func (g Grid) lines() []string {
	lines := make([]string, len(g))
	for i, row := range g {
		cells := make([]string, len(row))
		for j, cell := range row {
			cells[j] = cell.String()
		}
		lines[i] = strings.Join(cells, " ")
	}
	return lines
}

// MarshalJSON writes one string for each row.
func (g Grid) MarshalJSON() ([]byte, error) { return json.Marshal(g.lines()) }

// UnmarshalJSON reads what [Grid.MarshalJSON] writes.
func (g *Grid) UnmarshalJSON(data []byte) error {
	var lines []string
	if json.Unmarshal(data, &lines) != nil {
		return errors.New("a grid is a list of strings, one for each row")
	}
	grid, err := ParseGrid(strings.Join(lines, "\n"))
	*g = grid
	return err
}
