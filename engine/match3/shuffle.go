package match3

// How often each way of making a playable board is tried before giving up.
const (
	shuffleTries  = 30
	recolourTries = 300
	// After fairTries, recolouring leans towards one colour. That finds a move
	// on a cramped board, where even odds almost never would.
	fairTries = 20
)

// Shuffle deals the plain gems again, so that the board has no line and at
// least one move. If that cannot be done, the board stays as it was.
func (b *Board) Shuffle(log *Log) bool {
	before := *b
	gems := b.plain()
	shuffled := b.rearrange(gems)
	if !shuffled && !b.recolour(gems) {
		*b = before
		return false
	}
	if log != nil {
		log.add(Shuffled{!shuffled, b.Grid()})
	}
	return true
}

// ensureMove ends an action, shuffling if the board is not fit to play on.
func (t *turn) ensureMove() {
	cutShort := t.sum.Steps >= maxSteps && t.lined().any()
	if cutShort || !t.hasMove() {
		t.sum.DeadEnd = t.options.NoRefill || !t.Shuffle(t.log)
	}
}

// odds weighs each colour for a draw.
type odds [MaxColours + 1]int

// rearrange keeps the number of gems of each colour.
func (b *Board) rearrange(cells mask) bool {
	var bag odds
	for colour := Red; int(colour) <= b.options.Colours; colour++ {
		bag[colour] = b.colours[colour].and(cells).count()
	}
	for range shuffleTries {
		if b.fill(cells, bag, 1) {
			return true
		}
	}
	return false
}

// recolour draws new colours freely.
func (b *Board) recolour(cells mask) bool {
	for try := range recolourTries {
		var bag odds
		for colour := Red; int(colour) <= b.options.Colours; colour++ {
			bag[colour] = 1
		}
		if try >= fairTries {
			bag[b.randomColour()] = 2 * b.options.Colours
		}
		if b.fill(cells, bag, 0) {
			return true
		}
	}
	return false
}

// fill draws a gem for each cell, never one that completes a line, taking cost
// off the odds of each colour drawn. It reports whether the result is playable.
func (b *Board) fill(cells mask, bag odds, cost int) bool {
	for s := range cells.all {
		b.put(s, piece{})
	}
	for s := range cells.all {
		colour := b.drawFor(s, bag)
		if colour == NoColour {
			return false
		}
		bag[colour] -= cost
		b.put(s, piece{kind: Gem, colour: colour})
	}
	return !b.lined().any() && b.hasMove()
}

func (b *Board) drawFor(s spot, bag odds) Colour {
	total := 0
	for _, weight := range bag {
		total += weight
	}
	for total > 0 {
		colour := Red
		for n := b.rng.IntN(total); n >= bag[colour]; colour++ {
			n -= bag[colour]
		}
		if !b.matched(b.gemsOf(colour).or(only[s])).has(s) {
			return colour
		}
		total, bag[colour] = total-bag[colour], 0
	}
	return NoColour
}
