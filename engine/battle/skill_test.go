package battle

import (
	"slices"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// ring has eight coins (o) and eight wind gems (y), and most of its attack gems (r) in row 4.
const ring = `
	b p g o r y b
	g o b y b p g
	o y b p g o p
	r r g r r y b
	g o r y b p g
	p y b p g o y
	b p g o p y o`

// facing starts a fight on the ring between two fighters with 10 attack and 100 of 400 health.
func facing(t *testing.T, skills ...Skill) *combat {
	t.Helper()
	grid, err := match3.ParseGrid(ring)
	if err != nil {
		t.Fatal(err)
	}
	f := Combatant{Fighter: Fighter{MaxHealth: 400, Attack: 10}, Health: 100}
	c, err := View{Board: grid, Fighters: [2]Combatant{f, f}, Turn: 1, CoinValue: 10}.imagine(engine.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	c.log, c.me().Skills = new(match3.Log), skills
	return &c
}

func first[E any](c *combat) (event E) {
	for _, e := range *c.log {
		if event, ok := e.(E); ok {
			return event
		}
	}
	return event
}

func lastNote(c *combat) Note {
	note, _ := (*c.log)[len(*c.log)-1].(Note)
	return note
}

func count(cells []match3.Placed, want match3.Cell) (n int) {
	for _, placed := range cells {
		if placed.Cell == want {
			n++
		}
	}
	return n
}

func gem(colour match3.Colour) match3.Cell { return match3.Cell{Kind: match3.Gem, Colour: colour} }

func took(colour match3.Colour, n int) (sum match3.Summary) {
	sum.Cleared[colour] = n
	return sum
}

// struck has the other fighter hit the one that carries the skill.
func struck(c *combat, damage int) {
	c.mover = 1
	c.hit(damage)
	c.mover = 0
}

// skillCases holds, for each skill, a power and what it must then do.
var skillCases = map[string]struct {
	power int
	run   func(c *combat, cast func()) (got []int)
	want  []int
}{
	"riptide": {300, func(c *combat, cast func()) []int {
		c.foe().Shield = 10
		cast()
		return []int{c.foe().Health, c.me().Health}
	}, []int{80, 120}},
	"mend": {300, func(c *combat, cast func()) []int { cast(); return []int{c.me().Health} }, []int{130}},
	"spring": {50, func(c *combat, cast func()) []int {
		cast()
		for range 12 {
			c.pass()
		}
		return []int{c.me().Health}
	}, []int{120}},
	"undertow": {3, func(c *combat, cast func()) []int {
		c.foe().Rage = Rage{9, 3, 1, 0}
		cast()
		return c.foe().Rage[:]
	}, []int{6, 0, 0, 0}},
	"dew": {50, func(c *combat, _ func()) []int {
		c.collect(took(waterGem, 4))
		return []int{c.me().Health}
	}, []int{120}},
	"frostbite": {2, func(c *combat, _ func()) []int {
		c.foe().Rage = Rage{Fire: 5, Earth: 1}
		struck(c, 10)
		return []int{c.foe().Rage[Fire], c.me().Rage[Water]}
	}, []int{3, 2}},

	"fireball": {500, func(c *combat, cast func()) []int { cast(); return []int{c.foe().Health} }, []int{50}},
	"meltdown": {20, func(c *combat, cast func()) []int {
		cast()
		return []int{count(first[match3.Cleared](c).Gems, gem(CoinGem)), lastNote(c).Amount}
	}, []int{8, 16}},
	"kindle": {4, func(c *combat, cast func()) []int {
		cast()
		return []int{count(first[match3.Changed](c).Cells, gem(AttackGem))}
	}, []int{4}},
	"bloodlust": {50, func(c *combat, cast func()) []int {
		cast()
		c.pass()
		c.pass()
		c.hit(20)
		return []int{c.foe().Health, c.me().Health}
	}, []int{70, 97}},
	"cinders": {50, func(c *combat, _ func()) []int {
		c.collect(took(fireGem, 3))
		for range 10 {
			c.pass()
		}
		return []int{c.foe().Health}
	}, []int{85}},
	"last_stand": {50, func(c *combat, _ func()) []int {
		c.hit(20)
		low := c.foe().Health
		c.me().Health = 200
		c.hit(20)
		return []int{low, c.foe().Health}
	}, []int{70, 50}},

	"razor_wind": {50, func(c *combat, cast func()) []int { cast(); return []int{c.foe().Health} }, []int{60}},
	"gale": {70, func(c *combat, cast func()) []int {
		c.foe().Health = 400
		cast()
		gems := first[match3.Cleared](c).Gems
		return []int{len(gems), count(gems, gem(AttackGem)), lastNote(c).Amount}
	}, []int{7, 4, 7}},
	"lightning": {6, func(c *combat, cast func()) []int {
		cast()
		return []int{len(first[match3.Cleared](c).Gems)}
	}, []int{6}},
	"mirage": {2, func(c *combat, cast func()) []int {
		cast()
		return []int{count(first[match3.Changed](c).Cells, match3.Cell{Kind: match3.Prism})}
	}, []int{2}},
	"sidestep": {75, func(c *combat, _ func()) []int { struck(c, 40); return []int{c.me().Health} }, []int{90}},
	"momentum": {200, func(c *combat, _ func()) []int {
		c.again = true
		c.endTurn()
		return []int{c.foe().Health}
	}, []int{80}},

	"landslide": {300, func(c *combat, cast func()) []int {
		c.me().Shield = 25
		cast()
		return []int{c.foe().Health, c.me().Shield}
	}, []int{45, 25}},
	"stoneskin": {300, func(c *combat, cast func()) []int {
		cast()
		struck(c, 40)
		return []int{c.me().Shield, c.me().Health}
	}, []int{0, 90}},
	"petrify": {3, func(c *combat, cast func()) []int {
		cast()
		return []int{count(first[match3.Changed](c).Cells, gem(earthGem)), c.me().Shield}
	}, []int{3, 30}},
	"gold_rush": {80, func(c *combat, cast func()) []int {
		cast()
		c.collect(took(CoinGem, 3))
		return []int{c.foe().Health, c.me().Coins}
	}, []int{76, 30}},
	"thorns":  {50, func(c *combat, _ func()) []int { struck(c, 40); return []int{c.foe().Health} }, []int{80}},
	"bedrock": {80, func(c *combat, _ func()) []int { c.pass(); c.pass(); return []int{c.me().Shield} }, []int{8}},
}

func TestEachSkillHasItsEffect(t *testing.T) {
	for _, skill := range Skills(1) {
		t.Run(skill.ID, func(t *testing.T) {
			tc, ok := skillCases[skill.ID]
			if !ok {
				t.Fatal("the skill has no test")
			}
			// A passive skill always works here, and an active one never brings its rider.
			skill.Power, skill.Chance = tc.power, 0
			if skill.Passive() {
				skill.Chance = 100
			}
			c := facing(t, skill)
			c.me().Rage[skill.Element] = skill.Cost
			if got := tc.run(c, func() { c.cast(skill) }); !slices.Equal(got, tc.want) {
				t.Errorf("got %v, want %v", got, tc.want)
			}
		})
	}
}

func TestEachRiderHasItsEffect(t *testing.T) {
	worked := map[string]func(*combat) bool{
		"bleeding":     func(c *combat) bool { return c.foe().Effects.Bleeding == Effect{3, 6} },
		"stun":         func(c *combat) bool { return c.foe().Effects.Stun.Turns == 1 },
		"regeneration": func(c *combat) bool { return c.me().Effects.Regeneration == Effect{3, 6} },
		"double_coins": func(c *combat) bool { c.collect(took(CoinGem, 3)); return c.me().Coins == 60 },
		"cure":         func(c *combat) bool { return c.me().Effects.Bleeding == Effect{} },
		"extra_turn":   func(c *combat) bool { c.endTurn(); return c.mover == 0 },
		"refund":       func(c *combat) bool { return c.me().Rage[Water] == 3 },
	}
	for rider := range riders {
		for _, chance := range []int{0, 100} {
			c := facing(t)
			c.me().Rage[Water], c.me().Effects.Bleeding = 6, Effect{2, 1}
			c.cast(Skill{ID: "mend", Cost: 6, Power: 1, Chance: chance, Rider: rider})
			if got := worked[rider](c); got != (chance == 100) {
				t.Errorf("%s at %d%%: worked = %t", rider, chance, got)
			}
		}
	}
}
