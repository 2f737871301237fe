package cabinet

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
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
	l.account.Saves[l.pack.save(name)] = text
	l.Fail(err)
}

// Pin makes a board's name stand for it, whatever the arcade serves under that name now.
func (l *Ledger) Pin(board Board) { l.pinned = board }

// Submit enters the game being settled on a board if it beats the player's
// entry there, and keeps its replay if so. Stars never go down.
func (l *Ledger) Submit(name BoardName, s Score) (improved bool) { return l.SubmitTo(l.board(name), s) }

// SubmitTo is [Ledger.Submit] for a board that is at hand.
func (l *Ledger) SubmitTo(board Board, s Score) (improved bool) {
	key, until := board.Storage(l.Now)
	entry := storage.Entry{Score: s, Replay: l.replay, Until: until, At: time.Now()}
	if board.Level != (Level{}) {
		l.keepBest(board.Level.ProgressKey(), entry)
		l.keepBest(board.Team.Key(board.Level.ProgressKey()), entry)
	}
	return l.keepBest(key, entry)
}

func (l *Ledger) keepBest(key string, entry storage.Entry) (improved bool) {
	old, had := l.account.Scores[key]
	stars := max(entry.Stars, old.Stars)
	improved = !had || entry.Beats(old.Score) || old.Struck && entry.Tier >= old.Tier
	if !improved {
		entry = old
	}
	entry.Stars = stars
	l.account.Scores[key] = entry
	return improved
}

// MarkWon counts a level as won, and enters nothing on any board or total.
func (l *Ledger) MarkWon(name BoardName, tier int) {
	key := l.board(name).Level.ProgressKey()
	entry := l.account.Scores[key]
	entry.Tier = max(entry.Tier, tier)
	l.account.Scores[key] = entry
}

// KeepOpen makes a level [Progress.Opened] for good, wherever it comes to stand among the others.
func (l *Ledger) KeepOpen(name BoardName) {
	if !l.Opened(name) {
		l.account.Scores[l.board(name).Level.ProgressKey()] = storage.Entry{}
	}
}

// Set replaces the player's entry on a board with a total that no one game made.
// A zero score removes the entry.
func (l *Ledger) Set(name BoardName, s Score) {
	key, until := l.board(name).Storage(l.Now)
	switch old := l.account.Scores[key]; {
	case s == Score{}:
		delete(l.account.Scores, key)
	case s != old.Score || old.Struck:
		l.account.Scores[key] = storage.Entry{Score: s, Until: until, At: time.Now()}
	}
}

// Add raises the player's entry on a board by what one game gained. One that an
// operator has struck starts again from nothing.
func (l *Ledger) Add(name BoardName, gain Score) {
	if gain != (Score{}) {
		sum, _ := l.Ranked(name)
		l.Set(name, Score{Tier: sum.Tier + gain.Tier, Points: sum.Points + gain.Points, Stars: sum.Stars + gain.Stars})
	}
}

// Recount brings a cabinet's totals up to date with the scores that are on its boards.
func (l *Ledger) Recount(c *Cabinet) {
	l.rankedOnly = true
	defer func() { l.rankedOnly = false }()
	if c.Solo != nil && c.Solo.Recount != nil {
		c.Solo.Recount(l)
	}
	if c.Match != nil && c.Match.Recount != nil {
		teams := []Team{""}
		if c.Rules.Team {
			teams = l.Teams()
		}
		for _, team := range teams {
			l.AsTeam(team, func() { c.Match.Recount(l) })
		}
	}
}

// AddRegionStar gives the player's region a star, and reports false if they have none.
func (l *Ledger) AddRegionStar() bool {
	if l.Region() == "" {
		return false
	}
	l.Add(Regions.Group(l.Region()), Score{Points: 1})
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
