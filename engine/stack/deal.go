package stack

import (
	"slices"

	"gemfall/engine"
)

// A deal is built from its solution. One list is an order in which the tiles
// can be lifted, whatever their faces. Another is a run of kinds that never
// fills the tray, wherever they lie. Writing the second along the first gives
// a pile that the first one wins.

// deal gives the pile its faces. It returns an order that wins, unless the map
// has its own pattern.
func (g *game) deal() []int {
	faces := make([]int, MaxKinds)
	for i := range faces {
		faces[i] = i + 1
	}
	g.rng.Shuffle(len(faces), func(i, j int) { faces[i], faces[j] = faces[j], faces[i] })
	var order []int
	switch {
	case g.level.Triples != nil:
		order = g.layAroundPins()
		if order == nil {
			order = g.lay(g.level.bag()) // a pile that can be won matters more than its pins
		}
	case !g.level.hasPattern():
		var bag tally
		for i := range len(g.tiles) / triple {
			bag[faces[i%g.level.Kinds]] += triple
		}
		return g.lay(bag)
	}
	for id := range g.tiles {
		g.tiles[id].Kind = faces[g.tiles[id].Kind-1]
	}
	return order
}

// redeal moves the faces that are left in the pile, and returns an order that
// wins from the present tray if any can.
func (g *game) redeal() []int {
	bag := tallyOf(g.held)
	for id := range g.pile.all() {
		bag[g.tiles[id].Kind]++
	}
	return g.lay(bag)
}

// lay writes the bag, which counts the held tiles too, onto the pile. A held
// tile is always free, so it can take the first turn that calls for its kind.
func (g *game) lay(bag tally) []int {
	lifts, held := g.liftingOrder(), slices.Clone(g.held)
	order := make([]int, 0, len(lifts)+len(held))
	for _, kind := range safeRun(g.rng, bag, loadOf(g.tray), g.level.Pressure) {
		if i := slices.IndexFunc(held, func(t Tile) bool { return t.Kind == kind }); i >= 0 {
			order, held = append(order, held[i].ID), slices.Delete(held, i, i+1)
			continue
		}
		g.tiles[lifts[0]].Kind = kind
		order, lifts = append(order, lifts[0]), lifts[1:]
	}
	return order
}

// liftingOrder takes the pile apart at random. Under pressure it often digs,
// taking a tile that has only just come free, which buries parts of a triple
// beneath one another instead of laying them out side by side.
func (g *game) liftingOrder() []int {
	const digPercentPerPressure = 10
	dig := digPercentPerPressure * (g.level.Pressure - minPressure)
	pile := g.pile
	order := make([]int, 0, pile.len())
	free := g.cover.appendFree(nil, pile, pile)
	for fresh := 0; len(free) > 0; {
		from := 0
		if fresh < len(free) && g.rng.Chance(dig) {
			from = fresh
		}
		i := from + g.rng.IntN(len(free)-from)
		id := free[i]
		order = append(order, id)
		pile.remove(id)
		free = slices.Delete(free, i, i+1)
		fresh = len(free)
		free = g.cover.appendFree(free, g.cover.below[id], pile)
	}
	return order
}

// safeRun empties the bag at random, drawing only what the tray admits. Most
// draws open a new kind, so the tray stays near its limit all the way. The bag
// and tray together hold whole triples, so something is always admitted, save
// when six unlike tiles wait: then no run is safe and any will do.
func safeRun(rng *engine.Rand, bag tally, waiting load, limit int) []int {
	run := make([]int, 0, bag.total())
	for range cap(run) {
		choices := bag.admitted(&waiting, limit)
		if choices.total() == 0 {
			choices = bag
		}
		kind := choices.draw(rng)
		bag[kind]--
		waiting.add(kind)
		run = append(run, kind)
	}
	return run
}

// admitted returns the counts of those kinds that the tray admits.
func (t *tally) admitted(waiting *load, limit int) (choices tally) {
	for kind, n := range t {
		if waiting.admits(kind, limit) {
			choices[kind] = n
		}
	}
	return choices
}

func (t *tally) total() (sum int) {
	for _, n := range t {
		sum += n
	}
	return sum
}

// draw returns the kind of a random one of the counted tiles.
func (t *tally) draw(rng *engine.Rand) (kind int) {
	for n := rng.IntN(t.total()); n >= t[kind]; kind++ {
		n -= t[kind]
	}
	return kind
}
