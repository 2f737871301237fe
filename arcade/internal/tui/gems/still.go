package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// The colours in which a [Still] marks its moves, for the words that go with it.
const (
	PlayedColor term.Color = 0xff875f
	BetterColor term.Color = 0xafff00
)

// Still is a picture of a board with no cursor and no motion, such as the ghost
// of a race or a position under review.
type Still struct {
	Theme
	Grid match3.Grid
	// Played is marked with crosses and Better with arrows, as a hint is. Each is
	// a move such as "swap c4 d4", or "" for none.
	Played, Better string
}

// Draw draws the board in the middle of c, and returns the box of its frame.
func (p Still) Draw(c term.Canvas, size Size) term.Rect {
	played, better := newMark(p.Played, &playedStyle), newMark(p.Better, &betterStyle)
	if c.Look().Images() {
		t, box := layTable(c, p.Theme, p.Grid)
		t.still(p.Grid, p.Tint, &Warning{}, played, better)
		return box
	}
	box := place(c, size, p.Grid)
	s := newStage(c.Sub(box.Inset(1, 1)), p.Theme, size)
	s.position(p.Grid, played, better)
	s.outline(c.Sub(box), p.Grid, s.frame(p.Tint, 0))
	narrow(c.Sub(box))
	return box
}
