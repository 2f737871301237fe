package gems

import (
	"slices"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
)

// Board is one board on a screen. The zero value is ready for [Board.Show].
type Board struct {
	Theme
	// NoCursor hides the cursor, for watchers and for opponents' boards.
	NoCursor bool
	// Heat warms the frame, from 0 to [MaxHeat].
	Heat int
	// Warning is shown while the board is at rest.
	Warning Warning
	// Marks are the signs of the players who share the board.
	Marks []Mark

	grid      match3.Grid // as it is once all events have played
	timeline  timeline
	selection selection
	hint      mark
}

// Show sets what is on the board and queues the events that led there. Events
// that are not match3's take no time, so a game's whole list can be passed.
func (b *Board) Show(grid match3.Grid, events []engine.Event) {
	from, events := sinceDeal(b.grid, events)
	if !b.grid.SameSize(grid) {
		b.selection, b.hint, b.timeline = selection{cursor: startingCell(grid)}, mark{}, timeline{}
	}
	if from.SameSize(grid) && b.timeline.add(from, grid, events) {
		b.hint = mark{}
	}
	b.grid = grid
}

// sinceDeal returns the events of the latest board, and the grid that they start from.
func sinceDeal(shown match3.Grid, events []engine.Event) (match3.Grid, []engine.Event) {
	for i, event := range slices.Backward(events) {
		if dealt, ok := event.(match3.Dealt); ok {
			return dealt.Grid, events[i+1:]
		}
	}
	return shown, events
}

// Hint points out a move, such as "swap c4 d4", until the board changes.
// Anything that is not a move, such as "", takes the hint away.
func (b *Board) Hint(move string) { b.hint = newMark(move, &betterStyle) }

// Cursor returns where the cursor is.
func (b *Board) Cursor() match3.Pos { return b.selection.cursor }

// SetCursor moves the cursor, if p is on the board.
func (b *Board) SetCursor(p match3.Pos) {
	if onBoard(b.grid, p) {
		b.selection = selection{cursor: p}
	}
}

// Selected reports whether the piece under the cursor has been picked up.
func (b *Board) Selected() bool { return b.selection.selected }

// Tick moves the animation on to a moment. A scene calls it before each frame,
// even for a board that it does not draw.
func (b *Board) Tick(now time.Time, look term.Look) { b.timeline.advance(now, look) }

// Busy reports whether events were still playing at the last tick.
func (b *Board) Busy() bool { return len(b.timeline.queue) > 0 }

// Skip drops what is still playing.
func (b *Board) Skip() { b.timeline.skip() }

// PendingEvents returns the events that had not begun to play at the last tick, the
// game's own among them. The list belongs to the board; see [match3.Tally].
func (b *Board) PendingEvents() []engine.Event { return b.timeline.unshown() }

// Pending returns the points of the unshown events.
func (b *Board) Pending() int { return match3.Tally(b.PendingEvents()).Points }

// Shown returns the grid as far as the animation has come. It is good until the next tick.
func (b *Board) Shown() match3.Grid {
	switch {
	case !b.Busy():
		return b.grid
	case b.timeline.start.IsZero():
		return b.timeline.before
	}
	return b.timeline.after
}

// Announce calls something out on the top of the frame for a moment.
func (b *Board) Announce(text words.Text) { b.timeline.callout = callout{text: text} }

// Draw draws the board in the middle of c, and returns the box of its frame. With images it
// is as large as c allows. It changes nothing, and leaves what is outside the frame as it is.
func (b *Board) Draw(c term.Canvas, size Size) (box term.Rect) {
	switch {
	case b.grid == nil:
		return place(c, size, b.grid)
	case c.Look().Images():
		box = b.drawImages(c, size)
	default:
		box = b.drawCells(c, size)
	}
	cue := b.timeline.cue
	cue.Soft = b.NoCursor
	c.Cue(cue)
	top := c.Sub(term.Rect{X: box.X + 1, Y: box.Y, W: box.W - 2, H: 1})
	if !b.timeline.callout.draw(top) {
		b.Warning.drawLabel(top)
	}
	return box
}

func (b *Board) drawCells(c term.Canvas, size Size) term.Rect {
	box := place(c, size, b.grid)
	s := newStage(c.Sub(box.Inset(1, 1)), b.Theme, size)
	if b.Heat >= MaxHeat && s.hasShades() {
		s.floor = embers
	}
	if !b.NoCursor {
		tui.Track(c.Sub(box), size)
	}
	s.warning = &b.Warning
	grid := b.Shown()
	moves := make([]mark, 0, engine.MaxSeats)
	event, frame := b.timeline.playing(c)
	if event != nil {
		s.animate(event, frame, &b.timeline)
	} else {
		moves = append(pointedMoves(moves, b.Marks), b.hint)
		s.position(grid, moves...)
	}
	s.marks(b.Marks, grid, event == nil)
	s.outline(c.Sub(box), grid, s.frame(b.Tint, b.Heat))
	if !b.NoCursor && size != Tiny {
		s.cursor(b.selection.cursor, grid.At(b.selection.cursor), b.selection.selected)
	}
	for _, move := range moves {
		s.point(move, grid) // again, for no cursor may hide it
	}
	b.timeline.drawFloats(&s)
	narrow(c.Sub(box))
	return box
}

func (b *Board) drawImages(c term.Canvas, size Size) term.Rect {
	grid := b.Shown()
	t, box := layTable(c, b.Theme, grid)
	if !b.NoCursor {
		t.grip = term.Loose
		tui.Track(t.Canvas, t.lattice)
	}
	t.frame(grid, b.Tint, b.Heat)
	t.tiles(grid, b.Heat)
	event, when := b.timeline.playingSpan(c)
	if event != nil {
		t.animate(event, b.timeline.before, when)
	} else {
		t.position(grid, &b.Warning, append(pointedMoves(nil, b.Marks), b.hint)...)
	}
	t.exits(grid)
	if !b.NoCursor {
		t.cursor(b.selection.cursor, b.selection.selected)
	}
	t.marks(b.Marks, grid, event == nil)
	for i := range b.timeline.bursts {
		t.burst(&b.timeline.bursts[i])
	}
	if size != Tiny {
		t.floats(b.timeline.floats[:])
	}
	return box
}
