// Package result is a finished game as plain facts, for the settlers that turn
// them into progress, ratings and rewards. It knows none of those.
package result

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/storage"
)

// Game is a finished game that is being settled.
type Game struct {
	ID      string
	Cabinet *cabinet.Cabinet
	Plan    cabinet.Plan
	// Quick is true of a match that the lobby paired.
	Quick bool
	// Outdated is true if the level has changed since the game began. The plan then has no level and no board.
	Outdated bool
	Ended    time.Time
	Seats    []Seat
	// Sheets are the settlers' to change, and Mailed lists whose inboxes they have written to.
	Sheets *storage.Sheets
	Mailed []who.Player
}

// Seat is one contestant's part in it.
type Seat struct {
	who.Contestant
	Facts cabinet.Facts
	// Account is the settlers' to change, through Ledger where that will do. It is
	// nil for a built-in bot. A guest's, or one deleted during the match, is not stored.
	Account *storage.Account
	Ledger  *cabinet.Ledger
	// Before is the entry on the plan's board before any settler ran.
	Before  cabinet.Score
	Receipt cabinet.Receipt
}

// Settler makes one kind of change for every seat. The database's writer waits
// for it, and stores all settlers' changes together or none.
type Settler func(*Game)

// Players yields the seats that have an account.
func (g *Game) Players(yield func(*Seat) bool) {
	for i := range g.Seats {
		if g.Seats[i].Account != nil && !yield(&g.Seats[i]) {
			return
		}
	}
}

// ReplayFor is the id under which a seat can find the game again, or "" if it is not kept for them.
func (g *Game) ReplayFor(seat *Seat) string {
	if seat.Player.Account() == 0 || g.Plan.Unlisted {
		return ""
	}
	return g.ID
}
