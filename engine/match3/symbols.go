package match3

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// colourLetters are in the order of the colours, from Red.
const colourLetters = "rgbypow"

const unknownCell = "X"

// String writes the cell as its symbol and marks.
func (c Cell) String() string {
	if !c.Valid() {
		return unknownCell
	}
	text := c.appendPiece(make([]byte, 0, 8))
	if c.Chained {
		text = append(text, kindTable[Chain].marks...)
	}
	for range c.Ice {
		text = append(text, kindTable[Ice].marks...)
	}
	if c.Carpet {
		text = append(text, kindTable[Carpet].marks...)
	}
	if c.Belt != NoDirection {
		text = append(text, kindTable[Conveyor].marks[c.Belt-Left])
	}
	for end, number := range [...]uint8{c.PortalIn, c.PortalOut} {
		if number > 0 {
			text = append(text, kindTable[Portal].marks[end], '0'+number)
		}
	}
	return string(text)
}

func (c Cell) appendPiece(text []byte) []byte {
	rules := c.Kind.rules()
	switch {
	case rules.coloured:
		text = append(append(text, colourLetters[c.Colour-Red]), rules.marks...)
	case rules.symbol != 0:
		text = append(text, byte(rules.symbol))
	}
	switch {
	case c.Kind == Generator:
		return append(text, byte(c.Gives.sign()))
	case rules.maxLayers == 0, rules.symbol != 0 && c.Layers == rules.newLayers:
		return text
	}
	return strconv.AppendUint(text, uint64(c.Layers), 10)
}

// sign is the one character that stands for a piece. A crate is written as its number alone.
func (k Kind) sign() rune {
	switch rules := k.rules(); {
	case k == Crate:
		return '1'
	case rules.marks != "":
		return rune(rules.marks[0])
	default:
		return rules.symbol
	}
}

// cellOf returns the cell that a character begins.
func cellOf(char rune) (Cell, bool) {
	if i := strings.IndexRune(colourLetters, char); i >= 0 {
		return Cell{Kind: Gem, Colour: Red + Colour(i)}, true
	}
	if layers := int(char - '0'); layers >= 1 && layers <= Crate.MaxLayers() {
		return Cell{}.With(Crate, layers), true
	}
	for kind := range KindCount {
		if symbol := kindTable[kind].symbol; symbol == char && symbol != 0 {
			return Cell{}.With(kind, 0), true
		}
	}
	return Cell{}, false
}

// kindOfMark returns the kind that a mark stands for, and which of its marks it is.
func kindOfMark(char rune) (kind Kind, index int, ok bool) {
	for kind := range KindCount {
		if index := strings.IndexRune(kindTable[kind].marks, char); index >= 0 {
			return kind, index, true
		}
	}
	return Empty, 0, false
}

// rowReader reads the cells of one line.
type rowReader struct {
	rest []rune
	row  []Cell
}

func parseRow(line string) ([]Cell, error) {
	r := rowReader{rest: []rune(line)}
	for len(r.rest) > 0 {
		if err := r.read(r.next()); err != nil {
			return nil, err
		}
	}
	return r.row, nil
}

// next returns a space at the end of the line.
func (r *rowReader) next() rune {
	if len(r.rest) == 0 {
		return ' '
	}
	char := r.rest[0]
	r.rest = r.rest[1:]
	return char
}

func (r *rowReader) read(char rune) error {
	if unicode.IsSpace(char) {
		return nil
	}
	if cell, ok := cellOf(char); ok {
		return r.readCell(cell)
	}
	kind, index, ok := kindOfMark(char)
	switch {
	case !ok:
		return fmt.Errorf("%q is not a board symbol", char)
	case len(r.row) == 0:
		return fmt.Errorf("the mark %q must follow a cell", char)
	}
	last := &r.row[len(r.row)-1]
	marked, err := r.readMark(*last, kind, index)
	if err != nil {
		return err
	}
	suits := kind == Ice || !last.Has(kind) && (kind > Hole || last.Kind == Gem)
	if !suits || !marked.Valid() {
		return fmt.Errorf("the mark %q cannot follow %q", char, *last)
	}
	*last = marked
	return nil
}

func (r *rowReader) readCell(cell Cell) (err error) {
	switch {
	case len(r.row) == MaxSide:
		return fmt.Errorf("a row has at most %d cells", MaxSide)
	case cell.Kind == Generator:
		cell.Gives, err = r.readGift()
	case cell.Kind != Crate && cell.Kind.MaxLayers() > 0 && r.atDigit():
		cell.Layers, err = r.readNumber(cell.Kind, 1, cell.Kind.MaxLayers())
	}
	r.row = append(r.row, cell)
	return err
}

func (r *rowReader) readMark(cell Cell, kind Kind, index int) (marked Cell, err error) {
	marked = cell
	switch {
	case kind == Ice:
		marked.Ice++
	case kind == Conveyor:
		marked.Belt = Left + Direction(index)
	case kind == Portal && index == 0:
		marked.PortalIn, err = r.readNumber(kind, 1, maxPortals)
	case kind == Portal:
		marked.PortalOut, err = r.readNumber(kind, 1, maxPortals)
	default:
		marked = cell.With(kind, 0)
		if kind.MaxLayers() > 0 {
			marked.Layers, err = r.readNumber(kind, 0, kind.MaxLayers())
		}
	}
	return marked, err
}

func (r *rowReader) atDigit() bool { return len(r.rest) > 0 && r.rest[0] >= '0' && r.rest[0] <= '9' }

// readNumber takes all the digits that come next.
func (r *rowReader) readNumber(of Kind, least, most int) (uint8, error) {
	var digits []rune
	for r.atDigit() {
		digits = append(digits, r.next())
	}
	n, err := strconv.Atoi(string(digits))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s takes a number from 1 to %d, not %.8q", of, most, string(digits))
	}
	return uint8(n), nil
}

// readGift reads what a generator gives.
func (r *rowReader) readGift() (Kind, error) {
	char := r.next()
	var signs []string
	for _, kind := range Kinds() {
		if !(Cell{Kind: Generator, Gives: kind}).Valid() {
			continue
		}
		if kind.sign() == char {
			return kind, nil
		}
		signs = append(signs, string(kind.sign()))
	}
	return Empty, fmt.Errorf("a generator is followed by what it gives, one of %s", strings.Join(signs, " "))
}
