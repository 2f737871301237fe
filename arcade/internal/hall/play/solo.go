package play

import (
	"errors"
	"runtime"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// turn orders the starting, resuming and giving up of one player's solo games.
// It is a channel because it is held across timed waits, and a mutex would stop
// a test's fake clock for those behind it.
type turn struct {
	taken   chan struct{}
	waiting int
}

// takeTurn gives the caller sole charge of a player's solo games until it calls done.
func (s *Service) takeTurn(player who.Player) (done func()) {
	s.mu.Lock()
	t := s.turns[player]
	if t == nil {
		t = &turn{taken: make(chan struct{}, 1)}
		s.turns[player] = t
	}
	t.waiting++
	s.mu.Unlock()
	t.taken <- struct{}{}
	return func() {
		<-t.taken
		s.mu.Lock()
		defer s.mu.Unlock()
		t.waiting--
		if t.waiting == 0 {
			delete(s.turns, player)
		}
	}
}

// AnyGame lets [Client.Start] give up whichever game is in its way.
const AnyGame = "*"

// ErrOtherGame refuses to give up a game that the player was not asked about.
var ErrOtherGame = words.Error("another connection of yours has started a different game here")

var errRemoved = words.Error("the operator has taken this pack away; your progress in it is kept")

// Start begins a solo game, and returns its id. It gives up the player's unfinished
// game in that cabinet if replacing is its id, and is refused if there is another. It waits for the disk.
func (cl Client) Start(c *cabinet.Cabinet, level, replacing string) (game string, err error) {
	s := cl.service
	c = s.config.Catalog.Cabinet(c.Name) // the levels may have been reloaded since the caller found it
	if c == nil {
		return "", errRemoved
	}
	return cl.start(c, replacing, func(ledger *cabinet.Ledger) (cabinet.Plan, error) {
		plan, err := c.Solo.Plan(ledger, level)
		if err == nil {
			plan.Content = c.LevelOn(plan.Board) // from the very cabinet that planned it
			return plan, nil
		} else if lent, ok := s.config.Lend(c.Name, level); ok {
			return lent, nil
		}
		return plan, err
	}, (*Game).deal)
}

// Plan says what [Client.Start] would begin, and changes nothing.
func (cl Client) Plan(c *cabinet.Cabinet, level string) (cabinet.Plan, error) {
	s := cl.service
	if s.config.Catalog.Cabinet(c.Name) == nil {
		return cabinet.Plan{}, errRemoved
	}
	ledger := cabinet.NewLedger(s.config.World, cl.caller().Account.Clone(), time.Now(), "")
	plan, err := c.Solo.Plan(ledger, level)
	plan.Content = c.LevelOn(plan.Board)
	return plan, err
}

type (
	planner func(*cabinet.Ledger) (cabinet.Plan, error)
	dealer  func(*Game) (*engine.Match, error)
)

func (cl Client) start(c *cabinet.Cabinet, replacing string, plan planner, deal dealer) (game string, err error) {
	s, caller := cl.service, cl.caller()
	if err := caller.MayPlay(); err != nil {
		return "", err
	}
	defer s.takeTurn(caller.Player)()
	// A trial first, so that asking for a locked level does not cost the old game.
	if _, _, err := s.draft(caller.Contestant, c, plan); err != nil {
		return "", err
	}
	if err := s.abandon(caller.Contestant, c, replacing); err != nil {
		return "", err
	}
	for {
		g, account, err := s.draft(caller.Contestant, c, plan)
		if err != nil {
			return "", err
		}
		match, err := deal(g)
		if err != nil {
			return "", err
		}
		if err := g.begin(account); err == nil {
			return g.ID, g.launchSolo(match, false)
		} else if !errors.Is(err, errOutdated) {
			return "", err
		}
		runtime.Gosched() // whoever changed the account is about to tell of it
	}
}

// draft plans a game on a copy of the player's account, and returns both.
func (s *Service) draft(player who.Contestant, c *cabinet.Cabinet, plan planner) (*Game, *storage.Account, error) {
	account, err := s.config.Accounts.Get(player.Player)
	if err != nil {
		return nil, nil, err
	}
	account = account.Clone()
	ledger := cabinet.NewLedger(s.config.World, account, time.Now(), "")
	g := &Game{ID: who.NewGameID(), Cabinet: c, Started: ledger.Now, service: s} // the same day, even at midnight
	if g.Plan, err = plan(ledger); err != nil {
		return nil, nil, err
	}
	if !g.Plan.Endless {
		account.Played++
	}
	g.seatSolo(player, account)
	return g, account, ledger.Err()
}

func (g *Game) seatSolo(player who.Contestant, account *storage.Account) {
	bots := slices.Repeat([]who.Contestant{who.BuiltIn(g.Cabinet.PlainBot(engine.Medium))}, g.Plan.Opponents)
	g.solo, g.seats = true, slices.Insert(bots, int(g.Plan.Seat), player)
	g.allowWatchers(!account.Settings.NoWatchers)
}

var errOutdated = words.Error("the account has changed since the game was planned")

// begin stores the planned account with the start of the game. Planning and
// dealing came before, so that the database's writer need not wait for them.
func (g *Game) begin(planned *storage.Account) error {
	s, player := g.service, g.seats[g.Plan.Seat].Player
	adopt := func(a *storage.Account) error {
		if a.Revision != planned.Revision {
			return errOutdated
		}
		*a = *planned
		return nil
	}
	if player.Account() == 0 {
		return s.config.Accounts.Update(player, adopt)
	}
	err := s.config.Accounts.Transact(func(tx *storage.Tx) error {
		tx.Begin(player.Account(), g.stored)
		return tx.UpdateAccount(player.Account(), adopt)
	})
	if err == nil {
		g.journal = s.store.Journal(player.Account(), g.stored)
	}
	return err
}

func (g *Game) launchSolo(match *engine.Match, resumed bool) error {
	config := runner.Config{Match: match, Pausable: !g.Plan.NoPause, Paused: resumed, WaitsForSeat: g.Plan.NoPause}
	if g.Plan.CountsIn && !resumed && !g.seats[g.Plan.Seat].Bot {
		config.Countdown = g.service.config.Countdown
	}
	return g.launch(config)
}
