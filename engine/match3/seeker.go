package match3

// Wanted is what a game's goals still ask for.
type Wanted struct {
	Kinds   [KindCount]bool
	Colours [MaxColours + 1]bool
}

// SetWanted tells seekers what to fly to from now on.
func (b *Board) SetWanted(wanted Wanted) { b.options.Wanted = wanted }

const (
	// flightsOfAPair is how many seekers two make when they are swapped.
	flightsOfAPair = 3
	// shortFuse is the count from which a seeker takes a fuse before anything else.
	shortFuse = 3
)

// seekingOrder lists what can be wanted, the most pressing or the hardest to reach first.
var seekingOrder = [...]Kind{Butterfly, Fuse, Key, Armour, Moss, Chain, Crate, Stone, Ice, Carpet, Relic}

// flyTogether sets off a seeker that was swapped with another special.
func (t *turn) flyTogether(s spot, colour Colour, other Kind) {
	t.blast(SeekerBlast, s, colour, SeekerBlast.area(s))
	if other != Seeker {
		t.fly(s, colour, other)
		return
	}
	for range flightsOfAPair {
		t.fly(s, colour, Empty)
	}
}

// fly sends a seeker to one cell, and sets off its cargo there. No luck goes into
// the choice, so a player can learn it.
func (t *turn) fly(from spot, colour Colour, cargo Kind) {
	targets := t.targets(t.onCarpet(from))
	if !targets.any() {
		return
	}
	to := t.bestOf(targets, cargo)
	t.blast(FlightBlast, from, colour, only[to])
	if t.event != nil {
		t.event.Blasts[len(t.event.Blasts)-1].Carries = cargo
	}
	if cargo != Empty {
		kind := kindTable[cargo].blast
		t.blast(kind, to, colour, kind.area(to))
	}
}

// targets returns the cells that are wanted most, of those that a blast can
// change and the step has not reached yet.
func (t *turn) targets(fromCarpet bool) mask {
	gems := t.kinds[Gem].or(t.traits[clears])
	open := gems.or(t.traits[hitByBlast]).without(t.hit).without(t.struck()).without(t.primed)
	if fuses := t.shortFuses().and(open); fuses.any() {
		return fuses
	}
	wanted := &t.options.Wanted
	var generators, coloured mask
	for _, kind := range seekingOrder {
		needed := wanted.Kinds[kind] || kind == Key && t.kinds[Gate].any()
		if !needed || kind == Carpet && !fromCarpet {
			continue
		}
		if cells := t.advancing(kind).and(open); cells.any() {
			return cells
		}
		generators = generators.or(t.generatorsOf(kind))
	}
	for colour := Red; colour <= White; colour++ {
		if wanted.Colours[colour] {
			coloured = coloured.or(t.colours[colour])
		}
	}
	inTheWay := t.traits[hitByBlast].without(t.kinds[Generator]).or(t.kinds[Chain]).or(t.kinds[Fuse])
	for _, cells := range [...]mask{generators, coloured.and(t.plain()), inTheWay, t.plain()} {
		if cells.and(open).any() {
			return cells.and(open)
		}
	}
	return open
}

// advancing returns the cells on which a blast is progress with the kind.
func (b *Board) advancing(kind Kind) mask {
	switch kind {
	case Relic:
		var below mask
		movable := b.unfixed()
		for s := range movable.all {
			below = below.with(s, b.kinds[Relic].has(b.upstream(s, movable)))
		}
		return below
	case Carpet:
		return b.bare()
	}
	return b.kinds[kind]
}

func (b *Board) shortFuses() (fuses mask) {
	for s := range b.kinds[Fuse].all {
		fuses = fuses.with(s, b.pieces[s].detail <= shortFuse)
	}
	return fuses
}

// bestOf prefers the target with the least time left, then the one from which
// the cargo reaches most others, then the one that lines can least get at, then the last.
func (t *turn) bestOf(targets mask, cargo Kind) (best spot) {
	const perMove, perTarget = 10_000, 10
	most, gems := 0, t.loose()
	for s := range targets.all {
		worth := -only[s].beside().and(gems).count()
		if moves, hurries := t.deadline(s); hurries {
			worth += perMove * (spotCount - moves)
		}
		if cargo != Empty {
			worth += perTarget * kindTable[cargo].blast.area(s).and(targets).count()
		}
		if s == targets.first() || worth >= most {
			best, most = s, worth
		}
	}
	return best
}
