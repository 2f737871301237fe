package versus

import (
	"maps"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
	"gemfall/engine/versus"
)

// What a match adds to the usual counts.
const (
	stonesSent    = "sent"
	stonesBlocked = "blocked"
	stonesBroken  = "broken"
	biggestAttack = "attack"
	longestChain  = "chain"
	bestMove      = "move"
	// These are 1 for a win of that kind.
	knockouts = "knockouts"
	comebacks = "comebacks"
	crowdWins = "crowd"
)

// comebackStones is how many stones a winner must have dug out from under.
const comebackStones = 20

// tally counts what each seat does.
type tally struct {
	counts [engine.MaxSeats]map[string]int
	// deepest is the most stones that each has been under.
	deepest [engine.MaxSeats]int
}

func newTally() *tally {
	t := new(tally)
	for seat := range t.counts {
		t.counts[seat] = map[string]int{}
	}
	return t
}

func newObserver() engine.Observer { return newTally() }

func (t *tally) Observe(_ engine.Input, events []engine.Event, now *engine.Match) {
	for _, event := range events {
		switch e := event.(type) {
		case versus.Played:
			countMove(t.counts[e.Seat], e.Story)
		case versus.Attacked:
			counts := t.counts[e.From]
			counts[stonesSent] += e.Sent
			counts[stonesBlocked] += e.Cancelled
			counts[biggestAttack] = max(counts[biggestAttack], e.Sent)
		case versus.Landed:
			t.deepest[e.Seat] = max(t.deepest[e.Seat], now.View(engine.Nobody).(versus.View).Players[e.Seat].Stones)
		}
	}
}

// sumUp adds how the game ended, and picks each seat's best moments.
func sumUp(game *engine.Match, seats []cabinet.Facts) {
	t := cabinet.Observed(versus.Rules, game, newTally())
	buried, stayed := 0, 0
	for _, player := range game.View(engine.Nobody).(versus.View).Players {
		buried += oneIf(player.Out == versus.Buried)
		stayed += oneIf(player.Out != versus.Left)
	}
	for seat := range seats {
		counts := seats[seat].Counts
		maps.Copy(counts, t.counts[seat])
		won := counts[cabinet.Wins] > 0
		counts[knockouts] = oneIf(won && buried == len(seats)-1)
		counts[comebacks] = oneIf(won && t.deepest[seat] >= comebackStones)
		counts[crowdWins] = oneIf(won && stayed == engine.MaxSeats)
		seats[seat].Moments = moments(counts)
	}
}

func countMove(counts map[string]int, story match3.Log) {
	points := 0
	for _, event := range story {
		step, ok := event.(match3.Cleared)
		if !ok {
			continue
		}
		points += step.Points
		counts[longestChain] = max(counts[longestChain], step.Step)
		for _, hit := range step.Hits {
			counts[stonesBroken] += oneIf(hit.Kind == match3.Stone)
		}
	}
	counts[bestMove] = max(counts[bestMove], points)
}

// moments leaves out what is nothing to boast of.
func moments(counts map[string]int) (best []cabinet.Moment) {
	if steps := counts[longestChain]; steps > 1 {
		best = append(best, cabinet.Moment{Label: "Longest chain", Value: words.Format("×%d", steps)})
	}
	if points := counts[bestMove]; points > 0 {
		best = append(best, cabinet.Moment{Label: "Best move", Value: words.Verbatim(words.Number(points))})
	}
	if stones := counts[stonesSent]; stones > 0 {
		best = append(best, cabinet.Moment{Label: "Stones sent", Value: words.Verbatim(words.Number(stones))})
	}
	return best
}

func oneIf(so bool) int {
	if so {
		return 1
	}
	return 0
}
