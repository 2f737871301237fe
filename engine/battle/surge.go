package battle

import "slices"

// Surge is what becomes of rage that none of the hero's skills spends, so that no
// gem is worthless in a quest. It goes off by itself: water heals, fire hits, wind
// gives another turn and earth shields. A battle without surges has the zero Surge.
type Surge struct {
	// Rage is how much of one element a surge takes.
	Rage int `json:"rage"`
	// Power is what it heals, hits or shields, as a percentage of the fighter's attack.
	Power int `json:"power"`
}

// heroSurge makes less of its rage than any skill would, so that skills are worth buying.
var heroSurge = Surge{Rage: 6, Power: 200}

// Takes reports whether a fighter's rage of an element goes to the surge.
func (s Surge) Takes(f Fighter, e Element) bool {
	return s.Rage > 0 && f.Intelligence == 0 &&
		!slices.ContainsFunc(f.Skills, func(skill Skill) bool { return skill.Element == e && !skill.Passive() })
}

// Points returns what a fighter's surge heals, hits or shields.
func (s Surge) Points(f Fighter) int { return percent(f.Attack, s.Power) }

// releaseSurges spends the rage that the mover has no skill for.
func (c *combat) releaseSurges() {
	me := c.me()
	for e := range Element(elements) {
		for me.Rage[e] >= c.surge.Rage && c.surge.Takes(me.Fighter, e) && c.gainsBySurge(e) {
			me.Rage[e] -= c.surge.Rage
			c.note(c.mover, Surged, c.surge.Rage, e.String())
			switch power := c.surge.Points(me.Fighter); e {
			case Water:
				c.heal(power)
			case Fire:
				c.hit(power)
			case Wind:
				c.again = true
			case Earth:
				c.shield(power)
			}
		}
	}
}

// gainsBySurge reports whether a surge would do anything now. If not, its rage waits.
func (c *combat) gainsBySurge(e Element) bool {
	me := c.me()
	return !c.over() && [elements]bool{
		Water: me.Health < me.MaxHealth, Fire: true, Wind: !c.again, Earth: me.Shield < me.MaxHealth/2,
	}[e]
}
