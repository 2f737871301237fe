// Package social lets people play each other across time: following, the inbox,
// races, the ladders of bots, badges and daily tasks. All its state is in the
// store. It knows no particular game and no screen.
package social

import (
	"fmt"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Delivered says that a player's inbox has changed.
type Delivered struct{ To who.Player }

// Accounts is what the service needs of players' accounts.
type Accounts interface {
	Named(name string) (*storage.Account, error)
	Explain(error) error
}

// Config is what the service is made of.
type Config struct {
	Store    *storage.Store
	Accounts Accounts
	Cabinets func() []*cabinet.Cabinet
	// Shelf is [cabinet.World.Shelf], and Board finds a leaderboard.
	Shelf  func(cabinet.BoardName, time.Time) (string, time.Time)
	Board  func(cabinet.BoardName) (cabinet.Board, error)
	Online func(who.Player) bool
	Meter  *meter.Meter
	Tell   func(event any)
}

// Service is safe for concurrent use.
type Service struct {
	config Config
	store  *storage.Store
	deeds  *limit.Buckets
}

// deedsPerMinute bounds how fast a player can follow, challenge and invite.
const deedsPerMinute = 300

// New returns the service.
func New(config Config) *Service {
	return &Service{config: config, store: config.Store, deeds: limit.PerPeriod(deedsPerMinute, time.Minute)}
}

// Desk is what one visit can do with other people.
type Desk struct {
	service *Service
	caller  func() who.Caller
}

// Desk returns a visit's desk. caller says who that is at each call.
func (s *Service) Desk(caller func() who.Caller) Desk { return Desk{s, caller} }

func (d Desk) account() storage.AccountID { return d.caller().Player.Account() }

var errGuest = words.Error("that needs an account, and a guest has none")

// edit changes sheets for a player who has an account, and then tells whoever got mail.
func (d Desk) edit(change func(*post, storage.AccountID) error) error {
	s, c := d.service, d.caller()
	if err := c.MayPlay(); err != nil {
		return err
	} else if c.Player.Account() == 0 {
		return errGuest
	} else if !s.deeds.Allow(fmt.Sprint(c.Player)) {
		return s.config.Meter.Refusal("social_rate", words.Errorf("a player can do that %d times a minute; wait a moment", deedsPerMinute))
	}
	var p post
	err := s.store.EditSheets(func(sheets *storage.Sheets) error {
		if p.Sheets = sheets; !sheets.Exists(c.Player.Account()) {
			return storage.ErrNotFound
		}
		return change(&p, c.Player.Account())
	})
	if err != nil {
		return s.config.Accounts.Explain(err)
	}
	for _, to := range p.delivered {
		s.config.Tell(Delivered{to})
	}
	return nil
}

// other finds the player whom this one names.
func (d Desk) other(name string) (*storage.Account, error) {
	other, err := d.service.config.Accounts.Named(name)
	if err == nil && other.ID == d.account() {
		return nil, words.Error("that is you")
	}
	return other, err
}

// peer is other, but keeps bots and people apart.
func (d Desk) peer(name string) (*storage.Account, error) {
	other, err := d.other(name)
	if err == nil && other.Bot != d.caller().Bot {
		return nil, words.Error("bots keep to bots, and people to people")
	}
	return other, err
}

// read shows one consistent view. What cannot be read shows as empty, and the health check tells of it.
func (s *Service) read(look func(*storage.Sheets)) {
	_ = s.store.ReadSheets(func(sheets *storage.Sheets) error {
		look(sheets)
		return nil
	})
}

// Forget removes all that is kept about an account, as it is deleted.
func Forget(sheets *storage.Sheets, id storage.AccountID) {
	own := circleOf(sheets, id)
	for _, other := range own.Following {
		untie(sheets, id, other)
	}
	for _, other := range own.Followers {
		untie(sheets, other, id)
	}
	leaveRaces(sheets, id)
	sheets.Delete(circleKey(id))
	sheets.Delete(inboxKey(id))
}

func leaveRaces(sheets *storage.Sheets, id storage.AccountID) {
	own := circleOf(sheets, id)
	for _, code := range slices.Concat(own.Races, own.Ghosts) {
		leaveRace(sheets, code, id)
	}
}

// LeaveRaces removes an account's runs, and ends the races of its games.
func (s *Service) LeaveRaces(id storage.AccountID) error {
	return s.store.EditSheets(func(sheets *storage.Sheets) error {
		leaveRaces(sheets, id)
		editCircle(sheets, id, func(c *circle) { c.Races, c.Ghosts = nil, nil })
		return nil
	})
}
