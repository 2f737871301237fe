package arena

import "gemfall/engine"

const (
	// pause is how long a bot with nothing to do waits before it looks again.
	pause = 2 * tick
	nap   = engine.Second
)

type bot struct {
	skill
	rng       *engine.Rand
	blindSpot int // decides which bubbles it overlooks

	view View
	me   *Player
	// terrain is read from rows, which seldom change between views.
	rows    [Size]string
	terrain terrain

	// The rest is kept between moves only to save allocating it again.
	certain          []hazard // water and walls
	bubbles, imagine []Bubble
	known, supposed  forecast
}

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return skills[strength].bot(rng)
}

func (s skill) bot(rng *engine.Rand) engine.Bot {
	return &bot{skill: s, rng: rng, blindSpot: rng.IntN(s.vigilance)}
}

// tempted is true so many times in a hundred. A trait that a bot lacks draws no number.
func (b *bot) tempted(percent int) bool { return percent > 0 && b.rng.Chance(percent) }

func (b *bot) Choose(view engine.View) (string, engine.Millis) {
	if b.tempted(b.drowsiness) {
		return "", nap
	}
	b.look(view.(View))
	if b.wantsBubble() {
		return "bubble", b.hesitation
	}
	to := b.pick(b.bestCells())
	for _, d := range directions {
		if b.me.next(d) == to {
			return d.name, b.hesitation
		}
	}
	return "", pause
}

// look takes in as much of the view as the bot has had time to notice.
func (b *bot) look(v View) {
	if b.forgetsWalls {
		v.Until += openTime
	}
	b.view, b.me = v, &v.Players[v.You]
	if v.Rows != b.rows {
		b.rows, b.terrain = v.Rows, readTerrain(v.Rows)
	}
	b.certain, b.bubbles = b.certain[:0], b.bubbles[:0]
	for _, w := range v.Water {
		b.beware(w.Cell, v.Now, w.Dries)
	}
	// The view's warnings are too short to plan a bubble by, but the spiral never varies.
	// Its last two beats are left to the dash for the centre.
	for beat, cells := range spiral[:len(spiral)-2] {
		falls := v.Until + engine.Millis(beat)*wallBeat
		if falls > v.Now+Fuse+WaterTime+wallBeat {
			break
		}
		if falls > v.Now {
			b.certain = append(b.certain, hazard{cells, falls, engine.Never})
		}
	}
	for _, bubble := range v.Bubbles {
		if b.notices(bubble) {
			b.bubbles = append(b.bubbles, bubble)
		}
	}
	b.predict(&b.known, b.bubbles)
}

// notices reports whether the bot has seen a bubble yet. Now and then it
// overlooks one until the last moment, as people do, and twice as often in the
// second half of a round; bots that never did would always last until the walls.
func (b *bot) notices(bubble Bubble) bool {
	left, vigilance := bubble.Bursts-b.view.Now, b.vigilance
	if bubble.Bursts-b.view.Since > openTime/2 {
		vigilance /= 2
	}
	if (int(bubble.Bursts/tick)+b.blindSpot)%vigilance == 0 {
		return bubble.Owner == b.view.You || left <= 2*tick
	}
	return bubble.Owner == b.view.You || left <= Fuse-b.reaction
}

// beware adds a deadly cell, to the hazard before if that has the same times.
func (b *bot) beware(c Cell, from, until engine.Millis) {
	if n := len(b.certain) - 1; n >= 0 && b.certain[n].from == from && b.certain[n].until == until {
		b.certain[n].cells = b.certain[n].cells.or(only(c))
		return
	}
	b.certain = append(b.certain, hazard{only(c), from, until})
}

func (b *bot) predict(f *forecast, bubbles []Bubble) {
	f.predict(&b.terrain, b.certain, bubbles, b.seesChains)
	f.open = f.open.without(cellsOf(b.view.Bubbles)) // noticed or not, they are in the way
}

// ways returns where the bot can go next and survive the forecast.
func (b *bot) ways(f *forecast, margin engine.Millis) area {
	pace := (b.me.stepTime() + b.hesitation + tick - 1) / tick * tick
	return f.ways(b.me.Cell, b.view.Now+b.hesitation, pace, margin)
}

// escapes is like ways, for a bot that supposes that it drops a bubble now or
// not. A wary one counts on no cell that an opponent could block first.
func (b *bot) escapes(dropping bool, margin engine.Millis) area {
	f := *b.suppose(dropping, b.wary)
	if b.wary {
		f.open = f.open.without(b.contested())
	}
	return b.ways(&f, margin)
}

// pick chooses among cells at random, so that the bot favours no direction. It
// stays where it is if that is as good.
func (b *bot) pick(cells area) Cell {
	if cells.empty() || cells.has(b.me.Cell) {
		return b.me.Cell
	}
	n := b.rng.IntN(cells.count())
	for c := range cells.cells() {
		if n == 0 {
			return c
		}
		n--
	}
	return b.me.Cell
}
