package cabinet

import (
	"encoding/json"
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Score is a player's entry on a board. Tier ranks before Points: a cabinet uses
// it to put any win above any loss, or stars above points.
type Score struct{ Tier, Points, Stars int }

// Beats reports whether s ranks above other.
func (s Score) Beats(other Score) bool {
	return s.Tier > other.Tier || s.Tier == other.Tier && s.Points > other.Points
}

// World is the rest of the arcade, as one player's progress is read against it.
type World interface {
	// Shelf returns the name that a board is stored under at a moment, and when its entries are forgotten.
	Shelf(board BoardName, now time.Time) (key string, until time.Time)
	// Standing returns an account's row on a board, and how many rows there are.
	Standing(account *storage.Account, board BoardName, now time.Time) (row Row, total int, ok bool)
	// Leaders returns the first rows of a board among people.
	Leaders(board BoardName, rows int) []Row
	// Followed returns the accounts that one follows.
	Followed(account *storage.Account) []*storage.Account
	// Secret never changes, and no player knows it.
	Secret() []byte
}

// Progress is one player's standing at one moment. It is cheap to get and never changes.
type Progress struct {
	// Now is in UTC. While a game is settled it is when that game began.
	Now     time.Time
	world   World
	account *storage.Account
	// rankedOnly leaves out the scores that an operator has struck.
	rankedOnly bool
}

// NewProgress reads an account, which must not change meanwhile.
func NewProgress(world World, account *storage.Account, now time.Time) Progress {
	return Progress{Now: now.UTC(), world: world, account: account}
}

// Name is the player's.
func (p Progress) Name() string { return p.account.Name }

// Guest reports whether nothing of the player's is stored or ranked.
func (p Progress) Guest() bool { return p.account.ID == 0 }

// Label is the player's name as lists show it.
func (p Progress) Label() words.Text { return Label(p.account.Name, p.account.Bot) }

// Settings are a player's preferences.
type Settings = storage.Settings

// Settings returns the player's preferences.
func (p Progress) Settings() Settings { return p.account.Settings }

// Region is the region that the player plays for, or "".
func (p Progress) Region() string { return p.account.Region }

// Best returns the player's entry on a board, if they have one.
func (p Progress) Best(board BoardName) (Score, bool) {
	key, _ := p.world.Shelf(board, p.Now)
	s, ok := p.account.Scores[key]
	if s.Struck && p.rankedOnly {
		return Score{}, false
	}
	return Score{s.Tier, s.Points, s.Stars}, ok
}

// Standing returns the player's own row on a board, or their region's, and how
// many rows there are. Guests have none.
func (p Progress) Standing(board BoardName) (row Row, total int, ok bool) {
	return p.world.Standing(p.account, board, p.Now)
}

// Leaders returns the first rows of a board among people. It is quick enough to call while drawing.
func (p Progress) Leaders(board BoardName, rows int) []Row { return p.world.Leaders(board, rows) }

// Record returns the first row of a board among people, unless that is a loss.
func (p Progress) Record(board BoardName) (Row, bool) {
	if rows := p.Leaders(board, 1); len(rows) > 0 && !rows[0].Lost {
		return rows[0], true
	}
	return Row{}, false
}

// Following returns the progress of those whom the player follows. It reads
// their accounts, so a screen calls it when it appears, not as it draws.
func (p Progress) Following() (followed []Progress) {
	for _, account := range p.world.Followed(p.account) {
		followed = append(followed, Progress{p.Now, p.world, account, true})
	}
	return followed
}

// Load decodes what a cabinet saved under a name, and leaves into alone if
// nothing was. It parses JSON, so a screen calls it when it appears, not as it draws.
func (p Progress) Load(name string, into any) error {
	text, ok := p.account.Saves[name]
	if !ok {
		return nil
	}
	if err := json.Unmarshal(text, into); err != nil {
		return words.Errorf("reading saved %s progress: %w", name, err)
	}
	return nil
}
