package engine

import (
	"encoding/json"
	"fmt"
)

// Rules describes one kind of game.
type Rules struct {
	// Name identifies the rules in records.
	Name string
	// Version rises whenever the same record would play out differently. New
	// keeps playing every earlier version, so that stored replays stay good.
	Version int
	// Team is true if the seats play together against the game. A seat that is given up
	// then keeps its turns, for a stand-in to play, until every seat has been.
	Team bool
	// New starts a game. A set-up may come from a file, so New checks all of it.
	New func(Setup) (Game, error)
	// NewBot makes a built-in player that draws its whims from rng.
	NewBot func(strength Strength, rng *Rand) Bot
}

// Setup is everything that a game starts from.
type Setup struct {
	Version int  `json:"version"`
	Seed    Seed `json:"seed"`
	Seats   int  `json:"seats"`
	// Config is the game's own: a level, a map, a loadout. It holds the content
	// itself, not a reference, so that changing the content breaks no replay.
	Config json.RawMessage `json:"config"`
}

// Start begins a game under the newest version of the rules, freezing config as JSON.
func (r Rules) Start(seed Seed, seats int, config any) (*Match, error) {
	frozen, err := json.Marshal(config)
	if err != nil {
		return nil, fmt.Errorf("freezing the set-up: %w", err)
	}
	return r.begin(Setup{Version: r.Version, Seed: seed, Seats: seats, Config: frozen})
}

func (r Rules) begin(setup Setup) (*Match, error) {
	if setup.Version < 1 || setup.Version > r.Version {
		return nil, fmt.Errorf(
			"%s rules version %d is unknown: this build plays up to version %d",
			r.Name,
			setup.Version,
			r.Version,
		)
	}
	if setup.Seats < 1 || setup.Seats > MaxSeats {
		return nil, fmt.Errorf("a game has 1 to %d seats, not %d", MaxSeats, setup.Seats)
	}
	game, err := r.New(setup)
	if err != nil {
		return nil, err
	}
	return &Match{game: game, status: game.Status(), record: Record{Game: r.Name, Setup: setup, Inputs: []Input{}}}, nil
}
