package match3

import (
	"errors"
	"fmt"
	"slices"
)

// Variant is the house rules of one board. Boards share it, so it must not change.
type Variant struct {
	// Upward makes gems fall towards the top row. Such a board has no walls or portals.
	Upward bool
	// Mods are tried in order.
	Mods []Mod
}

// Mod makes more happen when a shape is matched or a special goes off. What it
// sets off is part of the same step, so the bound on a cascade holds for any mods.
type Mod struct {
	// Name is listed in [Cleared.Mods] when the mod takes effect.
	Name string
	// When must depend on nothing but its argument.
	When func(Cause) bool

	// Leaves, unless Empty, replaces the special that a shape earns.
	Leaves Kind
	// Strikes are more blasts.
	Strikes []Strike
	// Flights is how many seekers set out, and Cargo the special that each carries, or Empty.
	Flights int
	Cargo   Kind
	// Again has a special go off once more, from the same cell, when the gems have fallen.
	Again bool
}

// Cause is a shape that has been matched, or a special that has gone off.
type Cause struct {
	// Fired is the special that went off, or Empty for a shape.
	Fired Kind
	// Gift is true of a special that another [Hand] made.
	Gift bool
	// Earns is the special that a shape leaves, or Empty for a plain line of three.
	Earns Kind
	// Upright is true of a shape whose longest line runs down the board.
	Upright bool
	Colour  Colour
	// Pos is the special's cell, or the middle of the shape.
	Pos Pos
	// Step counts from 1, which is the player's own move.
	Step int
}

// Strike is a blast from a cell that lies so far from that of a [Cause]. A
// [ColourBlast] takes the cause's colour or, for a rainbow, the commonest that is left.
type Strike struct {
	Kind   BlastKind
	Offset Pos
}

// echo is a special that will go off again.
type echo struct {
	at      spot
	special piece
}

func (v *Variant) check() error {
	if v == nil {
		return nil
	}
	for _, mod := range v.Mods {
		leaves := mod.Leaves == Empty || mod.Leaves == Prism || mod.Leaves.Fires()
		if mod.When == nil || !leaves || mod.Cargo != Empty && !mod.Cargo.Fires() {
			return fmt.Errorf("the mod %q needs a When, and can leave and carry only specials", mod.Name)
		}
	}
	return nil
}

// turnOver feeds each cell from the one below it.
func (t *terrain) turnOver() error {
	cells := t.playable.or(t.holes)
	if cells.count() < t.rows*t.cols || t.inlets.any() {
		return errors.New("gems cannot fall upward on a board with walls or portals")
	}
	t.indirect, t.exits = true, mask{}
	for s := range cells.all {
		t.feeders[s], t.depths[s] = s+stride, uint8(t.rows-1-s.pos().Row)
		if t.depths[s] == 0 {
			t.feeders[s] = sky
		}
	}
	for col := range t.cols {
		t.exits = t.exits.or(only[box(spot(col), MaxSide, 0).and(t.playable).first()])
	}
	return nil
}

// entrance returns where a new gem waits, behind so many others, to enter the board at a cell.
func (b *Board) entrance(first Pos, behind int) Pos {
	if b.options.Variant != nil && b.options.Variant.Upward {
		return Pos{b.rows + behind, first.Col}
	}
	return Pos{-1 - behind, first.Col}
}

// modShape applies the mods to a shape, and returns the special that it then earns.
func (t *turn) modShape(s *shape, home spot, colour Colour, special piece) piece {
	if s.lines+s.squares == 0 { // prisms alone
		return special
	}
	t.hit = t.hit.or(s.cells)
	cause := Cause{
		Earns:   special.kind,
		Upright: s.longest.step == stride,
		Colour:  colour,
		Pos:     home.pos(),
		Step:    t.sum.Steps + 1,
	}
	for i := range t.options.Variant.Mods {
		mod := &t.options.Variant.Mods[i]
		if !mod.When(cause) {
			continue
		}
		t.applyMod(mod, cause)
		if mod.Leaves != Empty {
			special = Cell{Colour: colour}.With(mod.Leaves, 0).piece()
			cause.Earns = mod.Leaves
		}
	}
	return special
}

// modFired applies the mods to the specials that have gone off since it last did, and reports whether there were any.
func (t *turn) modFired() bool {
	fresh := t.fired.without(t.modded)
	t.modded = t.fired
	for s := range fresh.all {
		t.modSpecial(s, t.pieces[s], true)
	}
	return fresh.any()
}

func (t *turn) modSpecial(s spot, special piece, firstTime bool) {
	cause := Cause{Fired: special.kind, Colour: special.colour, Pos: s.pos(), Step: t.sum.Steps + 1}
	cause.Gift = t.isGift(special)
	for i := range t.options.Variant.Mods {
		mod := &t.options.Variant.Mods[i]
		if !mod.When(cause) {
			continue
		}
		t.applyMod(mod, cause)
		if mod.Again && firstTime {
			// To append in place would make the compiler move every trial board to the heap.
			t.echoes = slices.Concat(t.echoes, []echo{{s, special}})
		}
	}
}

// fireEchoes adds the specials of the last step that go off again to the one that is beginning.
func (t *turn) fireEchoes() {
	for _, e := range t.echoes {
		t.goOff(e.at, e.special)
		t.modSpecial(e.at, e.special, false)
	}
	t.echoes = t.echoes[:0]
}

func (t *turn) applyMod(mod *Mod, cause Cause) {
	if t.event != nil && !slices.Contains(t.event.Mods, mod.Name) {
		t.event.Mods = append(t.event.Mods, mod.Name)
	}
	for _, strike := range mod.Strikes {
		at := Pos{cause.Pos.Row + strike.Offset.Row, cause.Pos.Col + strike.Offset.Col}
		switch {
		case !at.within(t.rows, t.cols):
		case strike.Kind != ColourBlast:
			t.blast(strike.Kind, spotOf(at), cause.Colour, strike.Kind.area(spotOf(at)))
		case cause.Colour == NoColour:
			t.takeColour(spotOf(at), t.commonest())
		default:
			t.takeColour(spotOf(at), cause.Colour)
		}
	}
	for range mod.Flights {
		t.fly(spotOf(cause.Pos), cause.Colour, mod.Cargo)
	}
}
