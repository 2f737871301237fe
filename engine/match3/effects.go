package match3

import (
	"cmp"
	"slices"

	"gemfall/engine"
)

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
// other effects it is not a move, so no piece acts after it, and it ignores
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

// Recolour gives one of the board's colours to those gems among the cells that
// have a colour, and settles the board.
func (b *Board) Recolour(cells []Pos, colour Colour, log *Log) Summary {
	if colour == NoColour || int(colour) > b.options.Colours {
		return Summary{}
	}
	return b.change(b.maskOf(cells).without(b.colours[NoColour]), log, func(c Cell) Cell {
		c.Colour = colour
		return c
	})
}

// Plant is [Board.Place] with the kind's usual layers.
func (b *Board) Plant(cells []Pos, kind Kind, log *Log) Summary { return b.Place(cells, kind, 0, log) }

// Place gives a placeable kind to the unchained coloured gems among the cells,
// as [Cell.With] does, and settles the board. It leaves out cells that cannot have it.
func (b *Board) Place(cells []Pos, kind Kind, layers int, log *Log) Summary {
	if !kind.Placeable() || kindTable[kind].since > b.options.Version || layers < 0 {
		return Summary{}
	}
	gems := b.maskOf(cells).without(b.colours[NoColour]).without(b.kinds[Chain])
	for s := range gems.all {
		gems = gems.with(s, b.cell(s).With(kind, layers).Valid())
	}
	return b.change(gems, log, func(c Cell) Cell { return c.With(kind, layers) })
}

// Remove takes the kinds off those cells that have them, and settles the board.
// A piece leaves a plain gem behind. The terrain and generators stay.
func (b *Board) Remove(cells []Pos, kinds []Kind, log *Log) Summary {
	var found mask
	for _, kind := range kinds {
		if kind.Removable() {
			found = found.or(b.kinds[kind])
		}
	}
	return b.change(found.and(b.maskOf(cells)), log, func(c Cell) Cell {
		for _, kind := range kinds {
			switch {
			case !kind.Removable() || !c.Has(kind):
			case kind == Ice:
				c.Ice = 0
			case kind == Chain:
				c.Chained = false
			case kind == Carpet:
				c.Carpet = false
			default:
				c.Colour = cmp.Or(c.Colour, b.randomColour())
				c = c.With(Gem, 0)
			}
		}
		return c
	})
}

// Removable reports whether [Board.Remove] can take the kind off a board.
func (k Kind) Removable() bool { return k.Placeable() || k == Carpet }

// Slide moves the pieces on the cells one along their rows to the right, and the
// last of each row to its start, and settles the board. It passes over those that are fixed.
func (b *Board) Slide(cells []Pos, log *Log) Summary {
	var belts [][]spot
	movable := b.maskOf(cells).and(b.unfixed())
	for row := range b.rows {
		belt := slices.Collect(movable.and(RowBlast.area(spotOf(Pos{Row: row}))).all)
		if len(belt) > 1 {
			belts = append(belts, belt)
		}
	}
	t := b.newTurn(log)
	t.carry(Empty, belts)
	t.beginStep()
	return t.settle()
}

func (b *Board) change(cells mask, log *Log, into func(Cell) Cell) Summary {
	t := b.newTurn(log)
	for s := range cells.all {
		b.set(s, into(b.cell(s)))
	}
	t.logChanged(cells)
	t.beginStep()
	return t.settle()
}

func (t *turn) logChanged(cells mask) {
	if t.log != nil && cells.any() {
		t.log.add(Changed{t.placed(cells)})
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
