package campaign_test

import (
	"slices"
	"testing"
	"time"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// A day is fair if its games run their thirty moves, skill pays, and it scores much as the others do.
func TestEveryWeekdayIsDifferentAndFair(t *testing.T) {
	const games = 25
	boards := map[string]bool{}
	for day := time.Sunday; day <= time.Saturday; day++ {
		boards[campaign.WeekdayConfig(engine.Seed{}, day).Level.Board.String()] = true
		var medians [3]int
		for strength := range medians {
			scores := make([]int, games)
			for n := range uint64(games) {
				match := start(t, campaign.WeekdayConfig(engine.SeedOf(n), day), n)
				bot := campaign.Rules.NewBot(engine.Strength(strength), engine.NewRand(engine.SeedOf(^n)))
				scores[n] = match.PlayOut([]engine.Bot{bot}, 3600*engine.Second).Results[0].Score
				if left := view(match).MovesLeft; left > 0 {
					t.Errorf("%s, game %d: a dead end with %d moves left", day, n, left)
				}
			}
			slices.Sort(scores)
			medians[strength] = scores[games/2]
		}
		if casual := medians[engine.Medium]; !slices.IsSorted(medians[:]) || casual < 11_000 || casual > 16_000 {
			t.Errorf("%s: the medians are %v", day, medians)
		}
	}
	if len(boards) != 7 {
		t.Errorf("the week has %d boards", len(boards))
	}
}

func TestABountyIsPaidOnTopOfTheCascade(t *testing.T) {
	match := start(t, campaign.WeekdayConfig(engine.SeedOf(1), time.Monday), 1)
	points := 0
	for match.Status().Outcome == nil {
		for _, event := range play(t, match, match.Legal(0)[0]) {
			if step, ok := event.(match3.Cleared); ok {
				points += step.Points
			}
		}
	}
	end := view(match)
	if melted := end.Goals[0].Done; melted == 0 || end.Score != points+50*melted || end.MovesLeft != 0 {
		t.Errorf("%d layers and %d points in cascades came to %d", melted, points, end.Score)
	}
}
