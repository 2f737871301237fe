package puzzle

import (
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine/match3"
)

// A small shape is padded to the least size of a board, with holes above it and at its sides.

func solid(cell match3.Cell) bool { return cell.Kind != match3.Hole }

func isPiece(cell match3.Cell) bool { return solid(cell) && cell.Kind != match3.Empty }

func topRow(grid match3.Grid) int {
	return max(slices.IndexFunc(grid, func(row []match3.Cell) bool { return slices.ContainsFunc(row, solid) }), 0)
}

// fit returns the largest size at which a shape fits, and its box.
func fit(look term.Look, grid match3.Grid, maxW, maxH int) (size gems.Size, w, h int) {
	shape := grid[topRow(grid):]
	size = gems.Fit(shape, maxW, maxH)
	w, h = gems.Room(look, shape, size, maxW, maxH)
	return size, w, h
}

// centreShape returns the canvas and the size that give a board's shape the middle of c, as large as it fits.
func centreShape(c term.Canvas, grid match3.Grid) (term.Canvas, gems.Size) {
	size, w, shape := fit(c.Look(), grid, c.W, c.H)
	_, whole := gems.Room(c.Look(), grid, size, w, 2*term.MaxHeight)
	return c.Sub(term.Rect{X: (c.W - w) / 2, Y: (c.H-shape)/2 - (whole - shape), W: w, H: whole}), size
}
