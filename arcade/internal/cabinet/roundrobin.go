package cabinet

import (
	"math"
	"strconv"

	"gemfall/engine"
)

// longestMatch ends a simulated match between bots that would never finish.
const longestMatch = 3600 * engine.Second

// RoundRobin lets each pair of a ladder's opponents play, changing seats, and
// prints their ratings. It returns the share of games that each wins against
// each, where a draw is half.
func (s Simulation) RoundRobin(c *Cabinet, games int) (shares [][]float64, err error) {
	ladder := c.Match.Ladder
	var pairs [][2]int
	for upper := range ladder {
		shares = append(shares, make([]float64, len(ladder)))
		for lower := range upper {
			pairs = append(pairs, [2]int{upper, lower})
		}
	}
	results, err := Each(s, "ladder", len(pairs)*games, func(i int) (float64, error) {
		pair := pairs[i/games]
		return c.Spar(uint64(i), ladder[pair[0]].NewBot, ladder[pair[1]].NewBot)
	})
	if err != nil {
		return nil, err
	}
	for i, result := range results {
		upper, lower := pairs[i/games][0], pairs[i/games][1]
		shares[upper][lower] += result / float64(games)
		shares[lower][upper] += (1 - result) / float64(games)
	}
	rows := [][]string{{"OPPONENT", "BEATS THE ONE BELOW", "MEASURED RATING", "STATED"}}
	for i, above := range fitRatings(shares, games) {
		beats := "-"
		if i > 0 {
			beats = Percent(int(math.Round(100*shares[i][i-1])), 100)
		}
		rows = append(
			rows,
			[]string{ladder[i].Name, beats, strconv.Itoa(ladder[0].Rating + above), strconv.Itoa(ladder[i].Rating)},
		)
	}
	return shares, s.Table(rows)
}

// Spar plays one seeded match on the practice option, and returns 1, a half or
// 0 for the first bot. Odd seeds change the seats.
func (c *Cabinet) Spar(seed uint64, first, second func(*engine.Rand) engine.Bot) (float64, error) {
	rng := engine.NewRand(engine.SeedOf(seed))
	game, err := c.Rules.Start(rng.Seed(), 2, c.Match.Options[c.Match.PracticeOption()].Config)
	if err != nil {
		return 0, err
	}
	seat, bots := seed%2, make([]engine.Bot, 2)
	bots[seat], bots[1-seat] = first(engine.NewRand(rng.Seed())), second(engine.NewRand(rng.Seed()))
	switch outcome := game.PlayOut(bots, longestMatch); {
	case outcome == nil || outcome.Draw():
		return 0.5, nil
	case outcome.Results[seat].Won:
		return 1, nil
	}
	return 0, nil
}

// fitRatings finds the Elo ratings, above the first player's, under which the
// results are likeliest (the Bradley-Terry model). Half a draw is added to each
// pair, or a player who never lost would have no finite rating.
func fitRatings(shares [][]float64, games int) []int {
	strength := make([]float64, len(shares))
	for i := range strength {
		strength[i] = 1
	}
	for range 2000 {
		for i := range strength {
			won, expected := 0.0, 0.0
			for j := range strength {
				if j != i {
					won += (shares[i][j]*float64(games) + 0.25) / (float64(games) + 0.5)
					expected += 1 / (strength[i] + strength[j])
				}
			}
			strength[i] = won / expected
		}
	}
	ratings := make([]int, len(strength))
	for i := range ratings {
		ratings[i] = int(math.Round(400 * math.Log10(strength[i]/strength[0])))
	}
	return ratings
}
