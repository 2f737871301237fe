package workshop

import (
	"slices"

	"gemfall/engine/match3"
)

// Brush is what an [Editor] paints with. The zero value wipes a cell.
type Brush struct {
	Kind match3.Kind
	// Colour is used by the kinds that have one.
	Colour match3.Colour
	// Variant counts from 0, and is below [Brush.Variants].
	Variant int
}

// The variants of a portal.
const (
	WayIn = iota
	WayOut
)

var (
	beltDirections = []match3.Direction{match3.Right, match3.Down, match3.Left, match3.Up}
	fuseLengths    = []int{9, 12, 15, 20, 30, 3, 5, 7}
	// gifts are what a generator can give.
	gifts = slices.DeleteFunc(match3.Kinds(), func(kind match3.Kind) bool {
		return !match3.Cell{Kind: match3.Generator, Gives: kind}.Valid()
	})
)

// Variants counts the forms of the brush's piece: its layers, directions, ends or gifts.
func (b Brush) Variants() int {
	switch b.Kind {
	case match3.Conveyor:
		return len(beltDirections)
	case match3.Portal:
		return WayOut + 1
	case match3.Generator:
		return len(gifts)
	case match3.Fuse:
		return len(fuseLengths)
	}
	return max(b.Kind.MaxLayers(), 1)
}

// Coloured reports whether the brush's piece has a colour.
func (b Brush) Coloured() bool { return b.Sample().Colour != match3.NoColour }

// Sample is what the brush makes of an empty cell.
func (b Brush) Sample() match3.Cell { return b.over(match3.Cell{}, nil) }

// liesBeside reports whether the brush adds to a cell's piece, and does not replace it.
func (b Brush) liesBeside() bool { return b.Kind > match3.Hole }

// over returns a cell with the brush's piece added, whether or not that is possible.
func (b Brush) over(cell match3.Cell, board match3.Grid) match3.Cell {
	switch b.Kind {
	case match3.Empty:
		return match3.Cell{}
	case match3.Ice:
		cell.Ice, cell.Carpet = uint8(b.Variant+1), false
	case match3.Carpet:
		cell.Ice, cell.Carpet = 0, true
	case match3.Chain:
		cell.Chained = true
	case match3.Conveyor:
		cell.Belt = beltDirections[b.Variant]
	case match3.Portal:
		return b.withPortal(cell, board)
	case match3.Generator:
		cell = cell.With(b.Kind, 0)
		cell.Gives = gifts[b.Variant]
	case match3.Fuse:
		cell.Colour = max(b.Colour, match3.Red)
		cell = cell.With(b.Kind, fuseLengths[b.Variant])
	default:
		cell.Colour = max(b.Colour, match3.Red)
		cell = cell.With(b.Kind, b.Variant+1)
	}
	return cell
}

// withPortal gives a cell the lowest number that no such end has, so that ends pair up in the order drawn.
func (b Brush) withPortal(cell match3.Cell, board match3.Grid) match3.Cell {
	end := func(c *match3.Cell) *uint8 { return [...]*uint8{WayIn: &c.PortalIn, WayOut: &c.PortalOut}[b.Variant] }
	if *end(&cell) > 0 {
		return cell
	}
	var taken []uint8
	for _, other := range slices.Concat(board...) {
		taken = append(taken, *end(&other))
	}
	number := uint8(1)
	for slices.Contains(taken, number) {
		number++
	}
	cell.PortalIn, cell.PortalOut = 0, 0
	*end(&cell) = number
	return cell
}

// paint returns a possible cell. What cannot share it with the brush's piece gives way.
func (b Brush) paint(cell match3.Cell, board match3.Grid) match3.Cell {
	loose := cell
	loose.Chained = false
	still := loose
	still.Belt = match3.NoDirection
	for _, kept := range [...]match3.Cell{cell, loose, still, still.With(match3.Empty, 0), {}} {
		if painted := b.over(kept, board); painted.Valid() {
			return painted
		}
	}
	return cell // a tenth portal
}

// lift takes the brush's kind of piece off a cell, and leaves the rest.
func (b Brush) lift(cell match3.Cell) match3.Cell {
	switch {
	case !cell.Has(b.Kind):
	case !b.liesBeside():
		cell = cell.With(match3.Empty, 0)
	case b.Kind == match3.Chain:
		cell.Chained = false
	case b.Kind == match3.Conveyor:
		cell.Belt = match3.NoDirection
	case b.Kind == match3.Portal:
		cell.PortalIn, cell.PortalOut = 0, 0
	default:
		cell.Ice, cell.Carpet = 0, false
	}
	return cell
}

// mirrored turns a conveyor round with the drawing.
func (b Brush) mirrored(across, down bool) Brush {
	sideways := b.Variant%2 == 0
	if b.Kind == match3.Conveyor && (sideways && across || !sideways && down) {
		b.Variant = (b.Variant + 2) % len(beltDirections)
	}
	return b
}

// BrushOf returns the brush that paints the topmost thing in a cell.
func BrushOf(cell match3.Cell) Brush {
	for _, kind := range match3.Kinds() {
		if !cell.Has(kind) {
			continue
		}
		brush := Brush{Kind: kind, Colour: cell.Colour}
		for variant := range brush.Variants() {
			if candidate := (Brush{kind, cell.Colour, variant}); candidate.over(cell, nil) == cell {
				return candidate
			}
		}
		return brush
	}
	return Brush{}
}
