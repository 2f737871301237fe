package campaign_test

import (
	"testing"

	"gemfall/engine"
	"gemfall/engine/campaign"
)

func botResult(t *testing.T, config campaign.Config, strength engine.Strength, n uint64) engine.Result {
	t.Helper()
	match := start(t, config, n)
	bot := campaign.Rules.NewBot(strength, engine.NewRand(engine.SeedOf(^n)))
	return match.PlayOut([]engine.Bot{bot}, 3600*engine.Second).Results[0]
}

func TestBuiltInLevelsFitTheirScreens(t *testing.T) {
	levels, names := builtIn(t), map[string]bool{}
	if want := 10 * len(campaign.Worlds()); len(levels) != 60 {
		t.Fatalf("there are %d levels, want %d", len(levels), want)
	}
	for i, level := range levels {
		if level.ID != i+1 || level.World != 1+i/10 || level.Board.Rows() > 10 || level.Board.Cols() > 9 {
			t.Errorf("level %d is out of place or too large", level.ID)
		}
		if level.Tip == "" || level.ThreeStars == 0 || names[level.Name] {
			t.Errorf("level %d needs a tip, star scores and a name of its own", level.ID)
		}
		names[level.Name] = true
	}
}

func TestEveryLevelCanEarnThreeStars(t *testing.T) {
	for _, level := range builtIn(t) {
		best := 0
		for n := uint64(0); n < 30 && best < 3; n++ {
			best = max(best, botResult(t, campaign.LevelConfig(level), engine.Hard, n).Stars)
		}
		if best < 3 {
			t.Errorf("level %d: the look-ahead bot earned at most %d stars", level.ID, best)
		}
	}
}

func TestFirstLevelIsHardToLose(t *testing.T) {
	level := builtIn(t)[0]
	if level.Time == 0 || level.Time > 90 {
		t.Fatalf("its time limit is %d s", level.Time)
	}
	for n := range uint64(50) {
		if !botResult(t, campaign.LevelConfig(level), engine.Easy, n).Won {
			t.Errorf("random moves lost with seed %d", n)
		}
	}
}

func TestEachBotOutscoresTheOneBelow(t *testing.T) {
	var totals [3]int
	for strength := range totals {
		for n := range uint64(30) {
			totals[strength] += botResult(t, campaign.DailyConfig(engine.SeedOf(n)), engine.Strength(strength), n).Score
		}
	}
	if totals[engine.Easy] >= totals[engine.Medium] || totals[engine.Medium] >= totals[engine.Hard] {
		t.Errorf("the totals are %v", totals)
	}
}
