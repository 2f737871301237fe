// Package result is a finished game as plain facts, for the settlers that turn
// them into progress, ratings and rewards. It knows none of those.
package result

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/engine"
	"gemfall/storage"
)

// Game is a finished game that is being settled.
type Game struct {
	ID      string
	Cabinet *cabinet.Cabinet
	Plan    cabinet.Plan
	// Quick is true of a match that the lobby paired.
	Quick bool
	// Team is set if the rules are for one. Whoever left counts in it as a bot.
	Team cabinet.Team
	// Board is where the game ranks, on the edition that it began with.
	Board cabinet.Board
	// Setup is how the game was dealt.
	Setup   engine.Setup
	Started time.Time
	Ended   time.Time
	Seats   []Seat
	// Tx stores the result. It is nil if only guests played.
	Tx *storage.Tx
}

// Seat is one contestant's part in it.
type Seat struct {
	who.Contestant
	Facts cabinet.Facts
	// Account is the settlers' to change, through Ledger where that will do. It is
	// nil for a built-in bot. A guest's, or one deleted during the match, is not stored.
	Account *storage.Account
	Ledger  *cabinet.Ledger
	// Before is the player's progress as the game found it, and After as its score or rating left it.
	Before, After cabinet.Progress
	Receipt       cabinet.Receipt
}

// Settler makes one kind of change for every seat. It reads the facts and its own
// state, and nothing that another settler writes, so their order does not matter.
// The database's writer waits for it, and stores all their changes together or none.
type Settler func(*Game)

// Players yields the seats that have an account.
func (g *Game) Players(yield func(*Seat) bool) {
	for i := range g.Seats {
		if g.Seats[i].Account != nil && !yield(&g.Seats[i]) {
			return
		}
	}
}

// Stored reports whether a seat's changes are, so that rows may name its account.
func (g *Game) Stored(seat *Seat) bool { return g.Tx != nil && g.Tx.Exists(seat.Player.Account()) }

// Score is how a seat ranks where any win is above any loss.
func (s *Seat) Score() cabinet.Score { return ScoreOf(s.Facts.Result) }

// ScoreOf is [Seat.Score] for any result.
func ScoreOf(r engine.Result) cabinet.Score {
	score := cabinet.Score{Points: r.Score, Stars: r.Stars}
	if r.Won {
		score.Tier = 1
	}
	return score
}

// ReplayFor is the id under which a seat can find the game again, or "" if it is not kept for them.
func (g *Game) ReplayFor(seat *Seat) string {
	if seat.Player.Account() == 0 || g.Plan.Endless || g.Plan.Retry != "" {
		return ""
	}
	return g.ID
}
