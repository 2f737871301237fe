package match3

import (
	"fmt"
	"strconv"
	"strings"
)

// Pos is the position of a cell, counted from 0 at the top left.
type Pos struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// String names the position as moves do: the top left is "a1".
func (p Pos) String() string { return string(rune('a'+p.Col)) + strconv.Itoa(p.Row+1) }

// ParsePos reads what [Pos.String] writes, in either case.
func ParsePos(text string) (Pos, error) {
	if lower := strings.ToLower(text); len(lower) > 1 {
		row, err := strconv.ParseUint(lower[1:], 10, 8)
		if p := (Pos{int(row) - 1, int(lower[0]) - 'a'}); err == nil && p.within(MaxSide, MaxSide) {
			return p, nil
		}
	}
	return Pos{}, fmt.Errorf("%.16q is not a cell: give a column letter and a row number, as in c4", text)
}

func (p Pos) within(rows, cols int) bool {
	return p.Row >= 0 && p.Row < rows && p.Col >= 0 && p.Col < cols
}

// Move swaps the piece at From with its neighbour at To, where any new special
// appears. If the two are the same, it fires the special there.
type Move struct{ From, To Pos }

// Fire returns the move that sets off the special at p in place.
func Fire(p Pos) Move { return Move{p, p} }

// IsFire tells a move made by [Fire] from a swap.
func (m Move) IsFire() bool { return m.From == m.To }

// String writes "swap c4 d4" or "fire c4".
func (m Move) String() string {
	if m.IsFire() {
		return "fire " + m.From.String()
	}
	return "swap " + m.From.String() + " " + m.To.String()
}

// ParseMove reads what [Move.String] writes. Whether the move suits a board is
// for [Board.Check] to say.
func ParseMove(text string) (Move, error) {
	words := strings.Fields(strings.ToLower(text))
	fire := len(words) == 2 && words[0] == "fire"
	swap := len(words) == 3 && words[0] == "swap"
	if !fire && !swap {
		return Move{}, fmt.Errorf(`%.64q is not a move: write "swap c4 d4" or "fire c4"`, text)
	}
	from, err := ParsePos(words[1])
	if err != nil {
		return Move{}, err
	}
	to, err := ParsePos(words[len(words)-1])
	if err != nil {
		return Move{}, err
	}
	if swap && from == to {
		return Move{}, fmt.Errorf("%s cannot swap with itself", from)
	}
	return Move{from, to}, nil
}

// MarshalText writes the move as [Move.String] does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the move as [ParseMove] does.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}

func (m Move) adjacent() bool {
	rows, cols := m.From.Row-m.To.Row, m.From.Col-m.To.Col
	return rows*rows+cols*cols == 1
}
