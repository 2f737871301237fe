package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

// stage is the inside of a board's frame, for the length of one drawing.
type stage struct {
	term.Canvas
	metrics
	size  Size
	theme Theme
	art   *art.Atlas
	skin  *Skin
	floor term.Color
	// grid is the board whose tiles have been laid. What moves shows only over those.
	grid    match3.Grid
	warning *Warning
}

func newStage(c term.Canvas, theme Theme, size Size) stage {
	s := stage{Canvas: c, metrics: metricsOf[size], size: size, theme: theme, floor: Skins[0].floor}
	s.art, s.skin = theme.atlas(size, c.Look()), theme.skinFor(c.Look())
	if s.hasShades() {
		s.floor = s.skin.floor
	}
	return s
}

// place returns the box of a board's frame in the middle of c.
func place(c term.Canvas, size Size, grid match3.Grid) term.Rect {
	w, h := size.Box(grid)
	return term.Rect{X: (c.W - w) / 2, Y: (c.H - h) / 2, W: w, H: h}
}

// at returns where a piece's sprite starts.
func (s *stage) at(p match3.Pos) (x, y int) { return p.Col*s.w + s.gutter, p.Row * s.h }

// rect returns the cells of a piece's sprite.
func (s *stage) rect(p match3.Pos) term.Rect {
	x, y := s.at(p)
	return term.Rect{X: x, Y: y, W: s.w - s.gutter, H: s.h}
}

// cellSet is a set of positions, one bit each.
type cellSet [match3.MaxSide]uint16

func (set *cellSet) add(p match3.Pos) { set[p.Row] |= 1 << p.Col }

func (set *cellSet) has(p match3.Pos) bool { return set != nil && set[p.Row]>>p.Col&1 != 0 }

// pieces draws all that stands still.
func (s *stage) pieces(grid match3.Grid, except *cellSet) {
	for row := range grid {
		for col, cell := range grid[row] {
			if p := (match3.Pos{Row: row, Col: col}); !except.has(p) {
				x, y := s.at(p)
				s.art.Draw(&s.Canvas, x, y, cell)
			}
		}
	}
}

// between draws a piece that has gone part/whole of the way from one cell to another.
func (s *stage) between(cell match3.Cell, from, to match3.Pos, part, whole int) {
	x, y := s.at(from)
	toX, toY := s.at(to)
	s.overBoard(cell, x+share(toX-x, part, whole), y+share(toY-y, part, whole))
}

// overBoard draws as much of a piece as is over the board, so that it passes behind a hole.
func (s *stage) overBoard(cell match3.Cell, x, y int) {
	first := match3.Pos{Row: floorDiv(y, s.h), Col: floorDiv(x-s.gutter, s.w)}
	last := match3.Pos{Row: floorDiv(y+s.h-1, s.h), Col: floorDiv(x-s.gutter+s.w-1, s.w)}
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			if p := (match3.Pos{Row: row, Col: col}); onBoard(s.grid, p) {
				tile := s.tile(p)
				window := s.Sub(tile)
				s.art.Draw(&window, x-tile.X, y-tile.Y, cell)
			}
		}
	}
}

// share returns part/whole of n, rounded alike in both directions.
func share(n, part, whole int) int {
	if n < 0 {
		return -share(-n, part, whole)
	}
	return (2*n*part + whole) / (2 * whole)
}
