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
	// sign replaces the brackets and arrows, if it is set.
	sign rune
}

var (
	betterStyle = markStyle{color: BetterColor, plate: 0x444444}
	playedStyle = markStyle{color: PlayedColor, plate: 0x5f0000, sign: '×'}
)

func newMark(move string, style *markStyle) mark {
	if m, err := match3.ParseMove(move); err == nil {
		return mark{m, style}
	}
	return mark{}
}

func (m mark) isOn(grid match3.Grid) bool {
	return m.markStyle != nil && grid.At(m.From).Kind != match3.Hole && grid.At(m.To).Kind != match3.Hole
}

// area returns the cells of both tiles of a move.
func (s *stage) area(m match3.Move) term.Rect {
	a, b := s.tile(m.From), s.tile(m.To)
	return term.Rect{X: min(a.X, b.X), Y: min(a.Y, b.Y), W: a.W + abs(a.X-b.X), H: a.H + abs(a.Y-b.Y)}
}

// position draws a board at rest, with marks on it.
func (s *stage) position(grid match3.Grid, marks ...mark) {
	s.tiles(grid)
	for _, m := range marks {
		if m.isOn(grid) && s.hasShades() {
			for _, p := range [...]match3.Pos{m.From, m.To} {
				if grid.At(p).Ice == 0 {
					s.Fill(s.rect(p), ' ', term.Style{Bg: m.plate})
				}
			}
		}
	}
	s.pieces(grid, nil)
	for _, m := range marks {
		if m.isOn(grid) {
			s.enclose(m, grid)
		}
	}
}

// enclose brackets the two pieces of a move. It has no solid arrows, which are the stripes'.
func (s *stage) enclose(m mark, grid match3.Grid) {
	style := term.Style{Fg: m.color, Bg: s.floor, Attr: term.Bold}
	if s.gutter == 0 {
		s.flank(m.From, m.To, m, grid, style)
		s.flank(m.To, m.From, m, grid, style)
		return
	}
	r := s.area(m.Move)
	for y := range r.H {
		sides := [...][2]rune{{'┏', '┓'}, {'┃', '┃'}, {'┗', '┛'}}[min(y, 1)+y/(r.H-1)]
		if s.Look().ASCII {
			sides = [2]rune{'(', ')'}
		}
		s.Set(r.X, r.Y+y, cmp.Or(m.sign, sides[0]), style)
		s.Set(r.X+r.W-1, r.Y+y, cmp.Or(m.sign, sides[1]), style)
	}
	style.Fg, style.Bg = ink, m.color
	if s.Look().Depth == term.Mono {
		style = term.Style{Fg: m.color, Bg: s.floor}
	}
	if m.From.Col != m.To.Col {
		s.Set(r.X+r.W/2, r.Y+(r.H-1)/2, cmp.Or(m.sign, '→'), style)
		s.Set(r.X+r.W/2, r.Y+(r.H-1)/2+1, cmp.Or(m.sign, '←'), style)
	} else if !m.IsFire() {
		for _, x := range [...]int{r.X, r.X + r.W - 1} {
			s.Set(x, r.Y+r.H/2-1, cmp.Or(m.sign, '↓'), style)
			s.Set(x, r.Y+r.H/2, cmp.Or(m.sign, '↑'), style)
		}
	}
}

// flank shows which way a piece that has no gutters would move. A special keeps its sign on the right.
func (s *stage) flank(from, to match3.Pos, m mark, grid match3.Grid, style term.Style) {
	arrow := '!'
	if d := (direction{to.Row - from.Row, to.Col - from.Col}); d != (direction{}) {
		arrow = arrows[d]
	}
	r := s.rect(from)
	if s.size == Tiny || grid.At(from).Plain() {
		s.Set(r.X+r.W-1, r.Y, cmp.Or(m.sign, arrow, '!'), style)
	}
	if s.size != Tiny {
		s.Set(r.X, r.Y, cmp.Or(m.sign, arrow, '!'), style)
	}
}

var arrows = map[direction]rune{up: '↑', down: '↓', left: '←', right: '→'}
