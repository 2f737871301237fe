package match3

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math/bits"

	"gemfall/engine"
)

// The limits of a board.
const (
	MinSide    = 4
	MaxSide    = 12
	MinColours = 4
	MaxColours = 7
)

// Version is the newest version of the board's rules. It rises whenever a deal
// or an action would come out differently, and the earlier ones go on playing.
// Version 2 has more pieces, and plays a board that has none of them as version 1 does.
const Version = 2

// Options are the rules that differ between games.
type Options struct {
	// Version is the version of the board's rules to play by; zero means 1. A game
	// names a fixed number for each version of its own rules, never [Version], so
	// that a change to the board reaches none of its old records.
	Version int
	// Colours is how many colours new gems come in.
	Colours int
	// Prisms makes five in a line leave a prism, and does away with bombs and rainbows.
	Prisms bool
	// Seekers makes a 2×2 square clear as a line does, and leave a seeker.
	Seekers bool
	// NoRefill takes all luck out of moves: no gems drop in, no piece acts after a
	// move, and a board without a move is not shuffled. Cells may then stay empty.
	NoRefill bool
	// Wanted is what seekers fly to, until [Board.SetWanted] changes it.
	Wanted Wanted
	// Variant, if set, adds house rules.
	Variant *Variant
}

// Board is a match-3 board with its own generator. Assignment copies it: to
// look ahead, copy a board and [Board.Reseed] the copy.
type Board struct {
	*terrain
	options    Options
	rng        engine.Rand
	multiplier int
	hand       Hand

	// The masks index the pieces, and only put and shift write those. But kinds
	// also holds what lies under and over them, and traits leaves out plain gems.
	pieces  [spotCount]piece
	colours [MaxColours + 1]mask
	kinds   [KindCount]mask
	traits  [traitCount]mask

	thickIce mask
}

// Deal fills the empty cells of a layout with gems, so that the board has no
// line and at least one move.
func Deal(layout Grid, options Options, seed engine.Seed) (*Board, error) {
	b, err := build(layout, options, seed)
	if err != nil {
		return nil, err
	}
	for _, fault := range [...]struct {
		cells   mask
		problem string
	}{
		{b.lined(), "the gem at %s is already in a line"},
		{b.kinds[Relic].and(b.exits), "the relic at %s is already at the bottom"},
		{b.burntFuses(), "the fuse at %s has already burnt down"},
		{b.gatesShortOfKeys(), "there are too few keys to open the gate at %s"},
	} {
		if fault.cells.any() {
			return nil, faultAt(fault.cells.first(), fault.problem)
		}
	}
	if !b.recolour(b.kinds[Empty]) {
		return nil, errors.New("the board leaves no room for a move")
	}
	return b, nil
}

// faultAt puts the name of a cell into a format.
func faultAt(s spot, format string) error {
	return &GridError{s.pos().Row, fmt.Sprintf(format, s.pos()), new(s.pos())}
}

// Restore rebuilds a board exactly as a grid shows it, which must be full unless
// the options say NoRefill. Bots use it on their view, with a seed of their own.
func Restore(grid Grid, options Options, seed engine.Seed) (*Board, error) {
	b, err := build(grid, options, seed)
	if err == nil && !options.NoRefill && b.kinds[Empty].any() {
		return nil, fmt.Errorf("the cell at %s is empty", b.kinds[Empty].first().pos())
	}
	return b, err
}

func (o Options) check() error {
	switch {
	case o.Version < 1 || o.Version > Version:
		return fmt.Errorf("board rules version %d is unknown: this build plays up to version %d", o.Version, Version)
	case o.Colours < MinColours || o.Colours > MaxColours:
		return fmt.Errorf("a board has %d to %d colours, not %d", MinColours, MaxColours, o.Colours)
	case o.Seekers && o.Version < kindTable[Seeker].since:
		return fmt.Errorf("board rules version %d has no %s", o.Version, Seeker)
	}
	return o.Variant.check()
}

func build(grid Grid, options Options, seed engine.Seed) (*Board, error) {
	rows, cols := grid.Rows(), grid.Cols()
	if min(rows, cols) < MinSide || max(rows, cols) > MaxSide {
		return nil, fmt.Errorf("a board has %d to %d cells a side, not %d rows of %d", MinSide, MaxSide, rows, cols)
	}
	options.Version = cmp.Or(options.Version, 1)
	if err := options.check(); err != nil {
		return nil, err
	}
	b := &Board{terrain: &terrain{rows: rows, cols: cols}, options: options, multiplier: 1}
	b.Reseed(seed)
	for row, cells := range grid {
		if len(cells) != cols {
			return nil, &GridError{Row: row, Problem: "it is not as long as the first row"}
		}
		for col, cell := range cells {
			if err := b.add(spotOf(Pos{row, col}), cell); err != nil {
				return nil, err
			}
		}
	}
	for kind := range KindCount {
		if kindTable[kind].since > options.Version && b.kinds[kind].any() {
			return nil, fmt.Errorf("board rules version %d has no %s", options.Version, kind)
		}
	}
	err := b.survey()
	if err == nil && options.Variant != nil && options.Variant.Upward {
		err = b.turnOver()
	}
	if err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Board) add(s spot, cell Cell) error {
	if !cell.Valid() {
		return faultAt(s, "the cell at %s is impossible")
	}
	if p := s.pos(); int(cell.Colour) > b.options.Colours {
		const format = "%s, at %s, is not among the board's %d colours"
		return &GridError{p.Row, fmt.Sprintf(format, cell.Colour, p, b.options.Colours), new(p)}
	}
	b.toggle(piece{}, only[s])
	b.set(s, cell)
	b.kinds[Conveyor] = b.kinds[Conveyor].with(s, cell.Has(Conveyor))
	b.kinds[Portal] = b.kinds[Portal].with(s, cell.Has(Portal))
	return b.terrain.add(s, cell)
}

// set replaces all at s that can change.
func (b *Board) set(s spot, cell Cell) {
	b.put(s, cell.piece())
	b.kinds[Ice] = b.kinds[Ice].with(s, cell.Ice > 0)
	b.thickIce = b.thickIce.with(s, cell.Ice > 1)
	b.kinds[Chain] = b.kinds[Chain].with(s, cell.Chained)
	b.kinds[Carpet] = b.kinds[Carpet].with(s, cell.Carpet)
}

func (b *Board) toggle(p piece, spots mask) {
	b.colours[p.colour] = b.colours[p.colour].xor(spots)
	b.kinds[p.kind] = b.kinds[p.kind].xor(spots)
}

// toggleTraits follows two pieces that take each other's places.
func (b *Board) toggleTraits(one, other Kind, spots mask) {
	for set := indexedTraits[one] ^ indexedTraits[other]; set != 0; set &= set - 1 {
		t := bits.TrailingZeros8(uint8(set))
		b.traits[t] = b.traits[t].xor(spots)
	}
}

// indexedTraits leaves out plain gems, so that moving one costs no more for the index.
var indexedTraits = func() (table [KindCount]traits) {
	for kind := Gem + 1; kind < KindCount; kind++ {
		table[kind] = kindTable[kind].traits
	}
	return table
}()

// put replaces the piece at s.
func (b *Board) put(s spot, p piece) {
	old := b.pieces[s]
	b.toggle(old, only[s])
	b.toggle(p, only[s])
	b.pieces[s] = p
	if old.kind|p.kind > Gem {
		b.toggleTraits(old.kind, p.kind, only[s])
	}
}

// shift exchanges the pieces at two spots.
func (b *Board) shift(from, to spot) {
	one, other, both := b.pieces[from], b.pieces[to], only[from].or(only[to])
	b.toggle(one, both)
	b.toggle(other, both)
	b.pieces[from], b.pieces[to] = other, one
	if one.kind|other.kind > Gem {
		b.toggleTraits(one.kind, other.kind, both)
	}
}

// Reseed replaces the generator, and with it all the gems to come.
func (b *Board) Reseed(seed engine.Seed) { b.rng = *engine.NewRand(seed) }

// SetMultiplier scales all points from now on. A new board's is 1.
func (b *Board) SetMultiplier(n int) { b.multiplier = n }

// Grid returns a picture of the board.
func (b *Board) Grid() Grid {
	grid := NewGrid(b.rows, b.cols)
	for row, cells := range grid {
		for col := range cells {
			cells[col] = b.pieces[spotOf(Pos{row, col})].cell()
		}
	}
	covered := b.kinds[Ice].or(b.kinds[Chain]).or(b.kinds[Carpet]).or(b.kinds[Conveyor]).or(b.kinds[Portal])
	for s := range covered.all {
		p := s.pos()
		grid[p.Row][p.Col] = b.cell(s)
	}
	return grid
}

func (b *Board) cell(s spot) Cell {
	cell := b.pieces[s].cell()
	cell.Ice, cell.Chained, cell.Carpet = b.iceAt(s), b.kinds[Chain].has(s), b.kinds[Carpet].has(s)
	fittings := b.fittings[s]
	cell.Belt, cell.PortalIn, cell.PortalOut = fittings.belt, fittings.portalIn, fittings.portalOut
	return cell
}

func (b *Board) iceAt(s spot) uint8 {
	switch {
	case b.thickIce.has(s):
		return 2
	case b.kinds[Ice].has(s):
		return 1
	}
	return 0
}

// Count returns how many cells have the kind.
func (b *Board) Count(kind Kind) int { return b.kinds[kind].count() }

// Find yields the cells that have the kind, in reading order.
func (b *Board) Find(kind Kind) iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		b.kinds[kind].all(func(s spot) bool { return yield(s.pos()) })
	}
}

// Left returns how much of the kind there is to deal with, as [Summary.Done]
// counts it: pieces, or layers of ice, or cells that still lack carpet.
func (b *Board) Left(kind Kind) int {
	switch kind {
	case Ice:
		return b.kinds[Ice].count() + b.thickIce.count()
	case Carpet:
		return b.bare().count()
	}
	return b.Count(kind)
}

// Generates reports whether a generator gives out the kind.
func (b *Board) Generates(kind Kind) bool { return b.generatorsOf(kind).any() }

func (b *Board) generatorsOf(kind Kind) (generators mask) {
	for s := range b.kinds[Generator].all {
		generators = generators.with(s, Kind(b.pieces[s].detail) == kind)
	}
	return generators
}

func (b *Board) gatesShortOfKeys() (gates mask) {
	for s := range b.kinds[Gate].all {
		gates = gates.with(s, int(b.pieces[s].detail) > b.Count(Key) && !b.Generates(Key))
	}
	return gates
}

// bare returns the cells that could have carpet, and have none.
func (b *Board) bare() mask { return b.playable.without(b.kinds[Carpet]).without(b.kinds[Generator]) }

// plain returns the gems that are neither special nor chained.
func (b *Board) plain() mask { return b.kinds[Gem].without(b.kinds[Chain]) }

// live returns the specials that are free to fire.
func (b *Board) live() mask { return b.traits[fires].without(b.kinds[Chain]) }

// loose returns the gems, special or not, that a line or a blast would clear.
func (b *Board) loose() mask { return b.kinds[Gem].or(b.traits[clears]).without(b.kinds[Chain]) }

// swappable returns the pieces that a player can move.
func (b *Board) swappable() mask { return b.kinds[Gem].or(b.traits[swaps]).without(b.kinds[Chain]) }

// unfixed returns the pieces that can fall.
func (b *Board) unfixed() mask {
	return b.playable.without(b.kinds[Chain]).without(b.traits[fixed]).without(b.kinds[Empty])
}

// gemsOf returns the pieces that line up as a colour.
func (b *Board) gemsOf(colour Colour) mask { return b.colours[colour].or(b.kinds[Prism]) }
