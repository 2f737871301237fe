package match3

// maxSteps bounds a cascade, which on a large board of four colours can feed
// itself for a long time. Lines that remain after it are shuffled away.
const maxSteps = 50

// turn is the working state of one action on a board.
type turn struct {
	*Board
	log *Log
	sum Summary
	// from and to are the player's swap, during the first step only.
	from, to spot
	// primed are the generators that have been hit.
	primed mask
	// echoes are the specials that a [Mod] sets off again in the next step.
	echoes []echo

	// The rest describes the step in progress.
	inLines   mask // cells in a line
	hit       mask // cells in a line or under a blast
	fired     mask // specials that have gone off
	modded    mask // those of them that the mods have seen
	besideOwn mask // colour crates beside a line of their colour
	carpeting mask // cells that get carpet if their gem is cleared
	making    mask // cells that will get the special in made
	made      [spotCount]piece
	event     *Cleared // nil while events are off
}

func (b *Board) newTurn(log *Log) turn { return turn{Board: b, log: log, from: nowhere, to: nowhere} }

// Play makes a move and settles the board. A swap that clears nothing bounces,
// and a move that fails [Board.Check] is ignored; either leaves Steps at 0.
func (b *Board) Play(m Move, log *Log) Summary {
	t := b.newTurn(log)
	if t.open(m) {
		t.cascade()
		if !t.options.NoRefill {
			t.afterMove()
		}
		t.ensureMove()
	}
	return t.sum
}

// Preview returns what the first step of a move would do, which is what a
// player sees at a glance. It leaves the board as it is.
func (b *Board) Preview(m Move) Summary {
	trial := *b
	t := trial.newTurn(nil)
	if t.open(m) {
		t.clear()
	}
	return t.sum
}

// open begins the first step of a move, and reports whether it will clear anything.
func (t *turn) open(m Move) bool {
	if t.Check(m) != nil {
		return false
	}
	from, to := spotOf(m.From), spotOf(m.To)
	if m.IsFire() {
		t.beginStep()
		t.fire(from)
		return true
	}
	if !t.trySwap(from, to) {
		if t.log != nil {
			t.log.add(Bounced{m})
		}
		return false
	}
	if t.log != nil {
		t.log.add(Swapped{m, t.bothFire(from, to)})
	}
	if t.combines(from, to) {
		t.combine(from, to)
	}
	return true
}

func (t *turn) trySwap(from, to spot) bool {
	if free := t.swappable(); !free.has(from) || !free.has(to) {
		return false
	}
	t.shift(from, to)
	t.from, t.to = from, to
	t.beginStep()
	t.from, t.to = nowhere, nowhere
	if t.hit.any() || t.combines(from, to) {
		return true
	}
	t.shift(from, to)
	return false
}

// beginStep finds the lines on the board. Blasts may be added before the step clears.
func (t *turn) beginStep() {
	t.inLines, t.fired, t.making = mask{}, mask{}, mask{}
	t.besideOwn, t.carpeting = mask{}, mask{}
	t.hit, t.modded = mask{}, mask{}
	if t.log != nil {
		if t.event == nil {
			t.event = new(Cleared)
		}
		*t.event = Cleared{Step: t.sum.Steps + 1}
	}
	t.findLines()
	t.hit = t.hit.or(t.inLines)
	if len(t.echoes) > 0 {
		t.fireEchoes()
	}
}

// cascade finishes the step that has begun, and runs more until the board is still.
func (t *turn) cascade() {
	for t.hit.any() || t.kinds[Relic].and(t.exits).any() {
		t.clear()
		if t.options.NoRefill {
			t.sink()
		} else {
			t.fall()
		}
		if t.sum.Steps >= maxSteps {
			return
		}
		t.beginStep()
	}
}

// score adds points, scaled for the step in progress, and returns what they came to.
func (t *turn) score(points int) int {
	points *= (t.sum.Steps + 1) * t.multiplier
	t.sum.Points += points
	if t.event != nil {
		t.event.Points += points
	}
	return points
}
