package battle

import "gemfall/engine"

// Bots weigh everything in hundredths of a health point.
const (
	healthWorth = 100
	lifeWorth   = 2 * maxHealth * healthWorth
)

// lead is how far a seat is ahead of the other.
func (c *combat) lead(seat engine.Seat) int {
	lead := c.me().worth(c.surge) - c.foe().worth(c.surge)
	if c.again {
		lead += c.me().turnWorth()
	}
	if seat != c.mover {
		return -lead
	}
	return lead
}

func (f *Combatant) worth(surge Surge) int {
	if f.Health == 0 {
		return -lifeWorth
	}
	e := f.Effects
	healing := min(e.Regeneration.Turns*e.Regeneration.Power, f.MaxHealth-f.Health)
	health := f.Health + f.Shield + healing - e.Bleeding.Turns*e.Bleeding.Power + e.Gilded.Turns*e.Gilded.Power
	worth := health*healthWorth + f.Coins*f.Attack/2
	worth += f.turnWorth() * (e.Fury.Turns*e.Fury.Power/2 - 100*e.Stun.Turns) / 100
	var perRage Rage
	for _, s := range f.Skills {
		perRage[s.Element] = max(perRage[s.Element], f.rageWorth(s))
	}
	for element, rage := range f.Rage {
		worth += rage * max(perRage[element], f.surgeWorth(surge))
	}
	return worth
}

// turnWorth takes a turn to be as good as four attack gems.
func (f *Combatant) turnWorth() int { return 4 * f.Attack * healthWorth }

// rageWorth is what one point of rage is worth when it is spent on a skill.
func (f *Combatant) rageWorth(s Skill) int {
	if s.Passive() {
		return f.Attack * healthWorth / 10
	}
	return f.Attack * healthWorth * (65 + 15*s.Level) / 100
}

// surgeWorth is what one point of rage is worth when it waits for a surge: a
// little less than it will bring, so that setting one off is a gain.
func (f *Combatant) surgeWorth(s Surge) int {
	if s.Rage == 0 || f.Intelligence > 0 {
		return 0
	}
	return s.Points(f.Fighter) * healthWorth * 4 / (5 * s.Rage)
}
