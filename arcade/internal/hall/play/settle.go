package play

import (
	"cmp"
	"errors"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/hall/who"
	"gemfall/engine"
	"gemfall/storage"
)

// settle stores a finished game with all that follows from it, in one transaction.
func (g *Game) settle(match *engine.Match) error {
	s, outcome := g.service, *match.Status().Outcome
	summed, board := g.sumUp(match), g.board()
	if closes := g.Plan.Closes; !closes.IsZero() && !summed.Ended.Before(closes) && summed.Seats[0].Facts.LeftAt >= 0 {
		outcome.Reason = engine.Closed // the rules take it for giving up
	}
	if g.kept != nil {
		outcome.Reason = cmp.Or(g.kept.Reason(), outcome.Reason)
	}
	replay := storage.Replay{
		Game:    *g.stored,
		Outcome: storage.Outcome{Reason: string(outcome.Reason), Results: outcome.Results},
	}
	replay.Record = match.Record()
	leaders := s.config.World.Leaders(board, 1)
	board.Team = summed.Team

	err := g.store(replay, summed)
	if err != nil && !errors.Is(err, storage.ErrFinished) {
		return err
	}
	receipts := make([]cabinet.Receipt, len(summed.Seats))
	for i := range summed.Seats {
		switch seat := &summed.Seats[i]; {
		case seat.Ledger == nil:
		case seat.Account.ID == 0:
			g.creditGuest(seat)
		default:
			g.rank(seat, board, leaders)
		}
		receipts[i] = summed.Seats[i].Receipt
		receipts[i].Reason, receipts[i].Board = outcome.Reason, board.Name
	}
	s.config.Meter.Finished.WithLabelValues(g.Cabinet.Name).Inc()
	g.mu.Lock()
	defer g.mu.Unlock()
	g.receipts, g.outcome, g.record = receipts, &outcome, replay.Record
	return nil
}

// store needs no disk for a game among guests, whose count is not worth a second try.
func (g *Game) store(replay storage.Replay, summed *result.Game) error {
	s := g.service
	if !slices.ContainsFunc(replay.Seats, func(seat storage.Seat) bool { return seat.Account != 0 }) {
		_, _ = s.store.Update(func(tx *storage.Tx) error {
			g.tally(tx, summed)
			return nil
		})
		return g.runSettlers(summed, make([]*storage.Account, len(replay.Seats)))
	}
	return s.config.Accounts.Commit(func(tx *storage.Tx) error {
		summed.Tx = tx
		g.tally(tx, summed)
		return tx.Finish(replay, func(accounts []*storage.Account) error { return g.runSettlers(summed, accounts) })
	})
}

// removedLevel names the board of a level that is served no more. Its old name may be another's now.
const removedLevel cabinet.BoardName = "removed"

// board is where the game ranks: on the edition that it began with, under the name that its level has now.
func (g *Game) board() cabinet.Board {
	config := g.service.config
	if g.Plan.Content == (cabinet.Level{}) || g.Plan.Lent {
		board, _ := config.World.Find(g.Plan.Board)
		board.Name = g.Plan.Board
		return board
	}
	board, served := config.Catalog.BoardOf(g.Plan.Content)
	if !served {
		board = cabinet.Board{Name: removedLevel, Title: g.Plan.Title.Text()}
	}
	board.Level = g.Plan.Content
	return board
}

// sumUp turns the game into facts. A seat that the store may have no account for gets a copy to settle.
func (g *Game) sumUp(match *engine.Match) *result.Game {
	summed := &result.Game{
		ID:      g.ID,
		Plan:    g.Plan,
		Quick:   g.quick,
		Setup:   match.Record().Setup,
		Started: g.Started,
		Ended:   *g.ended.Load(),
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
	if g.Cabinet.Rules.Team {
		summed.Team = teamOf(summed.Seats)
	}
	return summed
}

func teamOf(seats []result.Seat) cabinet.Team {
	members := make([]who.Contestant, len(seats))
	for i, seat := range seats {
		if seat.Facts.LeftAt < 0 {
			members[i] = seat.Contestant
		}
	}
	return who.TeamOf(members)
}

// runSettlers looks the cabinet and the board up afresh, since no reload can come between them here.
func (g *Game) runSettlers(summed *result.Game, stored []*storage.Account) (err error) {
	config, board := g.service.config, g.board()
	summed.Cabinet = cmp.Or(config.Catalog.Cabinet(g.Cabinet.Name), g.Cabinet) // a game can outlive its pack
	summed.Board, summed.Plan.Board = board, board.Name
	open := func(seat *result.Seat, account *storage.Account) *cabinet.Ledger {
		ledger := cabinet.NewLedger(config.World, account, g.Started, summed.ReplayFor(seat))
		ledger.Pin(board)
		return ledger
	}
	for i := range summed.Seats {
		if stored[i] != nil {
			summed.Seats[i].Account = stored[i]
		}
	}
	for seat := range summed.Players {
		seat.Before, seat.Ledger = open(seat, seat.Account.Clone()).Progress, open(seat, seat.Account)
	}
	switch {
	case g.Plan.SkipsProgress():
	case g.solo:
		score(summed, summed.Cabinet.Solo.Settle)
	case summed.Cabinet.Rated():
		config.Rate(summed)
	default:
		score(summed, summed.Cabinet.Match.Settle)
	}
	for seat := range summed.Players {
		seat.After = open(seat, seat.Account.Clone()).Progress
	}
	for _, settler := range config.Settlers {
		settler(summed)
	}
	for seat := range summed.Players {
		err = errors.Join(err, seat.Ledger.Err())
	}
	return err
}

// score hands out what the cabinet itself does.
func score(g *result.Game, settle func(*cabinet.Ledger, cabinet.Plan, cabinet.Facts) cabinet.Receipt) {
	for seat := range g.Players {
		ledger := seat.Ledger
		ledger.AsTeam(g.Team, func() {
			before, had := ledger.Best(g.Plan.Board)
			seat.Receipt = settle(ledger, g.Plan, seat.Facts)
			after, _ := ledger.Best(g.Plan.Board)
			seat.Receipt.NewBest = after.Beats(before) && (had || seat.Facts.Won) && seat.Receipt.Shortfall == ""
		})
		if g.Team != "" {
			ledger.ForgetOldTeams()
		}
		ledger.Recount(g.Cabinet)
	}
}

// creditGuest carries what was settled on a copy over to a guest who is still here.
func (g *Game) creditGuest(seat *result.Seat) {
	_ = g.service.config.Accounts.Update(seat.Player, func(a *storage.Account) error {
		settled := seat.Account
		a.Played, a.Saves, a.Scores = settled.Played, settled.Saves, settled.Scores
		a.Recent, a.RecentCabinets = settled.Recent, settled.RecentCabinets
		return nil
	})
}

// rank completes a receipt from the boards as they now stand, and makes news of a new leader.
func (g *Game) rank(seat *result.Seat, board cabinet.Board, formerLeaders []cabinet.Row) {
	row, total, ok := g.service.config.World.Standing(seat.Account, board, g.Started)
	if !ok || row.Lost || seat.Receipt.Shortfall != "" {
		return
	}
	seat.Receipt.Rank, seat.Receipt.Of = row.Rank, total
	led := len(formerLeaders) > 0 && formerLeaders[0].Name == row.Name && !formerLeaders[0].Lost
	rose := seat.Receipt.NewBest || g.Cabinet.Rated() && seat.Facts.Won
	if row.Rank == 1 && rose && !led && !seat.Bot && !g.Plan.SkipsProgress() {
		g.service.NewLeader.Publish(NewLeader{seat.Contestant, board})
	}
}
