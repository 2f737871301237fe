package hall

import (
	"fmt"
	"math"
	"slices"
	"time"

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

// Rating returns the player's rating in a cabinet that has matches.
func (p Progress) Rating(cabinet *Cabinet) int { return ratingOf(p.account, cabinet.Name) }

// rate moves Elo ratings, treating a match as a game between each pair of players.
func (g *Game) rate(accounts []*storage.Account, outcome engine.Outcome, receipts []Receipt) {
	now, board := time.Now().UTC(), g.Cabinet.Name
	ratings := make([]int, len(accounts))
	for seat, a := range accounts {
		if ratings[seat] = builtInRatings[g.Players[seat].strength]; a != nil {
			ratings[seat] = ratingOf(a, board)
			a.Rivals = slices.DeleteFunc(a.Rivals, func(r storage.Rival) bool { return r.When.Before(now.Truncate(Day)) })
		}
	}
	for seat, a := range accounts {
		gain, pairs := 0.0, 0
		for other := range accounts {
			if other != seat && a != nil && g.counts(a, other, accounts[other]) {
				gain += eloK * (share(outcome, seat, other) - expected(ratings[seat], ratings[other]))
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

func share(outcome engine.Outcome, seat, other int) float64 {
	switch own, theirs := outcome.Results[seat].Place, outcome.Results[other].Place; {
	case own < theirs:
		return 1
	case own > theirs:
		return 0
	}
	return 0.5
}
