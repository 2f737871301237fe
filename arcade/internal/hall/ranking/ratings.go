package ranking

import (
	"math"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

const (
	// FirstRating is that of a player who has none yet.
	FirstRating = 1200
	// eloK is the most that one match can move a rating.
	eloK = 32
	// ratedPerDay keeps two friends from feeding each other points.
	ratedPerDay = 3
	// A key costs nothing, so beating an account earns points only once it is so old and has played so many games.
	provenAge   = cabinet.Day
	provenGames = 5
)

// Rating returns a player's rating in a cabinet.
func Rating(progress cabinet.Progress, c *cabinet.Cabinet) int {
	if score, ok := progress.Best(c.RatingBoard()); ok && c.Rated() {
		return score.Points
	}
	return FirstRating
}

// Rate moves Elo ratings. It treats a match as a game between each pair of players.
func Rate(g *result.Game) {
	ratings := map[*result.Seat]int{}
	for i := range g.Seats {
		if seat := &g.Seats[i]; seat.BuiltIn != nil {
			ratings[seat] = seat.BuiltIn.Rating
		} else if a := seat.Account; a != nil {
			ratings[seat] = Rating(seat.Ledger.Progress, g.Cabinet)
			a.Rivals = slices.DeleteFunc(
				a.Rivals,
				func(r storage.Rival) bool { return r.When.Before(g.Ended.Truncate(cabinet.Day)) },
			)
		}
	}
	for seat := range g.Players {
		rate(g, seat, ratings)
	}
}

func rate(g *result.Game, seat *result.Seat, ratings map[*result.Seat]int) {
	gain, pairs, excuse := 0.0, 0, words.Text("")
	for i := range g.Seats {
		other := &g.Seats[i]
		if other == seat || !paired(g, seat, other) {
			continue
		}
		change := eloK * (float64(seat.Facts.Lead(other.Facts)+1)/2 - expected(ratings[seat], ratings[other]))
		if why := unrated(seat, other, change > 0, g.Ended); why != "" {
			excuse = why
			continue
		}
		gain, pairs = gain+change, pairs+1
		if other.Account != nil {
			seat.Account.Rivals = append(seat.Account.Rivals, storage.Rival{Account: other.Account.ID, When: g.Ended})
		}
	}
	switch {
	case pairs > 0:
		change := int(math.Round(gain / float64(pairs)))
		seat.Ledger.Set(g.Cabinet.RatingBoard(), cabinet.Score{Points: ratings[seat] + change})
		seat.Receipt.Lines = append(seat.Receipt.Lines, words.Format("Rating %1d (%+d)", ratings[seat]+change, change))
	case excuse != "":
		if seat.Facts.Won { // the loser has been rated, and must not lead the board for that
			seat.Ledger.Set(g.Cabinet.RatingBoard(), cabinet.Score{Points: ratings[seat]})
		}
		seat.Receipt.Lines = append(seat.Receipt.Lines, excuse)
	case !slices.ContainsFunc(g.Seats, func(s result.Seat) bool { return s.BuiltIn != nil }):
		seat.Receipt.Lines = append(seat.Receipt.Lines, "Not rated")
	}
}

// paired says whether a seat can be rated against another: people against named
// people in a quick match, and bots against bots anywhere.
func paired(g *result.Game, seat, other *result.Seat) bool {
	if seat.Player.Account() == 0 || other.BuiltIn != nil {
		return seat.Bot
	}
	return other.Player.Account() != 0 && other.Account != nil && seat.Bot == other.Bot && (seat.Bot || g.Quick)
}

// unrated says why a pair's result does not count for a seat. Leaving always does.
func unrated(seat, other *result.Seat, gains bool, now time.Time) (why words.Text) {
	today, rival := 0, other.Account
	for _, met := range seat.Account.Rivals {
		if rival != nil && met.Account == rival.ID {
			today++
		}
	}
	switch own, theirs := seat.Facts, other.Facts; {
	case today >= ratedPerDay:
		return "Not rated: three times today"
	case gains && (own.Moves == 0 || theirs.Moves == 0 && rival != nil), own.Moves+theirs.Moves == 0 && own.LeftAt < 0:
		return "Not rated: nothing was played"
	case gains && rival != nil && (now.Sub(rival.Created) < provenAge || rival.Played < provenGames):
		return "Not rated: your rival is new"
	}
	return ""
}

func expected(rating, against int) float64 {
	return 1 / (1 + math.Pow(10, float64(against-rating)/400))
}
