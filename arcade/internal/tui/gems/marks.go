package gems

import (
	"cmp"

	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// bracket is a mark on both sides of a piece, with the signs that show it where blocks cannot.
type bracket struct {
	signs [2]rune
	color term.Color
}

var (
	cursorMark   = bracket{[2]rune{'[', ']'}, term.White}
	selectedMark = bracket{[2]rune{'>', '<'}, gold}
	// bracketBlocks are a bracket's left and right at its top, middle and bottom.
	bracketBlocks = [3][2]rune{{'▛', '▜'}, {'▌', '▐'}, {'▙', '▟'}}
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
	betterStyle = markStyle{color: BetterColor, plate: 0x005f5f}
	playedStyle = markStyle{color: PlayedColor, plate: 0x5f0000, sign: '×'}
)

func newMark(move string, style *markStyle) mark {
	if m, err := match3.ParseMove(move); err == nil {
		return mark{m, style}
	}
	return mark{}
}

func (s *stage) point(marks []mark) {
	for _, m := range marks {
		if m.markStyle != nil && s.size != Tiny {
			s.arrows(m.From, m.To, m.markStyle)
			s.arrows(m.To, m.From, m.markStyle)
		}
	}
}

func (b *Board) drawCursor(s *stage) {
	if s.size == Tiny {
		return
	}
	switch {
	case b.NoCursor:
	case b.hand.selected:
		s.bracket(b.hand.cursor, &selectedMark)
	default:
		s.bracket(b.hand.cursor, &cursorMark)
	}
}

// sides returns the columns just outside a piece or, with no gutter, its outermost.
func (s *stage) sides(p match3.Pos) (left, right, top int) {
	r := s.rect(p).Inset(-s.gutter, 0)
	return r.X, r.X + r.W - 1, r.Y
}

func (s *stage) bracket(p match3.Pos, mark *bracket) {
	left, right, top := s.sides(p)
	if s.gutter > 0 && s.Look().Depth == term.Mono {
		s.invert(s.rect(p))
	}
	for y := range s.h {
		// Without colour, solid blocks would run into the gems.
		if s.gutter == 0 || s.Look().ASCII || s.Look().Depth == term.Mono {
			s.edge(left, top+y, mark.signs[0], mark.color)
			s.edge(right, top+y, mark.signs[1], mark.color)
			continue
		}
		blocks := bracketBlocks[min(y, 1)+y/(s.h-1)]
		style := term.Style{Fg: mark.color, Bg: s.floor[0]} // one pen for all is fewer bytes
		s.Set(left, top+y, blocks[0], style)
		s.Set(right, top+y, blocks[1], style)
	}
}

// invert swaps light and dark, which is all that monochrome has to pick a piece out.
func (s *stage) invert(r term.Rect) {
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			glyph, style := s.At(x, y)
			if glyph == ' ' && style.Bg == s.floor[0] {
				style.Fg = term.White
			}
			s.Set(x, y, glyph, term.Style{Fg: style.Bg, Bg: style.Fg})
		}
	}
}

// edge lights a cell beside a piece's symbol, keeping any sign of a special there.
func (s *stage) edge(x, y int, glyph rune, color term.Color) {
	if there, under := s.At(x, y); s.gutter == 0 && under.Fg == ink && there != ' ' {
		s.Set(x, y, there, term.Style{Fg: color, Bg: ink, Attr: term.Bold | term.Underline})
		return
	}
	s.Set(x, y, glyph, term.Style{Fg: ink, Bg: color})
}

// arrows shows beside a piece which way a hint would move it.
func (s *stage) arrows(from, to match3.Pos, style *markStyle) {
	arrow := '!'
	switch {
	case to.Col > from.Col:
		arrow = '▶'
	case to.Col < from.Col:
		arrow = '◀'
	case to.Row > from.Row:
		arrow = '▼'
	case to.Row < from.Row:
		arrow = '▲'
	}
	left, right, top := s.sides(from)
	for y := top; y < top+s.h; y++ {
		if arrow != '◀' || s.gutter == 0 {
			s.Set(left, y, cmp.Or(style.sign, arrow), term.Fg(style.color).On(s.floor[0]).Bold())
		}
		if arrow != '▶' || s.gutter == 0 {
			s.Set(right, y, cmp.Or(style.sign, arrow), term.Fg(style.color).On(s.floor[0]).Bold())
		}
	}
}
