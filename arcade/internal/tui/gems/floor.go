package gems

import (
	"cmp"
	"iter"
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

const speckle term.Color = 0x6c6c6c

// bare is the floor of a tile that has nothing on it.
var bare art.Floor

// hasShades reports whether the terminal can show a tile in a dark colour of its own.
func (s *stage) hasShades() bool {
	return s.Look().Depth == term.Colors256 || s.Look().Depth == term.TrueColor
}

// tile returns the cells of a piece and of the gutters at both its sides.
func (s *stage) tile(p match3.Pos) term.Rect { return s.rect(p).Inset(-s.gutter, 0) }

// tiles draws what lies under the pieces. Holes are left as they are.
func (s *stage) tiles(grid match3.Grid) {
	s.grid = grid
	for row, cells := range grid {
		for col := 0; col < len(cells); col++ {
			run := term.Rect{X: col * s.w, Y: row * s.h, W: s.gutter, H: s.h}
			for ; col < len(cells) && cells[col].Kind != match3.Hole; col++ {
				run.W += s.w
			}
			if run.W > s.gutter {
				s.Fill(run, ' ', term.Style{Bg: s.floor})
			}
		}
		if s.skin.inlay != nil || slices.ContainsFunc(cells, showsFloor) {
			s.floors(grid, row)
		}
	}
}

func showsFloor(cell match3.Cell) bool { return cell.Kind == match3.Empty || art.HasFloor(&cell) }

// floors draws what a row has on its bare tiles.
func (s *stage) floors(grid match3.Grid, row int) {
	before := &bare
	for col := range grid.Cols() + 1 {
		p := match3.Pos{Row: row, Col: col}
		cell := grid.At(p)
		floor := cmp.Or(s.art.Floor(cell), &bare)
		if floor != &bare || before != &bare {
			s.lay(p, before, floor)
		} else {
			s.inlay(p)
		}
		if cell.Kind == match3.Empty {
			r := s.rect(p)
			s.Set(r.X+(r.W-1)/2, r.Y+(r.H-1)/2, '·', term.Fg(speckle))
		}
		before = floor
	}
}

// lay draws a tile's floor, and the gutter that it shares with the floor before it.
func (s *stage) lay(p match3.Pos, before, floor *art.Floor) {
	r := s.rect(p)
	if floor.Bed != term.Keep {
		s.Fill(r, ' ', term.Style{Bg: floor.Bed})
	}
	s.Stamp(r.X, r.Y, floor.Under)
	r.X, r.W = r.X-s.gutter, s.gutter
	leftBed, rightBed := cmp.Or(before.Bed, s.floor), cmp.Or(floor.Bed, s.floor)
	switch {
	case before == floor:
		s.markGutter(r, floor.Between, rightBed)
	case floor.Left.Top != 0:
		s.markGutter(r, floor.Left, rightBed)
	case before.Right.Top != 0:
		s.markGutter(r, before.Right, leftBed)
	case leftBed == rightBed, s.Look().Wide:
		s.Fill(r, ' ', term.Style{Bg: leftBed})
	default:
		s.Fill(r, '▐', term.Style{Fg: rightBed, Bg: leftBed})
	}
}

func (s *stage) markGutter(r term.Rect, marks art.Gutter, bed term.Color) {
	if r.W == 0 {
		return
	}
	marks.Style.Bg = bed
	s.Fill(r, cmp.Or(marks.Middle, ' '), marks.Style)
	s.Set(r.X, r.Y, cmp.Or(marks.Top, ' '), marks.Style)
	s.Set(r.X, r.Y+r.H-1, cmp.Or(marks.Bottom, ' '), marks.Style)
}

// signs marks the floors over their pieces, where there are no gutters to do so in.
func (s *stage) signs(grid match3.Grid) {
	if s.gutter > 0 {
		return
	}
	for row, cells := range grid {
		for col, cell := range cells {
			if floor := s.art.Floor(cell); floor != nil {
				x, y := s.at(match3.Pos{Row: row, Col: col})
				s.Stamp(x, y, floor.Sign)
			}
		}
	}
}

// openings draws where pieces come and go, on a canvas one cell larger than the stage.
func (s *stage) openings(c term.Canvas, grid match3.Grid) {
	for p, cell := range cellsOf(grid) {
		if cell.Has(match3.Portal) {
			s.mouths(c, grid, p)
		}
	}
	for foot, lit := range exitsOf(grid) {
		r := s.rect(foot)
		s.exit(c, term.Rect{X: r.X + 1, Y: r.Y + r.H + 1, W: r.W, H: 1}, lit)
	}
}

// exitsOf yields the foot of each column where relics leave, and whether one is on its way there.
func exitsOf(grid match3.Grid) iter.Seq2[match3.Pos, bool] {
	return func(yield func(match3.Pos, bool) bool) {
		var relics uint16
		hasExits := false
		for p, cell := range cellsOf(grid) {
			if cell.Kind == match3.Relic {
				relics |= 1 << p.Col
			}
			hasExits = hasExits || cell.Kind == match3.Relic || cell.Gives == match3.Relic
		}
		for col := 0; col < grid.Cols() && hasExits; col++ {
			foot := match3.Pos{Row: grid.Rows() - 1, Col: col}
			for foot.Row >= 0 && isClosed(grid.At(foot)) {
				foot.Row--
			}
			if foot.Row >= 0 && grid.At(foot).PortalIn == 0 && !yield(foot, relics>>col&1 != 0) {
				return
			}
		}
	}
}

// isClosed reports whether no piece is ever in a cell, so that something may be drawn over it.
func isClosed(cell match3.Cell) bool { return cell.Kind == match3.Hole || cell.Kind == match3.Wall }

func (s *stage) mouths(c term.Canvas, grid match3.Grid, p match3.Pos) {
	r, floor := s.rect(p), s.art.Floor(grid.At(p))
	if isClosed(grid.At(up.from(p))) {
		c.Stamp(r.X+1, r.Y, floor.Above)
	}
	if isClosed(grid.At(down.from(p))) {
		c.Stamp(r.X+1, r.Y+r.H+1, floor.Below)
	}
}

// exit marks where relics leave. It is lit if one is heading for it.
func (s *stage) exit(c term.Canvas, r term.Rect, lit bool) {
	style := term.Style{Fg: s.art.Tone(match3.Cell{Kind: match3.Relic}).Base, Bg: frameBg}
	if lit && s.Look().Depth != term.Mono {
		style.Fg, style.Bg = ink, style.Fg
		c.Fill(r, ' ', style)
	}
	c.Fill(r.Inset((r.W-1)/2, 0), '▼', style)
}
