package match3

// pointsPerLineGem is scored for each gem of a line after the second.
const pointsPerLineGem = 100

// line is a run of gems, each one step on from the one before.
type line struct {
	start, step spot
	length      int
	cells       mask
}

// shape is lines of one colour that are joined by shared cells.
type shape struct {
	cells   mask
	lines   int
	longest line
}

// runs returns the cells that are in a line of three or more, across and down.
func runs(gems mask) (across, down mask) {
	across = gems.and(gems.left()).and(gems.right())
	down = gems.and(gems.up()).and(gems.down())
	if !across.or(down).any() {
		return mask{}, mask{}
	}
	return across.or(across.left()).or(across.right()), down.or(down.up()).or(down.down())
}

// lined returns every cell that is in a line.
func (b *Board) lined() (cells mask) {
	for colour := 1; colour <= b.options.Colours; colour++ {
		across, down := runs(b.colours[colour].or(b.kinds[Prism]))
		cells = cells.or(across).or(down)
	}
	return cells
}

// findLines scores every line and decides which specials they leave.
func (t *turn) findLines() {
	for colour := Red; int(colour) <= t.options.Colours; colour++ {
		across, down := runs(t.colours[colour].or(t.kinds[Prism]))
		crossings := across.and(down)
		for across.or(down).any() {
			s := t.takeShape(&across, &down, colour)
			t.inLines = t.inLines.or(s.cells)
			t.reward(s, crossings, colour)
		}
	}
}

// takeShape removes one shape from the cells that are in lines across and down.
func (t *turn) takeShape(across, down *mask, colour Colour) shape {
	s := shape{cells: only[across.or(*down).first()]}
	for {
		var l line
		if joint := across.and(s.cells); joint.any() {
			l = takeLine(across, joint.first(), 1)
		} else if joint := down.and(s.cells); joint.any() {
			l = takeLine(down, joint.first(), stride)
		} else {
			return s
		}
		s.cells = s.cells.or(l.cells)
		// Prisms alone would be a line of every colour, so they clear but do not count.
		if l.cells.and(t.colours[colour]).any() {
			t.scoreLine(l, colour)
			s.lines++
			if l.length > s.longest.length {
				s.longest = l
			}
		}
	}
}

// takeLine removes from cells the line through s.
func takeLine(cells *mask, s, step spot) line {
	for cells.has(s - step) {
		s -= step
	}
	l := line{start: s, step: step}
	for ; cells.has(s); s += step {
		l.cells = l.cells.or(only[s])
		l.length++
	}
	*cells = cells.without(l.cells)
	return l
}

func (t *turn) scoreLine(l line, colour Colour) {
	points := t.score((l.length - 2) * pointsPerLineGem)
	t.sum.Longest = max(t.sum.Longest, l.length)
	if t.event != nil {
		t.event.Lines = append(t.event.Lines, Line{l.cells.positions(), colour, points})
	}
}

// reward plans the one special that a shape earns, if any.
func (t *turn) reward(s shape, crossings mask, colour Colour) {
	var special piece
	home := s.longest.start + s.longest.step*spot(s.longest.length/2)
	switch {
	case s.longest.length >= 5 && t.options.Prisms:
		special = piece{kind: Prism}
	case s.longest.length >= 5:
		special = piece{kind: Rainbow}
	case s.lines > 1 && !t.options.Prisms:
		special, home = piece{kind: Bomb, colour: colour}, crossings.and(s.cells).first()
	case s.longest.length == 4:
		special = piece{kind: t.stripeFor(s), colour: colour}
	default:
		return
	}
	free := s.cells.without(t.chained).without(t.making)
	for _, at := range [...]spot{t.to, t.from, home, free.first()} {
		if free.has(at) {
			t.made[at], t.making = special, t.making.or(only[at])
			return
		}
	}
}

// stripeFor runs a stripe along the player's swap, or else along its line.
func (t *turn) stripeFor(s shape) Kind {
	sideways := s.longest.step == 1
	if s.cells.has(t.to) || s.cells.has(t.from) {
		sideways = t.to/stride == t.from/stride
	}
	if sideways {
		return RowStripe
	}
	return ColumnStripe
}
