package gems

import (
	"unicode"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
	"gemfall/engine/match3"
)

// hand is what the player is doing with the board.
type hand struct {
	cursor   match3.Pos
	selected bool
	// dragging is true from a press of the mouse until it swaps or lets go.
	dragging bool
}

type direction struct{ rows, cols int }

func (d direction) from(p match3.Pos) match3.Pos {
	return match3.Pos{Row: p.Row + d.rows, Col: p.Col + d.cols}
}

var (
	up, down, left, right = direction{-1, 0}, direction{1, 0}, direction{0, -1}, direction{0, 1}

	cursorKeys = map[rune]direction{
		tea.KeyUp: up, tea.KeyDown: down, tea.KeyLeft: left, tea.KeyRight: right,
		'k': up, 'j': down, 'h': left, 'l': right,
	}
	swapKeys = map[rune]direction{'w': up, 's': down, 'a': left, 'd': right}
)

// Handle takes a key or mouse message. It returns the move that it completes,
// if any, and whether it meant anything to the board; Esc does only while a
// piece is selected. A move fast-forwards what is still playing.
func (b *Board) Handle(msg tea.Msg) (move string, used bool) {
	if b.grid == nil {
		return "", false
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return b.key(msg)
	case tea.MouseClickMsg:
		if p, ok := b.under(msg.X, msg.Y); ok && msg.Button == tea.MouseLeft {
			return b.press(p), true
		}
	case tea.MouseMotionMsg:
		if b.hand.dragging {
			return b.drag(msg.X, msg.Y), true
		}
	case tea.MouseReleaseMsg:
		if b.hand.dragging {
			return b.release(msg.X, msg.Y), true
		}
	}
	return "", false
}

func (b *Board) key(key tea.KeyPressMsg) (move string, used bool) {
	if key.String() == "ctrl+j" { // some clients send a line feed for Enter
		return b.pick(), true
	}
	if key.Mod&(tea.ModCtrl|tea.ModAlt) != 0 {
		return "", false
	}
	code := unicode.ToLower(key.Code)
	if d, ok := swapKeys[code]; ok {
		return b.swap(d), true
	}
	d, isCursorKey := cursorKeys[code]
	switch {
	case isCursorKey && b.hand.selected:
		return b.swap(d), true
	case isCursorKey:
		b.SetCursor(d.from(b.hand.cursor))
	case code == tea.KeySpace, code == tea.KeyEnter, code == tea.KeyKpEnter:
		return b.pick(), true
	case code == tea.KeyEscape:
		return "", b.Cancel()
	default:
		return "", false
	}
	return "", true
}

var (
	freeKeys = []tui.Key{{Name: tui.Arrows, Does: "move"}, {Name: "wasd", Does: "swap"}, {Name: "space", Does: "select"}}
	heldKeys = []tui.Key{{Name: tui.Arrows, Does: "swap"}, {Name: "esc", Does: "put back"}}
	fireKeys = []tui.Key{{Name: "space", Does: "fire"}, heldKeys[0], heldKeys[1]}
)

// Keys returns the footer of a game on this board: the board's own keys and,
// unless a piece is selected, the game's.
func (b *Board) Keys(game ...tui.Key) []tui.Key {
	switch {
	case !b.hand.selected:
		b.footer = append(append(b.footer[:0], freeKeys...), game...)
		return b.footer
	case b.grid.At(b.hand.cursor).Kind.Fires():
		return fireKeys
	}
	return heldKeys
}

// KeyHelp explains the board's keys, as lines of a [tui.Cabinet]'s Help.
const KeyHelp = `arrows, hjkl	Move the cursor
wasd	Swap up, left, down or right
space, enter	Select a gem; a direction then swaps it, and Esc puts it back. Twice on a special fires it
mouse	Drag a gem, or click it and then its neighbour
`

// Cancel puts back the selected piece, and reports whether there was one.
func (b *Board) Cancel() bool {
	was := b.hand.selected
	b.hand.selected = false
	return was
}

// pick selects the piece under the cursor, or puts it back, or fires it.
func (b *Board) pick() (move string) {
	cell := b.grid.At(b.hand.cursor)
	if b.hand.selected && cell.Kind.Fires() {
		return b.finish(match3.Fire(b.hand.cursor))
	}
	b.hand.selected = !b.hand.selected && cell.Kind != match3.Empty && cell.Kind != match3.Hole && cell.Kind != match3.Wall
	return ""
}

func (b *Board) swap(d direction) (move string) {
	to := d.from(b.hand.cursor)
	if !b.contains(to) {
		b.hand = hand{cursor: b.hand.cursor}
		return ""
	}
	return b.finish(match3.Move{From: b.hand.cursor, To: to})
}

func (b *Board) finish(m match3.Move) string {
	b.hand = hand{cursor: b.hand.cursor}
	b.Skip()
	return m.String()
}

// under returns the cell at a point of the terminal, which may be off the board.
func (b *Board) under(x, y int) (p match3.Pos, onBoard bool) {
	m := metricsOf[b.size]
	p = match3.Pos{Row: floorDiv(y-b.drawn.Y, m.h), Col: floorDiv(x-b.drawn.X, m.w)}
	if b.drawn.Contains(x, y) {
		p.Col = min(p.Col, b.grid.Cols()-1) // the last gutter
	}
	return p, b.drawn.Contains(x, y) && b.contains(p)
}

func (b *Board) press(p match3.Pos) (move string) {
	from := b.hand.cursor
	if b.hand.selected && abs(p.Row-from.Row)+abs(p.Col-from.Col) == 1 {
		b.hand.cursor = p
		return b.finish(match3.Move{From: from, To: p})
	}
	b.hand = hand{cursor: p, selected: b.hand.selected && p == from, dragging: true}
	return ""
}

// drag swaps as soon as the mouse leaves the cell, the way that it has gone furthest.
func (b *Board) drag(x, y int) (move string) {
	p, _ := b.under(x, y)
	rows, cols := p.Row-b.hand.cursor.Row, p.Col-b.hand.cursor.Col
	switch {
	case rows == 0 && cols == 0:
		return ""
	case abs(cols) >= abs(rows):
		return b.swap(direction{cols: cols / abs(cols)})
	}
	return b.swap(direction{rows: rows / abs(rows)})
}

// release ends a click, or a drag in a terminal that reports no motion.
func (b *Board) release(x, y int) (move string) {
	if move := b.drag(x, y); !b.hand.dragging {
		return move
	}
	b.hand.dragging = false
	return b.pick()
}

func abs(n int) int { return max(n, -n) }
