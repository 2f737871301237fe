package battle

import (
	"testing"

	"gemfall/engine"
	"gemfall/engine/battle"
)

func winsOf(t *testing.T, games int, first, second func(*engine.Rand) engine.Bot) (percent int) {
	t.Helper()
	duel, won := Duel(), 0.0
	for seed := range uint64(games) {
		result, err := duel.Spar(seed, first, second)
		if err != nil {
			t.Fatal(err)
		}
		won += result
	}
	return int(100 * won / float64(games))
}

// Fifty games leave about thirteen points of doubt either way; `gemfall simulate duel` plays more.
func TestEachOpponentBeatsTheOneBelow(t *testing.T) {
	for i, opponent := range ladder[1:] {
		t.Run(opponent.Name, func(t *testing.T) {
			t.Parallel()
			below := ladder[i]
			wins := winsOf(t, 50, opponent.NewBot, below.NewBot)
			if wins < 55 || wins > 85 || opponent.Rating <= below.Rating {
				t.Errorf("rated %d, it beats %s, rated %d, in %d%% of duels",
					opponent.Rating, below.Name, below.Rating, wins)
			}
		})
	}
}

func TestTheFirstOpponentLosesToRandomMoves(t *testing.T) {
	if wins := winsOf(t, 100, beginner.NewBot, ladder[0].NewBot); wins < 60 {
		t.Errorf("the beginner wins %d%%", wins)
	}
}

func TestNoSkillSetIsATrapOrASureWin(t *testing.T) {
	usual := battle.Style{Draft: SkillSets[0].Skills}
	for _, set := range SkillSets[1:] {
		wins := winsOf(t, 100, battle.Style{Draft: set.Skills}.NewBot, usual.NewBot)
		if wins < 35 || wins > 65 {
			t.Errorf("%s beats %s in %d%% of duels", set.Name, SkillSets[0].Name, wins)
		}
	}
}

func TestOpponentsFitTheirCards(t *testing.T) {
	for _, o := range ladder {
		if len(o.Name) > 10 || len(o.Style) > 34 || len(o.Greeting) > 60 || len(o.Beaten) > 60 {
			t.Errorf("%s says too much", o.Name)
		}
	}
}
