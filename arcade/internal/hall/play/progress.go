package play

import (
	"slices"

	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// recentGames is how many of a player's last games keep their replays.
const recentGames = 20

// Progress is the [result.Settler] of what a cabinet itself hands out.
func Progress(g *result.Game) {
	solo := g.Cabinet.Solo
	if solo == nil || g.Plan.Borrowed() {
		return
	}
	for seat := range g.Players {
		if g.Outdated {
			seat.Receipt.Lines = []words.Text{"Not ranked: this level has changed"}
			continue
		}
		_, had := seat.Ledger.Best(g.Plan.Board)
		earned := seat.Receipt.Earned
		seat.Receipt = solo.Settle(seat.Ledger, g.Plan, seat.Facts)
		seat.Receipt.Earned = earned
		after, _ := seat.Ledger.Best(g.Plan.Board)
		seat.Receipt.NewBest = after.Beats(seat.Before) && (had || seat.Facts.Won) && seat.Receipt.Shortfall == ""
		seat.Ledger.Recount(g.Cabinet)
	}
}

// History is the [result.Settler] of each player's list of last games.
func History(g *result.Game) {
	if g.Plan.Unlisted {
		return
	}
	for seat := range g.Players {
		a, replay := seat.Account, g.ReplayFor(seat)
		if g.Cabinet.Match != nil && !g.Plan.Borrowed() {
			a.Played++ // a solo game was counted as it began
		}
		seat.Receipt.Replay, seat.Receipt.Moments = replay, seat.Facts.Moments
		summary := storage.Summary{Replay: replay, Title: g.Plan.Title.String(), Ended: g.Ended, Result: seat.Facts.Verdict, Score: seat.Facts.Score}
		a.Recent = slices.Insert(a.Recent[:min(len(a.Recent), recentGames-1)], 0, summary)
	}
}
