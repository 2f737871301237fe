package hall

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/storage"
)

// recentGames is how many of a player's last games keep their replays.
const recentGames = 20

// settle stores a finished game with all that follows from it.
func (g *Game) settle(match *engine.Match) error {
	h := g.hall
	replay := storage.Replay{Game: *g.stored, Outcome: *match.Status().Outcome}
	replay.Record = match.Record()
	receipts := make([]cabinet.Receipt, len(g.Players))
	facts := g.Cabinet.FactsOf(match)
	leader, _ := h.ledger(nil, time.Now()).Record(g.Plan.Board)

	accounts, err := h.store.Finish(replay, g.tally(), func(accounts []*storage.Account) (err error) {
		for seat, account := range accounts {
			if account != nil {
				err = errors.Join(err, g.credit(account, facts[seat], &receipts[seat]))
			}
		}
		if g.table != nil {
			g.rate(accounts, &replay, receipts)
		}
		return err
	})
	// Of a game among guests only a count is stored, which is not worth their wait.
	atStake := slices.ContainsFunc(replay.Seats, func(s storage.Seat) bool { return s.Account != 0 })
	if err != nil && atStake && !errors.Is(err, storage.ErrFinished) {
		return err
	}
	for seat, c := range g.Players {
		if account := accounts[seat]; account != nil {
			h.refresh(account)
			g.rank(account, &receipts[seat], leader)
		} else if c.who != nil && c.who.account.Load().ID == 0 {
			if err := h.update(c.who, func(a *storage.Account) error { return g.credit(a, facts[seat], &receipts[seat]) }); err != nil {
				return err
			}
		}
	}
	h.config.Meter.Finished.WithLabelValues(g.Cabinet.Name).Inc()
	g.mu.Lock()
	defer g.mu.Unlock()
	g.receipts, g.outcome = receipts, &replay.Outcome
	return nil
}

// tally names the count of attempts that the game adds to. Bots would skew it.
func (g *Game) tally() string {
	if g.table != nil || g.Players[0].Bot {
		return ""
	}
	return g.Cabinet.Name + "/" + g.Plan.Level
}

// credit enters a game in one player's account.
func (g *Game) credit(a *storage.Account, facts cabinet.Facts, receipt *cabinet.Receipt) error {
	replay := ""
	if a.ID != 0 {
		replay = g.stored.ID
	}
	ledger := cabinet.NewLedger(g.hall, a, g.stored.Started, replay)
	if solo := g.Cabinet.Solo; solo != nil {
		before, had := ledger.Best(g.Plan.Board)
		*receipt = solo.Settle(ledger, g.Plan, facts)
		after, _ := ledger.Best(g.Plan.Board)
		receipt.NewBest = (after.Tier > before.Tier || after.Tier == before.Tier && after.Points > before.Points) && (had || facts.Won)
		if solo.Recount != nil {
			solo.Recount(ledger)
		}
	} else {
		a.Played++
	}
	receipt.Replay = replay
	summary := storage.Summary{
		Replay: replay, Title: g.Plan.Title, Ended: time.Now().UTC(), Result: facts.Verdict, Score: facts.Score,
	}
	a.Recent = slices.Insert(a.Recent[:min(len(a.Recent), recentGames-1)], 0, summary)
	return ledger.Err()
}

// rank completes a receipt from the boards as they now stand, and makes news of a new leader.
func (g *Game) rank(a *storage.Account, receipt *cabinet.Receipt, formerLeader cabinet.Row) {
	h := g.hall
	row, total, ok := h.ledger(a, g.stored.Started).Standing(g.Plan.Board)
	if !ok {
		return
	}
	receipt.Rank, receipt.Of = row.Rank, total
	if board, err := h.Board(g.Plan.Board); err == nil && row.Rank == 1 && !a.Bot && formerLeader.Name != a.Name && (receipt.NewBest || g.table != nil) {
		h.report(a.ID, fmt.Sprintf("%s took first place on %s", a.Name, board.Title))
	}
}
