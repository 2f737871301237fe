package campaign

import (
	"cmp"
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// BossView is a boss as the player sees it.
type BossView struct {
	Name      string `json:"name"`
	Face      string `json:"face"`
	Health    int    `json:"health"`
	MaxHealth int    `json:"maxHealth"`
	// Weaknesses are what hurts it now.
	Weaknesses []Weakness `json:"weaknesses"`
	// Guarded is true while a piece of the kind Guard is on the board.
	Guard   match3.Kind `json:"guard,omitempty"`
	Guarded bool        `json:"guarded"`
	Next    Threat      `json:"next"`
}

// Threat is a boss's next act.
type Threat struct {
	Do ActKind `json:"do"`
	// In is how many more moves come before it.
	In     int         `json:"in"`
	Piece  match3.Kind `json:"piece,omitempty"`
	Layers int         `json:"layers,omitempty"`
	// Count is how many cells, rows or moves it takes, or how much health it restores as things stand.
	Count int `json:"count,omitempty"`
	// Cells are those that it is aimed at. A piece is placed only on those that then hold a plain gem.
	Cells []match3.Pos `json:"cells,omitempty"`
	// Colour is the one that will hurt the boss after a [ShiftAct].
	Colour match3.Colour `json:"colour,omitempty"`
}

// damage returns what an action does to a boss that is not guarded.
func (b *BossView) damage(sum *match3.Summary) (damage int) {
	for _, weakness := range b.Weaknesses {
		damage += weakness.Damage * weakness.Kind.count(weakness.Colour, sum)
	}
	return damage
}

func (b *BossView) guardedOn(board *match3.Board) bool {
	return b.Guard != match3.Empty && board.Count(b.Guard) > 0
}

// fight is a boss during a game. Its slices are replaced and never changed, so assignment copies it.
type fight struct {
	BossView
	acts    []Act
	colours int
	// turn is the index of the act that is shown as Next.
	turn int
}

func newFight(level Level, board *match3.Board, rng *engine.Rand) *fight {
	boss := level.Boss
	f := &fight{acts: boss.Acts, colours: level.Colours, turn: -1}
	f.BossView = BossView{
		Name:       boss.Name,
		Face:       boss.Face,
		Health:     boss.Health,
		MaxHealth:  boss.Health,
		Weaknesses: boss.Weaknesses,
		Guard:      boss.Guard,
	}
	f.plan(board, rng)
	return f
}

// view returns a detached copy, or nil if there is no fight.
func (f *fight) view(board *match3.Board) *BossView {
	if f == nil {
		return nil
	}
	view := f.BossView
	view.Weaknesses, view.Guarded, view.Next = slices.Clone(f.Weaknesses), f.guardedOn(board), f.threat(board)
	return &view
}

// threat completes the next act with what depends on the board as it is now.
func (f *fight) threat(board *match3.Board) Threat {
	next := f.Next
	next.Cells = slices.Clone(next.Cells)
	switch {
	case next.Do == StealAct:
		for _, kind := range specialKinds {
			next.Cells = slices.AppendSeq(next.Cells, board.Find(kind))
		}
		next.Cells = next.Cells[:min(next.Count, len(next.Cells))]
	case next.Do == HealAct && next.Piece != match3.Empty:
		next.Count *= board.Count(next.Piece)
	}
	return next
}

// specialKinds are in the order in which a boss steals them.
var specialKinds = []match3.Kind{match3.Rainbow, match3.Bomb, match3.RowStripe, match3.ColumnStripe, match3.Seeker}

// suffer takes the damage of an action that has left the board as it is now.
func (f *fight) suffer(board *match3.Board, sum *match3.Summary, log *match3.Log) {
	damage := min(f.damage(sum), f.Health)
	switch {
	case damage == 0:
	case f.guardedOn(board):
		*log = append(*log, BossBlocked{})
	default:
		f.Health -= damage
		*log = append(*log, BossHurt{damage, f.Health})
	}
}

// plan chooses the next act, and aims it.
func (f *fight) plan(board *match3.Board, rng *engine.Rand) {
	phase := fullHealth
	for _, act := range f.acts {
		if f.Health*fullHealth <= act.phase()*f.MaxHealth {
			phase = min(phase, act.phase())
		}
	}
	f.turn = (f.turn + 1) % len(f.acts)
	for f.acts[f.turn].phase() != phase {
		f.turn = (f.turn + 1) % len(f.acts)
	}
	act := f.acts[f.turn]
	f.Next = Threat{Do: act.Do, In: act.After, Piece: act.Piece, Layers: act.Layers, Count: act.Count}
	switch act.Do {
	case PlaceAct:
		f.Next.Cells = act.aim(board, rng, func(c match3.Cell) bool { return c.Takes(act.Piece) })
	case RemoveAct:
		f.Next.Cells = act.aim(board, rng, func(c match3.Cell) bool { return c.Has(act.Piece) })
	case SlideAct:
		f.Next.Cells = act.aimAtRows(board, rng)
	case ShiftAct:
		for _, weakness := range f.shifted() {
			f.Next.Colour = cmp.Or(f.Next.Colour, weakness.Colour)
		}
	}
}

// shifted returns the weaknesses with each colour changed to the next.
func (f *fight) shifted() []Weakness {
	shifted := slices.Clone(f.Weaknesses)
	for i, weakness := range shifted {
		if weakness.Colour != match3.NoColour {
			shifted[i].Colour = weakness.Colour%match3.Colour(f.colours) + 1
		}
	}
	return shifted
}

// aim returns the act's share of the cells that suit it.
func (a Act) aim(board *match3.Board, rng *engine.Rand, suits func(match3.Cell) bool) []match3.Pos {
	cells := a.Where.rank(board, rng, suits)
	return cells[:min(a.Count, len(cells))]
}

// aimAtRows returns all the cells of some rows, a row at a time.
func (a Act) aimAtRows(board *match3.Board, rng *engine.Rand) (cells []match3.Pos) {
	var rows []int
	grid := board.Grid()
	for _, p := range a.Where.rank(board, rng, match3.Cell.Swaps) {
		if len(rows) < a.Count && !slices.Contains(rows, p.Row) {
			rows = append(rows, p.Row)
		}
	}
	for _, row := range rows {
		for col, cell := range grid[row] {
			if cell.Kind < match3.Wall {
				cells = append(cells, match3.Pos{Row: row, Col: col})
			}
		}
	}
	return cells
}

// rank returns the cells that suit, those that the aim prefers first and equals in a random order.
func (aim Aim) rank(board *match3.Board, rng *engine.Rand, suits func(match3.Cell) bool) []match3.Pos {
	cells := board.Pick(match3.MaxSide*match3.MaxSide, rng, suits)
	if len(cells) == 0 {
		return nil
	}
	grid, lot := board.Grid(), cells[0]
	slices.SortStableFunc(cells, func(a, b match3.Pos) int {
		return aim.distance(a, lot, grid) - aim.distance(b, lot, grid)
	})
	return cells
}

func (aim Aim) distance(p, lot match3.Pos, grid match3.Grid) int {
	rows, cols := max(p.Row-lot.Row, lot.Row-p.Row), max(p.Col-lot.Col, lot.Col-p.Col)
	fromEdge := min(p.Row, p.Col, grid.Rows()-1-p.Row, grid.Cols()-1-p.Col)
	switch aim {
	case atTop:
		return p.Row
	case atBottom:
		return -p.Row
	case atEdge:
		return fromEdge
	case atMiddle:
		return -fromEdge
	case inRow:
		return rows*match3.MaxSide + cols
	case inColumn:
		return cols*match3.MaxSide + rows
	case inPatch:
		return rows*rows + cols*cols
	}
	return 0
}

// bossTurn counts a move off the boss's wait, and has it act when that is over.
// What its act sets off on the board counts for the player.
func (g *game) bossTurn(log *match3.Log) {
	f := g.fight
	f.Next.In--
	if f.Next.In > 0 {
		return
	}
	threat := f.threat(g.board)
	switch threat.Do {
	case PlaceAct:
		grid := g.board.Grid()
		spared := func(p match3.Pos) bool { return !grid.At(p).Takes(threat.Piece) }
		threat.Cells = slices.DeleteFunc(threat.Cells, spared)
	case HealAct:
		threat.Count = min(threat.Count, f.MaxHealth-f.Health)
	case DrainAct:
		threat.Count = min(threat.Count, g.movesLeft-1)
	}
	*log = append(*log, BossActed{threat})
	g.carryOut(threat, log)
	f.plan(g.board, g.rng)
}

func (g *game) carryOut(threat Threat, log *match3.Log) {
	switch threat.Do {
	case PlaceAct:
		g.count(g.board.Place(threat.Cells, threat.Piece, threat.Layers, log), log)
		if threat.Piece == match3.Gate && len(threat.Cells) > 0 {
			keys := g.board.Pick(max(threat.Layers, 1), g.rng, match3.Cell.Plain)
			g.count(g.board.Plant(keys, match3.Key, log), log)
		}
	case RemoveAct:
		g.count(g.board.Remove(threat.Cells, []match3.Kind{threat.Piece}, log), log)
	case StealAct:
		g.count(g.board.Remove(threat.Cells, specialKinds, log), log)
	case SlideAct:
		g.count(g.board.Slide(threat.Cells, log), log)
	case ShuffleAct:
		g.board.Shuffle(log)
	case HealAct:
		g.fight.Health += threat.Count
		g.count(match3.Summary{}, log)
	case DrainAct:
		g.movesLeft -= threat.Count
	case ShiftAct:
		g.fight.Weaknesses = g.fight.shifted()
		g.count(match3.Summary{}, log)
	}
}
