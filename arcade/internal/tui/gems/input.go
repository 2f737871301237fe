package gems

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
	"gemfall/engine/match3"
)

// selection is what the player is doing with the board.
type selection struct {
	cursor   match3.Pos
	selected bool
	// dragging is true from a press of the mouse until it swaps or lets go.
	dragging bool
}

var (
	cursorKeys = map[string]direction{
		"up": up, "down": down, "left": left, "right": right,
		"k": up, "j": down, "h": left, "l": right,
	}
	swapKeys = map[string]direction{"w": up, "s": down, "a": left, "d": right}
	leapKeys = map[string]direction{"shift+up": up, "shift+down": down, "shift+left": left, "shift+right": right}
	edgeKeys = map[string]direction{"pgup": up, "pgdown": down, "home": left, "end": right}
)

// Handle takes a key or a [tui.Pointer]. It returns the move that it completes,
// if any, and whether it meant anything to the board; Esc does only while a
// piece is selected. A move fast-forwards what is still playing.
func (b *Board) Handle(msg tea.Msg) (move string, used bool) {
	if b.grid == nil {
		return "", false
	}
	if pointer, ok := msg.(tui.Pointer); ok {
		return b.point(pointer)
	}
	key := tui.Pressed(msg)
	if d, ok := leapKeys[key]; ok && !b.selection.selected {
		b.SetCursor(leap(b.grid, b.selection.cursor, d))
		return "", true
	}
	return b.key(strings.TrimPrefix(key, "shift+"))
}

// locator finds the cell under a point. A board gives one to [tui.Track]: its [Size], or its [lattice].
type locator interface {
	cellAt(grid match3.Grid, x, y int) match3.Pos
}

// point takes the mouse.
func (b *Board) point(pointer tui.Pointer) (move string, used bool) {
	target, ok := pointer.Target.(locator)
	if !ok {
		return "", false
	}
	switch p := target.cellAt(b.grid, pointer.X, pointer.Y); {
	case pointer.Action == tui.Press && onBoard(b.grid, p):
		return b.press(p), true
	case pointer.Action == tui.Drag && b.selection.dragging:
		return b.drag(p), true
	case pointer.Action == tui.Release && b.selection.dragging:
		return b.release(p), true
	}
	return "", false
}

func (b *Board) key(key string) (move string, used bool) {
	if d, ok := swapKeys[key]; ok {
		return b.swap(d), true
	}
	if d, ok := edgeKeys[key]; ok {
		b.SetCursor(edge(b.grid, b.selection.cursor, d))
		return "", true
	}
	d, isCursorKey := cursorKeys[key]
	switch {
	case isCursorKey && b.selection.selected:
		return b.swap(d), true
	case isCursorKey:
		b.SetCursor(step(b.grid, b.selection.cursor, d))
	case key == "space", key == "enter":
		return b.pick(), true
	case key == "esc":
		return "", b.Cancel()
	default:
		return "", false
	}
	return "", true
}

var (
	freeKeys = []tui.Key{
		{Name: tui.Arrows, Does: "move"}, {Name: "wasd", Does: "swap"}, {Name: "space", Does: "select"},
	}
	heldKeys = []tui.Key{{Name: tui.Arrows, Does: "swap"}, {Name: "esc", Does: "put back"}}
	fireKeys = []tui.Key{{Name: "space", Does: "fire"}, heldKeys[0], heldKeys[1]}
)

// Footer lists a board's own keys, and then a game's.
func Footer(game ...tui.Key) []tui.Key { return slices.Concat(freeKeys, game) }

// HintFooter is the [Footer] of a game whose one key is the hint's.
var HintFooter = Footer(tui.HintKey)

// Keys returns a game's [Footer], unless a piece is selected.
func (b *Board) Keys(footer []tui.Key) []tui.Key {
	switch {
	case !b.selection.selected:
		return footer
	case b.grid.At(b.selection.cursor).Kind.Fires():
		return fireKeys
	}
	return heldKeys
}

// KeyHelp explains the board's keys, as lines of a [tui.Cabinet]'s Help.
const KeyHelp = `arrows, hjkl	Move the cursor. It goes round from one edge to the other
shift+arrows	Leap to the middle, then to the edge. Home, End, PgUp and PgDn go straight to an edge
wasd	Swap up, left, down or right
space, enter	Select a gem; a direction then swaps it, and Esc puts it back. Twice on a special fires it
mouse	Drag a gem, or click it and then its neighbour
`

// TouchHelp is [KeyHelp] for a finger.
const TouchHelp = `drag	Swap a gem with its neighbour. Or tap the one and then the other
tap twice	Fire a special where it lies
`

// Cancel puts back the selected piece, and reports whether there was one.
func (b *Board) Cancel() bool {
	was := b.selection.selected
	b.selection.selected = false
	return was
}

// pick selects the piece under the cursor, or puts it back, or fires it.
func (b *Board) pick() (move string) {
	cell := b.grid.At(b.selection.cursor)
	if b.selection.selected && cell.Kind.Fires() {
		return b.finish(match3.Fire(b.selection.cursor))
	}
	b.selection.selected = !b.selection.selected && cell.Kind != match3.Empty && cell.Kind != match3.Wall
	return ""
}

func (b *Board) swap(d direction) (move string) {
	to := d.from(b.selection.cursor)
	if !onBoard(b.grid, to) {
		b.selection = selection{cursor: b.selection.cursor}
		return ""
	}
	return b.finish(match3.Move{From: b.selection.cursor, To: to})
}

func (b *Board) finish(m match3.Move) string {
	b.selection = selection{cursor: b.selection.cursor}
	b.Skip()
	return m.String()
}

func (b *Board) press(p match3.Pos) (move string) {
	from := b.selection.cursor
	if b.selection.selected && abs(p.Row-from.Row)+abs(p.Col-from.Col) == 1 {
		b.selection.cursor = p
		return b.finish(match3.Move{From: from, To: p})
	}
	b.selection = selection{cursor: p, selected: b.selection.selected && p == from, dragging: true}
	return ""
}

// drag swaps as soon as the mouse leaves the cell, the way that it has gone furthest.
func (b *Board) drag(p match3.Pos) (move string) {
	rows, cols := p.Row-b.selection.cursor.Row, p.Col-b.selection.cursor.Col
	switch {
	case rows == 0 && cols == 0:
		return ""
	case abs(cols) >= abs(rows):
		return b.swap(direction{cols: cols / abs(cols)})
	}
	return b.swap(direction{rows: rows / abs(rows)})
}

// release ends a click, or a drag in a terminal that reports no motion.
func (b *Board) release(p match3.Pos) (move string) {
	if move := b.drag(p); !b.selection.dragging {
		return move
	}
	b.selection.dragging = false
	return b.pick()
}

func abs(n int) int { return max(n, -n) }
