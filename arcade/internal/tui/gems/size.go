package gems

import (
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

// Size is how large the pieces are drawn.
type Size uint8

// The sizes, by the cells that one piece takes.
const (
	Tiny    = Size(art.Tiny)    // 2×1, for opponents' boards
	Compact = Size(art.Compact) // 3×1
	Medium  = Size(art.Medium)  // 5×2
	Roomy   = Size(art.Roomy)   // 6×3
	Large   = Size(art.Large)   // 8×4
	sizes   = Large + 1
)

// metrics place pieces on a board. From Medium up a gutter runs on both sides
// of each piece. The cursor lives there, so moving it repaints no gem.
type metrics struct{ w, h, gutter int }

var metricsOf = [sizes]metrics{{2, 1, 0}, {3, 1, 0}, {5, 2, 1}, {6, 3, 1}, {8, 4, 1}}

// Piece returns the cells that an [Theme.Icon] of this size takes.
func (s Size) Piece() (w, h int) { return art.Size(s).Piece() }

// Box returns the cells that a board takes, its frame included.
func (s Size) Box(grid match3.Grid) (w, h int) {
	m := metricsOf[s]
	return grid.Cols()*m.w + m.gutter + 2, grid.Rows()*m.h + 2
}

// cellAt returns the cell under a point of a board's box, which may be off the board.
func (s Size) cellAt(grid match3.Grid, x, y int) match3.Pos {
	m := metricsOf[s]
	if x == grid.Cols()*m.w+m.gutter { // the last gutter belongs to the piece at its left
		x -= m.gutter
	}
	return match3.Pos{Row: floorDiv(y-1, m.h), Col: floorDiv(x-1, m.w)}
}

// Fit returns the largest size at which a board fits w×h cells. It goes no
// lower than Compact, the smallest that can be played.
func Fit(grid match3.Grid, w, h int) Size {
	for size := Large; size > Compact; size-- {
		if boxW, boxH := size.Box(grid); boxW <= w && boxH <= h {
			return size
		}
	}
	return Compact
}
