package stack

import (
	"cmp"
	"slices"
)

// searchBudget is the most positions that one pass of solve expands.
const searchBudget = 60_000

// solve looks for an order that wins a map's own pattern without props, and
// returns nil if it finds none. A narrow pass settles most maps at once.
func solve(m Map) []int {
	tiles := m.tiles()
	s := search{tiles: tiles, cover: newCover(tiles, m.Size)}
	s.buried = s.cover.buried()
	widest := searchBudget / len(tiles)
	for _, width := range []int{widest / 16, widest} {
		if order := s.beam(width); order != nil {
			return order
		}
	}
	return nil
}

type search struct {
	tiles  []Tile
	cover  cover
	buried []int
}

// node is a position. The tray follows from the pile, so the pile identifies it.
type node struct {
	pile    set
	waiting load
	// dug sums what the tiles taken so far were burying.
	dug    int
	parent *node
	took   int
}

// step is a move from a node that has not been made yet.
type step struct {
	from      *node
	id, merit int
}

// beam plays all its lines one tile at a time, keeping the best few each turn.
func (s search) beam(width int) []int {
	nodes := []*node{{pile: setOf(s.tiles)}}
	var steps []step
	for range s.tiles {
		steps = steps[:0]
		for _, n := range nodes {
			steps = s.appendSteps(steps, n)
		}
		nodes = s.best(steps, width)
		if len(nodes) == 0 {
			return nil
		}
	}
	var order []int
	for n := nodes[0]; n.parent != nil; n = n.parent {
		order = append(order, n.took)
	}
	slices.Reverse(order)
	return order
}

// appendSteps rates the safe moves. An empty tray matters most, and then lifting
// what buries much, since deep heaps left to the end offer too little choice.
func (s search) appendSteps(steps []step, n *node) []step {
	const kindCost = 40
	for id := range n.pile.all() {
		kind := s.tiles[id].Kind
		if !s.cover.isFree(id, &n.pile) || !n.waiting.admits(kind, maxPressure) {
			continue
		}
		after := n.waiting
		after.add(kind)
		steps = append(steps, step{n, id, n.dug + s.buried[id] - kindCost*(after.tiles-after.pairs)})
	}
	return steps
}

func (s search) best(steps []step, width int) []*node {
	slices.SortFunc(steps, func(a, b step) int { return cmp.Compare(b.merit, a.merit) })
	var nodes []*node
	seen := map[set]bool{}
	for _, step := range steps {
		pile := step.from.pile
		pile.remove(step.id)
		if seen[pile] {
			continue
		}
		seen[pile] = true
		next := &node{pile, step.from.waiting, step.from.dug + s.buried[step.id], step.from, step.id}
		next.waiting.add(s.tiles[step.id].Kind)
		nodes = append(nodes, next)
		if len(nodes) == width {
			break
		}
	}
	return nodes
}
