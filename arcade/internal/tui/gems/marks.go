package gems

import (
	"cmp"

	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// mark points out a move. The zero value is no mark.
type mark struct {
	match3.Move
	*markStyle
}

type markStyle struct {
	color, plate term.Color
	// sign replaces the arrows, if it is set.
	sign rune
}

var (
	betterStyle = markStyle{color: BetterColor, plate: 0x005f00}
	playedStyle = markStyle{color: PlayedColor, plate: 0x5f0000, sign: '×'}
)

func newMark(move string, style *markStyle) mark {
	if m, err := match3.ParseMove(move); err == nil {
		return mark{m, style}
	}
	return mark{}
}

func (m mark) isOn(grid match3.Grid) bool {
	return m.markStyle != nil && onBoard(grid, m.From) && onBoard(grid, m.To)
}

// area returns the cells of both pieces of a move, and of the gutter between them.
func (s *stage) area(m match3.Move) term.Rect {
	a, b := s.rect(m.From), s.rect(m.To)
	return term.Rect{X: min(a.X, b.X), Y: min(a.Y, b.Y), W: a.W + abs(a.X-b.X), H: a.H + abs(a.Y-b.Y)}
}

// position draws a board at rest, with marks on it.
func (s *stage) position(grid match3.Grid, marks ...mark) {
	s.tiles(grid)
	for _, m := range marks {
		if m.isOn(grid) && s.hasShades() {
			s.shade(s.area(m.Move), m.plate)
		}
	}
	s.warnUnder()
	s.pieces(grid, nil)
	s.signs(grid)
	s.warnOfFuses(grid)
	s.warnOver()
	for _, m := range marks {
		s.point(m, grid)
	}
}

// shade colours the bare floor in a box. Ice and the like stay in sight.
func (s *stage) shade(r term.Rect, color term.Color) {
	for i := range r.W * r.H {
		x, y := r.X+i%r.W, r.Y+i/r.W
		if glyph, style := s.At(x, y); style.Bg == s.floor {
			s.Set(x, y, glyph, term.Style{Bg: color})
		}
	}
}

// point puts arrows where the two pieces of a move meet. It goes round nothing, for
// that is the cursor's look, and has no solid arrows, which are the stripes'.
func (s *stage) point(m mark, grid match3.Grid) {
	if !m.isOn(grid) {
		return
	}
	if s.gutter == 0 {
		s.flank(m.From, m.To, m, grid)
		s.flank(m.To, m.From, m, grid)
		return
	}
	style := term.Style{Fg: ink, Bg: m.color, Attr: term.Bold}
	if s.Look().Depth == term.Mono {
		style.Fg, style.Bg = m.color, s.floor
	}
	r := s.area(m.Move)
	y := r.Y + (r.H-1)/2
	switch {
	case m.IsFire():
		s.Set(r.X-1, y, cmp.Or(m.sign, '!'), style)
		s.Set(r.X+r.W, y, cmp.Or(m.sign, '!'), style)
	case m.From.Row == m.To.Row:
		s.Set(r.X+r.W/2, y, cmp.Or(m.sign, '→'), style)
		s.Set(r.X+r.W/2, y+1, cmp.Or(m.sign, '←'), style)
	default:
		for _, x := range [...]int{r.X - 1, r.X + r.W} {
			s.Set(x, y, cmp.Or(m.sign, '↓'), style)
			s.Set(x, y+1, cmp.Or(m.sign, '↑'), style)
		}
	}
}

// flank shows which way a piece that has no gutters would move. A special keeps its sign on the right.
func (s *stage) flank(from, to match3.Pos, m mark, grid match3.Grid) {
	arrow := cmp.Or(m.sign, arrows[direction{to.Row - from.Row, to.Col - from.Col}], '!')
	style := term.Style{Fg: m.color, Bg: s.floor, Attr: term.Bold}
	r := s.rect(from)
	if _, under := s.At(r.X, r.Y); under.Bg == cursorColor || under.Bg == selectedColor {
		style = under
	}
	if s.size == Tiny || grid.At(from).Plain() {
		s.Set(r.X+r.W-1, r.Y, arrow, style)
	}
	if s.size != Tiny {
		s.Set(r.X, r.Y, arrow, style)
	}
}

var arrows = map[direction]rune{up: '↑', down: '↓', left: '←', right: '→'}
