package storage

import (
	"encoding/json"
	"maps"
	"slices"
	"time"
)

// AccountID identifies an account for good; it is never reused. Zero is nobody.
type AccountID uint64

// Account is all that is kept about one player, apart from replays.
type Account struct {
	ID AccountID `json:"id"`
	// Revision rises with every change.
	Revision uint64 `json:"revision"`
	Name     string `json:"name"`
	// NameKey is the form of Name that must be unique.
	NameKey     string       `json:"name_key"`
	FormerNames []FormerName `json:"former_names,omitempty"`
	// NameFixedUntil is when a player whom an operator renamed may choose again.
	NameFixedUntil time.Time `json:"name_fixed_until,omitzero"`
	// Provisional marks a name that the arcade gave, and that the player has not been asked about.
	Provisional bool `json:"provisional,omitempty"`
	// Seen is the last visit, to the hour.
	Seen time.Time `json:"seen,omitzero"`
	Bot  bool      `json:"bot,omitempty"`
	// Hidden keeps all the account's scores off the boards, and Muted keeps it from chat.
	Hidden   bool        `json:"hidden,omitempty"`
	Muted    bool        `json:"muted,omitempty"`
	Created  time.Time   `json:"created"`
	Keys     []PublicKey `json:"keys"`
	Settings Settings    `json:"settings,omitzero"`
	Region   string      `json:"region,omitempty"`
	// Played counts the games begun.
	Played int `json:"played,omitempty"`
	// Saves holds each cabinet's own progress.
	Saves map[string]json.RawMessage `json:"saves,omitempty"`
	// Scores holds the account's entry on each board.
	Scores map[string]Entry `json:"scores,omitempty"`
	// Recent lists the last games, newest first.
	Recent []Summary `json:"recent,omitempty"`
	// RecentCabinets names all that have been played, the latest first.
	RecentCabinets []string `json:"recent_cabinets,omitempty"`
	// Rivals lists the opponents of the latest rated games.
	Rivals []Rival `json:"rivals,omitempty"`
}

// FormerName is a name that an account gave up within the last 30 days.
type FormerName struct {
	Name  string    `json:"name"`
	Until time.Time `json:"until"`
}

// PublicKey opens an account.
type PublicKey struct {
	Fingerprint string    `json:"fingerprint"`
	Added       time.Time `json:"added"`
	// Linked is false for the key that made the account.
	Linked bool `json:"linked,omitempty"`
	// Voucher is, for a browser, the fingerprint of the SSH key whose code linked it.
	Voucher string `json:"voucher,omitempty"`
}

// Settings are a player's preferences. The zero value is the default of each.
type Settings struct {
	Colors     string `json:"colors,omitempty"`
	Characters string `json:"characters,omitempty"`
	ColorBlind bool   `json:"color_blind,omitempty"`
	Calm       bool   `json:"reduced_motion,omitempty"`
	Bell       bool   `json:"bell,omitempty"`
	NoHints    bool   `json:"no_hints,omitempty"`
	NoImages   bool   `json:"no_images,omitempty"`
	NoWatchers bool   `json:"no_watchers,omitempty"`
	Language   string `json:"language,omitempty"`
	// Reader makes plain lines the player's usual way to play, and Accounts is how much they say of a move.
	Reader   bool   `json:"reader,omitempty"`
	Accounts string `json:"accounts,omitempty"`
	Keyboard string `json:"keyboard,omitempty"`
	Theme    string `json:"theme,omitempty"`
	Avatar   string `json:"avatar,omitempty"`
	// RecoveryOffered is set once the player has been offered a recovery code.
	RecoveryOffered bool `json:"recovery_offered,omitempty"`
}

// Score is how well someone did. Tier ranks before Points: a cabinet uses it to
// put any win above any loss, or stars above points.
type Score struct {
	Tier   int `json:"tier,omitempty"`
	Points int `json:"points"`
	Stars  int `json:"stars,omitempty"`
}

// Entry is one account's score on one board. Of equal scores, the first ranks higher.
type Entry struct {
	Score
	// Replay is the game that made the score, if one did. It is kept as long as the score.
	Replay string `json:"replay,omitempty"`
	// Until, if set, is when the entry is forgotten.
	Until time.Time `json:"until,omitzero"`
	// Order is set by the store whenever Tier or Points change.
	Order uint64 `json:"order"`
	// At is when the score was made, to the second. It stays while Tier and Points do.
	At time.Time `json:"at,omitzero"`
	// Struck keeps the entry off its board. It stays as progress.
	Struck bool `json:"struck,omitempty"`
}

// Beats reports whether s ranks above other on its merits.
func (s Score) Beats(other Score) bool {
	return s.Tier > other.Tier || s.Tier == other.Tier && s.Points > other.Points
}

// Message is a text for players as it is stored: an id and its arguments.
type Message struct {
	ID   string `json:"id"`
	N    int    `json:"n,omitempty"`
	Name string `json:"name,omitempty"`
}

// Summary is one line of a player's history. Its replay is kept as long as it is.
type Summary struct {
	Replay  string    `json:"replay"`
	Cabinet string    `json:"cabinet"`
	Title   Message   `json:"title"`
	Ended   time.Time `json:"ended"`
	Result  string    `json:"result"`
	Score   int       `json:"score"`
}

// Rival notes one rated game against another account.
type Rival struct {
	Account AccountID `json:"account"`
	When    time.Time `json:"when"`
}

// Clone returns a copy that can be changed freely.
func (a *Account) Clone() *Account {
	c := *a
	c.FormerNames, c.Keys = slices.Clone(a.FormerNames), slices.Clone(a.Keys)
	c.Recent, c.Rivals = slices.Clone(a.Recent), slices.Clone(a.Rivals)
	c.RecentCabinets = slices.Clone(a.RecentCabinets)
	c.Saves, c.Scores = map[string]json.RawMessage{}, map[string]Entry{}
	maps.Copy(c.Saves, a.Saves)
	maps.Copy(c.Scores, a.Scores)
	return &c
}

// HasPlayed reports whether the account has begun a game of any kind.
func (a *Account) HasPlayed() bool { return a.Played > 0 || len(a.Saves) > 0 || len(a.Scores) > 0 }

// Replays lists the games that the account keeps, sorted by id.
func (a *Account) Replays() []string {
	var ids []string
	for _, score := range a.Scores {
		if score.Replay != "" {
			ids = append(ids, score.Replay)
		}
	}
	for _, game := range a.Recent {
		if game.Replay != "" {
			ids = append(ids, game.Replay)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
