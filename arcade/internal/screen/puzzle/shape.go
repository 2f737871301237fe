package puzzle

import (
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine/match3"
)

// A small shape is padded to the least size of a board, with holes above it and at its sides.

func solid(cell match3.Cell) bool { return cell.Kind != match3.Hole }

func topRow(grid match3.Grid) int {
	return max(slices.IndexFunc(grid, func(row []match3.Cell) bool { return slices.ContainsFunc(row, solid) }), 0)
}

// fit returns the largest size at which a shape fits, and its box.
func fit(grid match3.Grid, maxW, maxH int) (size gems.Size, w, h int) {
	shape := grid[topRow(grid):]
	size = gems.Fit(shape, maxW, maxH)
	w, h = size.Box(shape)
	return size, w, h
}

// centreShape returns the canvas in whose middle a board has its shape in the middle of c.
func centreShape(c term.Canvas, grid match3.Grid, size gems.Size) term.Canvas {
	_, whole := size.Box(grid)
	_, shape := size.Box(grid[topRow(grid):])
	return tui.Rows(c, (c.H-shape)/2-(whole-shape), whole)
}
