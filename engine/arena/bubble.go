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

// burstBubbles bursts what is due and all that this sets off. Crates break only
// afterwards, so the order within a chain makes no difference.
func (g *game) burstBubbles() {
	var water area
	older := len(g.bursts)
	for {
		i := slices.IndexFunc(g.bubbles, func(b Bubble) bool { return b.Bursts <= g.now || water.has(b.Cell) })
		if i < 0 {
			break
		}
		b := g.bubbles[i]
		cells := g.terrain.cross(b.Cell, b.Reach)
		g.bubbles = slices.Delete(g.bubbles, i, i+1)
		g.bursts = append(g.bursts, burst{b.Cell, cells, b.Owner, g.now + WaterTime})
		water, g.visible = water.or(cells), true
	}
	g.credit(g.bursts[older:])
	g.terrain.strip(water)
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
