package arena

import (
	"iter"

	"gemfall/engine"
)

const (
	// closeQuarters is the distance within which an opponent is a threat and a target.
	closeQuarters = 3
	// retreatTime is how long before the walls close a bot makes for the centre.
	retreatTime = 6 * engine.Second
	// dashPercent is the chance at each look that a bot steps on to the last cell.
	// Bots that all went at once would share it, and draw.
	dashPercent = 15
)

func (b *bot) opponents() iter.Seq2[engine.Seat, *Player] {
	return func(yield func(engine.Seat, *Player) bool) {
		for i := range b.view.Players {
			if p := &b.view.Players[i]; p != b.me && p.State == Standing && !yield(engine.Seat(i), p) {
				return
			}
		}
	}
}

func (b *bot) opponentCells() (cells area) {
	for _, p := range b.opponents() {
		cells = cells.or(only(p.Cell))
	}
	return cells
}

// contested returns the cells nearby that an opponent can reach no later than the bot.
func (b *bot) contested() area {
	mine, theirs := only(b.me.Cell), b.opponentCells()
	for range 2 * closeQuarters {
		theirs = theirs.or(theirs.grown().and(b.known.open).without(mine))
		mine = mine.or(mine.grown().and(b.known.open).without(theirs))
	}
	return theirs
}

// lastStand reports whether a bubble on the centre would now outlast the cells
// beside it. Whoever stands on that bubble shuts the others out and wins.
func (b *bot) lastStand() bool {
	return b.view.Now > b.view.Until+engine.Millis(len(spiral)-2)*wallBeat-Fuse
}

func (b *bot) hasBubble(seat engine.Seat) bool {
	return ownedBy(seat, b.view.Bubbles) < b.view.Players[seat].Bubbles
}

// suppose forecasts what follows if the bot drops a bubble now, or every
// opponent close by does, or both. The result is good until the next call.
func (b *bot) suppose(mine, theirs bool) *forecast {
	b.imagine = append(b.imagine[:0], b.bubbles...)
	drop := func(p *Player) {
		b.imagine = append(b.imagine, Bubble{Cell: p.Cell, Reach: p.Reach, Bursts: b.view.Now + Fuse})
	}
	if mine {
		drop(b.me)
	}
	for _, p := range b.opponents() {
		if theirs && p.distance(b.me.Cell) <= 2*closeQuarters {
			drop(p)
		}
	}
	if len(b.imagine) == len(b.bubbles) {
		return &b.known
	}
	b.predict(&b.supposed, b.imagine)
	return &b.supposed
}

func (b *bot) wantsBubble() bool {
	if !b.hasBubble(b.view.You) || cellsOf(b.view.Bubbles).has(b.me.Cell) {
		return false
	}
	if b.lastStand() {
		return b.me.Cell == centre && !b.opponentCells().has(centre)
	}
	if b.setsTraps && b.traps() {
		return !b.escapes(true, tick).empty()
	}
	water := b.terrain.cross(b.me.Cell, b.me.Reach)
	if b.wary && water.meets(cellsOf(b.view.Bubbles)) {
		return false // in a chain, it would burst when someone else chose
	}
	breaksCrate := water.meets(b.terrain.crates.without(b.known.threatened))
	useful := breaksCrate && !b.known.threatened.has(b.me.Cell) && b.items().empty()
	for _, p := range b.opponents() {
		useful = useful || (water.has(p.Cell) || p.distance(b.me.Cell) < closeQuarters) && b.rng.Chance(b.nerve)
	}
	useful = useful || b.items().empty() && b.tempted(b.litter)
	return useful && !b.escapes(true, b.margin+b.hesitation).without(only(b.me.Cell)).empty()
}

// traps reports whether a bubble dropped now takes an opponent's last way out.
func (b *bot) traps() bool {
	for _, p := range b.opponents() {
		escapes := func(f *forecast) bool {
			return !f.ways(p.Cell, max(p.Ready, b.view.Now), p.stepTime()+pause, 0).empty()
		}
		if p.distance(b.me.Cell) <= b.me.Reach+closeQuarters && !escapes(b.suppose(true, false)) && escapes(&b.known) {
			return true
		}
	}
	return false
}

// bestCells returns the best of the cells that the bot can be in next.
func (b *bot) bestCells() area {
	here, open := only(b.me.Cell), b.known.open
	calm := open.without(b.known.threatened)
	ways := b.ways(&b.known, b.margin)
	if b.lastStand() && (b.me.Cell == centre || ways.has(centre) && b.rng.Chance(dashPercent)) {
		return only(centre)
	}
	if ways.empty() {
		// Even when all looks lost, running costs nothing.
		ways = either(b.ways(&b.known, 0), here.grown().and(open))
	}
	if b.wary {
		ways = either(ways.and(b.ways(b.suppose(false, true), b.margin)), ways)
	}
	if !here.meets(calm) {
		if b.wary {
			ways = either(ways.and(b.escapes(false, b.margin)), ways)
		}
		return either(ways.nearest(calm, open), ways)
	}
	// From a calm cell the bot keeps to calm cells, and lets the rest burst first.
	ways = either(ways.and(calm), ways)
	return either(ways.nearest(b.goal(calm), calm), ways)
}

// goal returns the calm cells that the bot would most like to reach.
func (b *bot) goal(calm area) area {
	here := only(b.me.Cell)
	reachable := here.flood(calm, anyDistance)
	middle := only(centre).flood(everywhere, 2)
	if b.view.Now > b.view.Until-retreatTime {
		return reachable.nearest(middle, everywhere)
	}
	prey := b.opponentCells()
	if b.urge == hide {
		if near := prey.flood(b.known.open, 2*closeQuarters); near.meets(here) {
			return either(reachable.without(near), reachable)
		}
	}
	if items := b.items(); !items.empty() {
		return items
	}
	if !b.hasBubble(b.view.You) {
		return reachable
	}
	// The bot has just declined to drop a bubble here, so it looks elsewhere.
	reachable = reachable.without(here)
	if near := prey.grown().and(reachable).and(here.flood(calm, b.huntRange)); !near.empty() {
		return near
	}
	digs := b.terrain.crates.without(b.known.threatened).grown().and(reachable)
	switch {
	case b.urge == holdCentre:
		return reachable.nearest(middle, everywhere)
	case b.urge == stalk, digs.empty() && b.urge == dig:
		return reachable.nearest(prey.grown(), everywhere)
	}
	return either(digs, reachable)
}

// items returns the items in the bot's range that are of use to it and safe to fetch.
func (b *bot) items() (wanted area) {
	for kind, wants := range [...]bool{b.me.Speed < MaxSpeed, b.me.Bubbles < MaxBubbles, b.me.Reach < MaxReach} {
		if wants {
			wanted = wanted.or(b.terrain.items[kind])
		}
	}
	return wanted.and(only(b.me.Cell).flood(b.known.open.without(b.known.threatened), b.itemRange))
}

// either returns first, unless that is empty.
func either(first, second area) area {
	if first.empty() {
		return second
	}
	return first
}
