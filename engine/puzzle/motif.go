package puzzle

import (
	"slices"

	"gemfall/engine/match3"
)

// motif undoes one kind of move on a draft, and returns that move. It mostly
// fails, since it places things at random.
type motif func(*draft) (match3.Move, bool)

// step undoes one step of a cascade: it puts back a line, and whatever went with it.
type step func(*draft) bool

// swap is a move whose cascade has these steps. Two steps may also turn out to be
// two lines made at once.
func swap(steps ...step) motif {
	return func(d *draft) (match3.Move, bool) {
		if !d.undo(steps) {
			return match3.Move{}, false
		}
		return d.unswap()
	}
}

// fire is a special set off in place, followed by these steps.
func fire(kind special, steps ...step) motif {
	return func(d *draft) (match3.Move, bool) {
		if !d.undo(steps) {
			return match3.Move{}, false
		}
		p := d.onPile()
		d.takeBlast(p, match3.Cell{Kind: pick(d.rng, kind), Colour: pick(d.rng, d.palette)})
		return match3.Fire(p), len(d.cleared) >= 3 && d.putBack()
	}
}

func (d *draft) undo(steps []step) bool {
	for _, undo := range slices.Backward(steps) {
		if !undo(d) {
			return false
		}
	}
	return true
}

// special lists the kinds that a motif chooses among.
type special []match3.Kind

var (
	stripe = special{match3.RowStripe, match3.RowStripe, match3.ColumnStripe}
	bomb   = special{match3.Bomb}
)

// rainbow is a rainbow swapped with a gem, which takes a colour that no later move uses.
func rainbow(d *draft) (match3.Move, bool) {
	colour := match3.Red + match3.Colour(d.rng.IntN(boardOptions.Colours))
	for range 1 + d.rng.IntN(4) {
		if !d.insert(d.onPile(), gem(colour)) {
			return match3.Move{}, false
		}
	}
	from := d.onPile()
	to := d.beside(from)
	d.take(from, match3.Cell{Kind: match3.Rainbow})
	d.take(to, gem(colour))
	return match3.Move{From: from, To: to}, d.putBack()
}

// three is a plain line.
func three(d *draft) bool {
	d.takeLine()
	return d.putBack()
}

// threeWith is a line that sets off a special in it.
func threeWith(kind special) step {
	return func(d *draft) bool {
		d.takeLine()
		c := &d.cleared[d.rng.IntN(len(d.cleared))]
		c.Cell.Kind = pick(d.rng, kind)
		d.takeBlast(c.Pos, c.Cell)
		return d.putBack()
	}
}

// threeByCrates is a line that breaks a crate or two, and takes a layer off any
// other crate beside it.
func threeByCrates(d *draft) bool {
	d.takeLine()
	for range 1 + d.rng.IntN(2) {
		d.take(d.beside(pick(d.rng, d.line)), match3.Cell{Kind: match3.Crate})
	}
	if len(d.cleared) == len(d.line) || !d.putBack() {
		return false
	}
	for row, cells := range d.grid {
		for col, cell := range cells {
			touches := func(p match3.Pos) bool { return (p.Row-row)*(p.Row-row)+(p.Col-col)*(p.Col-col) == 1 }
			if cell.Kind == match3.Crate && slices.ContainsFunc(d.line, touches) {
				cells[col].Layers++
			}
		}
	}
	return true
}

// threeInChains is a line that frees a gem, which stays for a later move.
func threeInChains(d *draft) bool {
	cell, ok := d.lineLeaving(d.place(3), match3.Gem)
	if ok {
		cell.Chained = true
	}
	return ok
}

// four is a line that makes a stripe which a later move uses.
func four(d *draft) bool {
	cell, ok := d.lineLeaving(d.through(d.anchor(), 4), stripe...)
	if ok {
		cell.Kind = match3.Gem
	}
	return ok
}

// corner is two lines that cross, and make a bomb which a later move uses.
func corner(d *draft) bool {
	p := d.anchor()
	cells := append(d.through(p, 3), d.through(p, 3)...)
	cell, ok := d.lineLeaving(cells, bomb...)
	if ok {
		cell.Kind = match3.Gem
	}
	return ok
}

// anchor is where a line goes: by the line after it, if any, so as to break that.
func (d *draft) anchor() match3.Pos {
	if d.line == nil {
		return d.onPile()
	}
	p := pick(d.rng, d.line)
	if d.rng.Chance(50) {
		return d.beside(p)
	}
	return p
}

// place returns a run of cells for a line, with room for it if a few tries find that.
func (d *draft) place(length int) (run []match3.Pos) {
	for range placings {
		run = d.through(d.anchor(), length)
		first, last := run[0], run[length-1]
		roomy := d.open(first) && d.open(run[1]) && d.open(last) &&
			(first.Col != last.Col || d.room[first.Col] >= length-1)
		if roomy && d.supported(last) && (first.Col == last.Col || d.supported(first) && d.supported(run[1])) {
			break
		}
	}
	return run
}

func (d *draft) takeLine() {
	d.line = d.place(3)
	colour := pick(d.rng, d.palette)
	for _, p := range d.line {
		d.take(p, gem(colour))
	}
}

// lineLeaving puts back all but one of the cells. That one must already hold one
// of the kinds, which gives the others their colour, and is returned.
func (d *draft) lineLeaving(cells []match3.Pos, kinds ...match3.Kind) (*match3.Cell, bool) {
	d.line = cells
	stays := pick(d.rng, cells)
	for _, p := range cells {
		if p != stays {
			d.take(p, gem(match3.NoColour))
		}
	}
	if !d.putBack() || !slices.Contains(kinds, d.grid.At(stays).Kind) || d.at(stays).Chained {
		return nil, false
	}
	for _, p := range cells {
		d.at(p).Colour = d.at(stays).Colour
	}
	return d.at(stays), true
}

// takeBlast notes a special, and gems wherever its blast reaches the pile.
func (d *draft) takeBlast(origin match3.Pos, cell match3.Cell) {
	d.take(origin, cell)
	rows, cols := 1, 1
	switch cell.Kind {
	case match3.RowStripe:
		rows, cols = 0, match3.MaxSide
	case match3.ColumnStripe:
		rows, cols = match3.MaxSide, 0
	}
	for col := max(origin.Col-cols, 0); col <= min(origin.Col+cols, d.grid.Cols()-1); col++ {
		p := match3.Pos{Row: min(origin.Row+rows, d.grid.Rows()-1), Col: col}
		if !d.supported(p) {
			continue
		}
		for ; p.Row >= max(origin.Row-rows, 0); p.Row-- {
			if d.inside(p) {
				d.take(p, gem(pick(d.rng, d.palette)))
			}
		}
	}
}
