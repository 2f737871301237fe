package match3

import "iter"

// afterMove lets the pieces act that do so by themselves. Those that move go
// first, since the lines that they make may yet clear a fuse or some moss.
func (t *turn) afterMove() {
	if t.kinds[Conveyor].or(t.kinds[Butterfly]).any() {
		t.carry(Conveyor, t.belts)
		t.raiseButterflies()
		t.resume()
	}
	if t.kinds[Fuse].any() {
		t.burnFuses()
	}
	if t.primed.any() {
		t.generate()
		t.resume() // a prism may have completed a line
	}
	if t.kinds[Moss].any() && t.sum.Hits[Moss] == 0 {
		t.spreadMoss()
	}
}

// resume carries the cascade on, after pieces have moved or changed.
func (t *turn) resume() {
	if t.sum.Steps < maxSteps {
		t.beginStep()
		t.cascade()
	}
}

// carry moves the pieces on each belt one cell along, and the last to the start.
func (t *turn) carry(cause Kind, belts [][]spot) {
	var falls []Fall
	for _, belt := range belts {
		if t.log != nil {
			for i, s := range belt {
				falls = append(falls, t.journey(s, belt[(i+1)%len(belt)]))
			}
		}
		for _, s := range belt[1:] {
			t.shift(belt[0], s)
		}
	}
	t.logMoved(cause, falls)
}

func (b *Board) journey(from, to spot) Fall {
	return Fall{b.pieces[from].cell(), []Pos{from.pos(), to.pos()}}
}

func (t *turn) logMoved(cause Kind, falls []Fall) {
	if len(falls) > 0 {
		t.log.add(Moved{cause, falls})
	}
}

// raiseButterflies takes each butterfly one cell back along the way that gems
// fall, the highest first. One that has nothing above it escapes.
func (t *turn) raiseButterflies() {
	flying, movable := t.kinds[Butterfly].without(t.kinds[Chain]), t.unfixed()
	var leaving mask
	for s := range flying.all {
		leaving = leaving.with(s, t.upstream(s, movable) == sky)
	}
	t.release(leaving)

	var origins [spotCount]spot // of the pieces on moved
	var moved mask
	for waiting := flying.without(leaving); waiting.any(); {
		s := t.shallowest(waiting)
		waiting = waiting.without(only[s])
		above := t.upstream(s, movable)
		if t.pieces[above].kind == Butterfly { // two ways meet there, and the other came first
			continue
		}
		if !moved.has(above) {
			origins[above] = above
		}
		t.shift(s, above)
		origins[s], origins[above] = origins[above], s
		moved = moved.or(only[s]).or(only[above])
	}
	if t.log != nil {
		var falls []Fall
		for s := range moved.all {
			falls = append(falls, Fall{t.pieces[s].cell(), []Pos{origins[s].pos(), s.pos()}})
		}
		t.logMoved(Butterfly, falls)
	}
}

func (t *turn) release(butterflies mask) {
	if !butterflies.any() {
		return
	}
	var gone []Placed
	if t.log != nil {
		gone = t.placed(butterflies)
	}
	for s := range butterflies.all {
		t.put(s, piece{kind: Gem, colour: t.pieces[s].colour})
		t.sum.Escaped++
	}
	if t.log != nil {
		t.log.add(Escaped{gone})
	}
}

func (t *turn) burnFuses() {
	burning := t.kinds[Fuse].without(t.burntFuses())
	for s := range burning.all {
		t.pieces[s].detail--
		if t.pieces[s].detail == 0 {
			t.sum.Burnt++
		}
	}
	if t.log != nil && burning.any() {
		t.log.add(Ticked{t.placed(burning)})
	}
}

func (b *Board) burntFuses() (fuses mask) {
	for s := range b.kinds[Fuse].all {
		fuses = fuses.with(s, b.pieces[s].detail == 0)
	}
	return fuses
}

// Deadlines yields, for each fuse or each free butterfly, how many moves there are to clear it in.
func (b *Board) Deadlines(kind Kind) iter.Seq[int] {
	return func(yield func(int) bool) {
		for s := range b.kinds[kind].all {
			moves, hurries := b.deadline(s)
			if hurries && !yield(moves) {
				return
			}
		}
	}
}

func (b *Board) deadline(s spot) (moves int, hurries bool) {
	switch p := b.pieces[s]; {
	case p.kind == Fuse:
		return int(p.detail), true
	case p.kind != Butterfly || b.kinds[Chain].has(s):
		return 0, false
	}
	for movable := b.unfixed(); s != sky; s = b.upstream(s, movable) {
		moves++
	}
	return moves, true
}

// generate has each generator that was hit change the nearest gem that can be
// changed. A butterfly takes the lowest of those, and any other piece the highest.
func (t *turn) generate() {
	for from := range t.primed.all {
		kind := Kind(t.pieces[from].detail)
		gems := t.nearest(from, t.takers(kind))
		if !gems.any() {
			continue
		}
		to := gems.first()
		if kind == Butterfly {
			to = gems.last()
		}
		t.set(to, t.cell(to).With(kind, 0))
		if t.log != nil {
			t.log.add(Generated{from.pos(), to.pos(), t.cell(to)})
		}
	}
}

// takers returns the plain gems that can become a piece of the kind.
func (b *Board) takers(kind Kind) mask {
	switch {
	case kind == Relic:
		return b.plain().without(b.exits)
	case kindTable[kind].traits.has(fixed):
		return b.plain().without(b.kinds[Conveyor])
	}
	return b.plain()
}

// nearest returns those of the cells that are the fewest steps from s.
func (b *Board) nearest(s spot, cells mask) mask {
	whole := box(0, MaxSide, MaxSide)
	reach := only[s]
	for cells.any() && !reach.and(cells).any() {
		reach = reach.or(reach.beside()).and(whole)
	}
	return reach.and(cells)
}

// spreadMoss grows moss over one plain gem beside it.
func (t *turn) spreadMoss() {
	prey := t.kinds[Moss].beside().and(t.takers(Moss))
	if !prey.any() {
		return
	}
	s := prey.nth(t.rng.IntN(prey.count()))
	t.put(s, piece{kind: Moss})
	if t.log != nil {
		from := only[s].beside().and(t.kinds[Moss]).first()
		t.log.add(Spread{from.pos(), s.pos(), t.cell(s)})
	}
}
