package turns

import (
	"cmp"
	"context"
	"errors"

	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/arcade/internal/hall/who"
	"gemfall/engine"
	"gemfall/storage"
)

// ending is how a game is decided. It is stored before it is carried out, so that
// no move slips between, and a sweep finishes whatever a crash cut short.
type ending struct {
	// Loser forfeits, unless the record has ended already. With [engine.Nobody], the game is called off.
	Loser engine.Seat `json:"loser"`
	// Reason is the id of an [engine.Reason]. If the arcade gives none, the rules do.
	Reason string `json:"reason,omitempty"`
}

// judge returns how a game must end as things stand, or nil if it goes on. It needs no
// event to have been heard, so a ban, a block or a deletion counts whatever crashed after it.
func (s *Service) judge(r storage.Reader, g game, clock uptime) *ending {
	if g.End != nil {
		return g.End
	}
	for seat, id := range g.Seats {
		if s.gone(r, id) {
			return &ending{Loser: engine.Seat(seat)}
		}
	}
	for seat, id := range g.Seats {
		// Blocking is giving up. It dodges no loss, and the other cannot tell it from resigning.
		if id != 0 && !friends.Welcome(r, g.Seats[1-seat], id) {
			return &ending{Loser: engine.Seat(seat)}
		}
	}
	a, b := g.Seats[challenger], g.Seats[challenged]
	switch {
	case b != 0 && s.store.IsBot(a) != s.store.IsBot(b): // one has become a bot since
		return &ending{Loser: engine.Nobody}
	case g.Shelved || clock.left(g.Due) > 0:
		return nil
	case !g.Accepted || g.MayMove[challenger] == g.MayMove[challenged]:
		return &ending{Loser: engine.Nobody}
	case g.MayMove[challenger]:
		return &ending{Loser: challenger, Reason: string(engine.TimeUp)}
	}
	return &ending{Loser: challenged, Reason: string(engine.TimeUp)}
}

// end ends a game as [Service.judge] says or, failing that, as it is told, if it is told anything.
func (s *Service) end(code string, told *ending) error {
	var g game
	var found, calledOff bool
	err := s.config.Transact(func(tx *storage.Tx) error {
		if g, found = games.Get(tx, byCode(code)); !found {
			return nil
		}
		g.End = cmp.Or(s.judge(tx, g, s.clock(tx)), told)
		calledOff = g.End != nil && (!g.Accepted || g.End.Loser == engine.Nobody)
		if calledOff {
			s.callOff(tx, code, g)
		} else {
			games.Put(tx, byCode(code), g)
		}
		return nil
	})
	switch {
	case err != nil || g.End == nil:
		return err
	case calledOff:
		s.config.Games.Unload(g.ID)
		return nil
	}
	err = s.config.Games.SettleKept(kept{s, code, g.ID}, g.End.Loser)
	if errors.Is(err, errNoGame) {
		return nil // someone else has settled it meanwhile
	}
	return s.dropIfSetAside(code, err)
}

// callOff removes a game without a result. Someone who was only ever challenged to it hears nothing.
func (s *Service) callOff(tx *storage.Tx, code string, g game) {
	s.remove(tx, code, g)
	m := friends.Message{Kind: friends.SlowDeclined, Title: g.Title, About: code}
	switch {
	case g.Accepted:
		s.tell(tx, 0, g.Seats[challenged], m)
		s.tell(tx, 0, g.Seats[challenger], m)
	case g.End.Loser == challenged:
		s.tell(tx, g.Seats[challenged], g.Seats[challenger], m)
	case g.End.Loser == engine.Nobody:
		s.tell(tx, 0, g.Seats[challenger], m)
	}
}

// dropIfSetAside forgets a game that a fault has put among those for the operator. It passes the error on.
func (s *Service) dropIfSetAside(code string, err error) error {
	if !errors.Is(err, runner.ErrSetAside) {
		return err
	}
	return cmp.Or(s.config.Transact(func(tx *storage.Tx) error {
		if g, found := games.Get(tx, byCode(code)); found {
			s.remove(tx, code, g)
		}
		return nil
	}), err)
}

// endDue ends those of some games that must, and costs no write for the others.
func (s *Service) endDue(ctx context.Context, list func(storage.Reader) []storage.Row[game]) error {
	var due []string
	err := s.store.View(func(r storage.Reader) {
		clock := s.clock(r)
		for _, row := range list(r) {
			if s.cabinet(row.Value.Cabinet) != nil && s.judge(r, row.Value, clock) != nil {
				due = append(due, row.Name)
			}
		}
	})
	for _, code := range due {
		if ctx.Err() != nil {
			break
		}
		err = cmp.Or(err, s.end(code, nil))
	}
	return err
}

func allGames(r storage.Reader) []storage.Row[game] { return games.Of(r, 0) }

// gamesOf lists those that an account is in or is challenged to.
func gamesOf(r storage.Reader, id storage.AccountID) (list []storage.Row[game]) {
	for _, seat := range seats.Of(r, id) {
		if g, found := games.Get(r, byCode(seat.Name)); found {
			list = append(list, storage.Row[game]{Key: byCode(seat.Name), Value: g})
		}
	}
	return list
}

// Review ends a player's games at once, if a ban, a block or a deletion has decided them.
func (s *Service) Review(player who.Player) {
	id := player.Account()
	if id == 0 {
		return
	}
	err := s.endDue(context.Background(), func(r storage.Reader) []storage.Row[game] {
		if !r.Exists(id) {
			return allGames(r) // its seats have gone with it
		}
		return gamesOf(r, id)
	})
	if err != nil {
		s.config.Log.Warn("a slow game could not be ended yet", "error", err)
	}
}

// Sweep notes that the arcade is up, and ends the games that must. With none going it writes nothing.
func (s *Service) Sweep(ctx context.Context) error {
	var misplaced []string
	going := 0
	err := s.store.View(func(r storage.Reader) {
		for _, row := range allGames(r) {
			going++
			if row.Value.Shelved != (s.cabinet(row.Value.Cabinet) == nil) {
				misplaced = append(misplaced, row.Name)
			}
		}
	})
	if err != nil || going == 0 {
		return err
	}
	err = s.config.Transact(func(tx *storage.Tx) error {
		clock := s.markUp(tx)
		for _, code := range misplaced {
			s.shelve(tx, code, clock)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.endDue(ctx, allGames)
}

// shelve stops a game's time while its cabinet is not served, and gives a whole turn when that is back.
func (s *Service) shelve(tx *storage.Tx, code string, clock uptime) {
	g, found := games.Get(tx, byCode(code))
	if !found {
		return
	}
	c := s.cabinet(g.Cabinet)
	g.Shelved = c == nil
	if c != nil {
		g.Due = clock.in(c.Match.Slow.TurnTime)
	}
	games.Put(tx, byCode(code), g)
}
