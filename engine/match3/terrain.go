package match3

// sky feeds the top row.
const sky = nowhere

// terrain is the part of a board that never changes, and that its copies share.
type terrain struct {
	rows, cols int
	playable   mask
	holes      mask
	exits      mask // where relics leave
	fittings   [spotCount]fittings
	// inlets and outlets are the ends of the portals.
	inlets, outlets mask
	// indirect is true if a cell can feed one that comes before it in reading order.
	indirect bool

	feeders [spotCount]spot  // where each cell's next piece comes from
	depths  [spotCount]uint8 // how many feeders lie between each cell and the sky
	// belts lists the cells of each conveyor in the order in which it carries.
	belts [][]spot
}

type fittings struct {
	belt                Direction
	portalIn, portalOut uint8
}

func (t *terrain) add(s spot, cell Cell) error {
	t.fittings[s] = fittings{cell.Belt, cell.PortalIn, cell.PortalOut}
	t.playable = t.playable.with(s, cell.Kind < Wall)
	t.holes = t.holes.with(s, cell.Kind == Hole)
	if !cell.Has(Portal) {
		return nil
	}
	if t.portalEnd(cell.PortalIn, cell.PortalOut) != s {
		return faultAt(s, "the portal at %s has the number of an earlier one")
	}
	t.inlets = t.inlets.with(s, cell.PortalIn > 0)
	t.outlets = t.outlets.with(s, cell.PortalOut > 0)
	return nil
}

// portalEnd returns the first cell with those numbers, or nowhere.
func (t *terrain) portalEnd(in, out uint8) spot {
	for s := range t.playable.all {
		if f := t.fittings[s]; f.portalIn == in && f.portalOut == out {
			return s
		}
	}
	return nowhere
}

// survey works out how pieces travel, and refuses a layout on which they cannot.
func (t *terrain) survey() error {
	for _, step := range [...]func() error{t.findFeeders, t.joinPortals, t.joinBelts} {
		if err := step(); err != nil {
			return err
		}
	}
	for col := range t.cols {
		if column := box(spot(col), MaxSide, 0).and(t.playable); column.any() {
			t.exits = t.exits.or(only[column.last()].without(t.inlets))
		}
	}
	return nil
}

// findFeeders gives each cell its feeder: the cell above, or a diagonal one
// where a wall or a portal is in the way. Nothing else stops pieces, and those
// never change, so a board that passes here is full after every fall.
func (t *terrain) findFeeders() error {
	var feeding mask
	for s := range t.playable.or(t.holes).all {
		feeder, ok := t.chooseFeeder(s, feeding)
		switch {
		case ok || t.outlets.has(s):
			t.feeders[s], t.depths[s] = feeder, uint8(s/stride)
			feeding = feeding.with(s, !t.inlets.has(s))
		case t.playable.has(s) && t.inlets.any():
			return faultAt(s, "walls or portals keep gems from ever reaching %s")
		case t.playable.has(s):
			return faultAt(s, "walls keep gems from ever reaching %s")
		}
	}
	return nil
}

func (t *terrain) chooseFeeder(s spot, feeding mask) (spot, bool) {
	if s < stride {
		return sky, true
	}
	above := s - stride
	// Preferring the middle makes a symmetrical board fall symmetrically.
	inner, outer := above+1, above-1
	if s.pos().Col >= t.cols/2 {
		inner, outer = outer, inner
	}
	for _, feeder := range [...]spot{above, inner, outer} {
		if feeding.has(feeder) {
			return feeder, true
		}
	}
	return 0, false
}

// joinPortals feeds each outlet from its inlet.
func (t *terrain) joinPortals() error {
	ends := t.inlets.or(t.outlets)
	if !ends.any() {
		return nil
	}
	t.indirect = true
	for s := range ends.all {
		other := t.portalEnd(t.fittings[s].portalOut, t.fittings[s].portalIn)
		if other == nowhere {
			return faultAt(s, "the portal at %s has no other end")
		}
		if t.outlets.has(s) {
			t.feeders[s] = other
		}
	}
	for s := range t.playable.all {
		t.depths[s] = 0
		for above := t.feeders[s]; above != sky; above = t.feeders[above] {
			t.depths[s]++
			if t.depths[s] == MaxSide*MaxSide {
				return faultAt(s, "portals lead in a circle, so no new gem ever reaches %s")
			}
		}
	}
	return nil
}

// strides are how far a step in each direction goes. Spots wrap round, so a step back is a large one.
var strides = [...]spot{Left: 256 - 1, Right: 1, Up: 256 - stride, Down: stride}

// joinBelts follows each conveyor from its first cell, and then those that are loops.
func (t *terrain) joinBelts() error {
	var cells, led mask
	for s := range t.playable.all {
		cells = cells.with(s, t.fittings[s].belt != NoDirection)
	}
	for s := range cells.all {
		next := only[s+strides[t.fittings[s].belt]].and(cells)
		if next.and(led).any() {
			return faultAt(next.first(), "two conveyors run into %s")
		}
		led = led.or(next)
	}
	for cells.any() {
		s := cells.first()
		if starts := cells.without(led); starts.any() {
			s = starts.first()
		}
		var belt []spot
		for ; cells.has(s); s += strides[t.fittings[s].belt] {
			belt, cells = append(belt, s), cells.without(only[s])
		}
		if len(belt) == 1 {
			return faultAt(belt[0], "the conveyor at %s leads to no other cell of a conveyor")
		}
		t.belts = append(t.belts, belt)
	}
	return nil
}

// Depth returns how far a piece has come to reach a cell: its row, unless portals lead there.
func (b *Board) Depth(p Pos) int {
	if !p.within(b.rows, b.cols) {
		return 0
	}
	return int(b.depths[spotOf(p)])
}

// deepest returns a cell that feeds none of the others. Unless the terrain is indirect, the last will do.
func (t *terrain) deepest(cells mask) spot {
	deepest := cells.first()
	for s := range cells.all {
		if t.depths[s] >= t.depths[deepest] {
			deepest = s
		}
	}
	return deepest
}

// upstream returns the nearest of the cells up a line of feeders, or the sky.
func (t *terrain) upstream(s spot, cells mask) spot {
	source := t.feeders[s]
	for source != sky && !cells.has(source) {
		source = t.feeders[source]
	}
	return source
}

// shallowest returns a cell that none of the others feeds.
func (t *terrain) shallowest(cells mask) spot {
	shallowest := cells.first()
	for s := range cells.all {
		if t.depths[s] < t.depths[shallowest] {
			shallowest = s
		}
	}
	return shallowest
}
