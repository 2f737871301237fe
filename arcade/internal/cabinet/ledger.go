package cabinet

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"slices"
	"time"

	"gemfall/engine"
	"gemfall/storage"
)

// Ledger is progress that is being changed. All changes to one ledger are
// stored together or not at all.
type Ledger struct {
	Progress
	replay string
	err    error
}

// NewLedger edits an account in place. replay is the id of the game being settled, if any.
func NewLedger(world World, account *storage.Account, now time.Time, replay string) *Ledger {
	return &Ledger{Progress: NewProgress(world, account, now), replay: replay}
}

// Fail makes the whole change fail, and so keeps what was stored before.
func (l *Ledger) Fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

// Err returns the first failure.
func (l *Ledger) Err() error { return l.err }

// Save stores a cabinet's own progress under a name, as JSON.
func (l *Ledger) Save(name string, value any) {
	text, err := json.Marshal(value)
	l.account.Saves[name] = text
	l.Fail(err)
}

// Submit enters the game being settled on a board if it beats the player's
// entry there, and keeps its replay if so. Stars never go down.
func (l *Ledger) Submit(board BoardName, s Score) (improved bool) {
	key, until := l.world.Shelf(board, l.Now)
	entry := storage.Score{Tier: s.Tier, Points: s.Points, Replay: l.replay, Until: until, At: time.Now()}
	old, had := l.account.Scores[key]
	if improved = !had || entry.Beats(old) || old.Struck && entry.Tier >= old.Tier; !improved {
		entry = old
	}
	entry.Stars = max(s.Stars, old.Stars)
	l.account.Scores[key] = entry
	return improved
}

// Set replaces the player's entry on a board with a total that no one game made.
// A zero score removes the entry.
func (l *Ledger) Set(board BoardName, s Score) {
	key, until := l.world.Shelf(board, l.Now)
	if s == (Score{}) {
		delete(l.account.Scores, key)
		return
	}
	// A struck total that has no parts to count again stays off its board until it is bettered.
	old := l.account.Scores[key]
	entry := storage.Score{Tier: s.Tier, Points: s.Points, Stars: s.Stars, Until: until, At: time.Now()}
	if entry.Struck = old.Struck && !entry.Beats(old); entry.Beats(old) || old.Beats(entry) || entry.Stars != old.Stars {
		l.account.Scores[key] = entry
	}
}

// Recount brings a cabinet's totals up to date with the scores that are on its boards.
func (l *Ledger) Recount(c *Cabinet) {
	if c.Solo != nil && c.Solo.Recount != nil {
		l.rankedOnly = slices.ContainsFunc(c.Boards, Board.Minor)
		c.Solo.Recount(l)
		l.rankedOnly = false
	}
}

// AddRegionStar gives the player's region a star, and reports false if they have none.
func (l *Ledger) AddRegionStar() bool {
	if l.Region() == "" {
		return false
	}
	board := Regions.Team(l.Region())
	sofar, _ := l.Best(board)
	l.Set(board, Score{Points: sofar.Points + 1})
	return true
}

// DaySeed is the same for everybody on one UTC day. It comes from a secret, so
// the date does not give it away. Each purpose gets a seed of its own.
func (l *Ledger) DaySeed(purpose string) engine.Seed { return l.SeedOn(purpose, l.Now) }

// SeedOn is [Ledger.DaySeed] for another day. Never deal a day that is still to come.
func (l *Ledger) SeedOn(purpose string, day time.Time) engine.Seed {
	mac := hmac.New(sha256.New, l.world.Secret())
	mac.Write([]byte(purpose + " " + day.UTC().Format(time.DateOnly)))
	return engine.Seed(mac.Sum(nil))
}

// previewSave marks a designer's throwaway account.
const previewSave = "preview"

// OpenEverything unlocks every level, for a designer's preview.
func (l *Ledger) OpenEverything() { l.Save(previewSave, true) }

// OpenedKey is where an account notes that it had opened a level before the levels changed.
func OpenedKey(board BoardName) string { return "opened/" + string(board) }

// Opened reports whether a level is open whatever the present scores say.
func (p Progress) Opened(board BoardName) bool {
	_, noted := p.account.Scores[OpenedKey(board)]
	return noted || p.EverythingOpen()
}

// EverythingOpen reports whether no level of a file that can be replaced is locked.
func (p Progress) EverythingOpen() bool { return p.account.Saves[previewSave] != nil }

// Pass counts a level as won, and enters nothing on any board or total.
func (l *Ledger) Pass(board BoardName, tier int) {
	key, _ := l.world.Shelf(board, l.Now)
	if old := l.account.Scores[key]; old.Tier < tier {
		l.account.Scores[key] = storage.Score{Tier: tier, Struck: true}
	}
}

// Add raises the player's entry on a board by what one game gained. One that an
// operator has struck starts again from nothing.
func (l *Ledger) Add(name BoardName, gain Score) {
	key, _ := l.world.Shelf(name, l.Now)
	if gain == (Score{}) {
		return
	} else if l.account.Scores[key].Struck {
		delete(l.account.Scores, key)
	}
	sum, _ := l.Best(name)
	l.Set(name, Score{Tier: sum.Tier + gain.Tier, Points: sum.Points + gain.Points, Stars: sum.Stars + gain.Stars})
}
