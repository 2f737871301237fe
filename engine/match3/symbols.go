package match3

import (
	"fmt"
	"strings"
	"unicode"
)

// symbols lists what the first character of a cell can be.
var symbols = [...]struct {
	char rune
	piece
}{
	{'.', piece{}},
	{'r', piece{Gem, Red, 0}}, {'g', piece{Gem, Green, 0}}, {'b', piece{Gem, Blue, 0}},
	{'y', piece{Gem, Yellow, 0}}, {'p', piece{Gem, Purple, 0}}, {'o', piece{Gem, Orange, 0}},
	{'w', piece{Gem, White, 0}},
	{'1', piece{Crate, 0, 1}}, {'2', piece{Crate, 0, 2}}, {'3', piece{Crate, 0, 3}},
	{'@', piece{kind: Rainbow}}, {'%', piece{kind: Prism}}, {'$', piece{kind: Relic}},
	{'S', piece{kind: Stone}}, {'M', piece{kind: Moss}},
	{'#', piece{kind: Wall}}, {'_', piece{kind: Hole}},
}

const (
	specialMarks = "-|*" // in the order of RowStripe, ColumnStripe and Bomb
	chainMark    = "+"
	iceMark      = "~"
	unknownCell  = "?"
)

// String writes the cell as its symbol and marks.
func (c Cell) String() string {
	base, marks := piece{c.Kind, c.Colour, c.Layers}, ""
	if c.Kind.coloured() && c.Kind != Gem {
		base.kind, marks = Gem, string(specialMarks[c.Kind-RowStripe])
	}
	if c.Chained {
		marks += chainMark
	}
	marks += strings.Repeat(iceMark, int(c.Ice))
	if char, ok := symbolOf(base); ok {
		return string(char) + marks
	}
	return unknownCell
}

func symbolOf(p piece) (rune, bool) {
	for _, s := range symbols {
		if s.piece == p {
			return s.char, true
		}
	}
	return 0, false
}

func pieceOf(char rune) (piece, bool) {
	for _, s := range symbols {
		if s.char == char {
			return s.piece, true
		}
	}
	return piece{}, false
}

func parseRow(line string) (row []Cell, err error) {
	for _, char := range line {
		p, isPiece := pieceOf(char)
		switch {
		case unicode.IsSpace(char):
		case isPiece && len(row) == MaxSide:
			return nil, fmt.Errorf("a row has at most %d cells", MaxSide)
		case isPiece:
			row = append(row, Cell{Kind: p.kind, Colour: p.colour, Layers: p.layers})
		case !strings.ContainsRune(specialMarks+chainMark+iceMark, char):
			return nil, fmt.Errorf("%q is not a board symbol", char)
		case len(row) == 0:
			return nil, fmt.Errorf("the mark %q must follow a cell", char)
		case !row[len(row)-1].mark(string(char)):
			return nil, fmt.Errorf("the mark %q cannot follow %q", char, row[len(row)-1])
		}
	}
	return row, nil
}

// mark applies a mark, if it suits the cell.
func (c *Cell) mark(mark string) bool {
	marked := *c
	switch {
	case mark == iceMark:
		marked.Ice++
	case mark == chainMark && !c.Chained:
		marked.Chained = true
	case mark != chainMark && c.Kind == Gem:
		marked.Kind = RowStripe + Kind(strings.Index(specialMarks, mark))
	default:
		return false
	}
	if !marked.valid() {
		return false
	}
	*c = marked
	return true
}

func (c Cell) valid() bool {
	switch {
	case c.Kind >= kindCount, c.Colour > White, c.Layers > maxCrateLayers, c.Ice > maxIceLayers:
		return false
	case c.Kind.coloured() != (c.Colour != NoColour), (c.Kind == Crate) != (c.Layers > 0):
		return false
	}
	return (c.Ice == 0 || c.Kind < Wall) && (!c.Chained || c.Kind <= Bomb)
}
