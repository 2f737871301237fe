// Package arena is Bubble Arena's place in the arcade: its maps as options, its
// ladder, what it earns, and its simulation.
//
// It decides nothing about a game, which is the business of gemfall/engine/arena,
// and knows no screen.
package arena

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// New returns the cabinet. Its options are [arena.Maps], in that order.
func New() *cabinet.Cabinet {
	match := &cabinet.Match{Title: title, MinSeats: 2, MaxSeats: engine.MaxSeats, Ladder: ladder()}
	var names []string
	for _, m := range arena.Maps() {
		option := cabinet.Option{Name: words.Lookup(m.Name), Config: m, Practice: m.Practice}
		match.Options = append(match.Options, option)
		names = append(names, m.Name)
	}
	return &cabinet.Cabinet{
		Name: "arena", Title: "Bubble Arena", Rules: arena.Rules, Match: match,
		SumUp: sumUp, Badges: badges, Tasks: tasks, Phrases: names, Simulate: simulate,
	}
}

var title = words.Fixed("arena", "Bubble Arena")
