package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// Mark is one player's sign on a board that several share.
type Mark struct {
	Kind MarkKind
	// Cell is where it stands. A [MoveMark] swaps that with To, or fires it if they are the same.
	Cell, To match3.Pos
	Color    term.Color
	// Label tells whose it is where colours do not. It takes one cell.
	Label rune
}

// MarkKind is what a [Mark] stands for.
type MarkKind int

// The kinds of mark.
const (
	// CursorMark is another player's cursor.
	CursorMark MarkKind = iota
	// MoveMark is a move that a player points at.
	MoveMark
	// OwnerMark tags a piece as a player's.
	OwnerMark
)

// marks draws players' signs, later ones on top. Only cursors show while the pieces move.
func (s *stage) marks(marks []Mark, grid match3.Grid, atRest bool) {
	for _, m := range marks {
		switch {
		case !onBoard(grid, m.Cell):
		case m.Kind == CursorMark:
			s.otherCursor(m)
		case m.Kind == OwnerMark && atRest:
			s.ownerTag(m)
		}
	}
}

// pointedMoves appends the moves that players point at, in the manner of hints.
func pointedMoves(moves []mark, marks []Mark) []mark {
	for _, m := range marks {
		if m.Kind == MoveMark {
			style := &markStyle{color: m.Color, plate: betterStyle.plate}
			moves = append(moves, mark{match3.Move{From: m.Cell, To: m.To}, style})
		}
	}
	return moves
}

// otherCursor brackets a piece with thin lines, so that it is quieter than the player's own cup.
func (s *stage) otherCursor(m Mark) {
	r, pen := s.tile(m.Cell), term.Style{Fg: m.Color, Bg: s.floor, Attr: term.Bold}
	if s.gutter > 0 {
		sides := [2]rune{'┃', '┃'}
		if lettersOnly(s.Look()) {
			sides = [2]rune{'(', ')'}
		}
		s.Fill(term.Rect{X: r.X, Y: r.Y, W: 1, H: r.H}, sides[0], pen)
		s.Fill(term.Rect{X: r.X + r.W - 1, Y: r.Y, W: 1, H: r.H}, sides[1], pen)
	}
	s.Set(r.X, r.Y, m.Label, term.Style{Fg: ink, Bg: m.Color, Attr: term.Bold})
}

// ownerTag writes a label at the foot of a piece, on its left, where no special has its sign.
func (s *stage) ownerTag(m Mark) {
	r := s.rect(m.Cell)
	s.Set(r.X, r.Y+r.H-1, m.Label, term.Style{Fg: m.Color, Bg: ink, Attr: term.Bold})
}
