package versus

import (
	"fmt"
	"slices"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/match3"
	"gemfall/engine/versus"
)

func playOut(t *testing.T, seed uint64, players ...player) *engine.Match {
	t.Helper()
	rng := engine.NewRand(engine.SeedOf(seed))
	match, err := versus.Rules.Start(rng.Seed(), len(players), versus.Standard())
	if err != nil {
		t.Fatal(err)
	}
	var bots []engine.Bot
	for _, p := range players {
		bots = append(bots, p.newBot(engine.NewRand(rng.Seed())))
	}
	match.PlayOut(bots, engine.Never)
	return match
}

func TestEveryStoneIsAccountedFor(t *testing.T) {
	hard := ofStrength(engine.Hard)
	for seed := range uint64(10) {
		match := playOut(t, seed, hard, hard)
		facts := Cabinet().FactsOf(match)
		for seat, player := range match.View(engine.Nobody).(versus.View).Players {
			own, other := facts[seat].Counts, facts[1-seat].Counts
			knockout := facts[seat].Won && match.Status().Outcome.Reason == engine.Knockout
			if own[stonesSent] != player.Sent || own[knockouts] != oneIf(knockout) {
				t.Errorf("seed %d, seat %d: %v", seed, seat, own)
			}
			// A buried player's queue is dropped, so only those who stand add up.
			found := own[stonesBlocked] + own[stonesBroken] + player.Stones + player.Queued()
			if player.Out == "" && found != other[stonesSent] {
				t.Errorf("seed %d, seat %d: %d stones came, and %d are found", seed, seat, other[stonesSent], found)
			}
		}
	}
}

func TestMomentsAreTheBestOfTheMatch(t *testing.T) {
	counts := map[string]int{}
	if got := moments(counts); got != nil {
		t.Errorf("nothing played gives %v", got)
	}
	countMove(counts, match3.Log{
		match3.Cleared{Step: 1, Points: 100},
		match3.Cleared{Step: 2, Points: 200},
		match3.Cleared{Step: 3, Points: 300},
	})
	countMove(counts, match3.Log{match3.Cleared{Step: 1, Points: 1500}})
	counts[stonesSent] = 7
	const want = "[{Longest chain ×3} {Best move 1,500} {Stones sent 7}]"
	if got := fmt.Sprint(moments(counts)); got != want {
		t.Errorf("got %v", got)
	}
}

// unearned plays matches, and returns the feats that the first player has not done by the end.
func unearned(t *testing.T, feats []cabinet.Feat, matches int, players ...player) (ids []string) {
	t.Helper()
	done := make([]int, len(feats))
	for seed := range uint64(matches) {
		facts := Cabinet().FactsOf(playOut(t, seed, players...))[0]
		for i, feat := range feats {
			done[i] = feat.After(done[i], facts)
		}
	}
	for i, feat := range feats {
		if done[i] < feat.Need {
			ids = append(ids, feat.ID)
		}
	}
	return ids
}

func TestABeginnerDoesEveryTaskInFiveMatchesWithTheFirstRung(t *testing.T) {
	if left := unearned(t, tasks, 5, beginner, onRung(0)); left != nil {
		t.Errorf("not done: %v", left)
	}
}

func TestBadgesCanBeEarned(t *testing.T) {
	hard := ofStrength(engine.Hard)
	// The arcade counts rungs, and only four players can earn the crowd's badge.
	left := unearned(t, badges, 100, hard, hard)
	if !slices.Equal(left, []string{"versus.crowd", "versus.halfway", "versus.ladder"}) {
		t.Errorf("not earned by two: %v", left)
	}
	if left := unearned(t, badges, 10, hard, hard, hard, hard); slices.Contains(left, "versus.crowd") {
		t.Errorf("not earned by four: %v", left)
	}
}
