package match3

// pointsPerBlastGem is scored for each gem that a blast takes.
const pointsPerBlastGem = 50

// area returns the cells that a blast of a fixed shape covers.
func (k BlastKind) area(centre spot) mask {
	switch k {
	case RowBlast:
		return box(centre, 0, MaxSide)
	case ColumnBlast:
		return box(centre, MaxSide, 0)
	case BombBlast:
		return box(centre, 1, 1)
	case SeekerBlast:
		return only[centre].or(only[centre].beside())
	case CrossBlast:
		return box(centre, 0, MaxSide).or(box(centre, MaxSide, 0))
	case WideCrossBlast:
		return box(centre, 1, MaxSide).or(box(centre, MaxSide, 1))
	case BigBombBlast:
		return box(centre, 2, 2)
	case BoardBlast:
		return box(centre, MaxSide, MaxSide)
	}
	return only[centre]
}

// blast adds an area to the step. Only gems that nothing has hit yet score.
func (t *turn) blast(kind BlastKind, origin spot, colour Colour, area mask) {
	area = area.and(t.playable)
	points := t.score(pointsPerBlastGem * area.and(t.loose()).without(t.hit).count())
	t.hit = t.hit.or(area)
	if t.onCarpet(origin) {
		t.carpeting = t.carpeting.or(area)
	}
	if t.event != nil {
		blast := Blast{Kind: kind, Origin: origin.pos(), Colour: colour, Cells: area.positions(), Points: points}
		t.event.Blasts = append(t.event.Blasts, blast)
	}
}

// onCarpet counts a cell that the step is already bringing carpet to.
func (t *turn) onCarpet(s spot) bool { return t.kinds[Carpet].or(t.carpeting).has(s) }

// spend marks the special at s as gone off.
func (t *turn) spend(s spot) {
	t.fired = t.fired.or(only[s])
	t.sum.Fired[t.pieces[s].kind]++
	if special := t.pieces[s]; t.isGift(special) {
		t.sum.Gifts++
	} else if special.detail != 0 {
		t.sum.Own++
	}
}

// fire sets off the special at s by itself.
func (t *turn) fire(s spot) {
	t.spend(s)
	t.goOff(s, t.pieces[s])
}

// goOff adds the blast of a special at s.
func (t *turn) goOff(s spot, p piece) {
	if p.kind == Rainbow {
		t.takeColour(s, t.commonest())
		return
	}
	kind := kindTable[p.kind].blast
	t.blast(kind, s, p.colour, kind.area(s))
	if p.kind == Seeker {
		t.fly(s, p.colour, Empty)
	}
}

func (t *turn) takeColour(rainbow spot, colour Colour) {
	t.blast(ColourBlast, rainbow, colour, t.colours[colour].or(only[rainbow]))
}

// commonest leaves out gems that are hit already, so that two rainbows in one
// step take two colours. Ties go to the earlier colour.
func (t *turn) commonest() Colour {
	best, most := Red, 0
	for colour := Red; int(colour) <= t.options.Colours; colour++ {
		if n := t.colours[colour].without(t.hit).count(); n > most {
			best, most = colour, n
		}
	}
	return best
}

// chainReaction fires every special that has been hit, and those that they hit.
// Seekers go last, so that they fly to what the others have missed.
func (t *turn) chainReaction() {
	for live := t.live(); ; {
		waiting := live.and(t.hit).without(t.fired)
		if !waiting.any() {
			if t.options.Variant != nil && t.modFired() {
				continue
			}
			return
		}
		if others := waiting.without(t.kinds[Seeker]); others.any() {
			waiting = others
		}
		t.fire(waiting.first())
	}
}

// combines reports whether swapping two pieces sets them off without a line.
func (b *Board) combines(from, to spot) bool {
	one, other := b.pieces[from], b.pieces[to]
	if one.kind == Rainbow && other.colour != NoColour || other.kind == Rainbow && one.colour != NoColour {
		return true
	}
	return b.bothFire(from, to)
}

func (b *Board) bothFire(one, other spot) bool {
	return b.traits[fires].has(one) && b.traits[fires].has(other)
}

// combine sets off the two pieces that have just been swapped.
func (t *turn) combine(from, to spot) {
	// The stronger of the two is a rainbow or else the later kind.
	weak, strong := from, to
	one, other := t.pieces[from].kind, t.pieces[to].kind
	if other != Rainbow && (one == Rainbow || one > other) {
		weak, strong = strong, weak
	}
	weaker, stronger := t.pieces[weak], t.pieces[strong].kind
	t.spend(strong)
	if stronger == Rainbow && weaker.kind != Rainbow {
		t.copySpecial(weaker)
		t.takeColour(strong, weaker.colour)
		return
	}
	t.spend(weak)
	kind, colour := CrossBlast, t.pieces[to].colour
	switch {
	case stronger == Seeker:
		t.flyTogether(to, colour, weaker.kind)
		return
	case weaker.kind == Rainbow:
		kind = BoardBlast
	case weaker.kind == Bomb:
		kind = BigBombBlast
	case stronger == Bomb:
		kind = WideCrossBlast
	}
	t.blast(kind, to, colour, kind.area(to))
}

// copySpecial turns the plain gems of a special's colour into more of it.
func (t *turn) copySpecial(special piece) {
	if !special.kind.Fires() {
		return
	}
	special.detail = uint8(NoHand)
	gems := t.colours[special.colour].and(t.plain())
	for s := range gems.all {
		if special.kind == RowStripe || special.kind == ColumnStripe {
			special.kind = RowStripe + ColumnStripe - special.kind // the two take turns
		}
		t.put(s, special)
	}
	t.logChanged(gems)
}
