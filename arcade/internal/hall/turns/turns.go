// Package turns keeps slow games: matches between two players who may take days over a turn.
// A game that waits is a few rows in the store and nothing else; package play runs it while a
// player sits in it. It knows no particular game.
package turns

import (
	"log/slog"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/keys"
	"gemfall/storage"
)

const (
	// MaxGames is how many a player can have going, with the challenges that wait for an answer.
	MaxGames = 20
	// codeLength is unlike that of any other code, so that a player can type them all in one place.
	codeLength = 10
)

// IsCode reports whether what someone typed has the form of a slow game's code.
func IsCode(typed string) bool { return len(keys.CleanCode(typed)) == codeLength }

var (
	// games and records are found by their codes. No account owns them, so that no
	// export shows a seed or a rival's secret moves, and a deleted account can still lose.
	games   = storage.NewTable[game]("slow-games")
	records = storage.NewTable[engine.Record]("slow-records")
	// seats has a row for each game that an account is in or is challenged to.
	seats = storage.NewTable[struct{}]("slow-seats")
	// results has an account's last finished games.
	results = storage.NewTable[finished]("slow-results")
)

func byCode(code string) storage.Key { return storage.Key{Name: code} }

func owned(id storage.AccountID, code string) storage.Key {
	return storage.Key{Account: id, Name: code}
}

// The two seats.
const challenger, challenged engine.Seat = 0, 1

// game is all that is known of one without playing its record.
type game struct {
	ID      string    `json:"id"`
	Cabinet string    `json:"cabinet"`
	Title   words.Ref `json:"title"`
	Started time.Time `json:"started"`
	// Seats has zero for the second while the challenge is open to anyone with the code.
	Seats    [2]storage.AccountID `json:"seats"`
	Accepted bool                 `json:"accepted,omitempty"`
	// Due is on the clock of [uptime].
	Due time.Time `json:"due"`
	// Shelved is true while the game's cabinet is not served.
	Shelved bool `json:"shelved,omitempty"`
	// End is set once the game is decided, and stays until its result is stored.
	End *ending `json:"end,omitempty"`

	// These follow from the record.
	Moves    int     `json:"moves"`
	MayMove  [2]bool `json:"may_move"`
	Standing [2]int  `json:"standing"`
}

// seatOf returns [engine.Nobody] for anyone but the two.
func (g *game) seatOf(id storage.AccountID) engine.Seat {
	if id == 0 {
		return engine.Nobody
	}
	return engine.Seat(slices.Index(g.Seats[:], id))
}

// note brings what follows from the record up to date.
func (g *game) note(match *engine.Match, slow *cabinet.Slow) {
	status := match.Status()
	g.Moves, g.MayMove = len(match.Record().Inputs), [2]bool(status.MayMove[:2])
	if slow.Standing != nil {
		g.Standing = slow.Standing(match)
	}
}

// Letters is the players' inboxes.
type Letters interface {
	Deliver(tx *storage.Tx, from, to storage.AccountID, m friends.Message) bool
	Retract(tx *storage.Tx, to storage.AccountID, code string)
}

// Config is what the service is made of.
type Config struct {
	Store *storage.Store
	// Transact stores changes, with an error that a player can read.
	Transact func(func(*storage.Tx) error) error
	Cabinets func() []*cabinet.Cabinet
	Online   func(who.Player) bool
	Letters  Letters
	Games    interface {
		SettleKept(kept play.Kept, loser engine.Seat) error
		Unload(game string)
	}
	Log *slog.Logger
}

// Service is safe for concurrent use. All its state is in the store.
type Service struct {
	rows
	config Config
	opened time.Time
}

// New returns the service.
func New(config Config) *Service {
	return &Service{rows{config.Store, config.Letters}, config, time.Now().UTC()}
}

// view shows what cannot be read as nothing, and the health check tells of it.
func (s *Service) view(read func(storage.Reader)) { _ = s.store.View(read) }

// cabinet finds one that can be played slowly, by its name or else the first, or returns nil.
func (s *Service) cabinet(name string) *cabinet.Cabinet {
	for _, c := range s.config.Cabinets() {
		if c.Match != nil && c.Match.Slow != nil && (name == "" || name == c.Name) {
			return c
		}
	}
	return nil
}

// rows is the part of the service that needs no game to run, and so can serve the settling of one.
type rows struct {
	store   *storage.Store
	letters Letters
}

// gone reports whether a seat's account has been deleted or banned.
func (s rows) gone(r storage.Reader, id storage.AccountID) bool {
	return id != 0 && (!r.Exists(id) || s.store.IsHidden(id))
}

// tell writes to a seat about a game, in place of any earlier letter about it.
func (s rows) tell(tx *storage.Tx, from, to storage.AccountID, m friends.Message) {
	if s.gone(tx, from) {
		from = 0
	}
	s.letters.Retract(tx, to, m.About)
	s.letters.Deliver(tx, from, to, m)
}

// remove forgets a game that was going, and the letters about it.
func (s rows) remove(tx *storage.Tx, code string, g game) {
	games.Delete(tx, byCode(code))
	records.Delete(tx, byCode(code))
	for _, id := range g.Seats {
		if tx.Exists(id) {
			seats.Delete(tx, owned(id, code))
			s.letters.Retract(tx, id, code)
		}
	}
}
