package battle

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// A long battle turns to frenzy, and a longer one to exhaustion, which ends it
// within ten turns whatever the fighters do. Turns count for both sides together.
const (
	frenzyFrom     = 50
	frenzyPerTurn  = 5 // percent more damage
	exhaustionFrom = 120
)

// combat is the fight itself, without clocks or move strings. Assignment copies
// it, apart from skills, which never change, so bots look ahead with the real rules.
type combat struct {
	board    match3.Board
	rng      engine.Rand
	log      *match3.Log // nil while looking ahead
	fighters [2]Combatant

	surge     Surge
	coinValue int
	turn      int
	mover     engine.Seat
	hasCast   bool // in this turn
	again     bool // the mover has earned an extra turn
	deadEnd   bool
}

func other(seat engine.Seat) engine.Seat { return 1 - seat }

func (c *combat) me() *Combatant  { return &c.fighters[c.mover] }
func (c *combat) foe() *Combatant { return &c.fighters[other(c.mover)] }

func (c *combat) over() bool { return c.deadEnd || c.me().Health == 0 || c.foe().Health == 0 }

// frenzy is the percentage that the battle's length adds to every hit.
func (c *combat) frenzy() int { return max(c.turn-frenzyFrom, 0) * frenzyPerTurn }

// swap plays a move on the board, which ends the turn unless it bounces.
func (c *combat) swap(move match3.Move) (cleared bool) {
	sum := c.board.Play(move, c.log)
	if sum.Steps > 0 {
		c.collect(sum)
		c.endTurn()
	}
	return sum.Steps > 0
}

// collect gives the mover what left the board.
func (c *combat) collect(sum match3.Summary) {
	me := c.me()
	c.deadEnd = sum.DeadEnd
	c.again = c.again || sum.Longest >= 4
	for e := range Element(elements) {
		c.gainRage(c.mover, e, sum.Cleared[e.Gem()])
	}
	coins := sum.Cleared[CoinGem]
	c.pay(coins * c.coinValue)
	c.hit(sum.Cleared[AttackGem]*me.Attack + coins*me.Effects.Gilded.Power)
	c.afterGems(sum)
	c.releaseSurges()
}

func (c *combat) endTurn() {
	if c.over() {
		return
	}
	if c.again {
		c.note(c.mover, ExtraTurn, 0, "")
		c.afterExtraTurn()
		c.nextTurn()
		return
	}
	c.pass()
	if effects := &c.me().Effects; effects.Stun.Turns > 0 && !c.over() {
		c.note(c.mover, Skipped, 0, "stun")
		c.pass()
		effects.Alert.renew(1, 0)
	}
}

// pass hands the board to the other fighter.
func (c *combat) pass() {
	e := &c.me().Effects
	for _, effect := range [...]*Effect{&e.Stun, &e.Alert, &e.Fury, &e.Gilded, &e.DoubleCoins} {
		effect.wear()
	}
	c.mover = other(c.mover)
	e = &c.me().Effects
	c.heal(e.Regeneration.Power)
	c.hurt(c.mover, e.Bleeding.Power, "bleeding")
	e.Regeneration.wear()
	e.Bleeding.wear()
	c.beforeTurn()
	c.nextTurn()
}

func (c *combat) nextTurn() {
	c.turn++
	c.hasCast, c.again = false, false
	if late := c.turn - exhaustionFrom; late > 0 && !c.over() {
		c.hurt(c.mover, c.me().MaxHealth*late/10, "exhaustion")
	}
}

// hit has the mover strike the foe, through every bonus and defence.
func (c *combat) hit(damage int) {
	if damage <= 0 || c.over() {
		return
	}
	target, foe := other(c.mover), c.foe()
	damage = percent(damage, 100+c.me().Effects.Fury.Power+c.lastStand()+c.frenzy())
	damage -= percent(damage, c.sidestep())
	blocked := min(damage, foe.Shield)
	if blocked > 0 {
		foe.Shield -= blocked
		c.note(target, Blocked, blocked, "")
	}
	c.hurt(target, damage-blocked, "")
	c.afterHit(damage)
}

// hurt takes health, whatever shield there is.
func (c *combat) hurt(seat engine.Seat, damage int, cause string) {
	if f := &c.fighters[seat]; damage > 0 {
		f.Health = max(f.Health-damage, 0)
		c.note(seat, Hurt, damage, cause)
	}
}

func (c *combat) heal(amount int) {
	me := c.me()
	amount = min(amount, me.MaxHealth-me.Health)
	if amount > 0 && me.Health > 0 {
		me.Health += amount
		c.note(c.mover, Healed, amount, "")
	}
}

func (c *combat) shield(amount int) {
	me := c.me()
	amount = min(amount, me.MaxHealth/2-me.Shield)
	if amount > 0 {
		me.Shield += amount
		c.note(c.mover, Shielded, amount, "")
	}
}

func (c *combat) pay(coins int) {
	me := c.me()
	if me.Effects.DoubleCoins.Turns > 0 {
		coins *= 2
	}
	if coins > 0 {
		me.Coins += coins
		c.note(c.mover, Paid, coins, "")
	}
}

func (c *combat) gainRage(seat engine.Seat, e Element, amount int) {
	rage := &c.fighters[seat].Rage
	amount = min(amount, MaxRage-rage[e])
	if amount > 0 {
		rage[e] += amount
		c.note(seat, Raged, amount, e.String())
	}
}

// drain takes up to amount of a fighter's rage, and returns how much there was to take.
func (c *combat) drain(seat engine.Seat, e Element, amount int) int {
	rage := &c.fighters[seat].Rage
	amount = min(amount, rage[e])
	rage[e] -= amount
	return amount
}

func (c *combat) bleed(seat engine.Seat, power int) {
	c.fighters[seat].Effects.Bleeding.renew(3, power)
	c.note(seat, Affected, 0, "bleeding")
}
