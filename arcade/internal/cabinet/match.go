package cabinet

import (
	"slices"

	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Match is a game for several players, who meet in a room.
type Match struct {
	// Title is the [Plan.Title] of each match.
	Title              words.Ref
	MinSeats, MaxSeats int
	// Options are what a room's host chooses from. There is at least one, and
	// the first is the usual.
	Options []Option
	// Ladder lists the named opponents, weakest first. Beating one opens the next.
	Ladder []Opponent
	// Slow, if set, lets two players take their turns over days.
	Slow *Slow
}

// Option is one way to set up a match, such as a map.
type Option struct {
	Name   words.Text
	Config any
	// Practice marks the option that someone alone with bots gets, on the ladder too.
	Practice bool
}

// PracticeOption is the index of the option for playing bots.
func (m *Match) PracticeOption() int {
	return max(slices.IndexFunc(m.Options, func(o Option) bool { return o.Practice }), 0)
}

// Opponent is a built-in bot, such as one rung of a ladder.
type Opponent struct {
	// Name is one word of up to 10 letters. It never changes.
	Name string
	// Aliases name its copies in one room.
	Aliases []string
	// Rating is what [Simulation.RoundRobin] measures.
	Rating int
	// Grade is a word on its strength, such as "easy", and Rung its place on the ladder, from 1. The arcade sets them.
	Grade words.Text
	Rung  int
	// Style says how it plays, in up to 34 cells.
	Style words.Text
	// Greeting is said before a match, and Beaten after losing one. Each has up to 60 cells.
	Greeting, Beaten words.Text
	NewBot           func(rng *engine.Rand) engine.Bot
}

// Rung returns an opponent of the ladder by its place, from 1, or the last if there are fewer.
func (m *Match) Rung(n int) Opponent {
	n = min(n, len(m.Ladder))
	bot := m.Ladder[n-1]
	bot.Rung, bot.Grade = n, words.Format("rung %d", n)
	return bot
}

// plainBots have names enough to fill every other seat. Their ratings never
// change, which anchors those of players' bots.
var plainBots = [...]Opponent{
	engine.Easy:   {Name: "Pebble", Grade: "easy", Aliases: []string{"Chalk", "Flint"}, Rating: 900},
	engine.Medium: {Name: "Quartz", Grade: "medium", Aliases: []string{"Jasper", "Agate"}, Rating: 1200},
	engine.Hard:   {Name: "Onyx", Grade: "hard", Aliases: []string{"Zircon", "Gneiss"}, Rating: 1500},
}

// PlainBot returns the rules' own bot of a strength.
func (c *Cabinet) PlainBot(strength engine.Strength) Opponent {
	bot := plainBots[strength]
	bot.NewBot = func(rng *engine.Rand) engine.Bot { return c.Rules.NewBot(strength, rng) }
	return bot
}
