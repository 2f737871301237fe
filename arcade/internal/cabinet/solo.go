package cabinet

import (
	"encoding/json"
	"strings"
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Solo is a game for one player, which can be paused and is saved as it goes.
// Its functions are quick and use only their arguments.
type Solo struct {
	// Plan sets up a level, or says why it cannot be played. An empty level asks
	// for the one that the player would want next. Changes to the ledger are
	// stored with the start of the game. Plan may also be called as a trial.
	Plan func(ledger *Ledger, level string) (Plan, error)
	// Settle hands out scores, unlocks and rewards when a game ends, a forfeit
	// included. The database's writer waits for it.
	Settle func(ledger *Ledger, plan Plan, facts Facts) Receipt
	// Recount, if set, brings totals up to date with the scores that they sum.
	// It runs after Settle, after an operator removes a score, and for everyone when the levels change.
	Recount func(ledger *Ledger)
	// LevelOf tells which level a record was played on, from its config alone. A cabinet whose boards have
	// levels needs it.
	LevelOf func(config json.RawMessage) (Level, error)
	// Daily, if set, is what the cabinet has new each day.
	Daily *Daily
	// Race, if set, says whether a finished level can be raced, and how.
	Race func(level string) Pace
}

// Daily is a level that changes each day, as the Today page lists it.
type Daily struct {
	Title words.Text
	// Period, if set to [Week], makes it last that long. It then earns its ticket once, and no day waits for it.
	Period time.Duration
	// Level names one day's level for [Solo.Plan], so that an action belongs to the day that its screen showed.
	Level func(day time.Time) string
	// Done reports whether the player has finished that of [Progress.Now].
	Done func(Progress) bool
	// Streak, if set, counts the days in a row that the cabinet has noted itself.
	Streak func(Progress) int
}

// Pace is how a race's ghost keeps in step with the player.
type Pace int

// The paces.
const (
	NoRace Pace = iota
	ByMove
	ByTime
)

// Plan is how one game is set up. All but Config is stored beside the game.
type Plan struct {
	// Config is the set-up for the cabinet's rules.
	Config any `json:"-"`
	// Level gives the same level when it is passed to [Solo.Plan] again.
	Level string `json:"level,omitempty"`
	// Title names the game anywhere in the arcade, as in "Level 12".
	Title words.Ref `json:"title"`
	// Board is where the result ranks, if anywhere.
	Board BoardName `json:"board,omitempty"`
	// Day is the start of the UTC day that a [Daily] level is of. Such a game counts for no other day's tasks.
	Day time.Time `json:"day,omitzero"`
	// Opponents is the number of seats after the player's that built-in bots take.
	Opponents int  `json:"opponents,omitempty"`
	NoPause   bool `json:"no_pause,omitempty"`
	// CountsIn shows the game for 3, 2, 1 before it starts. It needs NoPause.
	CountsIn bool `json:"counts_in,omitempty"`
	// Test marks a maker's run of their own draft, which one key leaves.
	Test bool `json:"test,omitempty"`
	// Private keeps watchers out.
	Private bool `json:"private,omitempty"`
	// Endless marks one stretch of a game without end, which is left out of the player's history and count of games.
	Endless bool `json:"unlisted,omitempty"`
	// Closes, if set, is when the game is forfeited if it has not ended.
	Closes time.Time `json:"closes,omitzero"`
	// Sealed, if set, is when the replay, and with it the seed, may be seen.
	Sealed time.Time `json:"sealed,omitzero"`

	// Timed says that a clock runs which a pause stops.
	Timed bool `json:"timed,omitempty"`
	// Stake, if set, is a sentence on what giving up costs beyond the moves made.
	// It must stand alone, since it also goes with the offer to resume.
	Stake words.Ref `json:"stake,omitzero"`
	// Again, if set, names playing once more, as in "Practise".
	Again words.Ref `json:"again,omitzero"`

	// Race is the code of the race that the game is a run of, and Retry the replay
	// that it plays on from. The hall sets them, and the cabinet's Settle never sees such a game.
	Race  string `json:"race,omitempty"`
	Retry string `json:"retry,omitempty"`
	// Slow is the code of the slow game that this is. The hall sets it.
	Slow string `json:"slow,omitempty"`
	// Lent marks a level that is played as a contest holds it, and counts for that alone.
	Lent bool `json:"lent,omitempty"`
	// Content is the level as it was when the game began, if it has a board of its own.
	Content Level `json:"content,omitzero"`
	// Seat is the player's in such a game.
	Seat engine.Seat `json:"seat,omitempty"`
}

// SkipsProgress reports whether the game's seed was known before it began, or its
// level lent, so that it can earn nothing of the cabinet's.
func (p Plan) SkipsProgress() bool { return p.Race != "" || p.Retry != "" || p.Lent }

// Replayed keeps of a plan what says how a game is played, and drops what it could earn.
func (p Plan) Replayed() Plan {
	return Plan{Level: p.Level, Title: p.Title, NoPause: p.NoPause, CountsIn: p.CountsIn, Timed: p.Timed}
}

// TypedLevel is the level as people name it: by its number, where it has a board of its own.
func (p Plan) TypedLevel() string {
	if i := strings.LastIndex(string(p.Board), ":"); i >= 0 && p.Content != (Level{}) && !p.Lent {
		return string(p.Board[i+1:])
	}
	if name, _, dated := strings.Cut(p.Level, ":"); dated && !p.Day.IsZero() {
		return name
	}
	return p.Level
}

// Receipt is what a finished game did for one player.
type Receipt struct {
	// Headline, if set, replaces "You win!" or "You lose". It has up to nine letters.
	Headline words.Text
	// Shortfall says how near a loss was, as in "1 crate left", in up to 22 cells.
	// A game that has one is given no rank and is no new best.
	Shortfall words.Text
	// Lines tell of rewards, such as "+120 coins". Each fits 34 cells.
	Lines []words.Text
	// Share is a few short lines to paste to friends. The line that connects is added.
	Share []words.Text
	// Next is the level to offer after this one, if any.
	Next string
	// NextLabel, if set, names that in place of "Next level".
	NextLabel words.Text
	// Like is the code of a made level that the player may now like.
	Like string
	// Continue starts Next at once, in the same scene and with no result card.
	Continue bool
	// Onward, if set, makes going back the first choice and names it, for a
	// cabinet whose own screens lead to the next level.
	Onward words.Text

	// The hall fills in the rest. Earned names badges and tasks, and Beaten is a rung of a ladder.
	Earned  []words.Text
	Beaten  int
	Moments []Moment
	Replay  string
	Board   BoardName
	NewBest bool
	// Contests names those in which this is the player's best game.
	Contests []string
	// Repeat marks a run of a race on a board that the player had seen before.
	Repeat bool
	// Reason, if set, replaces the one that the rules gave.
	Reason engine.Reason
	// Record is how the player stands with the other, after a match between two.
	Record   words.Text
	Rank, Of int
}
