package match3_test

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// model is the rules written the plain way, cell by cell, to check the engine
// against. It shares the engine's data types and its order of drawing new gems,
// and reads nothing from the engine's table. It does not shuffle.
type model struct {
	grid    match3.Grid
	options match3.Options
	rng     *engine.Rand

	sum    match3.Summary
	primed cellSet
	// unsure is set where the rules leave a choice between two equally long lines open.
	unsure bool
}

type (
	pos     = match3.Pos
	cellSet = map[pos]bool
)

var (
	noMove = match3.Move{From: pos{Row: -1}, To: pos{Row: -1}}
	sides  = []pos{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}
)

func plus(p, step pos) pos { return pos{Row: p.Row + step.Row, Col: p.Col + step.Col} }

func apart(p, q pos) (rows, cols int) {
	return max(p.Row-q.Row, q.Row-p.Row), max(p.Col-q.Col, q.Col-p.Col)
}

func is(c match3.Cell, kinds ...match3.Kind) bool { return slices.Contains(kinds, c.Kind) }

func isSpecial(c match3.Cell) bool {
	return is(c, match3.RowStripe, match3.ColumnStripe, match3.Bomb, match3.Rainbow, match3.Seeker)
}

func isGem(c match3.Cell) bool {
	return isSpecial(c) || is(c, match3.Gem, match3.Prism, match3.Fuse, match3.Butterfly, match3.Key)
}

func isLoose(c match3.Cell) bool { return isGem(c) && !c.Chained }

func falls(c match3.Cell) bool {
	return isLoose(c) || is(c, match3.Crate, match3.Stone, match3.ColourCrate, match3.Relic)
}

func (m *model) at(p pos) *match3.Cell { return &m.grid[p.Row][p.Col] }

// where lists the cells of the board that pass a test, in reading order.
func (m *model) where(test func(pos, match3.Cell) bool) (cells []pos) {
	for row := range m.grid {
		for col, cell := range m.grid[row] {
			if p := (pos{Row: row, Col: col}); !is(cell, match3.Wall, match3.Hole) && test(p, cell) {
				cells = append(cells, p)
			}
		}
	}
	return cells
}

func (m *model) positions() []pos { return m.where(func(pos, match3.Cell) bool { return true }) }

func (m *model) all(kind match3.Kind) []pos {
	return m.where(func(_ pos, c match3.Cell) bool { return c.Has(kind) })
}

// put changes a cell's piece, and leaves what lies under and over it.
func put(cell *match3.Cell, piece match3.Cell) {
	cell.Kind, cell.Colour, cell.Layers, cell.Gives = piece.Kind, piece.Colour, piece.Layers, piece.Gives
}

func (m *model) exchange(p, q pos) {
	one, other := *m.at(p), *m.at(q)
	put(m.at(p), other)
	put(m.at(q), one)
}

// group is a line or a square.
type group struct {
	cells  []pos
	square bool
}

// groups scans the board for runs of three or more of a colour, and for squares.
func (m *model) groups(colour match3.Colour) (groups []group) {
	fits := func(p pos) bool {
		c := m.grid.At(p)
		return isGem(c) && c.Colour == colour || c.Kind == match3.Prism
	}
	for row := range m.grid {
		for col := range m.grid[row] {
			p := pos{Row: row, Col: col}
			if !fits(p) {
				continue
			}
			for _, step := range []pos{{Col: 1}, {Row: 1}} {
				var line []pos
				for q := p; fits(q) && !fits(pos{Row: row - step.Row, Col: col - step.Col}); q = plus(q, step) {
					line = append(line, q)
				}
				if len(line) >= 3 {
					groups = append(groups, group{line, false})
				}
			}
			square := []pos{p, plus(p, pos{Col: 1}), plus(p, pos{Row: 1}), plus(p, pos{Row: 1, Col: 1})}
			if m.options.Seekers && fits(square[1]) && fits(square[2]) && fits(square[3]) {
				groups = append(groups, group{square, true})
			}
		}
	}
	return groups
}

func (m *model) lined() bool {
	for colour := range match3.Colour(m.options.Colours) {
		if len(m.groups(match3.Red+colour)) > 0 {
			return true
		}
	}
	return false
}

func combines(one, other match3.Cell) bool {
	takes := func(rainbow, gem match3.Cell) bool {
		return rainbow.Kind == match3.Rainbow && gem.Colour != match3.NoColour
	}
	return isSpecial(one) && isSpecial(other) || takes(one, other) || takes(other, one)
}

// moves tries every swap, and keeps those that clear something.
func (m *model) moves() (legal []match3.Move) {
	movable := func(c match3.Cell) bool { return isLoose(c) || c.Kind == match3.Relic }
	for _, step := range []pos{{Col: 1}, {Row: 1}} {
		for _, from := range m.positions() {
			to := plus(from, step)
			if !movable(m.grid.At(from)) || !movable(m.grid.At(to)) {
				continue
			}
			m.exchange(from, to)
			if combines(*m.at(from), *m.at(to)) || m.lined() {
				legal = append(legal, match3.Move{From: from, To: to})
			}
			m.exchange(from, to)
		}
	}
	for _, p := range m.where(func(_ pos, c match3.Cell) bool { return isSpecial(c) && !c.Chained }) {
		legal = append(legal, match3.Fire(p))
	}
	return legal
}

// play makes a legal move.
func (m *model) play(move match3.Move) match3.Summary {
	m.sum, m.primed = match3.Summary{}, cellSet{}
	m.exchange(move.From, move.To)
	first := m.newStep(move)
	if move.IsFire() {
		first.fire(move.From)
	} else if combines(*m.at(move.From), *m.at(move.To)) {
		first.combine(move)
	}
	first.clear()
	m.fall()
	m.settle()

	m.runBelts()
	m.raiseButterflies()
	m.settle()
	m.burnFuses()
	m.generate()
	m.settle()
	m.spreadMoss()
	return m.sum
}

func (m *model) settle() {
	const longestCascade = 50
	for m.sum.Steps < longestCascade && (m.lined() || slices.ContainsFunc(m.all(match3.Relic), m.isExit)) {
		m.newStep(noMove).clear()
		m.fall()
	}
}

func (m *model) isExit(p pos) bool {
	below := m.where(func(q pos, _ match3.Cell) bool { return q.Col == p.Col && q.Row > p.Row })
	return len(below) == 0 && m.at(p).PortalIn == 0
}

// feeder returns where a cell's next piece comes from, which is in row -1 for a new gem.
func (m *model) feeder(p pos) (feeder pos, ok bool) {
	if number := m.at(p).PortalOut; number > 0 {
		return m.where(func(_ pos, c match3.Cell) bool { return c.PortalIn == number })[0], true
	}
	if p.Row == 0 {
		return pos{Row: -1}, true
	}
	inward := 1
	if p.Col >= m.grid.Cols()/2 {
		inward = -1
	}
	for _, col := range []int{p.Col, p.Col + inward, p.Col - inward} {
		q := pos{Row: p.Row - 1, Col: col}
		if col < 0 || col >= m.grid.Cols() || m.at(q).Kind == match3.Wall || m.at(q).PortalIn > 0 {
			continue
		}
		if m.at(q).Kind != match3.Hole { // a board that was dealt feeds every real cell
			return q, true
		}
		if _, fed := m.feeder(q); fed {
			return q, true
		}
	}
	return pos{}, false
}

// wayUp lists the cells that a piece passes to reach p, the nearest first.
func (m *model) wayUp(p pos) (way []pos) {
	for p, _ = m.feeder(p); p.Row >= 0; p, _ = m.feeder(p) {
		way = append(way, p)
	}
	return way
}

// above lists the pieces that could fall to p, the nearest first.
func (m *model) above(p pos) []pos {
	return slices.DeleteFunc(m.wayUp(p), func(q pos) bool { return !falls(*m.at(q)) })
}

func (m *model) byDepth(cells []pos) []pos {
	slices.SortStableFunc(cells, func(p, q pos) int { return len(m.wayUp(p)) - len(m.wayUp(q)) })
	return cells
}

func (m *model) fall() {
	for gaps := m.all(match3.Empty); len(gaps) > 0; gaps = m.all(match3.Empty) {
		gap := m.byDepth(gaps)[len(gaps)-1]
		if above := m.above(gap); len(above) > 0 {
			m.exchange(above[0], gap)
		} else {
			colour := match3.Red + match3.Colour(m.rng.IntN(m.options.Colours))
			put(m.at(gap), match3.Cell{Kind: match3.Gem, Colour: colour})
		}
	}
}

func (m *model) runBelts() {
	steps := map[match3.Direction]pos{
		match3.Left: {Col: -1}, match3.Right: {Col: 1}, match3.Up: {Row: -1}, match3.Down: {Row: 1},
	}
	next, previous, pieces := map[pos]pos{}, map[pos]pos{}, map[pos]match3.Cell{}
	for _, p := range m.all(match3.Conveyor) {
		pieces[p] = *m.at(p)
		if q := plus(p, steps[m.at(p).Belt]); m.grid.At(q).Has(match3.Conveyor) {
			next[p], previous[q] = q, p
		}
	}
	for p, piece := range pieces {
		to, leads := next[p]
		if !leads {
			to = p
			for q, ok := previous[to]; ok; q, ok = previous[to] {
				to = q
			}
		}
		put(m.at(to), piece)
	}
}

func (m *model) raiseButterflies() {
	free := func(_ pos, c match3.Cell) bool { return c.Kind == match3.Butterfly && !c.Chained }
	for _, p := range m.where(free) {
		if len(m.above(p)) == 0 {
			m.at(p).Kind = match3.Gem
			m.sum.Escaped++
		}
	}
	for _, p := range m.byDepth(m.where(free)) {
		if above := m.above(p)[0]; m.at(above).Kind != match3.Butterfly {
			m.exchange(p, above)
		}
	}
}

func (m *model) burnFuses() {
	for _, p := range m.all(match3.Fuse) {
		if m.at(p).Layers == 1 {
			m.sum.Burnt++
		}
		m.at(p).Layers = max(m.at(p).Layers, 1) - 1
	}
}

func (m *model) generate() {
	for _, from := range m.where(func(p pos, _ match3.Cell) bool { return m.primed[p] }) {
		gift := match3.Cell{Kind: m.at(from).Gives}
		gems := m.where(func(p pos, c match3.Cell) bool {
			onBelt := is(gift, match3.Moss, match3.Armour) && c.Has(match3.Conveyor)
			return c.Plain() && !onBelt && (gift.Kind != match3.Relic || !m.isExit(p))
		})
		if len(gems) == 0 {
			continue
		}
		if gift.Kind == match3.Butterfly {
			slices.Reverse(gems)
		}
		steps := func(p pos) int {
			rows, cols := apart(p, from)
			return rows + cols
		}
		cell := m.at(slices.MinFunc(gems, func(p, q pos) int { return steps(p) - steps(q) }))
		if isGem(gift) && !is(gift, match3.Rainbow, match3.Prism) || gift.Kind == match3.ColourCrate {
			gift.Colour = cell.Colour
		}
		gift.Layers = map[match3.Kind]uint8{match3.Crate: 1, match3.Armour: 1, match3.Fuse: 9}[gift.Kind]
		put(cell, gift)
	}
}

func (m *model) spreadMoss() {
	prey := m.where(func(p pos, c match3.Cell) bool {
		mossy := func(side pos) bool { return m.grid.At(plus(p, side)).Kind == match3.Moss }
		return c.Plain() && !c.Has(match3.Conveyor) && slices.ContainsFunc(sides, mossy)
	})
	if len(prey) > 0 && m.sum.Hits[match3.Moss] == 0 {
		put(m.at(prey[m.rng.IntN(len(prey))]), match3.Cell{Kind: match3.Moss})
	}
}
