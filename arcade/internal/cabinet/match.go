package cabinet

import (
	"cmp"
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
	// Reached, if set, makes the options levels, in their order. It lists those
	// that a host may choose, and gives the one that they would want next.
	Reached func(Progress) (open []int, next int)
	// Settle and Recount, if set, take the place of a rating, and are as those of a
	// [Solo]. If the rules are for a team, the ledger is the team's.
	Settle  func(ledger *Ledger, plan Plan, facts Facts) Receipt
	Recount func(ledger *Ledger)
	// Slow, if set, lets two players take their turns over days.
	Slow *Slow
}

// Option is one way to set up a match, such as a map.
type Option struct {
	Name   words.Text
	Config any
	// Practice marks the option that someone alone with bots gets, on the ladder too.
	Practice bool
	// Level, Title and Board are set for a level, and go into its [Plan].
	Level string
	Title words.Ref
	Board BoardName
}

// HasLevels reports whether the options are levels, so that a win leads to the next.
func (m *Match) HasLevels() bool { return m.Reached != nil }

// Choices lists the options that a host may choose, and gives the usual one.
func (m *Match) Choices(host Progress) (open []int, usual int) {
	if m.HasLevels() {
		return m.Reached(host)
	}
	for option := range m.Options {
		open = append(open, option)
	}
	return open, 0
}

// MayChoose refuses an option that a host has not reached.
func (m *Match) MayChoose(host Progress, option int) error {
	if option < 0 || option >= len(m.Options) {
		return words.Error("there is no such set-up")
	}
	if open, _ := m.Choices(host); !slices.Contains(open, option) {
		return words.Errorf("you have not reached level %s yet", m.Options[option].Level)
	}
	return nil
}

// FindLevel returns the option that is the level which a player names.
func (m *Match) FindLevel(level string) (option int, err error) {
	option = slices.IndexFunc(m.Options, func(o Option) bool { return o.Level == level })
	if option < 0 {
		first, last := m.Options[0].Level, m.Options[len(m.Options)-1].Level
		return 0, words.Errorf("there is no level %.20q; the first is %s and the last %s", level, first, last)
	}
	return option, nil
}

// After returns the option that a room goes on to after a match.
func (m *Match) After(option int, outcome *engine.Outcome) int {
	if m.HasLevels() && slices.ContainsFunc(outcome.Results, func(r engine.Result) bool { return r.Won }) {
		return min(option+1, len(m.Options)-1)
	}
	return option
}

var standIn = words.Define("match.stand-in", func(words.Ref) words.Text {
	return "A bot takes your seat, and you have no part in a win."
})

// MatchPlan is the plan of a match with one of the cabinet's options.
func (c *Cabinet) MatchPlan(option int) Plan {
	o := c.Match.Options[option]
	plan := Plan{
		Config:  o.Config,
		Level:   o.Level,
		Title:   cmp.Or(o.Title, c.Match.Title),
		Board:   cmp.Or(o.Board, c.RatingBoard()),
		Content: c.LevelOn(o.Board),
	}
	if c.Rules.Team {
		plan.Stake = standIn
	}
	return plan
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
