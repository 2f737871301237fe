package match3_test

import (
	"cmp"
	"slices"

	"gemfall/engine/match3"
)

// modelStep is one step of a cascade in the [model].
type modelStep struct {
	*model
	hit, fired, carpeting cellSet
	// beside has the cells next to a line, and ownColour those next to one of their own colour.
	beside, ownColour cellSet
	made              map[pos]match3.Cell
}

func (m *model) newStep(move match3.Move) *modelStep {
	s := &modelStep{m, cellSet{}, cellSet{}, cellSet{}, cellSet{}, cellSet{}, map[pos]match3.Cell{}}
	for colour := match3.Red; int(colour) <= m.options.Colours; colour++ {
		for _, shape := range shapes(m.groups(colour)) {
			s.addShape(shape, colour, move)
		}
	}
	return s
}

func (s *modelStep) score(points int) { s.sum.Points += points * (s.sum.Steps + 1) }

func readingOrder(p, q pos) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) }

func cellsOf(shape []group) (cells []pos) {
	for _, g := range shape {
		cells = append(cells, g.cells...)
	}
	slices.SortFunc(cells, readingOrder)
	return cells
}

// shapes joins the groups that share cells.
func shapes(groups []group) (all [][]group) {
	for _, g := range groups {
		joined := []group{g}
		all = slices.DeleteFunc(all, func(shape []group) bool {
			touches := slices.ContainsFunc(cellsOf(shape), func(p pos) bool { return slices.Contains(g.cells, p) })
			if touches {
				joined = slices.Concat(shape, joined)
			}
			return touches
		})
		all = append(all, joined)
	}
	slices.SortFunc(all, func(a, b []group) int { return readingOrder(cellsOf(a)[0], cellsOf(b)[0]) })
	return all
}

func (s *modelStep) addShape(shape []group, colour match3.Colour, move match3.Move) {
	cells := cellsOf(shape)
	var lines, counted []group
	for _, g := range shape {
		if !g.square {
			lines = append(lines, g)
		}
		if slices.ContainsFunc(g.cells, func(p pos) bool { return s.at(p).Colour == colour }) {
			counted = append(counted, g)
		}
	}
	onCarpet := slices.ContainsFunc(cells, func(p pos) bool { return s.at(p).Carpet })
	for _, p := range cells {
		s.hit[p], s.carpeting[p] = true, s.carpeting[p] || onCarpet
		for _, side := range sides {
			q := plus(p, side)
			s.beside[q] = true
			s.ownColour[q] = s.ownColour[q] || len(counted) > 0 && s.grid.At(q).Colour == colour
		}
	}
	special, home := s.reward(counted, cellsOf(lines), cells, move)
	if special == match3.Empty {
		return
	}
	for _, p := range slices.Concat([]pos{move.To, move.From, home}, cells) {
		if _, taken := s.made[p]; slices.Contains(cells, p) && !taken && !s.at(p).Chained {
			s.made[p] = match3.Cell{Colour: colour}.With(special, 0)
			return
		}
	}
}

// reward scores a shape, and returns the special that it earns and where that would rather go.
func (s *modelStep) reward(counted []group, inLines, cells []pos, move match3.Move) (match3.Kind, pos) {
	var longest []pos
	lines, squares, tied := 0, 0, false
	for _, g := range counted {
		if g.square {
			s.score(100)
			squares++
			continue
		}
		s.score(100 * (len(g.cells) - 2))
		s.sum.Longest = max(s.sum.Longest, len(g.cells))
		lines++
		if len(g.cells) >= len(longest) {
			longest, tied = g.cells, len(g.cells) == len(longest)
		}
	}
	for i := 1; i < len(inLines) && lines > 1 && len(longest) < 5; i++ {
		if inLines[i] == inLines[i-1] {
			return match3.Bomb, inLines[i]
		}
	}
	if len(longest) < 4 && squares > 0 {
		return match3.Seeker, cells[len(cells)-1]
	}
	if len(longest) < 4 {
		return match3.Empty, pos{}
	}
	s.unsure = s.unsure || tied
	home, sideways := longest[len(longest)/2], longest[0].Row == longest[1].Row
	if slices.Contains(cells, move.From) || slices.Contains(cells, move.To) {
		sideways = move.From.Row == move.To.Row
	}
	switch {
	case len(longest) >= 5:
		return match3.Rainbow, home
	case sideways:
		return match3.RowStripe, home
	}
	return match3.ColumnStripe, home
}

// reach says whether a blast takes a cell that is so many rows and columns away.
type reach func(rows, cols int) bool

var reaches = map[match3.Kind]reach{
	match3.RowStripe:    func(rows, _ int) bool { return rows == 0 },
	match3.ColumnStripe: func(_, cols int) bool { return cols == 0 },
	match3.Bomb:         func(rows, cols int) bool { return rows <= 1 && cols <= 1 },
	match3.Seeker:       func(rows, cols int) bool { return rows+cols <= 1 },
}

func (s *modelStep) around(centre pos, r reach) []pos {
	return s.where(func(p pos, _ match3.Cell) bool { return r(apart(p, centre)) })
}

func (s *modelStep) blast(origin pos, cells []pos) {
	onCarpet := s.at(origin).Carpet || s.carpeting[origin]
	for _, p := range cells {
		if !s.hit[p] && isLoose(*s.at(p)) {
			s.score(50)
		}
		s.hit[p], s.carpeting[p] = true, s.carpeting[p] || onCarpet
	}
}

func (s *modelStep) spend(p pos) {
	s.fired[p] = true
	s.sum.Fired[s.at(p).Kind]++
}

func (s *modelStep) gemsOf(colour match3.Colour) []pos {
	return s.where(func(_ pos, c match3.Cell) bool { return isGem(c) && c.Colour == colour })
}

func (s *modelStep) fire(p pos) {
	s.spend(p)
	kind := s.at(p).Kind
	if kind != match3.Rainbow {
		s.blast(p, s.around(p, reaches[kind]))
		if kind == match3.Seeker {
			s.fly(p, match3.Empty)
		}
		return
	}
	counts := make([]int, s.options.Colours)
	for i := range counts {
		counts[i] = len(slices.DeleteFunc(s.gemsOf(match3.Red+match3.Colour(i)), func(q pos) bool { return s.hit[q] }))
	}
	s.blast(p, append(s.gemsOf(match3.Red+match3.Colour(slices.Index(counts, slices.Max(counts)))), p))
}

func (s *modelStep) combine(move match3.Move) {
	one, other, to := *s.at(move.From), *s.at(move.To), move.To
	count := func(kind match3.Kind) int {
		pair := []match3.Kind{one.Kind, other.Kind}
		return len(slices.DeleteFunc(pair, func(k match3.Kind) bool { return k != kind }))
	}
	if count(match3.Rainbow) == 1 {
		if one.Kind == match3.Rainbow {
			s.takeColour(move.From, other)
		} else {
			s.takeColour(move.To, one)
		}
		return
	}
	s.spend(move.From)
	s.spend(move.To)
	switch {
	case count(match3.Rainbow) == 2:
		s.blast(to, s.positions())
	case count(match3.Seeker) == 2:
		s.blast(to, s.around(to, reaches[match3.Seeker]))
		for range 3 {
			s.fly(to, match3.Empty)
		}
	case count(match3.Seeker) == 1:
		s.blast(to, s.around(to, reaches[match3.Seeker]))
		s.fly(to, one.Kind+other.Kind-match3.Seeker)
	case count(match3.Bomb) == 2:
		s.blast(to, s.around(to, func(rows, cols int) bool { return rows <= 2 && cols <= 2 }))
	case count(match3.Bomb) == 1:
		s.blast(to, s.around(to, func(rows, cols int) bool { return rows <= 1 || cols <= 1 }))
	default:
		s.blast(to, s.around(to, func(rows, cols int) bool { return rows == 0 || cols == 0 }))
	}
}

func (s *modelStep) takeColour(rainbow pos, partner match3.Cell) {
	s.spend(rainbow)
	turns := map[match3.Kind]match3.Kind{match3.RowStripe: match3.ColumnStripe, match3.ColumnStripe: match3.RowStripe}
	for _, p := range s.gemsOf(partner.Colour) {
		if s.at(p).Plain() && isSpecial(partner) {
			partner.Kind = cmp.Or(turns[partner.Kind], partner.Kind)
			s.at(p).Kind = partner.Kind
		}
	}
	s.blast(rainbow, append(s.gemsOf(partner.Colour), rainbow))
}

// struck reports whether the step has reached a blocker in a way that counts.
func (s *modelStep) struck(p pos) bool {
	switch s.at(p).Kind {
	case match3.Crate, match3.Stone, match3.Moss, match3.Generator:
		return s.hit[p] || s.beside[p]
	case match3.Armour:
		return s.hit[p]
	case match3.ColourCrate:
		return s.ownColour[p]
	}
	return false
}

func (s *modelStep) fly(from pos, cargo match3.Kind) {
	targets := s.targets(s.at(from).Carpet || s.carpeting[from])
	if len(targets) == 0 {
		return
	}
	timeLeft := func(p pos) int {
		switch c := s.at(p); {
		case c.Kind == match3.Fuse:
			return int(c.Layers)
		case c.Kind == match3.Butterfly && !c.Chained:
			return 1 + len(s.above(p))
		}
		return 1000
	}
	covered := func(p pos) (n int) {
		for _, q := range targets {
			if cargo != match3.Empty && reaches[cargo](apart(p, q)) {
				n++
			}
		}
		return n
	}
	gemsBeside := func(p pos) int {
		noGem := func(side pos) bool { return !isLoose(s.grid.At(plus(p, side))) }
		return len(slices.DeleteFunc(slices.Clone(sides), noGem))
	}
	to := slices.MinFunc(targets, func(p, q pos) int {
		return cmp.Or(timeLeft(p)-timeLeft(q), covered(q)-covered(p), gemsBeside(p)-gemsBeside(q), readingOrder(q, p))
	})
	s.blast(from, []pos{to})
	if cargo != match3.Empty {
		s.blast(to, s.around(to, reaches[cargo]))
	}
}

func (s *modelStep) targets(fromCarpet bool) []pos {
	wanted := s.options.Wanted
	wanted.Kinds[match3.Key] = wanted.Kinds[match3.Key] || len(s.all(match3.Gate)) > 0
	wanted.Kinds[match3.Carpet] = wanted.Kinds[match3.Carpet] && fromCarpet
	order := []match3.Kind{
		match3.Butterfly, match3.Fuse, match3.Key, match3.Armour, match3.Moss, match3.Chain, match3.Crate,
		match3.Stone, match3.Ice, match3.Carpet, match3.Relic,
	}
	order = slices.DeleteFunc(order, func(kind match3.Kind) bool { return !wanted.Kinds[kind] })
	blocks := func(c match3.Cell) bool { return is(c, match3.Crate, match3.Stone, match3.Moss, match3.Armour) }

	tests := []func(pos, match3.Cell) bool{
		func(_ pos, c match3.Cell) bool { return c.Kind == match3.Fuse && c.Layers <= 3 },
	}
	for _, kind := range order {
		tests = append(tests, func(p pos, c match3.Cell) bool {
			switch kind {
			case match3.Relic:
				above := s.above(p)
				return falls(c) && len(above) > 0 && s.at(above[0]).Kind == match3.Relic
			case match3.Carpet:
				return !c.Carpet && c.Kind != match3.Generator
			}
			return c.Has(kind)
		})
	}
	tests = append(tests,
		func(_ pos, c match3.Cell) bool { return slices.Contains(order, c.Gives) },
		func(_ pos, c match3.Cell) bool { return c.Plain() && wanted.Colours[c.Colour] },
		func(_ pos, c match3.Cell) bool { return blocks(c) || c.Chained || c.Kind == match3.Fuse },
		func(_ pos, c match3.Cell) bool { return c.Plain() },
		func(pos, match3.Cell) bool { return true },
	)
	for _, test := range tests {
		cells := s.where(func(p pos, c match3.Cell) bool {
			open := !s.hit[p] && !s.struck(p) && !s.primed[p]
			return open && (isGem(c) || blocks(c) || c.Kind == match3.Generator) && test(p, c)
		})
		if len(cells) > 0 {
			return cells
		}
	}
	return nil
}

func (s *modelStep) chainReaction() {
	for {
		waiting := s.where(func(p pos, c match3.Cell) bool {
			return isSpecial(c) && !c.Chained && s.hit[p] && !s.fired[p]
		})
		if len(waiting) == 0 {
			return
		}
		next := slices.IndexFunc(waiting, func(p pos) bool { return s.at(p).Kind != match3.Seeker })
		s.fire(waiting[max(next, 0)])
	}
}

func (s *modelStep) count(kind match3.Kind, left uint8) {
	s.sum.Hits[kind]++
	if left == 0 {
		s.sum.Removed[kind]++
	}
	if is(match3.Cell{Kind: kind}, match3.Fuse, match3.Butterfly, match3.Key, match3.ColourCrate, match3.Armour) {
		s.score(100)
	}
}

func (s *modelStep) takeLayers(cell *match3.Cell, n uint8) {
	cell.Layers = max(cell.Layers, n) - n
	s.count(cell.Kind, cell.Layers)
	if cell.Layers == 0 {
		put(cell, match3.Cell{})
	}
}

func (s *modelStep) clear() {
	s.chainReaction()
	keys := len(s.where(func(p pos, c match3.Cell) bool { return c.Kind == match3.Key && !c.Chained && s.hit[p] }))
	for _, p := range s.positions() {
		switch cell := s.at(p); {
		case cell.Chained && s.hit[p]:
			cell.Chained = false
			s.count(match3.Chain, 0)
		case isGem(*cell) && s.hit[p]:
			s.clearGem(p)
		case cell.Kind == match3.Generator:
			if s.struck(p) && !s.primed[p] {
				s.primed[p] = true
				s.count(match3.Generator, 1)
			}
		case cell.Kind == match3.Gate && keys > 0:
			s.takeLayers(cell, uint8(keys))
		case s.struck(p), cell.Kind == match3.Relic && s.isExit(p):
			s.takeLayers(cell, 1)
		}
	}
	for p, special := range s.made {
		put(s.at(p), special)
		s.sum.Made[special.Kind]++
	}
	s.sum.Steps++
}

func (s *modelStep) clearGem(p pos) {
	cell := s.at(p)
	s.sum.Cleared[cell.Colour]++
	if is(*cell, match3.Fuse, match3.Butterfly, match3.Key) {
		s.count(cell.Kind, 0)
	}
	put(cell, match3.Cell{})
	if cell.Ice > 0 {
		cell.Ice--
		s.count(match3.Ice, cell.Ice)
	} else if s.carpeting[p] && !cell.Carpet {
		cell.Carpet = true
		s.count(match3.Carpet, 0)
	}
}
