package match3

// clear carries out the step in progress, leaving gaps where pieces went.
func (t *turn) clear() {
	t.chainReaction()
	gems := t.hit.and(t.loose())
	if t.event != nil {
		t.event.Gems = t.placed(gems)
	}
	keys := gems.and(t.kinds[Key]).count()
	for s := range gems.all {
		p := t.pieces[s]
		t.sum.Cleared[p.colour]++
		if p.kind != Gem && kindTable[p.kind].points > 0 {
			t.count(s, p.kind, 0)
		}
		t.put(s, piece{})
	}
	t.layCarpet(gems)
	t.meltIce(gems)
	t.breakChains()
	t.breakBlockers()
	t.openGates(keys)
	t.collectRelics()
	// New specials arrive last, which is how they survive the step that made them.
	for s := range t.making.all {
		t.put(s, t.made[s])
		t.sum.Made[t.made[s].kind]++
	}
	t.sum.Steps++
	if t.event != nil {
		t.event.Made = t.placed(t.making)
		t.log.add(*t.event)
	}
}

// count scores and tells a hit that leaves so many layers.
func (t *turn) count(s spot, kind Kind, left int) {
	t.sum.addHit(kind, left)
	points := t.score(kindTable[kind].points)
	if t.event != nil {
		t.event.Hits = append(t.event.Hits, Hit{s.pos(), kind, left, points})
	}
}

// layCarpet leaves out ice, which has to melt first.
func (t *turn) layCarpet(cleared mask) {
	if !t.carpeting.any() {
		return
	}
	laid := t.carpeting.and(cleared).and(t.bare()).without(t.kinds[Ice])
	t.kinds[Carpet] = t.kinds[Carpet].or(laid)
	for s := range laid.all {
		t.count(s, Carpet, 0)
	}
}

func (t *turn) meltIce(cleared mask) {
	melted := cleared.and(t.kinds[Ice])
	if !melted.any() {
		return
	}
	t.kinds[Ice] = t.kinds[Ice].without(melted).or(t.thickIce)
	t.thickIce = t.thickIce.without(melted)
	for s := range melted.all {
		t.count(s, Ice, int(t.iceAt(s)))
	}
}

func (t *turn) breakChains() {
	broken := t.hit.and(t.kinds[Chain])
	if !broken.any() {
		return
	}
	t.kinds[Chain] = t.kinds[Chain].without(broken)
	for s := range broken.all {
		t.count(s, Chain, 0)
	}
}

// struck returns the blockers that the step has reached so far.
func (t *turn) struck() mask {
	struck := t.traits[hitByBlast].and(t.hit).or(t.besideOwn)
	if t.traits[hitByLine].any() {
		struck = struck.or(t.traits[hitByLine].and(t.inLines.beside()))
	}
	return struck
}

// breakBlockers takes one layer off each blocker that is struck, however often that is.
func (t *turn) breakBlockers() {
	struck := t.struck().without(t.primed)
	if !struck.any() {
		return
	}
	for s := range struck.all {
		if t.pieces[s].kind == Generator {
			t.primed = t.primed.or(only[s])
			t.count(s, Generator, 1)
		} else {
			t.takeLayers(s, 1)
		}
	}
}

func (t *turn) takeLayers(s spot, n int) {
	p := t.pieces[s]
	left := max(int(p.cell().Layers)-n, 0)
	t.count(s, p.kind, left)
	p.detail = uint8(left)
	if left == 0 {
		p = piece{}
	}
	t.put(s, p)
}

func (t *turn) openGates(keys int) {
	if keys == 0 {
		return
	}
	for s := range t.kinds[Gate].all {
		t.takeLayers(s, keys)
	}
}

func (t *turn) collectRelics() {
	for s := range t.kinds[Relic].and(t.exits).all {
		t.takeLayers(s, 1)
	}
}
