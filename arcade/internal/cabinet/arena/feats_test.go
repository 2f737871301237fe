package arena

import (
	"slices"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// slips plays a match in which each round is lost by a seat that sits on its own bubble.
func slips(t *testing.T, losers ...engine.Seat) []cabinet.Facts {
	match, err := arena.Rules.Start(engine.SeedOf(1), 2, arena.Maps()[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, loser := range losers {
		match.Advance(match.Now() + 7*engine.Second)
		if _, err := match.Play(loser, "bubble"); err != nil {
			t.Fatal(err)
		}
	}
	match.Advance(match.Now() + 7*engine.Second)
	return New().FactsOf(match)
}

func TestAComebackIsNoSweepAndStandingStillIsNeither(t *testing.T) {
	winner := slips(t, 0, 1, 1)[0]
	if c := winner.Counts; c[comebacks] != 1 || c[sweeps] != 0 || c[rounds] != 2 || c[crowds] != 0 {
		t.Errorf("after a comeback: %v", c)
	}
	want := []cabinet.Moment{{Label: "Quickest round", Value: words.Verbatim("0:02")}}
	if !slices.Equal(winner.Moments, want) {
		t.Errorf("got %v, want %v", winner.Moments, want)
	}
	if c := slips(t, 1, 1)[0].Counts; c[sweeps] != 0 || c[rounds] != 0 {
		t.Errorf("without a move: %v", c)
	}
}

func TestEveryTaskCanBeDoneAgainstTheFirstOpponent(t *testing.T) {
	cab, done := New(), make([]int, len(tasks))
	for n := range uint64(6) {
		rng := engine.NewRand(engine.SeedOf(n))
		match, err := cab.Rules.Start(rng.Seed(), 2, cab.Match.Options[cab.Match.PracticeOption()].Config)
		if err != nil {
			t.Fatal(err)
		}
		match.PlayOut([]engine.Bot{cab.Rules.NewBot(engine.Medium, rng), cab.Match.Ladder[0].NewBot(rng)}, engine.Never)
		for i, task := range tasks {
			done[i] = task.After(done[i], cab.FactsOf(match)[0])
		}
	}
	for i, task := range tasks {
		if done[i] < task.Need {
			t.Errorf("%s: the medium bot did %d in six matches", task.Does, done[i])
		}
	}
}
