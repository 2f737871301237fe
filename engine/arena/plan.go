package arena

import "gemfall/engine"

type gait int

const (
	still    gait = iota
	stepping      // one cell, as soon as the step before has ended
	running       // straight on until something is in the way
	walking       // to a goal by a shortest way
)

// plan is what a player does once the present step has ended. There is only
// ever one, and each order replaces it, so presses cannot pile up.
type plan struct {
	gait    gait
	heading direction
	goal    Cell
	// thenDrop holds a bubble that was asked for behind a buffered step.
	thenDrop bool
}

// follow replaces the player's plan, and starts on it at once if they are ready.
func (g *game) follow(seat engine.Seat, next plan) error {
	p := &g.players[seat]
	if next == p.plan {
		return errUnderWay
	}
	if _, ok := g.nextCell(p.Cell, next); !ok {
		if p.plan.gait == still {
			return errBlocked
		}
		next = plan{} // it leads nowhere, but still calls off the plan before
	}
	if p.plan.thenDrop {
		g.dropIfAble(seat)
	}
	p.plan = next
	g.proceed(seat)
	return nil
}

// proceed takes the next step of the player's plan, if it is time for one.
func (g *game) proceed(seat engine.Seat) {
	p := &g.players[seat]
	if p.plan.gait == still || g.now < p.Ready {
		return
	}
	to, ok := g.nextCell(p.Cell, p.plan)
	if ok {
		// Backdating the step keeps the pace exact though steps end between
		// ticks, and spares a program the time that its answer took.
		began := g.lastTick()
		if g.now-p.Ready < tick {
			began = p.Ready
		}
		p.From, p.Cell, g.visible = p.Cell, to, true
		p.Stepped, p.Ready = g.now, began+p.stepTime()
	}
	if p.plan.thenDrop {
		g.dropIfAble(seat)
	}
	if !ok || p.plan.gait == stepping || p.plan.gait == walking && to == p.plan.goal {
		p.plan = plan{}
	}
}

// nextCell says where a plan leads from a cell. Only a single step, which the
// player chose, goes into water; a run or a walk stops short of it.
func (g *game) nextCell(from Cell, p plan) (Cell, bool) {
	open := g.open()
	if p.gait != stepping {
		open = open.without(g.water())
	}
	if p.gait != walking {
		return from.next(p.heading), open.has(from.next(p.heading))
	}
	for c := range only(from).grown().and(open.or(only(from))).nearest(only(p.goal), open).cells() {
		return c, c != from
	}
	return from, false
}

// closestTo returns the cell nearest to goal that can be walked to, so that a
// click on a crate leads up to it.
func (g *game) closestTo(goal, from Cell) Cell {
	best, open := from, g.open().without(g.water())
	// Widening a step at a time settles ties in favour of the shorter walk.
	for seen := only(from); ; {
		front := seen.grown().and(open).without(seen)
		if front.empty() {
			return best
		}
		for c := range front.cells() {
			if c.distance(goal) < best.distance(goal) {
				best = c
			}
		}
		seen = seen.or(front)
	}
}

// open returns the cells that can be stepped into. Players do not block each other.
func (g *game) open() area { return g.terrain.floor().without(cellsOf(g.bubbles)) }
