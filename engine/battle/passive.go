package battle

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

var passives = []string{"dew", "frostbite", "cinders", "last_stand", "sidestep", "momentum", "thorns", "bedrock"}

// trigger rolls for a passive skill. It returns the skill's power, or 0 if the
// fighter does not carry it or has no luck.
func (c *combat) trigger(seat engine.Seat, id string) int {
	skills := c.fighters[seat].Skills
	i := indexOf(skills, id)
	if i < 0 || c.over() || !c.rng.Chance(skills[i].Chance) {
		return 0
	}
	c.note(seat, Triggered, 0, id)
	return skills[i].Power
}

func (c *combat) beforeTurn() { c.shield(c.me().points(c.trigger(c.mover, "bedrock"))) }

func (c *combat) afterExtraTurn() { c.hit(c.me().points(c.trigger(c.mover, "momentum"))) }

func (c *combat) afterGems(sum match3.Summary) {
	me := c.me()
	if n := sum.Cleared[waterGem]; n > 0 && me.Health < me.MaxHealth {
		c.heal(n * me.points(c.trigger(c.mover, "dew")))
	}
	if sum.Cleared[fireGem] > 0 {
		if power := c.trigger(c.mover, "cinders"); power > 0 {
			c.bleed(other(c.mover), me.points(power))
		}
	}
}

// lastStand returns the percentage to add to the mover's hit.
func (c *combat) lastStand() int {
	if me := c.me(); 2*me.Health >= me.MaxHealth {
		return 0
	}
	return c.trigger(c.mover, "last_stand")
}

// sidestep returns the percentage to take off the mover's hit.
func (c *combat) sidestep() int { return min(c.trigger(other(c.mover), "sidestep"), 100) }

// afterHit lets a foe that is still standing answer a hit. Its answers are no
// hits themselves, so two fighters with thorns cannot go on for ever.
func (c *combat) afterHit(damage int) {
	target := other(c.mover)
	c.hurt(c.mover, percent(damage, c.trigger(target, "thorns")), "thorns")
	if e := c.me().Rage.fullest(); c.me().Rage[e] > 0 {
		if stolen := c.drain(c.mover, e, c.trigger(target, "frostbite")); stolen > 0 {
			c.note(c.mover, Drained, stolen, "")
			c.gainRage(target, Water, stolen)
		}
	}
}
