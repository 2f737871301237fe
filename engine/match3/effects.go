package match3

import "gemfall/engine"

// Pick returns up to n of the cells that want accepts, drawn with rng.
func (b *Board) Pick(n int, rng *engine.Rand, want func(Cell) bool) []Pos {
	var cells []Pos
	for s := range b.playable.all {
		if want(b.cell(s)) {
			cells = append(cells, s.pos())
		}
	}
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return cells[:min(max(n, 0), len(cells))]
}

// Destroy hits the cells as a blast would, and settles the board. Like the
// other effects it is not a move, so moss does not spread, and it ignores
// positions off the board.
func (b *Board) Destroy(cells []Pos, log *Log) Summary {
	t := b.newTurn(log)
	t.beginStep()
	if area := b.maskOf(cells); area.any() {
		t.blast(StrikeBlast, area.nth(area.count()/2), NoColour, area)
	}
	return t.settle()
}

// FireAll sets off every special at once, and settles the board.
func (b *Board) FireAll(log *Log) Summary {
	t := b.newTurn(log)
	t.beginStep()
	for s := range b.live().all {
		t.fire(s)
	}
	return t.settle()
}

// Recolour gives one of the board's colours to those cells that have a colour,
// and settles the board.
func (b *Board) Recolour(cells []Pos, colour Colour, log *Log) Summary {
	if colour == NoColour || int(colour) > b.options.Colours {
		return Summary{}
	}
	return b.change(b.maskOf(cells).without(b.colours[NoColour]), log, func(p piece) piece {
		return piece{kind: p.kind, colour: colour}
	})
}

// Plant turns the unchained coloured gems among the cells into a special, a
// prism or a stone, and settles the board. Stripes and bombs keep the gem's colour.
func (b *Board) Plant(cells []Pos, kind Kind, log *Log) Summary {
	if !kind.Fires() && kind != Prism && kind != Stone {
		return Summary{}
	}
	return b.change(b.maskOf(cells).without(b.colours[NoColour]).without(b.chained), log, func(p piece) piece {
		if kind.coloured() {
			return piece{kind: kind, colour: p.colour}
		}
		return piece{kind: kind}
	})
}

func (b *Board) change(cells mask, log *Log, into func(piece) piece) Summary {
	t := b.newTurn(log)
	for s := range cells.all {
		b.put(s, into(b.pieces[s]))
	}
	t.tellChanged(cells)
	t.beginStep()
	return t.settle()
}

func (t *turn) tellChanged(cells mask) {
	if t.log != nil && cells.any() {
		t.log.add(Changed{t.placed(cells), t.Grid()})
	}
}

func (t *turn) settle() Summary {
	t.cascade()
	t.ensureMove()
	return t.sum
}

func (b *Board) maskOf(cells []Pos) (m mask) {
	for _, p := range cells {
		if p.within(b.rows, b.cols) {
			m = m.or(only[spotOf(p)])
		}
	}
	return m.and(b.playable)
}
