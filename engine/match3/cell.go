package match3

// Direction is the way that a conveyor runs.
type Direction uint8

// The directions.
const (
	NoDirection Direction = iota
	Left
	Right
	Up
	Down
)

// maxPortals is how many pairs a board can have.
const maxPortals = 9

// Cell is everything at one position.
type Cell struct {
	Kind   Kind
	Colour Colour
	// Layers is the piece's number, if it has one: the hits that a crate or
	// armour can take, the keys that a gate needs, or the moves left to a fuse.
	Layers uint8
	// Gives is what a generator gives out.
	Gives Kind

	// Ice is 0 to 2 layers. It never shares a cell with carpet.
	Ice     uint8
	Chained bool
	Carpet  bool
	// Belt is the direction of a conveyor.
	Belt Direction
	// Pieces fall out of the cell that has a number as PortalIn, and into the one that has it as PortalOut.
	PortalIn, PortalOut uint8
}

// Plain reports whether the cell holds a gem that is neither special nor chained.
func (c Cell) Plain() bool { return c.Kind == Gem && !c.Chained }

// Swaps reports whether a player can move the cell's piece.
func (c Cell) Swaps() bool { return c.Kind.rules().traits.has(swaps) && !c.Chained }

// Has reports whether the kind fills the cell, or lies under or over its piece.
func (c Cell) Has(kind Kind) bool {
	switch kind {
	case Ice:
		return c.Ice > 0
	case Chain:
		return c.Chained
	case Carpet:
		return c.Carpet
	case Conveyor:
		return c.Belt != NoDirection
	case Portal:
		return c.PortalIn > 0 || c.PortalOut > 0
	}
	return c.Kind == kind
}

// With returns the cell as it would be with a new piece of the kind, which
// keeps the gem's colour if it has one. Layers of 0 stand for the kind's usual number.
func (c Cell) With(kind Kind, layers int) Cell {
	rules := kind.rules()
	number := min(uint8(layers), rules.maxLayers)
	if layers == 0 {
		number = rules.newLayers
	}
	switch kind {
	case Ice:
		c.Ice = max(c.Ice, number)
	case Chain:
		c.Chained = true
	case Carpet:
		c.Carpet = true
	case Conveyor:
		c.Belt = Right
	case Portal:
		c.PortalIn = 1
	default:
		c.Kind, c.Layers, c.Gives = kind, number, Empty
		if !rules.coloured {
			c.Colour = NoColour
		}
	}
	return c
}

// Takes reports whether the cell holds a plain gem, and would be any different and still possible with the kind.
func (c Cell) Takes(kind Kind) bool { return c.Plain() && !c.Has(kind) && c.With(kind, 0).Valid() }

// Sample returns a cell that shows the kind, for a legend.
func (k Kind) Sample() Cell {
	cell := Cell{Kind: Gem, Colour: Red}.With(k, 0)
	if k == Generator {
		cell.Gives = Butterfly
	}
	return cell
}

// Valid reports whether all that the cell holds can be in one place.
func (c Cell) Valid() bool { return c.validPiece() && c.validFloor() }

func (c Cell) validPiece() bool {
	rules := c.Kind.rules()
	switch {
	case c.Kind > Hole, c.Colour > White, rules.coloured != (c.Colour != NoColour):
		return false
	case c.Layers > rules.maxLayers, c.Layers == 0 && rules.maxLayers > 0 && c.Kind != Fuse:
		return false
	case c.Kind == Generator:
		return c.Gives.Placeable() && c.Gives < Gate && !c.Chained
	}
	return c.Gives == Empty && (!c.Chained || c.Kind == Empty || c.Kind.matches())
}

func (c Cell) validFloor() bool {
	covered := c.Ice > 0 || c.Carpet
	switch {
	case c.Ice > kindTable[Ice].maxLayers, c.Belt > Down, max(c.PortalIn, c.PortalOut) > maxPortals:
		return false
	case c.Ice > 0 && c.Carpet, c.PortalIn > 0 && c.PortalOut > 0:
		return false
	case c.Kind >= Generator: // no gem is ever there
		return !covered && !c.Has(Conveyor) && !c.Has(Portal)
	}
	return !c.Has(Conveyor) || !c.Chained && !c.Kind.rules().traits.has(fixed)
}

// piece is the part of a cell that moves.
type piece struct {
	kind Kind
	// colour is the one that it lines up by.
	colour Colour
	// detail is its layers, or the colour that breaks a colour crate, or what a generator
	// gives, or the [Hand] that made a special.
	detail uint8
}

func (c Cell) piece() piece {
	switch c.Kind {
	case ColourCrate:
		return piece{kind: c.Kind, detail: uint8(c.Colour)}
	case Generator:
		return piece{kind: c.Kind, detail: uint8(c.Gives)}
	}
	return piece{c.Kind, c.Colour, c.Layers}
}

func (p piece) cell() Cell {
	switch p.kind {
	case ColourCrate:
		return Cell{Kind: p.kind, Colour: Colour(p.detail)}
	case Generator:
		return Cell{Kind: p.kind, Gives: Kind(p.detail)}
	}
	if p.detail != 0 && p.kind.Fires() {
		p.detail = 0
	}
	return Cell{Kind: p.kind, Colour: p.colour, Layers: p.detail}
}
