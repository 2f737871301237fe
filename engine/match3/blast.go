package match3

// pointsPerBlastGem is scored for each gem that a blast takes.
const pointsPerBlastGem = 50

// blast adds an area to the step. Only gems that nothing has hit yet score.
func (t *turn) blast(kind BlastKind, origin spot, colour Colour, area mask) {
	area = area.and(t.playable)
	points := t.score(pointsPerBlastGem * area.and(t.loose()).without(t.hit).count())
	t.hit = t.hit.or(area)
	if t.event != nil {
		t.event.Blasts = append(t.event.Blasts, Blast{kind, origin.pos(), colour, area.positions(), points})
	}
}

// spend marks the special at s as gone off.
func (t *turn) spend(s spot) {
	t.fired = t.fired.or(only[s])
	t.sum.Fired[t.pieces[s].kind]++
}

// fire sets off the special at s by itself.
func (t *turn) fire(s spot) {
	t.spend(s)
	switch p := t.pieces[s]; p.kind {
	case RowStripe:
		t.blast(RowBlast, s, p.colour, box(s, 0, MaxSide))
	case ColumnStripe:
		t.blast(ColumnBlast, s, p.colour, box(s, MaxSide, 0))
	case Bomb:
		t.blast(BombBlast, s, p.colour, box(s, 1, 1))
	case Rainbow:
		t.takeColour(s, t.commonest())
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
func (t *turn) chainReaction() {
	for live := t.live(); ; {
		waiting := live.and(t.hit).without(t.fired)
		if !waiting.any() {
			return
		}
		t.fire(waiting.first())
	}
}

// combines reports whether swapping two pieces sets them off without a line.
func (b *Board) combines(from, to spot) bool {
	one, other := b.pieces[from].kind, b.pieces[to].kind
	weaker, stronger := min(one, other), max(one, other)
	return weaker.Fires() && stronger.Fires() || weaker == Gem && stronger == Rainbow
}

// combine sets off the two pieces that have just been swapped.
func (t *turn) combine(from, to spot) {
	weak, strong := from, to
	if t.pieces[weak].kind > t.pieces[strong].kind {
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
	switch colour := t.pieces[to].colour; {
	case weaker.kind == Rainbow:
		t.blast(BoardBlast, to, colour, t.playable)
	case weaker.kind == Bomb:
		t.blast(BigBombBlast, to, colour, box(to, 2, 2))
	case stronger == Bomb:
		t.blast(WideCrossBlast, to, colour, box(to, 1, MaxSide).or(box(to, MaxSide, 1)))
	default:
		t.blast(CrossBlast, to, colour, box(to, 0, MaxSide).or(box(to, MaxSide, 0)))
	}
}

// copySpecial turns the plain gems of a special's colour into more of it.
func (t *turn) copySpecial(special piece) {
	if special.kind == Gem {
		return
	}
	gems := t.colours[special.colour].and(t.plain())
	for s := range gems.all {
		if special.kind != Bomb {
			special.kind = RowStripe + ColumnStripe - special.kind // the two take turns
		}
		t.put(s, special)
	}
	t.tellChanged(gems)
}
