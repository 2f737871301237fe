package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/match3"
)

// Layout is a level's board as it is being drawn, where the cursor can go to any cell.
type Layout struct {
	Theme
	Grid    match3.Grid
	Cursor  match3.Pos
	Warning Warning
}

// Draw draws the layout in the middle of c, and returns the box of its frame.
func (l Layout) Draw(c term.Canvas, size Size) term.Rect {
	if c.Look().Images() {
		return l.drawImages(c)
	}
	box := place(c, size, l.Grid)
	tui.Track(c.Sub(box), size)
	s := newStage(c.Sub(box.Inset(1, 1)), l.Theme, size)
	s.warning = &l.Warning
	s.position(l.Grid)
	s.outline(c.Sub(box), l.Grid, s.frame(l.Tint, 0))
	s.cursor(l.Cursor, l.Grid.At(l.Cursor), false)
	narrow(c.Sub(box))
	return box
}

func (l Layout) drawImages(c term.Canvas) term.Rect {
	t, box := layTable(c, l.Theme, l.Grid)
	t.grip = term.Target
	tui.Track(t.Canvas, t.lattice)
	t.still(l.Grid, l.Tint, &l.Warning)
	t.put(brackets{cursorColor}, l.Cursor, overLayer) // which a finger needs too, since the tools act there
	t.cursor(l.Cursor, false)
	return box
}

// CellAt returns the cell that a pointer is on, if that is one of the layout's.
func (l Layout) CellAt(pointer tui.Pointer) (p match3.Pos, ok bool) {
	target, ok := pointer.Target.(locator)
	if !ok {
		return p, false
	}
	p = target.cellAt(l.Grid, pointer.X, pointer.Y)
	return p, p.Row >= 0 && p.Row < l.Grid.Rows() && p.Col >= 0 && p.Col < l.Grid.Cols()
}
