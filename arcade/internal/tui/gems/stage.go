package gems

import (
	"cmp"

	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// stage is the inside of a board's frame, for the length of one drawing.
type stage struct {
	term.Canvas
	metrics
	size Size
	art  *atlas
	tint term.Color
	heat int
	// floor is the two colours of the chequered tiles, and page is what shows in holes.
	floor [2]term.Color
	page  term.Color
	ice   [2]term.Color // by its layers
}

// newStage returns the stage of a board in the middle of c, and the box of its frame.
func newStage(c term.Canvas, theme Theme, size Size, grid match3.Grid, heat int) (stage, term.Rect) {
	w, h := size.Box(grid)
	box := term.Rect{X: (c.W - w) / 2, Y: (c.H - h) / 2, W: w, H: h}
	c = c.Sub(box.Inset(1, 1))
	_, under := c.At(0, 0)
	s := stage{
		Canvas: c, metrics: metricsOf[size], size: size, art: theme.set().atlas(size, c.Look()),
		tint: cmp.Or(theme.Tint, defaultTint), floor: [2]term.Color{0x1c1c1c, 0x262626}, page: under.Bg,
		ice: [2]term.Color{0x005f87, 0x5f87af}, heat: min(max(heat, 0), MaxHeat),
	}
	switch c.Look().Depth {
	case term.TrueColor: // the 256-colour palette has no dark tints, only greys
		s.floor = [2]term.Color{ink.Mix(s.tint, 9), ink.Mix(s.tint, 16)}
	case term.Colors16:
		s.ice = [2]term.Color{0x00aaaa, grey16}
	}
	if s.heat == MaxHeat && c.Look().Depth != term.Colors16 {
		s.floor = [2]term.Color{embers, embers}
	}
	return s, box
}

// at returns where a piece's sprite starts.
func (s *stage) at(p match3.Pos) (x, y int) { return p.Col*s.w + s.gutter, p.Row * s.h }

// rect returns the cells of a piece's sprite.
func (s *stage) rect(p match3.Pos) term.Rect {
	x, y := s.at(p)
	return term.Rect{X: x, Y: y, W: s.w - s.gutter, H: s.h}
}

// tileRow is the colours under a row of the board, and of the page at its right.
type tileRow [match3.MaxSide + 1]term.Color

func (s *stage) tileRow(cells []match3.Cell, row int, marks []mark) (colors tileRow) {
	for _, m := range marks {
		for _, p := range [...]match3.Pos{m.From, m.To} {
			if m.markStyle != nil && p.Row == row && p.Col < len(cells) {
				colors[p.Col] = m.plate
			}
		}
	}
	for col, cell := range cells {
		switch {
		case cell.Kind == match3.Hole:
			colors[col] = s.page
		case s.Look().Depth == term.Mono:
			colors[col] = s.floor[0]
		case colors[col] != term.Keep:
		case cell.Ice > 0:
			colors[col] = s.ice[min(cell.Ice, 2)-1]
		default:
			colors[col] = s.floor[(row+col)&1]
		}
	}
	colors[len(cells)] = s.page
	return colors
}

// tiles draws what lies under the pieces. Most rows repeat the last but one.
func (s *stage) tiles(grid match3.Grid, marks []mark) {
	var drawn [2]tileRow
	for row, cells := range grid {
		top := row * s.h
		if colors := s.tileRow(cells, row, marks); colors == drawn[row&1] {
			s.CopyRow(top-2*s.h, top)
		} else {
			s.tileLine(top, colors[:len(cells)+1])
			drawn[row&1] = colors
		}
		for y := top + 1; y < top+s.h; y++ {
			s.CopyRow(top, y)
		}
	}
	if s.Look().Depth == term.Mono {
		s.outlineIce(grid)
	}
}

// tileLine draws one line of a row of tiles. A gutter belongs half to each neighbour.
func (s *stage) tileLine(y int, colors []term.Color) {
	halves, left := s.gutter > 0 && !s.Look().ASCII && s.Look().Depth != term.Mono, s.page
	for col, color := range colors {
		s.Fill(term.Rect{X: col * s.w, Y: y, W: s.w, H: 1}, ' ', term.Style{Bg: color})
		if halves && left != color {
			s.Set(col*s.w, y, '▌', term.Fg(left))
		}
		left = color
	}
}

// iceCorners are indexed by the row (top, bottom), then by the sides of a
// gutter that have ice (1 left, 2 right, 3 both).
var (
	iceCorners      = [2][4]rune{{1: '╗', '╔', '╦'}, {1: '╝', '╚', '╩'}}
	asciiIceCorners = [2][4]rune{{1: '}', '{', '~'}, {1: '}', '{', '~'}}
)

// outlineIce shows ice without colour: one layer brackets its gem and two wall
// it in. Shading behind a gem would blur its shape.
func (s *stage) outlineIce(grid match3.Grid) {
	corners, style := &iceCorners, term.Fg(term.White).Bold()
	if s.Look().ASCII {
		corners = &asciiIceCorners
	}
	for row := range grid {
		for col := range len(grid[row]) + 1 {
			p := match3.Pos{Row: row, Col: col}
			before, here := int(grid.At(left.from(p)).Ice), int(grid.At(p).Ice)
			r, sides := s.rect(p), min(before, 1)+2*min(here, 1)
			switch {
			case s.gutter == 0 && here > 0:
				s.Fill(r, [...]rune{1: '░', '▒'}[min(here, 2)], style)
			case s.gutter == 0 || sides == 0:
			case max(before, here) > 1:
				s.Fill(term.Rect{X: r.X - 1, Y: r.Y, W: 1, H: r.H}, '▒', style)
			default:
				s.Set(r.X-1, r.Y, corners[0][sides], style)
				s.Set(r.X-1, r.Y+r.H-1, corners[1][sides], style)
			}
		}
	}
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
				s.art.draw(&s.Canvas, x, y, cell)
			}
		}
	}
}

// between draws a piece that has gone part/whole of the way from one cell to another.
func (s *stage) between(cell match3.Cell, from, to match3.Pos, part, whole int) {
	x, y := s.at(from)
	toX, toY := s.at(to)
	x, y = x+share(toX-x, part, whole), y+share(toY-y, part, whole)
	s.art.draw(&s.Canvas, x, y, cell)
}

// share returns part/whole of n, rounded alike in both directions.
func share(n, part, whole int) int {
	if n < 0 {
		return -share(-n, part, whole)
	}
	return (2*n*part + whole) / (2 * whole)
}
