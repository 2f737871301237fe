package arena

import (
	"slices"

	"gemfall/engine"
)

const (
	// Fuse is how long a bubble lasts unless another sets it off.
	Fuse = 2 * engine.Second
	// WaterTime is how long the water of a burst stays.
	WaterTime engine.Millis = 600
	// MostBubbles can be on the field at once: each player's own, and the one that they leave behind.
	MostBubbles = engine.MaxSeats * (MaxBubbles + 1)
)

// Bubble is a bubble waiting to burst.
type Bubble struct {
	Cell
	Owner  engine.Seat   `json:"owner"`
	Reach  int           `json:"reach"`
	Bursts engine.Millis `json:"bursts"`
}

// burst is the water of one bubble.
type burst struct {
	from  Cell
	cells area
	owner engine.Seat
	dries engine.Millis
}

func cellsOf(bubbles []Bubble) (cells area) {
	for _, b := range bubbles {
		cells = cells.or(only(b.Cell))
	}
	return cells
}

func ownedBy(seat engine.Seat, bubbles []Bubble) (n int) {
	for _, b := range bubbles {
		if b.Owner == seat {
			n++
		}
	}
	return n
}

func (g *game) mayDrop(seat engine.Seat) error {
	switch p := &g.players[seat]; {
	case ownedBy(seat, g.bubbles) >= p.Bubbles:
		return engine.Refuse("all your bubbles are in use")
	case cellsOf(g.bubbles).has(p.Cell):
		return engine.Refuse("there is a bubble here already")
	}
	return nil
}

// dropInTurn keeps keys in the order they were pressed: a bubble waits behind a
// buffered step. Like any other key it ends a run or a walk.
func (g *game) dropInTurn(seat engine.Seat) error {
	p := &g.players[seat]
	switch p.plan.gait {
	case stepping:
		p.plan.thenDrop = true
		return nil
	case still:
		if err := g.mayDrop(seat); err != nil {
			return err
		}
	}
	p.plan = plan{}
	g.dropIfAble(seat)
	return nil
}

func (g *game) dropIfAble(seat engine.Seat) {
	if g.mayDrop(seat) == nil {
		g.drop(seat)
	}
}

func (g *game) drop(seat engine.Seat) {
	p := &g.players[seat]
	g.bubbles = append(g.bubbles, Bubble{Cell: p.Cell, Owner: seat, Reach: p.Reach, Bursts: g.lastTick() + Fuse})
	g.visible = true
}

// burstBubbles breaks crates only after a whole chain, so the order within it makes no difference.
func (g *game) burstBubbles() {
	var water area
	older := len(g.bursts)
	g.bubbles, g.bursts, water = g.terrain.setOff(g.bubbles, g.bursts, g.now)
	g.visible = g.visible || len(g.bursts) > older
	g.credit(g.bursts[older:])
	g.terrain.strip(water)
}

// setOff moves the bubbles that are due, and all that they set off, to the end of bursts.
func (t *terrain) setOff(bubbles []Bubble, bursts []burst, now engine.Millis) (_ []Bubble, _ []burst, water area) {
	for {
		i := slices.IndexFunc(bubbles, func(b Bubble) bool { return b.Bursts <= now || water.has(b.Cell) })
		if i < 0 {
			return bubbles, bursts, water
		}
		b := bubbles[i]
		cells := t.cross(b.Cell, b.Reach)
		bubbles = slices.Delete(bubbles, i, i+1)
		bursts = append(bursts, burst{b.Cell, cells, b.Owner, now + WaterTime})
		water = water.or(cells)
	}
}

func (g *game) dry() {
	for len(g.bursts) > 0 && g.bursts[0].dries <= g.now {
		dried := g.bursts[0].cells.without(g.terrain.solid)
		g.bursts = slices.Delete(g.bursts, 0, 1)
		g.visible = g.visible || !dried.without(g.water()).empty()
	}
}

func (g *game) water() (cells area) {
	for _, b := range g.bursts {
		cells = cells.or(b.cells)
	}
	return cells
}

// soak puts out whoever stands in water. Their own water takes the blame first.
func (g *game) soak() {
	water := g.water()
	var caught [engine.MaxSeats]int
	for i := range g.players {
		seat, p := engine.Seat(i), &g.players[i]
		if p.State != Standing || !water.has(p.Cell) {
			continue
		}
		for _, b := range g.bursts {
			if b.cells.has(p.Cell) && (p.By == engine.Nobody || b.owner == seat) {
				p.By = b.owner
			}
		}
		if p.By == seat {
			p.Slips++
		} else {
			by := &g.players[p.By]
			by.Soaks++
			caught[p.By]++
			by.Feats.Catch = max(by.Feats.Catch, caught[p.By])
		}
		g.putOut(p, Soaked)
		g.leaveGift(seat)
	}
}

func (g *game) putOut(p *player, how State) {
	p.State, p.OutAt, p.plan, g.wentOut = how, g.now, plan{}, true
}

// leaveGift drops a parting bubble. Only a fresh burst sets bubbles off, so it
// outlasts the water it lies in. A cell holds one bubble: the longer reach stays.
func (g *game) leaveGift(seat engine.Seat) {
	p := &g.players[seat]
	if i := slices.IndexFunc(g.bubbles, func(b Bubble) bool { return b.Cell == p.Cell }); i >= 0 {
		if g.bubbles[i].Reach >= p.Reach {
			return
		}
		g.bubbles = slices.Delete(g.bubbles, i, i+1)
	}
	g.drop(seat)
}
