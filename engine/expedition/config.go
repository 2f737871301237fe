package expedition

import (
	"fmt"
	"slices"

	"gemfall/engine"
)

// Rules plays a [Config].
var Rules = engine.Rules{Name: "expedition", Version: 1, New: newGame, NewBot: newBot}

// The shape of a run. The last board of each act has a boss.
const (
	Acts         = 3
	BoardsPerAct = 3
	Boards       = Acts * BoardsPerAct
)

// weekPerks is how many perks a week's run is offered from.
const weekPerks = 30

// Config is the set-up of one run.
type Config struct {
	// Tier counts from 1 to [Tiers].
	Tier int `json:"tier"`
	// Pool has the perks that can be offered.
	Pool []PerkID `json:"pool"`
	// Kit has the perks that are held from the start, for trying out a build.
	Kit []PerkID `json:"kit,omitempty"`
	// Seed, if set, takes the place of the game's own, so that everyone meets the same run.
	Seed *engine.Seed `json:"seed,omitempty"`
}

// TierConfig sets up a run for someone who has cleared so many boards in all.
func TierConfig(tier, cleared int) Config {
	config := Config{Tier: tier}
	for _, perk := range catalogue {
		if perk.Unlock <= cleared {
			config.Pool = append(config.Pool, perk.ID)
		}
	}
	return config
}

// WeekConfig sets up a run in which all luck, and the choice of perks, follows from a seed.
func WeekConfig(seed engine.Seed) Config {
	rng := engine.NewRand(seed)
	config := Config{Tier: 1, Seed: new(rng.Seed())}
	for _, perk := range shuffled(rng, catalogue)[:weekPerks] {
		config.Pool = append(config.Pool, perk.ID)
	}
	return config
}

func (c Config) check() error {
	if c.Tier < 1 || c.Tier > Tiers {
		return fmt.Errorf("the tier is 1 to %d, not %d", Tiers, c.Tier)
	}
	if slots := termsOf(c.Tier, nil).slots; len(c.Kit) > slots {
		return fmt.Errorf("a run of tier %d holds at most %d perks, not %d", c.Tier, slots, len(c.Kit))
	}
	for _, ids := range [...][]PerkID{c.Pool, c.Kit} {
		for i, id := range ids {
			if _, known := PerkOf(id); !known {
				return fmt.Errorf("%.20q is not a perk", id)
			}
			if slices.Contains(ids[:i], id) {
				return fmt.Errorf("the perk %s is listed twice", id)
			}
		}
	}
	return nil
}

// shuffled returns a copy of a list in a random order.
func shuffled[T any](rng *engine.Rand, list []T) []T {
	list = slices.Clone(list)
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

func oneOf[T any](rng *engine.Rand, list []T) T { return list[rng.IntN(len(list))] }

// Phrases lists the English of this package that players see, for translators.
func Phrases() (phrases []string) {
	for _, perk := range catalogue {
		phrases = append(phrases, perk.Name, perk.Text)
	}
	for _, handicap := range handicaps {
		phrases = append(phrases, handicap.text)
	}
	for _, theme := range themes {
		phrases = append(phrases, theme.name, theme.tip)
	}
	for _, lair := range slices.Concat(lairs[:]...) {
		phrases = append(phrases, lair.boss.Name, lair.tip)
	}
	return phrases
}
