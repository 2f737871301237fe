package play

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/storage"
)

// RecentGames is how many of a player's last games keep their replays.
const RecentGames = 20

// History is the [result.Settler] of each player's list of last games. One that was played
// on from a record is left out, since its first moves may be someone else's.
func History(g *result.Game) {
	for seat := range g.Players {
		a := seat.Account
		noteCabinet(a, g.Cabinet)
		if g.Plan.Endless || g.Plan.Retry != "" {
			continue
		}
		if g.Cabinet.Match != nil { // a solo game was counted as it began
			a.Played++
		}
		seat.Receipt.Replay, seat.Receipt.Moments = g.ReplayFor(seat), seat.Facts.Moments
		a.Recent = slices.Insert(a.Recent[:min(len(a.Recent), RecentGames-1)], 0, storage.Summary{
			Replay:  g.ReplayFor(seat),
			Cabinet: g.Cabinet.Name,
			Title:   storage.Message(g.Plan.Title),
			Ended:   g.Ended,
			Result:  seat.Facts.Verdict,
			Score:   seat.Facts.Score,
		})
	}
}

func noteCabinet(a *storage.Account, c *cabinet.Cabinet) {
	others := slices.DeleteFunc(a.RecentCabinets, func(name string) bool { return name == c.Name })
	a.RecentCabinets = slices.Insert(others, 0, c.Name)
}
