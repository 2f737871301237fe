package battle

import (
	"slices"
	"testing"

	"gemfall/engine"
)

func surging(t *testing.T, skills ...Skill) *combat {
	t.Helper()
	c := facing(t, skills...)
	c.surge = heroSurge
	return c
}

func TestRageThatNoSkillSpendsSurges(t *testing.T) {
	type state struct {
		health, foeHealth, shield int
		again                     bool
	}
	for e, want := range map[Element]state{
		Water: {120, 100, 0, false}, Fire: {100, 80, 0, false}, Wind: {100, 100, 0, true}, Earth: {100, 100, 20, false},
	} {
		c := surging(t)
		c.collect(took(e.Gem(), 5))
		c.collect(took(e.Gem(), 3))
		if got := (state{c.me().Health, c.foe().Health, c.me().Shield, c.again}); got != want || c.me().Rage[e] != 2 {
			t.Errorf("eight %s gems left %+v and %d rage, want %+v and 2", e, got, c.me().Rage[e], want)
		}
	}
}

func TestRageIsKeptForASkillOrUntilItsSurgeWouldHelp(t *testing.T) {
	for name, tc := range map[string]struct {
		element Element
		prepare func(*combat)
	}{
		"a skill spends it": {Fire, func(c *combat) { c.me().Skills = []Skill{skillAt("meltdown", 1)} }},
		"a monster":         {Fire, func(c *combat) { c.me().Intelligence = 1 }},
		"full health":       {Water, func(c *combat) { c.me().Health = c.me().MaxHealth }},
		"another turn":      {Wind, func(c *combat) { c.again = true }},
		"a full shield":     {Earth, func(c *combat) { c.me().Shield = c.me().MaxHealth / 2 }},
	} {
		c := surging(t)
		tc.prepare(c)
		c.collect(took(tc.element.Gem(), 7))
		if c.me().Rage[tc.element] != 7 {
			t.Errorf("%s: %d of 7 rage is left", name, c.me().Rage[tc.element])
		}
	}
}

// startVersion begins a battle under any version of the rules.
func startVersion(t *testing.T, rules engine.Rules, version int, seed uint64, config Config) *engine.Match {
	t.Helper()
	rules.Version = version
	match, err := rules.Start(engine.SeedOf(seed), 2, config)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestOnlyQuestsFromVersion2HaveSurges(t *testing.T) {
	career := NewCareer()
	first, _ := career.Battle(1)
	first.Fighters[1].MaxHealth *= 10
	for _, tc := range []struct {
		rules   engine.Rules
		version int
		config  Config
		want    bool
	}{{Quest, 1, first, false}, {Quest, 2, first, true}, {Duel, 2, NewDuel(), false}} {
		match, surged := startVersion(t, tc.rules, tc.version, 1, tc.config), false
		bot := newBot(engine.Medium, engine.NewRand(engine.SeedOf(1)))
		for match.PlayOut([]engine.Bot{bot, bot}, match.Now()+5*engine.Second) == nil {
			surged = surged || slices.ContainsFunc(see(match, 0).Log, func(n Note) bool { return n.Kind == Surged })
		}
		if surged != tc.want {
			t.Errorf("%s version %d: surged is %t", tc.rules.Name, tc.version, surged)
		}
	}
}
