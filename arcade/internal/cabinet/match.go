package cabinet

import (
	"slices"

	"gemfall/engine"
)

// Match is a game for several players, who meet in a room.
type Match struct {
	MinSeats, MaxSeats int
	// Options are what a room's host chooses from. There is at least one, and
	// the first is the usual.
	Options []Option
	// Ladder lists the named opponents, weakest first. Beating one opens the next.
	Ladder []Opponent
}

// Option is one way to set up a match, such as a map.
type Option struct {
	Name   string
	Config any
	// Practice marks the option that someone alone with bots gets, on the ladder too.
	Practice bool
}

// PracticeOption is the index of the option for playing bots.
func (m *Match) PracticeOption() int {
	return max(slices.IndexFunc(m.Options, func(o Option) bool { return o.Practice }), 0)
}

// Opponent is one rung of a ladder.
type Opponent struct {
	// Name is one word of up to 10 letters. It never changes.
	Name string
	// Rating is what [Simulation.RoundRobin] measures.
	Rating int
	// Style says how it plays, in up to 34 cells.
	Style string
	// Greeting is said before a match, and Beaten after losing one. Each has up to 60 cells.
	Greeting, Beaten string
	NewBot           func(rng *engine.Rand) engine.Bot
}
