// Package friends keeps what players are to each other: who follows and blocks whom,
// their letters, and their records against each other. All its state is in the store.
// It knows no particular game.
package friends

import (
	"fmt"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/event"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Delivered says that a player's inbox has changed.
type Delivered struct{ To who.Player }

// Blocking says that a player has blocked another.
type Blocking struct{ By who.Player }

// Accounts is what the service needs of players' accounts.
type Accounts interface {
	Named(name string) (*storage.Account, error)
	Transact(func(*storage.Tx) error) error
}

// Config is what the service is made of.
type Config struct {
	Store    *storage.Store
	Accounts Accounts
	// FindBoard looks up a cabinet's board.
	FindBoard func(cabinet.BoardName) (cabinet.Board, bool)
	Online    func(who.Player) bool
	Meter     *meter.Meter
}

// Service is safe for concurrent use.
type Service struct {
	Delivered event.Topic[Delivered]
	Blocking  event.Topic[Blocking]

	config  Config
	store   *storage.Store
	actions *limit.Buckets
}

// actionsPerMinute bounds how fast a player can follow, challenge and invite.
const actionsPerMinute = 300

// New returns the service.
func New(config Config) *Service {
	return &Service{config: config, store: config.Store, actions: limit.PerPeriod(actionsPerMinute, time.Minute)}
}

// view shows what cannot be read as nothing, and the health check tells of it.
func (s *Service) view(read func(storage.Reader)) { _ = s.store.View(read) }

// Client is what one visit can do with other people.
type Client struct {
	service *Service
	caller  func() who.Caller
}

// Client returns a visit's client. caller says who that is at each call.
func (s *Service) Client(caller func() who.Caller) Client { return Client{s, caller} }

func (cl Client) self() storage.AccountID { return cl.caller().Player.Account() }

var errGuest = words.Error("that needs an account, and a guest has none")

// Act runs a transaction for a player who has an account, within their ration.
func (cl Client) Act(change func(tx *storage.Tx, self storage.AccountID) error) error {
	s, c := cl.service, cl.caller()
	switch err := c.MayPlay(); {
	case err != nil:
		return err
	case c.Player.Account() == 0:
		return errGuest
	case !s.actions.Allow(fmt.Sprint(c.Player)):
		return s.config.Meter.Refusal("social_rate",
			words.Errorf("a player can do that %d times a minute; wait a moment", actionsPerMinute))
	}
	return s.config.Accounts.Transact(func(tx *storage.Tx) error { return change(tx, c.Player.Account()) })
}

// other finds the player whom this one names.
func (cl Client) other(name string) (*storage.Account, error) {
	other, err := cl.service.config.Accounts.Named(name)
	if err == nil && other.ID == cl.self() {
		return nil, words.Error("that is you")
	}
	return other, err
}

// Peer finds another player by name, and keeps bots and people apart.
func (cl Client) Peer(name string) (*storage.Account, error) {
	other, err := cl.other(name)
	if err == nil && other.Bot != cl.caller().Bot {
		return nil, words.Error("bots keep to bots, and people to people")
	}
	return other, err
}
