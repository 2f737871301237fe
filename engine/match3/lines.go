package match3

const (
	// pointsPerLineGem is scored for each gem of a line after the second.
	pointsPerLineGem = 100
	pointsPerSquare  = 100
)

// line is a run of gems, each one step on from the one before.
type line struct {
	start, step spot
	length      int
	cells       mask
}

// shape is lines and squares of one colour that are joined by shared cells.
type shape struct {
	cells          mask
	lines, squares int
	longest        line
}

// matches are the cells of one colour that are in lines, across and down, and
// the top left corners of its squares.
type matches struct{ across, down, corners mask }

// runs returns the cells that are in a line of three or more, across and down.
func runs(gems mask) (across, down mask) {
	across = gems.and(gems.left()).and(gems.right())
	down = gems.and(gems.up()).and(gems.down())
	if !across.or(down).any() {
		return mask{}, mask{}
	}
	return across.or(across.left()).or(across.right()), down.or(down.up()).or(down.down())
}

// corners returns the top left cell of each square, if squares count.
func (b *Board) corners(gems mask) mask {
	if !b.options.Seekers {
		return mask{}
	}
	pairs := gems.and(gems.left())
	return pairs.and(pairs.up())
}

// squaresAt returns the cells of the squares that have those top left corners.
func squaresAt(corners mask) mask {
	tops := corners.or(corners.right())
	return tops.or(tops.down())
}

// matched returns those of the gems that are in a line or a square.
func (b *Board) matched(gems mask) mask {
	across, down := runs(gems)
	return across.or(down).or(squaresAt(b.corners(gems)))
}

// lined returns every cell that is in a line or a square.
func (b *Board) lined() (cells mask) {
	for colour := Red; int(colour) <= b.options.Colours; colour++ {
		cells = cells.or(b.matched(b.gemsOf(colour)))
	}
	return cells
}

// findLines scores every line and square, and decides which specials they leave.
func (t *turn) findLines() {
	for colour := Red; int(colour) <= t.options.Colours; colour++ {
		gems := t.gemsOf(colour)
		across, down := runs(gems)
		if corners := t.corners(gems); across.or(down).or(corners).any() {
			t.takeShapes(&matches{across, down, corners}, colour)
		}
	}
}

func (t *turn) takeShapes(m *matches, colour Colour) {
	crossings := m.across.and(m.down)
	for m.across.or(m.down).or(m.corners).any() {
		s := t.takeShape(m, colour)
		t.inLines = t.inLines.or(s.cells)
		if s.cells.and(t.kinds[Carpet]).any() {
			t.carpeting = t.carpeting.or(s.cells)
		}
		if picky := t.traits[hitByOwnColour]; picky.any() && s.lines+s.squares > 0 {
			t.hitOwnColour(picky.and(s.cells.beside()), colour)
		}
		t.reward(&s, crossings.and(s.cells), colour)
	}
}

func (t *turn) hitOwnColour(pieces mask, colour Colour) {
	for s := range pieces.all {
		if Colour(t.pieces[s].detail) == colour {
			t.besideOwn = t.besideOwn.or(only[s])
		}
	}
}

// takeShape removes one shape from the matches.
func (t *turn) takeShape(m *matches, colour Colour) shape {
	s := shape{cells: only[m.across.or(m.down).or(m.corners).first()]}
	for {
		var l line
		if joint := m.across.and(s.cells); joint.any() {
			l = takeLine(&m.across, joint.first(), 1)
		} else if joint := m.down.and(s.cells); joint.any() {
			l = takeLine(&m.down, joint.first(), stride)
		} else if m.corners.any() && t.takeSquare(m, &s, colour) {
			continue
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

// takeSquare adds to a shape one square that shares a cell with it, if there is one.
func (t *turn) takeSquare(m *matches, s *shape, colour Colour) bool {
	reach := s.cells.or(s.cells.left())
	touching := m.corners.and(reach.or(reach.up()))
	if !touching.any() {
		return false
	}
	corner := only[touching.first()]
	cells := squaresAt(corner)
	m.corners, s.cells = m.corners.without(corner), s.cells.or(cells)
	if cells.and(t.colours[colour]).any() {
		s.squares++
		points := t.score(pointsPerSquare)
		if t.event != nil {
			t.event.Lines = append(t.event.Lines, Line{cells.positions(), colour, points, true})
		}
	}
	return true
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
		t.event.Lines = append(t.event.Lines, Line{l.cells.positions(), colour, points, false})
	}
}

// reward plans the one special that a shape earns, if any.
func (t *turn) reward(s *shape, crossings mask, colour Colour) {
	var special piece
	home := s.longest.start + s.longest.step*spot(s.longest.length/2)
	switch {
	case s.longest.length >= 5 && t.options.Prisms:
		special = piece{kind: Prism}
	case s.longest.length >= 5:
		special = piece{kind: Rainbow}
	case s.lines > 1 && crossings.any() && !t.options.Prisms:
		special, home = piece{kind: Bomb, colour: colour}, crossings.first()
	case s.longest.length == 4:
		special = piece{kind: t.stripeFor(s), colour: colour}
	case s.squares > 0:
		special, home = piece{kind: Seeker, colour: colour}, s.cells.last()
	}
	if t.options.Variant != nil {
		special = t.modShape(s, home, colour, special)
	}
	if special.kind == Empty {
		return
	}
	if t.hand != NoHand && special.kind.Fires() {
		special.detail = uint8(t.hand)
	}
	free := s.cells.without(t.kinds[Chain]).without(t.making)
	for _, at := range [...]spot{t.to, t.from, home, free.first()} {
		if free.has(at) {
			t.made[at], t.making = special, t.making.or(only[at])
			return
		}
	}
}

// stripeFor runs a stripe along the player's swap, or else along its line.
func (t *turn) stripeFor(s *shape) Kind {
	sideways := s.longest.step == 1
	if s.cells.has(t.to) || s.cells.has(t.from) {
		sideways = t.to/stride == t.from/stride
	}
	if sideways {
		return RowStripe
	}
	return ColumnStripe
}
