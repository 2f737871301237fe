package expedition

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// PerkActed is a perk acting after a move, or as a board opens. What it did comes
// next. One that acts within a cascade is named in [match3.Cleared.Mods] instead.
type PerkActed struct{ Perk PerkID }

// Entered is the player setting out by a way. The new board's events follow.
type Entered struct{ Way Way }

// BoardCleared follows the move that met a board's last goal.
type BoardCleared struct {
	// Left is the moves that were left, and Carried those of them that are carried on.
	Left, Carried int
}

// Took is the player answering an offer. Perk is empty if they took none, and Dropped if they gave none up.
type Took struct{ Perk, Dropped PerkID }

// PerksIn returns the perks that an event shows acting.
func PerksIn(event engine.Event) (perks []PerkID) {
	switch e := event.(type) {
	case PerkActed:
		perks = append(perks, e.Perk)
	case match3.Cleared:
		for _, name := range e.Mods {
			perks = append(perks, PerkID(name))
		}
	}
	return perks
}
