package expedition

import (
	"slices"

	"gemfall/engine/match3"
)

// turn is one move, or the opening of a board, as perks see it.
type turn struct {
	*game
	board *match3.Board
	log   *match3.Log
	move  match3.Move
	// sum has the gems, the specials fired and the longest cascade of the move
	// and of the perks that have followed it, so that one perk can set off another.
	sum      match3.Summary
	refunded bool
	wanted   match3.Wanted
}

func (g *game) newTurn(log *match3.Log) *turn {
	return &turn{game: g, board: g.round.Board(), log: log}
}

// open lets the perks act that do so as a board begins.
func (t *turn) open() {
	for _, perk := range t.held {
		if perk.open != nil {
			*t.log = append(*t.log, PerkActed{perk.ID})
			perk.open(t)
		}
	}
}

// play makes a move and all that follows it, unless it bounces.
func (t *turn) play(move match3.Move) {
	sum := t.board.Play(move, t.log)
	if sum.Steps == 0 {
		return
	}
	t.move = move
	t.played++
	t.round.Spend()
	t.count(sum)
	if sum.Burnt > 0 && !t.round.Complete() {
		t.round.AddMoves(-fuseCost*sum.Burnt, t.log)
	}
	t.react()
	if !t.round.Complete() && t.round.MovesLeft() > 0 {
		t.round.BossTurn(t.log)
	}
}

// react lets each perk act at most once. It looks again from the first after each
// one, so that one perk sets off another whichever was taken first.
func (t *turn) react() {
	waiting := slices.Clone(t.held)
	for {
		i := slices.IndexFunc(waiting, t.triggers)
		if i < 0 {
			return
		}
		*t.log = append(*t.log, PerkActed{waiting[i].ID})
		waiting[i].then(t)
		waiting = slices.Delete(waiting, i, i+1)
	}
}

func (t *turn) triggers(perk *Perk) bool {
	due := perk.Every == 0 || t.played%perk.Every == 0
	return perk.then != nil && due && (perk.when == nil || perk.when(t))
}

// count takes in what an action did to the board.
func (t *turn) count(sum match3.Summary) {
	t.round.Count(sum, t.log)
	t.wanted = t.round.Wanted()
	t.sum.Steps = max(t.sum.Steps, sum.Steps)
	for colour, n := range sum.Cleared {
		t.sum.Cleared[colour] += n
	}
	for kind, n := range sum.Fired {
		t.sum.Fired[kind] += n
	}
}

func (t *turn) gems() (total int) {
	for _, n := range t.sum.Cleared {
		total += n
	}
	return total
}

// plant turns plain gems, drawn by lot, into specials.
func (t *turn) plant(n int, kind match3.Kind) {
	t.count(t.board.Plant(t.board.Pick(n, t.rng, match3.Cell.Plain), kind, t.log))
}

// mostWanted draws the cell of a piece that is needed, or else of a gem that is, or else of any gem.
func (t *turn) mostWanted() (cell []match3.Pos) {
	for _, suits := range [...]func(match3.Cell) bool{t.isWantedPiece, t.isWantedGem, match3.Cell.Plain} {
		if len(cell) == 0 {
			cell = t.board.Pick(1, t.rng, suits)
		}
	}
	return cell
}

// has reports whether any cell suits.
func (t *turn) has(suits func(match3.Cell) bool) bool {
	return slices.ContainsFunc(t.board.Grid(), func(row []match3.Cell) bool { return slices.ContainsFunc(row, suits) })
}

func (t *turn) isWantedGem(c match3.Cell) bool { return c.Plain() && t.wanted.Colours[c.Colour] }

// strikable are the pieces that a hit on their own cell is progress with.
var strikable = []match3.Kind{
	match3.Crate, match3.Moss, match3.Fuse, match3.Key, match3.Armour, match3.Ice, match3.Chain,
}

func (t *turn) isWantedPiece(c match3.Cell) bool {
	return slices.ContainsFunc(strikable, func(kind match3.Kind) bool { return t.wanted.Kinds[kind] && c.Has(kind) })
}

// canRefund keeps a move from gaining more than it cost, and a board from going on for ever.
func (t *turn) canRefund() bool { return !t.refunded && t.refunds < maxRefunds }

func (t *turn) refund() {
	t.refunded = true
	t.refunds++
	t.round.AddMoves(1, t.log)
}

func withNeighbours(centres []match3.Pos) (cells []match3.Pos) {
	for _, p := range centres {
		for _, step := range [...]match3.Pos{{}, {Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			cells = append(cells, match3.Pos{Row: p.Row + step.Row, Col: p.Col + step.Col})
		}
	}
	return cells
}

// rows returns the cells of whole rows.
func rows(numbers ...int) (cells []match3.Pos) {
	for _, row := range numbers {
		for col := range side {
			cells = append(cells, match3.Pos{Row: row, Col: col})
		}
	}
	return cells
}
