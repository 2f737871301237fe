package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gemfall/engine"
	"gemfall/engine/match3"
)

const (
	mostMoves   = 12
	longestName = 24
)

var boardOptions = match3.Options{Version: 1, Colours: 6, NoRefill: true}

// Puzzle is a board to clear. It is also the set-up of a game.
type Puzzle struct {
	// ID counts the puzzles of [Sets] from 1, and is 0 for any other.
	ID   int    `json:"id"`
	Name string `json:"name"`
	// Moves is the limit. No puzzle of this package can be solved in fewer.
	Moves int         `json:"moves"`
	Board match3.Grid `json:"board"`
	// Hinted carries [View.Hinted] over from earlier tries: those hints stay shown, and stay paid for.
	Hinted []Route `json:"hinted,omitempty"`
}

// Route names a position by the moves that lead to it from the start.
type Route []match3.Move

// open checks a puzzle, which may come from a file, and returns its board.
func (p Puzzle) open() (*match3.Board, error) {
	board, err := restore(p.Board)
	switch {
	case p.Moves < 1 || p.Moves > mostMoves:
		return nil, fmt.Errorf("a puzzle has 1 to %d moves, not %d", mostMoves, p.Moves)
	case len(p.Name) > longestName || strings.ContainsFunc(p.Name, unicode.IsControl):
		return nil, fmt.Errorf("a puzzle's name is plain text of at most %d bytes", longestName)
	case err != nil:
		return nil, err
	case board.Pieces() == 0:
		return nil, errors.New("the board is empty")
	case hasLine(p.Board):
		return nil, errors.New("the board already has a line")
	}
	return board, nil
}

func restore(grid match3.Grid) (*match3.Board, error) {
	return match3.Restore(grid, boardOptions, engine.Seed{})
}

func hasLine(grid match3.Grid) bool {
	for row, cells := range grid {
		for col, cell := range cells {
			across := col >= 2 && cells[col-1].Colour == cell.Colour && cells[col-2].Colour == cell.Colour
			down := row >= 2 && grid[row-1][col].Colour == cell.Colour && grid[row-2][col].Colour == cell.Colour
			if cell.Colour != match3.NoColour && (across || down) {
				return true
			}
		}
	}
	return false
}

// choices lists the moves that lead to different boards. Two specials go off
// where the swap ends, so theirs counts once in each direction.
func choices(board *match3.Board, moves []match3.Move) []match3.Move {
	moves = board.Moves(moves[:0])
	for _, m := range moves {
		if !m.IsFire() && slices.Contains(moves, match3.Fire(m.From)) && slices.Contains(moves, match3.Fire(m.To)) {
			moves = append(moves, match3.Move{From: m.To, To: m.From})
		}
	}
	return moves
}
