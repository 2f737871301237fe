package play

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/engine"
	"gemfall/storage"
)

// journal is the [runner.Journal] of a game.
type journal struct{ game *Game }

func (j journal) Save(record engine.Record) {
	if j.game.journal != nil {
		j.game.journal.Save(record)
	}
}

// Finish has a failure of the disk tried again. Any other would come again too, and so sets the game aside.
func (j journal) Finish(match *engine.Match) error {
	g := j.game
	err := g.service.safely(func() error { return g.settle(match) })
	if err != nil && !errors.Is(err, storage.ErrWrite) {
		err = cmp.Or(g.setAside(match.Record(), err), runner.ErrSetAside)
	}
	g.setUnsaved(errors.Is(err, storage.ErrWrite))
	return err
}

func (g *Game) setUnsaved(unsaved bool) {
	if was := g.unsaved.Swap(unsaved); unsaved && !was {
		g.service.unsaved.Add(1)
	} else if was && !unsaved {
		g.service.unsaved.Add(-1)
	}
}

func (g *Game) setAside(record engine.Record, fault error) error {
	s, stored := g.service, *g.stored
	stored.Record = record
	if err := s.store.SetAside(stored, fault.Error()); err != nil {
		return err
	}
	s.config.Log.Error("a game was set aside", "cabinet", g.Cabinet.Name, "game", g.ID, "player", g.Seats()[0].Name, "error", fault)
	s.config.Meter.SetAside.Inc()
	for _, c := range g.Seats() {
		s.config.Tell(SetAside{c.Player, runner.ErrSetAside})
	}
	return nil
}

// settle stores a finished game with all that follows from it.
func (g *Game) settle(match *engine.Match) error {
	s := g.service
	replay := storage.Replay{Game: *g.stored, Outcome: *match.Status().Outcome}
	replay.Record = match.Record()
	summed := g.sumUp(match)
	leaders := s.config.World.Leaders(g.Plan.Board, 1)

	settle := func(accounts []*storage.Account, sheets *storage.Sheets) error {
		summed.Sheets = sheets
		return g.runSettlers(summed, accounts)
	}
	var err error
	var accounts []*storage.Account
	if slices.ContainsFunc(replay.Seats, func(seat storage.Seat) bool { return seat.Account != 0 }) {
		accounts, err = s.store.FinishWith(replay, g.tally(), settle)
	} else {
		err = g.settleAmongGuests(replay, settle)
	}
	if err != nil && !errors.Is(err, storage.ErrFinished) {
		return err
	}
	receipts := make([]cabinet.Receipt, len(summed.Seats))
	for i := range summed.Seats {
		seat := &summed.Seats[i]
		if accounts != nil && accounts[i] != nil {
			s.config.Accounts.Stored(accounts[i])
			g.rank(seat, summed.Plan.Board, leaders)
		} else if seat.Account != nil && seat.Account.ID == 0 {
			g.creditGuest(seat)
		}
		receipts[i] = seat.Receipt
	}
	s.config.Tell(Settled{summed})
	s.config.Meter.Finished.WithLabelValues(g.Cabinet.Name).Inc()
	g.mu.Lock()
	defer g.mu.Unlock()
	g.receipts, g.outcome, g.record = receipts, &replay.Outcome, replay.Record
	return nil
}

// sumUp turns the game into facts. A seat that the store may have no account for gets a copy to settle.
func (g *Game) sumUp(match *engine.Match) *result.Game {
	summed := &result.Game{ID: g.ID, Cabinet: g.service.cabinet(g.Cabinet.Name), Plan: g.Plan, Quick: g.quick, Ended: time.Now().UTC()}
	if summed.Outdated = !g.Plan.Borrowed() && g.Plan.Edition != g.service.edition(g.Plan.Board); summed.Outdated {
		summed.Plan.Level, summed.Plan.Board = "", ""
	}
	facts := g.Cabinet.FactsOf(match)
	for i, c := range g.Seats() {
		var account *storage.Account
		if c.BuiltIn == nil && c.Player.Account() == 0 {
			account, _ = g.service.config.Accounts.Get(c.Player) // a guest may have gone
		} else if g.before != nil {
			account = g.before[i]
		}
		if account != nil {
			account = account.Clone()
		}
		summed.Seats = append(summed.Seats, result.Seat{Contestant: c, Facts: facts[i], Account: account})
	}
	return summed
}

func (g *Game) runSettlers(summed *result.Game, stored []*storage.Account) (err error) {
	for i := range summed.Seats {
		seat := &summed.Seats[i]
		if stored[i] != nil {
			seat.Account = stored[i]
		}
		if seat.Account != nil {
			seat.Ledger = cabinet.NewLedger(g.service.config.World, seat.Account, g.Started, summed.ReplayFor(seat))
			seat.Before, _ = seat.Ledger.Best(g.Plan.Board)
		}
	}
	for _, settler := range g.service.config.Settlers {
		settler(summed)
	}
	for seat := range summed.Players {
		err = errors.Join(err, seat.Ledger.Err())
	}
	return err
}

// creditGuest carries what was settled on a copy over to a guest who is still here.
func (g *Game) creditGuest(seat *result.Seat) {
	_ = g.service.config.Accounts.Update(seat.Player, func(a *storage.Account) error {
		a.Played, a.Saves, a.Scores, a.Recent = seat.Account.Played, seat.Account.Saves, seat.Account.Scores, seat.Account.Recent
		return nil
	})
}

// tally names the count of attempts that the game adds to. Bots would skew it.
func (g *Game) tally() string {
	if !g.solo || g.stored.Seats[0].Bot || g.Plan.Unlisted || g.Plan.Borrowed() {
		return ""
	}
	return g.Cabinet.Name + "/" + g.Plan.Level
}

// rank completes a receipt from the boards as they now stand, and makes news of a new leader.
func (g *Game) rank(seat *result.Seat, board cabinet.BoardName, formerLeaders []cabinet.Row) {
	row, total, ok := seat.Ledger.Standing(board)
	if !ok || row.Lost || seat.Receipt.Shortfall != "" {
		return
	}
	seat.Receipt.Rank, seat.Receipt.Of = row.Rank, total
	led := len(formerLeaders) > 0 && formerLeaders[0].Name == seat.Name && !formerLeaders[0].Lost
	if row.Rank == 1 && !seat.Bot && !led && !g.Plan.Borrowed() && (seat.Receipt.NewBest || g.Cabinet.Match != nil && seat.Facts.Won) {
		g.service.config.Tell(NewLeader{seat.Contestant, g.Plan.Board})
	}
}

// settleAmongGuests stores only a count, which is not worth a second try. Nothing is read but a race's ghost.
func (g *Game) settleAmongGuests(replay storage.Replay, settle func([]*storage.Account, *storage.Sheets) error) error {
	store, nobody := g.service.store, make([]*storage.Account, len(replay.Seats))
	_, _ = store.Finish(replay, g.tally(), func([]*storage.Account) error { return nil })
	if g.Plan.Race == "" {
		return settle(nobody, nil)
	}
	return store.ReadSheets(func(sheets *storage.Sheets) error { return settle(nobody, sheets) })
}
