// Package workshop keeps the levels that players make: their drafts, the proof that a
// maker has won one, and the published levels with their plays and likes. It knows a
// level only through its cabinet's [cabinet.Format].
package workshop

import (
	"encoding/json"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// What one account may have and do.
const (
	MaxDrafts       = 30
	MaxPublished    = 50
	PublishesPerDay = 10

	maxLikes = 2000
	// maxScores bounds what the Workshop adds to an account. The oldest go first.
	maxScores        = 500
	changesPerMinute = 300
	codeLength       = 6
)

// Each row belongs to the level's maker, and is named by its code.
var (
	records   = storage.NewTable[record]("workshop-levels")
	drafts    = storage.NewTable[json.RawMessage]("workshop-drafts")
	published = storage.NewTable[json.RawMessage]("workshop-published")
)

// Each row belongs to a player, is about the level's maker, and is named by its code.
var (
	plays = storage.NewTable[struct{}]("workshop-plays")
	likes = storage.NewTable[struct{}]("workshop-likes")
)

// publishing counts what an account has published on the day that names the row.
var publishing = storage.NewTable[int]("workshop-publishing")

// record is all that is known of a level but its content.
type record struct {
	// Revision rises with each change of the draft.
	Revision int       `json:"revision"`
	Edited   time.Time `json:"edited"`
	// Won lists the last few editions that the maker has won.
	Won []string `json:"won,omitempty"`
	// Parent is the published level that it was started from.
	Parent      string            `json:"parent,omitempty"`
	ParentMaker storage.AccountID `json:"parent_maker,omitempty"`

	// Listed is true while it is published. Release outlasts that, so that publishing it again loses nothing.
	Listed  bool    `json:"listed,omitempty"`
	Release release `json:"release,omitzero"`
	// Barred is true once an operator has unpublished it, and Muted while its maker is.
	Barred bool `json:"barred,omitempty"`
	Muted  bool `json:"muted,omitempty"`
	// ToldLikes is the most likes that its maker has been told of.
	ToldLikes int `json:"told_likes,omitempty"`
}

// release is one published edition, and how players have fared on it.
type release struct {
	Edition string    `json:"edition"`
	At      time.Time `json:"at"`
	// Bot is true if a bot's account made it.
	Bot bool `json:"bot,omitempty"`
	// BotWinRate is the percentage of its games that the casual bot won.
	BotWinRate int  `json:"bot_win_rate"`
	Plays      int  `json:"plays"`
	Wins       int  `json:"wins"`
	Featured   bool `json:"featured,omitempty"`
}

// winRate is in thousandths. The bots count as a few plays, so that one loss does not make a level the hardest.
func (r release) winRate() int {
	const botPlays = 5
	return (1000*r.Wins + 10*botPlays*r.BotWinRate) / (r.Plays + botPlays)
}

// Grade is how hard the bots find a level.
type Grade string

// The grades.
const (
	Easy   Grade = "easy"
	Medium Grade = "medium"
	Hard   Grade = "hard"
	Expert Grade = "expert"
)

// GradeOf goes by the percentage of its games that the casual bot wins.
func GradeOf(winRate int) Grade {
	switch {
	case winRate >= 80:
		return Easy
	case winRate >= 45:
		return Medium
	case winRate >= 15:
		return Hard
	}
	return Expert
}

// Config is what the service is made of.
type Config struct {
	Library *Library
	// Transact stores changes to accounts.
	Transact func(func(*storage.Tx) error) error
	// Deliver writes a letter.
	Deliver func(tx *storage.Tx, from, to storage.AccountID, m friends.Message) bool
	// Named finds an account, and Following lists whom one follows.
	Named     func(name string) (*storage.Account, error)
	Following func(storage.AccountID) []storage.AccountID
	Heavy     *limit.Heavy
}

// Service changes what a [Library] shows. It is safe for concurrent use.
type Service struct {
	*Library
	config  Config
	changes *limit.Buckets
}

// New returns the service.
func New(config Config) *Service {
	return &Service{Library: config.Library, config: config, changes: limit.PerPeriod(changesPerMinute, time.Minute)}
}

var errNoWorkshop = words.Error("this arcade has no Workshop")

// formatOf finds the cabinet in which made levels are played.
func formatOf(cabinets []*cabinet.Cabinet) (cabinet.Format, error) {
	i := slices.IndexFunc(cabinets, func(c *cabinet.Cabinet) bool { return c.Format != nil })
	if i < 0 {
		return nil, errNoWorkshop
	}
	return cabinets[i].Format, nil
}

// put stores a record, and has the lists follow once it is on disk.
func (s *Service) put(tx *storage.Tx, key storage.Key, r record) {
	records.Put(tx, key, r)
	tx.After(func() { s.refresh(key) })
}
