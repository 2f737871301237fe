package match3

// clear carries out the step in progress, leaving gaps where pieces went.
func (t *turn) clear() {
	t.chainReaction()
	gems := t.hit.and(t.loose())
	if t.event != nil {
		t.event.Gems = t.placed(gems)
	}
	for s := range gems.all {
		t.sum.Cleared[t.pieces[s].colour]++
		t.put(s, piece{})
	}
	t.meltIce(gems)
	t.breakChains()
	t.breakBlockers()
	t.collectRelics()
	// New specials arrive last, which is how they survive the step that made them.
	for s := range t.making.all {
		t.put(s, t.made[s])
		t.sum.Made[t.made[s].kind]++
	}
	t.sum.Steps++
	if t.event != nil {
		t.event.Made, t.event.Grid = t.placed(t.making), t.Grid()
		t.log.add(*t.event)
	}
}

func (t *turn) meltIce(cleared mask) {
	melted := cleared.and(t.ice)
	if !melted.any() {
		return
	}
	t.sum.Ice += melted.count()
	t.ice = t.ice.without(melted).or(t.thickIce)
	t.thickIce = t.thickIce.without(melted)
	for s := range melted.all {
		t.tellHit(s, IceHit, t.cell(s).Ice)
	}
}

func (t *turn) breakChains() {
	for s := range t.hit.and(t.chained).all {
		t.sum.Chains++
		t.tellHit(s, ChainHit, 0)
	}
	t.chained = t.chained.without(t.hit)
}

// breakBlockers takes one layer off whatever is under a blast or beside a
// line, however many of those reach it.
func (t *turn) breakBlockers() {
	blockers := t.kinds[Crate].or(t.kinds[Stone]).or(t.kinds[Moss])
	if !blockers.any() {
		return
	}
	for s := range blockers.and(t.hit.or(t.inLines.beside())).all {
		var left piece
		switch p := t.pieces[s]; p.kind {
		case Stone:
			t.sum.Stones++
			t.tellHit(s, StoneHit, 0)
		case Moss:
			t.sum.Moss++
			t.tellHit(s, MossHit, 0)
		case Crate:
			t.sum.CrateHits++
			if p.layers > 1 {
				left = piece{kind: Crate, layers: p.layers - 1}
			} else {
				t.sum.Crates++
			}
			t.tellHit(s, CrateHit, left.layers)
		}
		t.put(s, left)
	}
}

func (t *turn) collectRelics() {
	for s := range t.kinds[Relic].and(t.exits).all {
		t.put(s, piece{})
		t.sum.Relics++
		t.tellHit(s, RelicHit, 0)
	}
}

func (t *turn) tellHit(s spot, kind HitKind, left uint8) {
	if t.event != nil {
		t.event.Hits = append(t.event.Hits, Hit{s.pos(), kind, int(left)})
	}
}

// spreadMoss grows moss over one plain gem beside it.
func (t *turn) spreadMoss() {
	prey := t.kinds[Moss].beside().and(t.plain())
	if !prey.any() {
		return
	}
	s := prey.nth(t.rng.IntN(prey.count()))
	t.put(s, piece{kind: Moss})
	if t.log != nil {
		from := only[s].beside().and(t.kinds[Moss]).first()
		t.log.add(Spread{from.pos(), s.pos(), t.Grid()})
	}
}
