package hall

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/storage"
)

const (
	firstRating = 1200
	// eloK is the most that one match can move a rating.
	eloK = 32
	// ratedPerDay keeps two friends from feeding each other points.
	ratedPerDay = 3
)

// builtInRatings never change, which anchors the ratings of players' bots.
var builtInRatings = [...]int{engine.Easy: 900, engine.Medium: 1200, engine.Hard: 1500}

func ratingOf(a *storage.Account, board string) int {
	if score, ok := a.Scores[board]; ok {
		return score.Points
	}
	return firstRating
}

// rate moves Elo ratings, treating a match as a game between each pair of players.
func (g *Game) rate(accounts []*storage.Account, replay *storage.Replay, receipts []cabinet.Receipt) {
	now, board := time.Now().UTC(), g.Cabinet.Name
	accounts = g.withDeleted(accounts)
	ratings := make([]int, len(accounts))
	for seat, a := range accounts {
		if ratings[seat] = builtInRatings[g.Players[seat].strength]; a != nil {
			ratings[seat] = ratingOf(a, board)
			a.Rivals = slices.DeleteFunc(a.Rivals, func(r storage.Rival) bool { return r.When.Before(now.Truncate(cabinet.Day)) })
		}
	}
	for seat, a := range accounts {
		gain, pairs := 0.0, 0
		for other := range accounts {
			if other != seat && a != nil && g.counts(a, other, accounts[other]) {
				gain += eloK * (share(replay, seat, other) - expected(ratings[seat], ratings[other]))
				pairs++
				if rival := accounts[other]; rival != nil {
					a.Rivals = append(a.Rivals, storage.Rival{Account: rival.ID, When: now})
				}
			}
		}
		if pairs == 0 {
			receipts[seat].Lines = append(receipts[seat].Lines, "Not rated")
			continue
		}
		change := int(math.Round(gain / float64(pairs)))
		a.Scores[board] = storage.Score{Points: ratings[seat] + change}
		receipts[seat].Lines = append(receipts[seat].Lines, fmt.Sprintf("Rating %d (%+d)", ratings[seat]+change, change))
	}
}

// withDeleted puts a copy, which is never stored, in place of each account that
// was deleted during the match, so that its opponents still get their due.
func (g *Game) withDeleted(accounts []*storage.Account) []*storage.Account {
	all := slices.Clone(accounts)
	for seat, c := range g.Players {
		if all[seat] == nil && g.stored.Seats[seat].Account != 0 {
			all[seat] = c.who.account.Load().Clone()
		}
	}
	return all
}

// counts says whether an account is rated against another seat: people against
// named people in a quick match, and bots against bots anywhere.
func (g *Game) counts(a *storage.Account, otherSeat int, other *storage.Account) bool {
	if g.Players[otherSeat].who == nil {
		return a.Bot
	}
	if other == nil || a.Bot != other.Bot || !a.Bot && !g.table.quick {
		return false
	}
	today := 0
	for _, rival := range a.Rivals {
		if rival.Account == other.ID {
			today++
		}
	}
	return today < ratedPerDay
}

func expected(rating, against int) float64 {
	return 1 / (1 + math.Pow(10, float64(against-rating)/400))
}

// share is a seat's result against another: 1, a half or 0. Rules may give all
// who left the same place, and then the first to go loses.
func share(replay *storage.Replay, seat, other int) float64 {
	results := replay.Outcome.Results
	lead := cmp.Compare(results[other].Place, results[seat].Place)
	if own, theirs := leftAt(replay, seat), leftAt(replay, other); lead == 0 && own >= 0 && theirs >= 0 {
		lead = cmp.Compare(own, theirs)
	}
	return float64(lead+1) / 2
}

// leftAt returns which input was the seat's forfeit, or -1.
func leftAt(replay *storage.Replay, seat int) int {
	return slices.IndexFunc(replay.Record.Inputs, func(in engine.Input) bool { return in.Seat == engine.Seat(seat) && in.Move == engine.Forfeit })
}
