package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

const (
	iceGlint term.Color = 0x87d7d7
	iceLine  term.Color = 0x00ffff
	speckle  term.Color = 0x6c6c6c
)

// iceBeds are the colours behind a gem, by the layers of ice. They are dark, so as to hide none.
var iceBeds = [...]term.Color{1: 0x005f87, 2: 0x005faf}

// hasShades reports whether the terminal can show a tile in a dark colour of its own.
func (s *stage) hasShades() bool {
	return s.Look().Depth == term.Colors256 || s.Look().Depth == term.TrueColor
}

// tile returns the cells of a piece and of the gutters at both its sides.
func (s *stage) tile(p match3.Pos) term.Rect { return s.rect(p).Inset(-s.gutter, 0) }

// tiles draws what lies under the pieces. Holes are left as they are.
func (s *stage) tiles(grid match3.Grid) {
	s.shape = grid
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
		for col, cell := range cells {
			s.decorate(grid, match3.Pos{Row: row, Col: col}, cell)
		}
	}
}

func (s *stage) decorate(grid match3.Grid, p match3.Pos, cell match3.Cell) {
	switch {
	case cell.Ice > 0 && s.hasShades():
		s.ice(grid, p)
	case cell.Ice > 0:
		s.iceOutline(grid, p)
	case cell.Kind == match3.Empty:
		r := s.rect(p)
		s.Set(r.X+(r.W-1)/2, r.Y+(r.H-1)/2, '·', term.Fg(speckle))
	case s.skin.inlay != nil && s.gutter > 0 && s.hasShades() && cell.Kind != match3.Hole:
		if before := grid.At(left.from(p)); before.Kind != match3.Hole && before.Ice == 0 {
			s.inlay(p)
		}
	}
}

// ice draws a frozen tile: one layer is clear and glints, and two are frosted.
func (s *stage) ice(grid match3.Grid, p match3.Pos) {
	r, layers := s.rect(p), min(grid.At(p).Ice, 2)
	if s.gutter == 0 {
		style := term.Style{Fg: iceGlint, Bg: iceBeds[layers]}
		if layers == 2 && s.size == Compact && !lettersOnly(s.Look()) {
			style.Bg = iceGlint // these gems bring their own backing
		}
		s.Fill(r, [...]rune{1: ' ', '░'}[layers], style)
		return
	}
	s.Fill(r, ' ', term.Style{Fg: iceGlint, Bg: iceBeds[layers]})
	s.corners(r, [...][4]rune{1: {'╱', ' ', ' ', '╱'}, {'░', '░', '░', '░'}}[layers], iceGlint)
	for i, d := range [...]direction{left, right} {
		// Both gutters have one pen, or the cursor would be dear to take off them.
		glyph := [...]rune{'▌', '▐'}[i]
		switch beside := grid.At(d.from(p)).Ice; {
		case max(layers, beside) > 1:
			glyph = '▒'
		case beside > 0, s.Look().ASCII:
			glyph = '╱'
		}
		gutter := term.Rect{X: r.X - 1 + i*(r.W+1), Y: r.Y, W: 1, H: r.H}
		s.Fill(gutter, glyph, term.Style{Fg: iceGlint, Bg: iceBeds[1]})
	}
}

// iceCorners are indexed by the row (top, bottom), then by the sides of a
// gutter that have ice (1 left, 2 right, 3 both).
var (
	iceCorners      = [2][4]rune{{1: '╗', '╔', '╦'}, {1: '╝', '╚', '╩'}}
	asciiIceCorners = [2][4]rune{{1: '}', '{', '~'}, {1: '}', '{', '~'}}
)

// iceOutline shows ice without shades: one layer brackets its gem and two wall
// it in. Hatching behind a gem would blur its shape.
func (s *stage) iceOutline(grid match3.Grid, p match3.Pos) {
	r, corners, style := s.rect(p), &iceCorners, term.Fg(iceLine)
	if s.gutter == 0 {
		s.Fill(r, [...]rune{1: '░', '▒'}[min(grid.At(p).Ice, 2)], style)
		return
	}
	if s.Look().ASCII {
		corners = &asciiIceCorners
	}
	for _, p := range [...]match3.Pos{p, right.from(p)} {
		x, before, here := s.tile(p).X, grid.At(left.from(p)).Ice, grid.At(p).Ice
		if sides := min(before, 1) + 2*min(here, 1); max(before, here) > 1 {
			s.Fill(term.Rect{X: x, Y: r.Y, W: 1, H: r.H}, '▒', style)
		} else {
			s.Set(x, r.Y, corners[0][sides], style)
			s.Set(x, r.Y+r.H-1, corners[1][sides], style)
		}
	}
}

// exits marks where relics leave, under the foot of each column, on a canvas
// one cell larger than the stage. Those that a relic is heading for are lit.
func (s *stage) exits(c term.Canvas, grid match3.Grid) {
	var awaited uint16
	for _, cells := range grid {
		for col, cell := range cells {
			if cell.Kind == match3.Relic {
				awaited |= 1 << col
			}
		}
	}
	for col := 0; col < grid.Cols() && awaited != 0; col++ {
		foot := match3.Pos{Row: grid.Rows() - 1, Col: col}
		for foot.Row >= 0 && (grid.At(foot).Kind == match3.Hole || grid.At(foot).Kind == match3.Wall) {
			foot.Row--
		}
		if r := s.rect(foot); foot.Row >= 0 {
			s.exit(c, term.Rect{X: r.X + 1, Y: r.Y + r.H + 1, W: r.W, H: 1}, awaited>>col&1 != 0)
		}
	}
}

func (s *stage) exit(c term.Canvas, r term.Rect, lit bool) {
	style := term.Style{Fg: s.art.Tone(match3.Cell{Kind: match3.Relic}).Base, Bg: frameBg}
	if lit && s.Look().Depth != term.Mono {
		style.Fg, style.Bg = ink, style.Fg
		c.Fill(r, ' ', style)
	}
	c.Fill(r.Inset((r.W-1)/2, 0), '▼', style)
}
