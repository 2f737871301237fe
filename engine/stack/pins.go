package stack

import "slices"

// pinAttempts bounds the work of one deal around pinned tiles.
const pinAttempts = 40

// layAroundPins deals a map with [Map.Triples], leaving pinned tiles as they
// are. It returns an order that wins, or nil if it found none. A pin ties the
// lifting order to the run of kinds, so here the two grow together, and an
// attempt can reach a dead end.
func (g *game) layAroundPins() []int {
	bag := g.level.bag()
	for _, spot := range g.level.Tiles {
		if spot.Kind != 0 {
			bag[spot.Kind]--
		}
	}
	for range pinAttempts {
		if order := g.tryAroundPins(bag); order != nil {
			return order
		}
	}
	return nil
}

// tryAroundPins follows a lifting order, but passes over a tile until the tray has room for it.
func (g *game) tryAroundPins(bag tally) []int {
	lifts, pile := g.liftingOrder(), g.pile
	order := make([]int, 0, len(lifts))
	var waiting load
	for len(lifts) > 0 {
		// Tiles that wait for a pinned one may wait long, so the deal makes do without their slots.
		dealt := waiting.within(bag)
		room := maxPressure - (waiting.tiles - dealt.tiles)
		choices := bag.admitted(&dealt, min(g.level.Pressure, room))
		if choices.total() == 0 || waiting.tiles == maxPressure {
			choices = bag.admitted(&waiting, maxPressure)
		}
		next := slices.IndexFunc(lifts, func(id int) bool {
			pin := g.level.Tiles[id].Kind
			if pin == 0 {
				return choices.total() > 0 && g.cover.isFree(id, &pile)
			}
			return (waiting.count[pin] == 2 || waiting.tiles < maxPressure-1) && g.cover.isFree(id, &pile)
		})
		if next < 0 {
			return nil
		}
		tile := &g.tiles[lifts[next]]
		if g.level.Tiles[tile.ID].Kind == 0 {
			tile.Kind = choices.draw(g.rng)
			bag[tile.Kind]--
		}
		waiting.add(tile.Kind)
		pile.remove(tile.ID)
		order, lifts = append(order, tile.ID), slices.Delete(lifts, next, next+1)
	}
	return order
}

// within returns the part of the load whose kinds the bag still has.
func (l *load) within(bag tally) (part load) {
	for kind, n := range l.count {
		for range min(int(n), bag[kind]*triple) {
			part.add(kind)
		}
	}
	return part
}
