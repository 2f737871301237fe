package battle

import (
	"fmt"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// castable returns the mover's skill with an id, or why it cannot be cast now.
func (c *combat) castable(id string) (Skill, error) {
	me := c.me()
	i := indexOf(me.Skills, id)
	if i < 0 {
		return Skill{}, fmt.Errorf("you do not carry the skill %.20q", id)
	}
	switch s := me.Skills[i]; {
	case s.Passive():
		return s, errPassive(engine.Term(s.Name()))
	case !me.Affords(s):
		return s, errTooLittle(engine.Term(s.Name()), s.Cost, engine.Term(s.Element.String()), me.Rage[s.Element])
	case c.hasCast:
		return s, errHasCast()
	default:
		return s, nil
	}
}

// cast uses a skill. The mover keeps the turn, and has still to make a match.
func (c *combat) cast(s Skill) {
	c.me().Rage[s.Element] -= s.Cost
	c.hasCast = true
	c.note(c.mover, Cast, 0, s.ID)
	actives[s.ID](c, s.Power)
	if !c.over() && c.rng.Chance(s.Chance) {
		riders[s.Rider](c, s)
	}
}

// actives holds what each active skill does at a power. Gems that a skill
// destroys or lines up are collected as if the mover had matched them.
var actives = map[string]func(c *combat, power int){
	// Water outlasts: it heals, and drains what the foe has saved.
	"riptide": func(c *combat, power int) {
		before := c.foe().Health
		c.hit(c.me().points(power))
		c.heal(before - c.foe().Health)
	},
	"mend": func(c *combat, power int) { c.heal(c.me().points(power)) },
	"spring": func(c *combat, power int) {
		c.me().Effects.Regeneration.renew(4, c.me().points(power))
		c.note(c.mover, Affected, 0, "regeneration")
	},
	"undertow": func(c *combat, power int) {
		drained := 0
		for e := range Element(elements) {
			drained += c.drain(other(c.mover), e, power)
		}
		c.note(other(c.mover), Drained, drained, "")
	},

	// Fire ends things quickly, and burns what it must to do so.
	"fireball": func(c *combat, power int) { c.hit(c.me().points(power)) },
	"meltdown": func(c *combat, power int) {
		coins := c.pick(side*side, CoinGem)
		c.collect(c.board.Destroy(coins, c.log))
		c.hit(len(coins) * c.me().points(power))
	},
	"kindle": func(c *combat, power int) {
		c.collect(c.board.Recolour(c.pickPlain(power, AttackGem), AttackGem, c.log))
	},
	"bloodlust": func(c *combat, power int) {
		c.me().Effects.Fury.renew(4, power)
		c.note(c.mover, Affected, 0, "fury")
		c.bleed(c.mover, c.me().points(30))
	},

	// Wind works the board and steals turns.
	"razor_wind": func(c *combat, power int) { c.hit(len(c.pick(side*side, windGem)) * c.me().points(power)) },
	"gale": func(c *combat, power int) {
		c.collect(c.board.Destroy(c.bestRow(), c.log))
		c.hit(c.me().points(power))
	},
	"lightning": func(c *combat, power int) {
		c.collect(c.board.Destroy(c.pickPlain(power, match3.NoColour), c.log))
	},
	"mirage": func(c *combat, power int) {
		c.collect(c.board.Plant(c.pickPlain(power, match3.NoColour), match3.Prism, c.log))
	},

	// Earth builds shields and wealth, and then throws them.
	"landslide": func(c *combat, power int) { c.hit(c.me().points(power) + c.me().Shield) },
	"stoneskin": func(c *combat, power int) { c.shield(c.me().points(power)) },
	"petrify": func(c *combat, power int) {
		gems := c.pick(power, AttackGem)
		c.collect(c.board.Recolour(gems, earthGem, c.log))
		c.shield(len(gems) * c.me().Attack)
	},
	"gold_rush": func(c *combat, power int) {
		c.me().Effects.Gilded.renew(4, c.me().points(power))
		c.note(c.mover, Affected, 0, "gilded")
	},
}

// riders holds the second effects that an active skill brings by chance.
var riders = map[string]func(*combat, Skill){
	"bleeding": func(c *combat, _ Skill) { c.bleed(other(c.mover), c.me().points(60)) },
	"stun": func(c *combat, _ Skill) {
		if effects := &c.foe().Effects; effects.Alert.Turns == 0 {
			effects.Stun.renew(1, 0)
			c.note(other(c.mover), Affected, 0, "stun")
		}
	},
	"regeneration": func(c *combat, _ Skill) {
		c.me().Effects.Regeneration.renew(3, c.me().points(60))
		c.note(c.mover, Affected, 0, "regeneration")
	},
	"double_coins": func(c *combat, _ Skill) {
		c.me().Effects.DoubleCoins.renew(4, 0)
		c.note(c.mover, Affected, 0, "double_coins")
	},
	"cure":       func(c *combat, _ Skill) { c.me().Effects.Bleeding = Effect{} },
	"extra_turn": func(c *combat, _ Skill) { c.again = true },
	"refund":     func(c *combat, s Skill) { c.gainRage(c.mover, s.Element, s.Cost/2) },
}
