package stack

import (
	"testing"

	"gemfall/engine"
)

// cleanWins counts the games that a bot wins without props.
func cleanWins(t *testing.T, m Map, strength engine.Strength, games uint64) (wins int) {
	t.Helper()
	for seed := range games {
		match, err := Rules.Start(engine.SeedOf(seed), 1, m)
		if err != nil {
			t.Fatal(err)
		}
		bot := newBot(strength, engine.NewRand(engine.SeedOf(^seed)))
		if match.PlayOut([]engine.Bot{bot}, 3600*engine.Second).Results[0].Stars == 3 {
			wins++
		}
	}
	return wins
}

func TestEachStrengthBeatsTheOneBefore(t *testing.T) {
	m := Maps()[5]
	easy := cleanWins(t, m, engine.Easy, 20)
	medium := cleanWins(t, m, engine.Medium, 20)
	hard := cleanWins(t, m, engine.Hard, 20)
	if easy >= medium || medium >= hard {
		t.Errorf("wins: easy %d, medium %d, hard %d", easy, medium, hard)
	}
}

// The margin allows for the luck of a hundred deals.
func TestTheMiddleLevelsGrowHarder(t *testing.T) {
	before := 100
	for _, m := range Maps()[5:12] {
		wins := cleanWins(t, m, engine.Medium, 100)
		if wins > before+10 {
			t.Errorf("greed wins %d of 100 on %s, and %d on the level before", wins, m.Name, before)
		}
		before = wins
	}
}

func TestGreedStopsPaying(t *testing.T) {
	maps := Maps()
	first, last := cleanWins(t, maps[0], engine.Medium, 20), cleanWins(t, maps[len(maps)-1], engine.Medium, 20)
	if first < 19 || last > 3 {
		t.Errorf("greed wins %d of 20 on the first map and %d on the last", first, last)
	}
}

func TestTheLastLevelIsTheHardestForThePlanner(t *testing.T) {
	maps := Maps()
	before, last := cleanWins(t, maps[len(maps)-2], engine.Hard, 60), cleanWins(t, maps[len(maps)-1], engine.Hard, 60)
	if last == 0 || last >= before {
		t.Errorf("the planner wins %d of 60 on the last map and %d on the one before", last, before)
	}
}
