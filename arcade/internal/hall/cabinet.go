package hall

import (
	"time"

	"gemfall/engine"
)

// Cabinet is one game as the hall needs to know it. It has either Solo or Match.
type Cabinet struct {
	// Name is the word that players and bots type. It never changes.
	Name  string
	Title string
	Rules engine.Rules
	Solo  *Solo
	Match *Match
	// Boards are the cabinet's leaderboards. A Match gets its rating board without asking.
	Boards []Board
	// Queries are the cabinet's own SSH commands.
	Queries []Query
	// BotGap is the least time between the moves of a bot that a player wrote.
	BotGap time.Duration
}

// Solo is a game for one player, which can be paused and is saved as it goes.
// Its functions run while the store waits, so they are quick and only use their arguments.
type Solo struct {
	// Plan sets up a level, or says why it cannot be played. An empty level asks
	// for the one that the player would want next. Changes to the ledger are
	// stored with the start of the game. Plan may also be called as a trial.
	Plan func(ledger *Ledger, level string) (Plan, error)
	// Settle hands out scores, unlocks and rewards when a game ends, a forfeit included.
	Settle func(ledger *Ledger, plan Plan, game *engine.Match) Receipt
	// Recount, if set, brings totals up to date with the scores that they sum.
	// It runs after Settle, and after an operator removes a score.
	Recount func(ledger *Ledger)
}

// Plan is how one game is set up. All but Config is stored beside the game.
type Plan struct {
	// Config is the set-up for the cabinet's rules.
	Config any `json:"-"`
	// Level gives the same level when it is passed to [Solo.Plan] again.
	Level string `json:"level,omitempty"`
	// Title names the game anywhere in the arcade, as in "Level 12".
	Title string `json:"title"`
	// Board is where the result ranks, if anywhere.
	Board string `json:"board,omitempty"`
	// Opponents is the number of seats after the player's that built-in bots take.
	Opponents int  `json:"opponents,omitempty"`
	NoPause   bool `json:"no_pause,omitempty"`
	// Private keeps watchers out.
	Private bool `json:"private,omitempty"`
	// Closes, if set, is when the game is forfeited if it has not ended.
	Closes time.Time `json:"closes,omitzero"`
	// Sealed, if set, is when the replay, and with it the seed, may be seen.
	Sealed time.Time `json:"sealed,omitzero"`
}

// Receipt is what a finished game did for one player.
type Receipt struct {
	// Headline, if set, replaces "You win!" or "You lose". It has up to nine letters.
	Headline string
	// Lines tell of rewards, such as "+120 coins". Each fits 34 cells.
	Lines []string
	// Share is a few short lines to paste to friends.
	Share []string
	// Next is the level to offer after this one, if any.
	Next string
	// Onward, if set, makes going back the first choice and names it, for a
	// cabinet whose own screens lead to the next level.
	Onward string

	// The hall fills in the rest.
	Replay   string
	NewBest  bool
	Rank, Of int
}

// Match is a game for several players, who meet in a room.
type Match struct {
	MinSeats, MaxSeats int
	// Options are what a room's host chooses from. There is at least one, and
	// the first is the usual.
	Options []Option
}

// Option is one way to set up a match, such as a map.
type Option struct {
	Name   string
	Config any
	// Practice marks the option that someone alone with bots gets first.
	Practice bool
}

// Query is an SSH command that reports on a player's progress.
type Query struct {
	Name, Help string
	// Numbered makes the command take a number, as in `level 3`.
	Numbered bool
	// Run returns a struct or a slice of structs, whose JSON names head the columns of the text form.
	Run func(progress Progress, n int) (any, error)
}

func (c *Cabinet) boards() []Board {
	if c.Match == nil {
		return c.Boards
	}
	return append([]Board{{Name: c.Name, Title: c.Title, Unit: "Rating"}}, c.Boards...)
}
