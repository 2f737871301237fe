package expedition

import (
	"math"
	"testing"

	"gemfall/engine"
	"gemfall/engine/enginetest"
)

var everyPerk = TierConfig(1, math.MaxInt)

func TestConformance(t *testing.T) {
	t.Run("first tier", func(t *testing.T) { enginetest.Run(t, Rules, 1, TierConfig(1, 0)) })
	t.Run("week", func(t *testing.T) { enginetest.Run(t, Rules, 1, WeekConfig(engine.SeedOf(7))) })
}

// Every perk is held in some golden run, so that none can change unseen.
func TestGolden(t *testing.T) {
	t.Run("first tier", func(t *testing.T) { enginetest.Golden(t, Rules, "run", 1, everyPerk) })
	t.Run("last tier", func(t *testing.T) {
		config := Config{Tier: Tiers, Pool: everyPerk.Pool, Kit: strong}
		enginetest.Golden(t, Rules, "last-tier", 1, config)
	})
	ids := idsOf(catalogue)
	for len(ids) > 0 {
		kit := ids[:min(usualTerms.slots, len(ids))]
		t.Run(string(kit[0]), func(t *testing.T) {
			enginetest.Golden(t, Rules, "kit-"+string(kit[0]), 1, Config{Tier: 1, Kit: kit})
		})
		ids = ids[len(kit):]
	}
}

func FuzzExpedition(f *testing.F) {
	enginetest.Fuzz(f, Rules, 1, Config{Tier: 2, Pool: []PerkID{"echo"}, Kit: []PerkID{"geyser"}})
}
