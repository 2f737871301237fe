// Package gemstest types moves on a match-3 board, for tests of the screens that show one.
package gemstest

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine/match3"
)

// Typist knows where the cursor of a board is.
type Typist struct{ board gems.Board }

// NewTypist returns a typist whose cursor is where a new game has it.
func NewTypist(grid match3.Grid) *Typist {
	t := new(Typist)
	t.board.Show(grid, nil)
	return t
}

// From puts the cursor somewhere else.
func (t *Typist) From(cursor match3.Pos) *Typist {
	t.board.SetCursor(cursor)
	return t
}

var swapKeys = map[match3.Pos]string{{}: "  ", {Row: -1}: "w", {Row: 1}: "s", {Col: -1}: "a", {Col: 1}: "d"}

// Keys returns the fewest keys that make a move.
func (t *Typist) Keys(move match3.Move) string {
	ways := map[match3.Pos]string{t.board.Cursor(): ""}
	for queue := []match3.Pos{t.board.Cursor()}; len(queue) > 0; queue = queue[1:] {
		for _, key := range "hjkl" {
			t.board.SetCursor(queue[0])
			t.board.Handle(tea.KeyPressMsg{Code: key})
			if _, known := ways[t.board.Cursor()]; !known {
				ways[t.board.Cursor()] = ways[queue[0]] + string(key)
				queue = append(queue, t.board.Cursor())
			}
		}
	}
	t.board.SetCursor(move.From)
	return ways[move.From] + swapKeys[match3.Pos{Row: move.To.Row - move.From.Row, Col: move.To.Col - move.From.Col}]
}
