// Package versus is the place of Versus in the arcade: its set-ups, its ladder,
// what it earns and its simulation. It decides nothing about a match, which is
// for the rules, and knows no screen.
package versus

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/versus"
)

// SetUp is a kind of match that a room's host can choose.
type SetUp struct {
	Name, About words.Text
	config      versus.Config
}

// SetUps are in the order of the cabinet's options.
var SetUps = [...]SetUp{
	{
		"Standard", "Two minutes. Attacks count double in the last 30 seconds.",
		versus.Standard(),
	}, {
		"Sprint", "One minute, and attacks count double all the way.",
		versus.Config{Seconds: 60, Frenzy: 60, Colours: 6},
	}, {
		"Avalanche", "Two minutes with only five colours: long chains and heavy falls.",
		versus.Config{Seconds: 120, Frenzy: 30, Colours: 5},
	}, {
		"Marathon", "Five minutes, which few survive. Attacks count double in the last.",
		versus.Config{Seconds: 300, Frenzy: 60, Colours: 6},
	},
}

// Cabinet returns the Versus cabinet.
func Cabinet() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name: "versus", Title: "Versus", Rules: versus.Rules, BotGap: time.Second / 2,
		Match: &cabinet.Match{
			Title: title, MinSeats: 2, MaxSeats: engine.MaxSeats,
			Options: options(), Ladder: ladder(),
		},
		NewObserver: newObserver,
		SumUp:       sumUp, Badges: badges, Tasks: tasks, Review: coach.Versus.Review, Simulate: simulate,
	}
}

func options() (options []cabinet.Option) {
	for _, setUp := range SetUps {
		options = append(options, cabinet.Option{Name: setUp.Name, Config: setUp.config})
	}
	return options
}

var title = words.Fixed("versus", "Versus")
