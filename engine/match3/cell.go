package match3

import (
	"fmt"
	"slices"
	"strings"
)

// Colour is the colour of a gem. A board of n colours uses the first n.
type Colour uint8

// The colours.
const (
	NoColour Colour = iota
	Red
	Green
	Blue
	Yellow
	Purple
	Orange
	White
)

var colourNames = [...]string{"none", "red", "green", "blue", "yellow", "purple", "orange", "white"}

func (c Colour) String() string {
	if int(c) >= len(colourNames) {
		return "unknown"
	}
	return colourNames[c]
}

// MarshalText writes the colour's name.
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a colour's name, in either case.
func (c *Colour) UnmarshalText(text []byte) error {
	i := slices.Index(colourNames[:], strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%.20q is not one of %s", text, strings.Join(colourNames[Red:], ", "))
	}
	*c = Colour(i)
	return nil
}

// Kind says what fills a cell.
type Kind uint8

// The kinds. Those from Gem to Bomb have a colour.
const (
	// Empty is seen in a layout, between a clear and the fall after it, and on a board with no refills.
	Empty Kind = iota
	Gem
	// RowStripe clears its row.
	RowStripe
	// ColumnStripe clears its column.
	ColumnStripe
	// Bomb clears the 3×3 square around it.
	Bomb
	// Rainbow clears every gem of one colour.
	Rainbow
	// Prism counts as any colour, and does not fire.
	Prism
	// Crate falls but cannot be swapped. A line beside it or a blast takes a layer off.
	Crate
	// Stone is a crate of one layer, sent by an opponent.
	Stone
	// Relic cannot be destroyed, and leaves the board at the foot of its column.
	Relic
	// Moss stays put, breaks like a crate, and spreads after a move that breaks none.
	Moss
	// Wall stops falling pieces; the cells under it fill diagonally.
	Wall
	// Hole is no part of the board. Pieces fall past it.
	Hole
	kindCount
)

// Fires reports whether the kind is a special that sets off a blast.
func (k Kind) Fires() bool { return k >= RowStripe && k <= Rainbow }

func (k Kind) coloured() bool { return k >= Gem && k <= Bomb }

// The most layers that a cell can have.
const (
	maxCrateLayers = 3
	maxIceLayers   = 2
)

// Cell is everything at one position.
type Cell struct {
	Kind   Kind
	Colour Colour
	// Layers is 1 to 3 for a crate, and otherwise 0.
	Layers uint8
	// Ice is 0 to 2 layers under the piece. Each gem cleared here takes one.
	Ice uint8
	// Chained holds a gem in place, with others falling past it, until a line
	// or a blast breaks the chain. The gem itself survives that.
	Chained bool
}

// Plain reports whether the cell holds a gem that is neither special nor chained.
func (c Cell) Plain() bool { return c.Kind == Gem && !c.Chained }

// piece is the part of a cell that moves.
type piece struct {
	kind   Kind
	colour Colour
	layers uint8
}
