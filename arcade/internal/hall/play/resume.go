package play

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// abandonWait is how long the end of an old game may hold up a new one.
const abandonWait = 5 * time.Second

var (
	errNoGame      = words.Error("there is no unfinished game")
	errResultWaits = words.Error("your last game is over, but cannot be saved yet; the arcade keeps trying")
)

// Unfinished is a solo game that can be resumed. A player has at most one in each cabinet.
type Unfinished struct {
	ID      string
	Cabinet *cabinet.Cabinet
	Plan    cabinet.Plan
}

// Unfinished lists the player's games that can be resumed, newest first.
func (cl Client) Unfinished() (games []Unfinished) {
	s, player := cl.service, cl.caller().Player
	running := s.Of(player)
	for _, g := range slices.Backward(running) {
		if g.solo && !g.over() {
			games = append(games, Unfinished{g.ID, g.Cabinet, g.Plan})
		}
	}
	saved, _ := s.store.UnfinishedGames(player.Account()) // starting a game reports what cannot be read
	for _, stored := range saved {
		g, err := s.recall(stored)
		if err == nil && !slices.ContainsFunc(running, func(other *Game) bool { return other.ID == g.ID }) {
			games = append(games, Unfinished{g.ID, g.Cabinet, g.Plan})
		}
	}
	return games
}

// recall makes a stored game one that could run.
func (s *Service) recall(stored *storage.Game) (*Game, error) {
	g := &Game{
		ID:      stored.ID,
		Cabinet: s.config.Catalog.Cabinet(stored.Cabinet),
		Started: stored.Started,
		service: s,
		stored:  stored,
	}
	if g.Cabinet == nil {
		return nil, errNoGame
	}
	return g, json.Unmarshal(stored.Plan, &g.Plan)
}

// Resume sets the player's unfinished game in a cabinet running as they left it,
// paused if it can be, and returns its id.
func (cl Client) Resume(c *cabinet.Cabinet) (game string, err error) {
	s, caller := cl.service, cl.caller()
	if err := caller.MayPlay(); err != nil {
		return "", err
	}
	defer s.takeTurn(caller.Player)()
	g, err := s.resume(caller.Contestant, c)
	if err != nil {
		return "", err
	} else if g.unsaved.Load() {
		return "", errResultWaits
	}
	return g.ID, nil
}

func (s *Service) resume(player who.Contestant, c *cabinet.Cabinet) (*Game, error) {
	for _, g := range s.Of(player.Player) {
		if g.solo && g.Cabinet.Name == c.Name {
			return g, nil
		}
	}
	stored, err := s.store.UnfinishedIn(player.Player.Account(), c.Name)
	if errors.Is(err, storage.ErrNotFound) {
		return nil, errNoGame
	} else if err != nil {
		return nil, err
	}
	account, err := s.config.Accounts.Get(player.Player)
	if err != nil {
		return nil, err
	}
	g, err := s.recall(stored)
	if g == nil {
		return nil, errRemoved
	}
	g.seatSolo(player, account)
	var match *engine.Match
	fault := cmp.Or(err, s.safely(func() (err error) {
		match, err = c.Rules.Replay(stored.Record)
		return err
	}))
	if fault != nil {
		return nil, cmp.Or(s.config.Accounts.Explain(g.setAside(stored.Record, fault)), errNoGame)
	}
	g.journal = s.store.Journal(account.ID, stored)
	return g, g.launchSolo(match, true)
}

// Abandon gives up a solo game, whose score so far counts as a loss.
func (cl Client) Abandon(c *cabinet.Cabinet, game string) error {
	s, caller := cl.service, cl.caller()
	if err := caller.MayPlay(); err != nil {
		return err
	}
	defer s.takeTurn(caller.Player)()
	return s.abandon(caller.Contestant, c, game)
}

func (s *Service) abandon(player who.Contestant, c *cabinet.Cabinet, game string) error {
	g, err := s.resume(player, c)
	switch {
	case errors.Is(err, errNoGame):
		return nil
	case err != nil:
		return err
	case game != AnyGame && game != g.ID && !g.over():
		return ErrOtherGame
	}
	for i := range len(g.stored.Seats) { // the player first, and then any bots that would play on
		g.run.Forfeit((g.Plan.Seat + engine.Seat(i)) % engine.Seat(len(g.stored.Seats)))
	}
	select {
	case <-g.run.Done():
		if wasPutAway(g.run.Err()) {
			return s.abandon(player, c, game) // it was put away before the forfeit reached it
		}
		return nil
	case <-time.After(abandonWait):
		return errResultWaits
	}
}

// CloseOverdue ends the saved games whose time is up, so that a ranked attempt
// counts even if its player does not come back. One that cannot be saved yet
// keeps trying by itself, and must not make the others miss their board.
func (s *Service) CloseOverdue(ctx context.Context) error {
	accounts, err := s.store.Overdue()
	for _, account := range accounts {
		if ctx.Err() != nil {
			break
		}
		err = cmp.Or(err, s.closeOverdueOf(account))
	}
	return err
}

func (s *Service) closeOverdueOf(account *storage.Account) error {
	defer s.takeTurn(who.Player(account.ID))()
	games, err := s.store.UnfinishedGames(account.ID)
	for _, stored := range games {
		c := s.config.Catalog.Cabinet(stored.Cabinet)
		if c != nil && !stored.Closes.IsZero() && !time.Now().Before(stored.Closes) {
			err = cmp.Or(err, s.abandon(who.Of(account), c, stored.ID))
		}
	}
	return err
}
