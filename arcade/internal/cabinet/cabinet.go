// Package cabinet is the contract between a game and the arcade: how it is set
// up, what it earns and where it ranks. Each sub-package keeps it for one game.
//
// It knows no screen, no visit and no particular game.
package cabinet

import (
	"io"
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Cabinet is one game's place in the arcade. It has either Solo or Match.
type Cabinet struct {
	// Name is the word that players and bots type. It never changes.
	Name  string
	Title words.Text
	Rules engine.Rules
	Solo  *Solo
	Match *Match
	// Pack is set by [AsPack].
	Pack *Pack
	// Format, if set, makes this the solo cabinet in which players' own levels are played. It needs [Solo.LevelOf].
	Format Format
	// Raiding, if set, makes this the solo cabinet of the week's raid.
	Raiding *Raiding
	// Boards are the cabinet's leaderboards. One that is [Cabinet.Rated] gets its rating board without asking.
	Boards []Board
	// Queries are the cabinet's own SSH commands.
	Queries []Query
	// BotGap is the least time between the moves of a bot that a player wrote.
	BotGap time.Duration

	// SumUp, if set, adds what only the cabinet can tell to each seat's facts.
	SumUp func(game *engine.Match, seats []Facts)
	// NewObserver, if set, makes what follows a game as it is played. SumUp gets it back from [Observed].
	NewObserver func() engine.Observer
	// Badges are earned once and kept. Tasks are drawn from for a day.
	Badges, Tasks []Feat
	// Review, if set, judges one seat's moves. It gives the same answer every time.
	Review func(record engine.Record, seat engine.Seat) (Review, error)

	// Phrases lists the English of data files and of the engine that is shown through [words.Lookup], for translators.
	Phrases []string

	// Simulate, if set, serves `gemfall simulate`.
	Simulate func(Simulation) error
	// Check, if set, serves `gemfall check` for files whose names end in CheckExt.
	Check    func(name string, file io.Reader, out io.Writer) error
	CheckExt string
}

// Rated reports whether the cabinet's games move ratings.
func (c *Cabinet) Rated() bool { return c.Match != nil && c.Match.Settle == nil }

// RatingBoard is where the players of a [Match] rank. One that is not rated lists a board of this name itself.
func (c *Cabinet) RatingBoard() BoardName { return BoardName(c.Name) }

// LevelOn returns the level behind one of the cabinet's boards, or none.
func (c *Cabinet) LevelOn(name BoardName) Level {
	for i := range c.Boards {
		if c.Boards[i].Name == name {
			return c.Boards[i].Level
		}
	}
	return Level{}
}

// Pace says how a race keeps in step with a game, which is [NoRace] if there can be none. c may be nil.
func (c *Cabinet) Pace(plan Plan) Pace {
	if c == nil || c.Solo == nil || c.Solo.Race == nil || plan.Retry != "" {
		return NoRace
	}
	return c.Solo.Race(plan.Level)
}

// Query is an SSH command that reports on a player's progress.
type Query struct {
	Name string
	Help words.Text
	// Numbered makes the command take a number, as in `level 3`.
	Numbered bool
	// Run returns a struct or a slice of structs, whose JSON names head the columns of the text form.
	Run func(progress Progress, n int) (any, error)
}

// Review is a judgement of one seat's play.
type Review struct {
	// Accuracy is a percentage.
	Accuracy int          `json:"accuracy"`
	Moves    []JudgedMove `json:"moves"`
	// Detail is the cabinet's own, for its review screen.
	Detail any `json:"-"`
}

// JudgedMove sets a move beside the best that could have been seen.
type JudgedMove struct {
	// Input is the move's index in the record.
	Input  int    `json:"input"`
	Played string `json:"played"`
	Best   string `json:"best"`
	// Loss is how much of the best move's worth was given away, as a percentage.
	Loss int `json:"loss"`
}
