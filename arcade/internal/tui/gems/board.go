package gems

import (
	"math"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/match3"
)

// Board is one board on a screen. The zero value is ready for [Board.Show].
type Board struct {
	Theme
	// NoCursor hides the cursor, for watchers and for opponents' boards.
	NoCursor bool

	grid match3.Grid // as it is once all events have played
	reel reel
	hand hand
	hint *match3.Move
	// drawn is where the last frame put the cells, in the terminal's coordinates.
	drawn term.Rect
	size  Size
	// footer is reused, since it is asked for with every frame.
	footer []tui.Key
}

// Show sets what is on the board and queues the events that led there. It
// ignores events that are not match3's, so a game's whole list can be passed.
func (b *Board) Show(grid match3.Grid, events []engine.Event) {
	if b.grid.Rows() != grid.Rows() || b.grid.Cols() != grid.Cols() {
		b.hand, b.hint, b.reel = hand{cursor: middleGem(grid)}, nil, reel{}
		b.grid = grid
	}
	if b.reel.add(b.grid, events) {
		b.hint = nil
	}
	b.grid = grid
}

// middleGem is where the cursor starts, since the very middle may be a hole or a crate.
func middleGem(grid match3.Grid) match3.Pos {
	middle := match3.Pos{Row: (grid.Rows() - 1) / 2, Col: (grid.Cols() - 1) / 2}
	best, nearest := middle, math.MaxInt
	for row, cells := range grid {
		for col, cell := range cells {
			dy, dx := row-middle.Row, col-middle.Col
			if distance := dx*dx + dy*dy; cell.Kind == match3.Gem && distance < nearest {
				best, nearest = match3.Pos{Row: row, Col: col}, distance
			}
		}
	}
	return best
}

// Hint points out a move, such as "swap c4 d4", until the board changes.
// Anything that is not a move, such as "", takes the hint away.
func (b *Board) Hint(move string) {
	b.hint = nil
	if m, err := match3.ParseMove(move); err == nil {
		b.hint = &m
	}
}

// Cursor returns where the cursor is.
func (b *Board) Cursor() match3.Pos { return b.hand.cursor }

// SetCursor moves the cursor, if p is on the board.
func (b *Board) SetCursor(p match3.Pos) {
	if b.contains(p) {
		b.hand = hand{cursor: p}
	}
}

// Selected reports whether the piece under the cursor has been picked up.
func (b *Board) Selected() bool { return b.hand.selected }

// Busy reports whether events were still playing in the last frame drawn.
func (b *Board) Busy() bool { return len(b.reel.queue) > 0 }

// Skip drops what is still playing.
func (b *Board) Skip() { b.reel.skip() }

// Pending returns the points of the events that have not been shown yet. Take
// them off a score, after drawing, to make it count up with the cascade.
func (b *Board) Pending() int { return b.reel.pending() }

// Announce calls something out on the top of the frame for a moment.
func (b *Board) Announce(text string) { b.reel.callout = callout{text: text} }

// Draw draws the board in the middle of c, and returns the box of its frame.
func (b *Board) Draw(c term.Canvas, size Size) term.Rect {
	w, h := size.Box(b.grid)
	box := term.Rect{X: (c.W - w) / 2, Y: (c.H - h) / 2, W: w, H: h}
	if b.grid == nil {
		return box
	}
	s := newStage(c.Sub(box.Inset(1, 1)), b.Theme, size)
	b.drawn, b.size = s.Screen(), size
	c.Box(box, term.Fg(s.tint))

	event, frame := b.reel.advance(c)
	if event == nil {
		s.tiles(b.grid, b.plates())
		s.pieces(b.grid, nil)
	} else {
		s.animate(event, frame, &b.reel)
	}
	b.drawMarks(&s)
	b.reel.drawFloats(&s)
	b.reel.callout.draw(c.Sub(term.Rect{X: box.X + 1, Y: box.Y, W: box.W - 2, H: 1}))
	return box
}

func (b *Board) contains(p match3.Pos) bool {
	return p.Row >= 0 && p.Row < b.grid.Rows() && p.Col >= 0 && p.Col < b.grid.Cols()
}
