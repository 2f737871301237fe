package expedition

import (
	"slices"

	"gemfall/engine/match3"
)

// PerkID names a perk in moves, views and records. It never changes.
type PerkID string

// Family is a group of perks that feed each other.
type Family string

// The families.
const (
	Stripes  Family = "stripes"
	Bombs    Family = "bombs"
	Seekers  Family = "seekers"
	Cascades Family = "cascades"
	Colours  Family = "colours"
	Supplies Family = "supplies"
)

// Families lists them in the order of [Perks].
func Families() []Family { return []Family{Stripes, Bombs, Seekers, Cascades, Colours, Supplies} }

// Perk is a rule that a run can gain.
type Perk struct {
	ID PerkID
	// Name has up to 10 cells, and Text up to 70.
	Name, Text string
	Family     Family
	// Rare perks are the prize of the hard way, and of a boss.
	Rare bool
	// Unlock is how many boards a player must have cleared, in all runs, to be offered it.
	Unlock int
	// Every, if not 0, has it act after every so many moves of a board.
	Every int

	// mod acts within a cascade, if it has a When.
	mod match3.Mod
	// terms changes the run's numbers.
	terms func(*terms)
	// open is done as each board begins.
	open func(*turn)
	// then is done after a move, at most once, if Every and when allow it.
	when func(*turn) bool
	then func(*turn)
}

// catalogue is never changed, so games share its entries.
var catalogue = slices.Concat(
	family(Stripes, stripePerks),
	family(Bombs, bombPerks),
	family(Seekers, seekerPerks),
	family(Cascades, cascadePerks),
	family(Colours, colourPerks),
	family(Supplies, supplyPerks),
)

func family(name Family, perks []*Perk) []*Perk {
	for _, perk := range perks {
		perk.Family, perk.mod.Name = name, string(perk.ID)
	}
	return perks
}

// Perks lists every perk, a family at a time.
func Perks() []Perk {
	perks := make([]Perk, len(catalogue))
	for i, perk := range catalogue {
		perks[i] = *perk
	}
	return perks
}

// PerkOf looks a perk up.
func PerkOf(id PerkID) (Perk, bool) {
	i := indexOf(catalogue, id)
	if i < 0 {
		return Perk{}, false
	}
	return *catalogue[i], true
}

func indexOf(perks []*Perk, id PerkID) int {
	return slices.IndexFunc(perks, func(p *Perk) bool { return p.ID == id })
}

// perksOf takes ids that have been checked.
func perksOf(ids []PerkID) []*Perk {
	perks := make([]*Perk, len(ids))
	for i, id := range ids {
		perks[i] = catalogue[indexOf(catalogue, id)]
	}
	return perks
}

func idsOf(perks []*Perk) []PerkID {
	ids := make([]PerkID, len(perks))
	for i, perk := range perks {
		ids[i] = perk.ID
	}
	return ids
}

// variantOf returns the house rules that perks add up to.
func variantOf(held []*Perk, t terms) *match3.Variant {
	variant := &match3.Variant{Upward: t.upward}
	for _, perk := range held {
		if perk.mod.When != nil {
			variant.Mods = append(variant.Mods, perk.mod)
		}
	}
	return variant
}

// These are the causes that several mods share.

func fired(kind match3.Kind) func(match3.Cause) bool {
	return func(c match3.Cause) bool { return c.Fired == kind }
}

func isStripe(kind match3.Kind) bool { return kind == match3.RowStripe || kind == match3.ColumnStripe }

func stripeFired(c match3.Cause) bool { return isStripe(c.Fired) }

func isShape(c match3.Cause) bool { return c.Fired == match3.Empty }

// isOwn is true of a shape that the player's swap made.
func isOwn(c match3.Cause) bool { return isShape(c) && c.Step == 1 }

func isThree(c match3.Cause) bool { return isShape(c) && c.Earns == match3.Empty }

func fromStep(step int) func(match3.Cause) bool {
	return func(c match3.Cause) bool { return isShape(c) && c.Step >= step }
}

func threeOf(colour match3.Colour) func(match3.Cause) bool {
	return func(c match3.Cause) bool { return isThree(c) && c.Colour == colour }
}

func strikes(kinds ...match3.BlastKind) (list []match3.Strike) {
	for _, kind := range kinds {
		list = append(list, match3.Strike{Kind: kind})
	}
	return list
}
