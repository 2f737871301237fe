package stack

import (
	"math"
	"slices"
)

// planner finds the cheapest triple among all the faces that show, counting the
// tiles that must come off first.
type planner struct {
	// known is the pile that cover and buried were worked out for.
	known  set
	cover  cover
	buried []int
}

// dig is a tile together with everything that must be taken to reach it.
type dig struct {
	id    int
	tiles set
}

// pick returns the first tile of the best plan. Without a plan it falls back on
// greed, and among equals lifts what buries most.
func (p *planner) pick(view View, free []Tile, waiting load, greed func(Tile) int) Tile {
	if len(view.Pile) == 0 {
		return bestBy(free, greed)
	}
	p.study(view)
	var kinds [maxTiles]int
	for _, tile := range slices.Concat(view.Pile, view.Held) {
		kinds[tile.ID] = tile.Kind
	}
	var best set
	bestMerit := math.MinInt
	for kind, digs := range p.digs(view, TraySize-waiting.tiles) {
		plan, ok := cheapest(digs, triple-int(waiting.count[kind]))
		if !ok || waiting.tiles+plan.len() > TraySize {
			continue
		}
		if merit := p.merit(plan, waiting, &kinds); merit > bestMerit {
			best, bestMerit = plan, merit
		}
	}
	planned := slices.DeleteFunc(slices.Clone(free), func(t Tile) bool { return !best.has(t.ID) })
	if len(planned) > 0 {
		return bestBy(planned, func(t Tile) int { return p.buries(t.ID) })
	}
	return bestBy(free, func(t Tile) int { return greed(t)*maxTiles + p.buries(t.ID) })
}

// study works out the cover again only if the pile has a tile that it lacks.
func (p *planner) study(view View) {
	if pile := setOf(view.Pile); pile.or(p.known) != p.known {
		p.known, p.cover = pile, newCover(view.Pile, view.Size)
		p.buried = p.cover.buried()
	}
}

func (p *planner) buries(id int) int {
	if !p.known.has(id) {
		return 0
	}
	return p.buried[id]
}

// digs lists by kind the ways to reach a known face in at most room picks.
func (p *planner) digs(view View, room int) (byKind [MaxKinds + 1][]dig) {
	pile := setOf(view.Pile)
	reach := make([]set, len(p.buried))
	for _, tile := range slices.Backward(view.Pile) {
		reach[tile.ID].add(tile.ID)
		for upper := range p.cover.above[tile.ID].and(pile).all() {
			reach[tile.ID] = reach[tile.ID].or(reach[upper])
		}
		if tile.Kind != 0 && reach[tile.ID].len() <= room {
			byKind[tile.Kind] = append(byKind[tile.Kind], dig{tile.ID, reach[tile.ID]})
		}
	}
	for _, tile := range view.Held {
		byKind[tile.Kind] = append(byKind[tile.Kind], dig{tile.ID, setOf([]Tile{tile})})
	}
	return byKind
}

// cheapest joins n of the digs, each time adding the one that costs least.
func cheapest(digs []dig, n int) (plan set, ok bool) {
	if len(digs) < n {
		return plan, false
	}
	for range n {
		next := slices.MinFunc(digs, func(a, b dig) int { return plan.or(a.tiles).len() - plan.or(b.tiles).len() })
		plan = plan.or(next.tiles)
		digs = slices.DeleteFunc(digs, func(d dig) bool { return d.id == next.id })
	}
	return plan, true
}

// merit favours plans that leave few kinds waiting, and then those that open the pile.
func (p *planner) merit(plan set, waiting load, kinds *[maxTiles]int) int {
	const kindCost, tileCost = 30, 15
	opened := 0
	for id := range plan.all() {
		waiting.add(kinds[id])
		opened += p.buries(id)
	}
	return opened/plan.len() - kindCost*(waiting.tiles-waiting.pairs) - tileCost*waiting.tiles
}
