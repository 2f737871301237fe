package battle

import (
	"math"
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

const (
	// lookaheadFrom is the intelligence from which a bot weighs the reply to its move.
	lookaheadFrom = 8
	// usualFutures is how many ways a bot imagines its luck before it judges a move.
	usualFutures = 3
	maxFutures   = 16
)

// Style is how a built-in player drafts and fights. The zero value drafts at
// random and takes whatever looks best at a glance.
type Style struct {
	// Draft holds the ids of the skills that it picks in a duel.
	Draft []string
	// Randomness is how often, in percent, it moves at random.
	Randomness int
	// Lookahead is how many ways, up to 16, it imagines the gems to come and the
	// reply to each swap. At 0 it sees only the line that a swap makes.
	Lookahead int
	// Favourite is a colour of gem that it overrates.
	Favourite match3.Colour
}

// styleOf returns how a monster of some intelligence plays. Intelligence 1
// moves at random four times in five, and 10 never does.
func styleOf(intelligence int) Style {
	lack := maxIntelligence - intelligence
	style := Style{Randomness: lack * lack}
	if intelligence >= lookaheadFrom {
		style.Lookahead = usualFutures
	}
	return style
}

// NewBot returns a player of this style, which draws its random moves from rng. In a
// monster's seat it plays by the monster's intelligence instead.
func (s Style) NewBot(rng *engine.Rand) engine.Bot { return bot{s, rng} }

// bot plays from the view alone. It imagines the gems to come with a generator
// of its own, so it knows no more of them than a player does.
type bot struct {
	Style
	rng *engine.Rand
}

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return styleOf([...]int{engine.Easy: 3, engine.Medium: 7, engine.Hard: maxIntelligence}[strength]).NewBot(rng)
}

func (b bot) Choose(view engine.View) (string, engine.Millis) {
	v := view.(View)
	if v.Draft != nil {
		return b.draft(v.Draft), engine.Second / 2
	}
	c, err := v.imagine(b.rng.Seed())
	if err != nil {
		return "", 0
	}
	delay := v.Watch + 700 + engine.Millis(b.rng.IntN(900))
	if own := c.me().Intelligence; own > 0 {
		// A monster's announcement is pause enough.
		b.Style, delay = styleOf(own), v.Watch+200
	}
	return b.decide(&c).String(), delay
}

func (b bot) decide(c *combat) action {
	casts, swaps := c.casts(), c.swaps()
	if b.rng.Chance(b.Randomness) {
		all := slices.Concat(casts, swaps)
		return all[b.rng.IntN(len(all))]
	}
	// Rage that is never spent is worth nothing, so a cast need only repay half of it.
	gain := func(a action) int {
		return b.foresee(c, a) - c.lead(c.mover) + a.skill.Cost*c.me().rageWorth(a.skill)/2
	}
	if a, ok := best(casts, gain); ok && gain(a) > 0 {
		return a
	}
	a, _ := best(swaps, func(a action) int {
		if b.Lookahead > 0 {
			return b.foresee(c, a) + b.liking(c, a)
		}
		return c.glance(a) + b.liking(c, a)
	})
	return a
}

// liking takes each favourite gem that a swap clears to be an attack gem as well.
func (b bot) liking(c *combat, a action) int {
	if b.Favourite < AttackGem || b.Favourite > CoinGem {
		return 0
	}
	return c.board.Preview(a.swap).Cleared[b.Favourite] * c.me().Attack * healthWorth
}

// foresee returns the mover's lead after an action, averaged over imagined
// luck. A swap is followed by the best answer of whoever moves next.
func (b bot) foresee(c *combat, a action) (lead int) {
	futures := usualFutures
	if b.Lookahead > 0 {
		futures = min(b.Lookahead, maxFutures)
	}
	for range futures {
		future := *c
		future.rng = *engine.NewRand(b.rng.Seed())
		future.board.Reseed(b.rng.Seed())
		if a.isCast() {
			future.cast(a.skill)
		} else {
			future.swap(a.swap)
			future.answer()
		}
		lead += future.lead(c.mover)
	}
	return lead / futures
}

func (c *combat) answer() {
	if a, ok := best(c.swaps(), c.glance); ok && !c.over() {
		c.collect(c.board.Preview(a.swap))
	}
}

// glance returns the mover's lead after the first step of a swap.
func (c *combat) glance(a action) int {
	after := *c
	after.collect(c.board.Preview(a.swap))
	return after.lead(c.mover)
}

func best(actions []action, judge func(action) int) (chosen action, ok bool) {
	top := math.MinInt
	for _, a := range actions {
		if worth := judge(a); worth > top {
			chosen, top = a, worth
		}
	}
	return chosen, len(actions) > 0
}

// draft picks the style's skills. Others it picks in pairs, an active one and another
// of its element, since two kinds of rage are easier to fill than four.
func (b bot) draft(d *DraftView) string {
	open := slices.DeleteFunc(slices.Clone(d.Pool), func(s Skill) bool { return slices.Contains(d.Picked, s.ID) })
	if len(d.Picked) >= d.Slots || len(open) == 0 {
		return "ready"
	}
	for _, id := range b.Draft {
		if indexOf(open, id) >= 0 {
			return "pick " + id
		}
	}
	b.rng.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	suits := func(s Skill) bool { return !s.Passive() }
	if n := len(d.Picked); n%2 == 1 {
		element := d.Pool[indexOf(d.Pool, d.Picked[n-1])].Element
		suits = func(s Skill) bool { return s.Element == element }
	}
	return "pick " + open[max(slices.IndexFunc(open, suits), 0)].ID
}
