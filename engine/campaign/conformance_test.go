package campaign_test

import (
	"testing"
	"time"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/enginetest"
)

func builtIn(t testing.TB) []campaign.Level {
	t.Helper()
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	return levels
}

func configs(t testing.TB) map[string]campaign.Config {
	t.Helper()
	levels := builtIn(t)
	return map[string]campaign.Config{
		"timed": campaign.LevelConfig(levels[0]),
		"mixed": campaign.LevelConfig(levels[len(levels)-1]),
		"daily": campaign.DailyConfig(engine.SeedOf(7)),
		"blitz": campaign.BlitzConfig(),
	}
}

func TestConformance(t *testing.T) {
	t.Run("twist", func(t *testing.T) {
		enginetest.Run(t, campaign.Rules, 1, campaign.WeekdayConfig(engine.SeedOf(7), time.Friday))
	})
	for name, config := range configs(t) {
		t.Run(name, func(t *testing.T) { enginetest.Run(t, campaign.Rules, 1, config) })
	}
}

func FuzzGame(f *testing.F) { enginetest.Fuzz(f, campaign.Rules, 1, configs(f)["mixed"]) }

func TestGolden(t *testing.T) {
	for name, config := range configs(t) {
		t.Run(name, func(t *testing.T) {
			if name == "daily" { // the golden of version 1 has no twist
				config = campaign.WeekdayConfig(*config.Opening, time.Monday)
			}
			enginetest.Golden(t, campaign.Rules, name, 1, config)
		})
	}
}
