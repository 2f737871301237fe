package stack

import (
	"testing"

	"gemfall/engine"
)

// cleanWins counts the games out of 20 that a bot wins without props.
func cleanWins(t *testing.T, m Map, strength engine.Strength) (wins int) {
	t.Helper()
	for seed := range uint64(20) {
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
	if easy, medium, hard := cleanWins(t, m, engine.Easy), cleanWins(t, m, engine.Medium), cleanWins(t, m, engine.Hard); easy >= medium || medium >= hard {
		t.Errorf("wins: easy %d, medium %d, hard %d", easy, medium, hard)
	}
}

func TestGreedStopsPaying(t *testing.T) {
	maps := Maps()
	if first, last := cleanWins(t, maps[0], engine.Medium), cleanWins(t, maps[len(maps)-1], engine.Medium); first < 19 || last > 3 {
		t.Errorf("greed wins %d of 20 on the first map and %d on the last", first, last)
	}
}
