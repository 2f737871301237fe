package match3

import (
	"cmp"
	"errors"
	"fmt"
	"iter"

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
const Version = 1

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
	// NoRefill takes all luck out of moves: no gems drop in, moss does not spread,
	// and a board without a move is not shuffled. Cells may then stay empty.
	NoRefill bool
}

// Board is a match-3 board with its own generator. It holds no pointers, so
// assignment copies it: to look ahead, copy a board and [Board.Reseed] the copy.
type Board struct {
	options    Options
	rows, cols int
	rng        engine.Rand
	multiplier int

	// colours and kinds index pieces. Only put and shift write the three.
	pieces  [spotCount]piece
	colours [MaxColours + 1]mask
	kinds   [kindCount]mask

	ice, thickIce, chained mask

	// These follow from the walls and holes, and never change.
	playable mask
	exits    mask            // where relics leave
	feeders  [spotCount]spot // where each cell's next piece comes from
}

// Deal fills the empty cells of a layout with gems, so that the board has no
// line and at least one move.
func Deal(layout Grid, options Options, seed engine.Seed) (*Board, error) {
	b, err := build(layout, options, seed)
	if err != nil {
		return nil, err
	}
	if lined := b.lined(); lined.any() {
		p := lined.first().pos()
		return nil, &GridError{p.Row, fmt.Sprintf("the gem at %s is already in a line", p)}
	}
	if relics := b.kinds[Relic].and(b.exits); relics.any() {
		p := relics.first().pos()
		return nil, &GridError{p.Row, fmt.Sprintf("the relic at %s is already at the bottom", p)}
	}
	if !b.recolour(b.kinds[Empty]) {
		return nil, errors.New("the board leaves no room for a move")
	}
	return b, nil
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

func build(grid Grid, options Options, seed engine.Seed) (*Board, error) {
	rows, cols := grid.Rows(), grid.Cols()
	if min(rows, cols) < MinSide || max(rows, cols) > MaxSide {
		return nil, fmt.Errorf("a board has %d to %d cells a side, not %d rows of %d", MinSide, MaxSide, rows, cols)
	}
	options.Version = cmp.Or(options.Version, 1)
	if options.Version < 1 || options.Version > Version {
		return nil, fmt.Errorf("board rules version %d is unknown: this build plays up to version %d", options.Version, Version)
	}
	if options.Colours < MinColours || options.Colours > MaxColours {
		return nil, fmt.Errorf("a board has %d to %d colours, not %d", MinColours, MaxColours, options.Colours)
	}
	b := &Board{options: options, rows: rows, cols: cols, multiplier: 1}
	b.Reseed(seed)
	for row, cells := range grid {
		if len(cells) != cols {
			return nil, &GridError{row, "it is not as long as the first row"}
		}
		for col, cell := range cells {
			if err := b.add(Pos{row, col}, cell); err != nil {
				return nil, err
			}
		}
	}
	if err := b.survey(); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Board) add(p Pos, cell Cell) error {
	if !cell.valid() {
		return &GridError{p.Row, fmt.Sprintf("the cell at %s is impossible", p)}
	}
	if int(cell.Colour) > b.options.Colours {
		return &GridError{p.Row, fmt.Sprintf("%s, at %s, is not among the board's %d colours", cell.Colour, p, b.options.Colours)}
	}
	s := spotOf(p)
	b.pieces[s] = piece{cell.Kind, cell.Colour, cell.Layers}
	b.toggle(b.pieces[s], only[s])
	if cell.Ice > 0 {
		b.ice = b.ice.or(only[s])
	}
	if cell.Ice > 1 {
		b.thickIce = b.thickIce.or(only[s])
	}
	if cell.Chained {
		b.chained = b.chained.or(only[s])
	}
	if cell.Kind < Wall {
		b.playable = b.playable.or(only[s])
	}
	return nil
}

func (b *Board) toggle(p piece, spots mask) {
	b.colours[p.colour] = b.colours[p.colour].xor(spots)
	b.kinds[p.kind] = b.kinds[p.kind].xor(spots)
}

// put replaces the piece at s.
func (b *Board) put(s spot, p piece) {
	b.toggle(b.pieces[s], only[s])
	b.toggle(p, only[s])
	b.pieces[s] = p
}

// shift exchanges the pieces at two spots.
func (b *Board) shift(from, to spot) {
	both := only[from].or(only[to])
	b.toggle(b.pieces[from], both)
	b.toggle(b.pieces[to], both)
	b.pieces[from], b.pieces[to] = b.pieces[to], b.pieces[from]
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
			cells[col] = b.cell(spotOf(Pos{row, col}))
		}
	}
	return grid
}

func (b *Board) cell(s spot) Cell {
	p := b.pieces[s]
	cell := Cell{Kind: p.kind, Colour: p.colour, Layers: p.layers, Chained: b.chained.has(s)}
	if b.thickIce.has(s) {
		cell.Ice = 2
	} else if b.ice.has(s) {
		cell.Ice = 1
	}
	return cell
}

// Count returns how many cells hold the kind.
func (b *Board) Count(kind Kind) int { return b.kinds[kind].count() }

// Find yields the cells that hold the kind, in reading order.
func (b *Board) Find(kind Kind) iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		b.kinds[kind].all(func(s spot) bool { return yield(s.pos()) })
	}
}

// Ice returns how many layers of ice are left.
func (b *Board) Ice() int { return b.ice.count() + b.thickIce.count() }

// Chains returns how many gems are chained.
func (b *Board) Chains() int { return b.chained.count() }

// plain returns the gems that are neither special nor chained.
func (b *Board) plain() mask { return b.kinds[Gem].without(b.chained) }

// live returns the specials that are free to fire.
func (b *Board) live() mask {
	return b.kinds[RowStripe].or(b.kinds[ColumnStripe]).or(b.kinds[Bomb]).or(b.kinds[Rainbow]).without(b.chained)
}

// loose returns the gems, special or not, that a line or a blast would clear.
func (b *Board) loose() mask { return b.plain().or(b.live()).or(b.kinds[Prism]) }
