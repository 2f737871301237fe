package hall

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"time"

	"gemfall/engine"
	"gemfall/storage"
)

// Score is a player's entry on a board. Tier ranks before Points: a cabinet uses
// it to put any win above any loss, or stars above points.
type Score struct{ Tier, Points, Stars int }

// Progress is one player's standing at one moment. It is cheap to get and never changes.
type Progress struct {
	// Now is in UTC. While a game is settled it is when that game began.
	Now     time.Time
	hall    *Hall
	account *storage.Account
}

// Best returns the player's entry on a board, if they have one.
func (p Progress) Best(board string) (Score, bool) {
	s, ok := p.stored(board)
	return Score{s.Tier, s.Points, s.Stars}, ok
}

func (p Progress) stored(board string) (storage.Score, bool) {
	key, _ := p.hall.place(board, p.Now)
	s, ok := p.account.Scores[key]
	return s, ok
}

// Load decodes what a cabinet saved under a name, and leaves into alone if
// nothing was. It parses JSON, so a screen calls it when it appears, not as it draws.
func (p Progress) Load(name string, into any) error {
	text, ok := p.account.Saves[name]
	if !ok {
		return nil
	}
	if err := json.Unmarshal(text, into); err != nil {
		return fmt.Errorf("reading saved %s progress: %w", name, err)
	}
	return nil
}

// Region is the region that the player plays for, or "".
func (p Progress) Region() string { return p.account.Region }

// Ledger is progress that is being changed. All changes to one ledger are
// stored together or not at all.
type Ledger struct {
	Progress
	replay string // the game being settled
	err    error
}

func (h *Hall) ledger(account *storage.Account, now time.Time) *Ledger {
	return &Ledger{Progress: Progress{Now: now.UTC(), hall: h, account: account}}
}

// Fail makes the whole change fail, and so keeps what was stored before.
func (l *Ledger) Fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

// Save stores a cabinet's own progress under a name, as JSON.
func (l *Ledger) Save(name string, value any) {
	text, err := json.Marshal(value)
	l.account.Saves[name] = text
	l.Fail(err)
}

// Submit enters the game being settled on a board if it beats the player's
// entry there, and keeps its replay if so. Stars never go down.
func (l *Ledger) Submit(board string, s Score) (improved bool) {
	key, until := l.hall.place(board, l.Now)
	entry := storage.Score{Tier: s.Tier, Points: s.Points, Replay: l.replay, Until: until}
	old, had := l.account.Scores[key]
	if improved = !had || entry.Beats(old); !improved {
		entry = old
	}
	entry.Stars = max(s.Stars, old.Stars)
	l.account.Scores[key] = entry
	return improved
}

// Set replaces the player's entry on a board with a total that no one game made.
// A zero score removes the entry.
func (l *Ledger) Set(board string, s Score) {
	key, until := l.hall.place(board, l.Now)
	if s == (Score{}) {
		delete(l.account.Scores, key)
		return
	}
	l.account.Scores[key] = storage.Score{Tier: s.Tier, Points: s.Points, Stars: s.Stars, Until: until}
}

// AddRegionStar gives the player's region a star, and reports false if they have none.
func (l *Ledger) AddRegionStar() bool {
	if l.Region() == "" {
		return false
	}
	board := Regions.teamPrefix() + l.Region()
	l.Set(board, Score{Points: l.account.Scores[board].Points + 1})
	return true
}

// DaySeed is the same for everybody on one UTC day. It comes from a secret, so
// the date does not give it away. Each purpose gets a seed of its own.
func (l *Ledger) DaySeed(purpose string) engine.Seed {
	mac := hmac.New(sha256.New, l.hall.store.Secret())
	mac.Write([]byte(purpose + " " + l.Now.Format(time.DateOnly)))
	return engine.Seed(mac.Sum(nil))
}

// Progress returns the player's standing now.
func (p *Player) Progress() Progress {
	return Progress{Now: time.Now().UTC(), hall: p.hall, account: p.account()}
}

// Change edits the newest state of the player's progress, as in a purchase, and
// stores it unless edit fails. It waits for the disk, and runs under the
// conditions of [Solo].
func (p *Player) Change(edit func(*Ledger) error) error {
	return p.hall.update(p.person(), func(a *storage.Account) error {
		ledger := p.hall.ledger(a, time.Now())
		ledger.Fail(edit(ledger))
		return ledger.err
	})
}
