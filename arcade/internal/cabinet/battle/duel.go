package battle

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// Duel returns the cabinet in which two players battle.
func Duel() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name: "duel", Title: "Duel", Rules: battle.Duel,
		Match: &cabinet.Match{
			Title:    duelTitle,
			MinSeats: 2, MaxSeats: 2, Ladder: ladder,
			Options: []cabinet.Option{{Name: "Classic", Config: battle.NewDuel()}},
		},
		SumUp: sumUp(battle.Duel), Badges: duelBadges, Tasks: duelTasks, Simulate: simulateDuel,
	}
}

var duelTitle = words.Fixed("duel", "Duel")
