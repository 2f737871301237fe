package play

import (
	"cmp"
	"errors"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// Kept is a match that another service stores, move by move. It runs only while a player sits in it.
type Kept interface {
	// GameID is the same for as long as the match lasts.
	GameID() string
	// Load returns the match as it is stored now.
	Load() (Stored, error)
	// Keep is [runner.Config.Keep].
	Keep(*engine.Match) error
	// Reason says why the match has ended, or is empty if the rules have said it.
	Reason() engine.Reason
}

// Stored is a kept match at rest.
type Stored struct {
	Cabinet *cabinet.Cabinet
	Plan    cabinet.Plan
	Started time.Time
	// Seats has zero for one that nobody has taken yet.
	Seats  []storage.AccountID
	Record engine.Record
}

// wake sets a kept match running, unless it is.
func (s *Service) wake(kept Kept) (*Game, error) {
	s.waking.Lock()
	defer s.waking.Unlock()
	if g := s.game(kept.GameID()); g != nil {
		return g, nil
	}
	stored, err := kept.Load()
	if err != nil {
		return nil, err
	}
	// What it earns counts for the day on which it ends.
	g := &Game{ID: kept.GameID(), Cabinet: stored.Cabinet, Plan: stored.Plan, Started: time.Now().UTC()}
	g.service, g.kept = s, kept
	for _, id := range stored.Seats {
		g.seatAccount(id)
	}
	if err := g.describe(stored.Record); err != nil {
		return nil, err
	}
	g.stored.Started = stored.Started
	var match *engine.Match
	fault := s.safely(func() (err error) {
		match, err = g.Cabinet.Rules.Replay(stored.Record)
		return err
	})
	if fault != nil {
		return nil, cmp.Or(s.config.Accounts.Explain(g.setAside(stored.Record, fault)), runner.ErrSetAside)
	}
	return g, g.launch(runner.Config{Match: match, Keep: kept.Keep})
}

// seatAccount adds a seat, which has no name if its account is gone or nobody has taken it.
func (g *Game) seatAccount(id storage.AccountID) {
	seat := who.Contestant{Player: who.Player(id)}
	account, err := g.service.config.Accounts.Get(seat.Player)
	if err == nil {
		seat = who.Of(account)
	}
	if err != nil || account.Settings.NoWatchers {
		g.noWatchers = errNotWatchable
	}
	g.seats, g.before = append(g.seats, seat), append(g.before, account)
}

var errNotStoredYet = words.Error("that game is over, but cannot be saved yet; the arcade keeps trying")

// awaitEnd returns why a game that has stopped taking moves has ended.
func (g *Game) awaitEnd() error {
	select {
	case <-g.run.Done():
		return g.run.Err()
	case <-time.After(abandonWait):
		return errNotStoredYet
	}
}

func wasPutAway(why error) bool {
	return errors.Is(why, runner.ErrStopped) || errors.Is(why, runner.ErrPutAway)
}

// SitKept is [Client.Sit] for a kept match.
func (cl Client) SitKept(kept Kept) (*Viewer, error) {
	for {
		g, err := cl.service.wake(kept)
		if err != nil {
			return nil, err
		}
		viewer, err := cl.sit(g)
		if !errors.Is(err, runner.ErrEnded) {
			return viewer, err
		}
		if why := g.awaitEnd(); !wasPutAway(why) {
			return nil, why
		}
	}
}

// SettleKept has a seat of a kept match forfeit, unless the match is over, and waits for the result.
func (s *Service) SettleKept(kept Kept, loser engine.Seat) error {
	for {
		g, err := s.wake(kept)
		if err != nil {
			return err
		}
		g.run.Forfeit(loser)
		if why := g.awaitEnd(); errors.Is(why, runner.ErrEnded) {
			return nil
		} else if !wasPutAway(why) {
			return why
		}
	}
}

// Unload stops a kept match if it is running, so that whoever sits next finds it as it is stored.
func (s *Service) Unload(game string) {
	s.waking.Lock()
	g := s.game(game)
	s.waking.Unlock()
	if g != nil {
		g.run.Stop()
		_ = g.awaitEnd() // any reason will do
	}
}

// LastTurn is [cabinet.LastTurn] as of when the viewer sat down.
func (v *Viewer) LastTurn() ([]cabinet.Step, error) {
	return cabinet.LastTurn(v.Game.Cabinet.Rules, v.Found(), v.Seat)
}
