package campaign

import "gemfall/engine/match3"

// taste prices the results of a move for a bot, by the goals still open. Its
// unit is a tenth of a point in a game played for score.
type taste struct {
	point, crate, ice, chain, moss int
	gem                            [match3.MaxColours + 1]int
	// relicRow is the price of bringing a relic one row down.
	relicRow int
	rows     int
	// On the last move there is no use in saving specials.
	lastMove bool
}

// specialWorth is the price of having a special on the board.
var specialWorth = match3.Specials{
	match3.RowStripe: 4500, match3.ColumnStripe: 4500, match3.Bomb: 5000, match3.Rainbow: 10_000,
}

func newTaste(view View) *taste {
	// Blockers are in the way even where they are no goal.
	t := &taste{point: 1, crate: 500, chain: 800, moss: 1500, rows: view.Grid.Rows(), lastMove: view.MovesLeft == 1}
	if view.Mode != LevelMode {
		t.point = 10
	}
	for _, goal := range view.Goals {
		if goal.Left() > 0 {
			t.want(goal, view.Bounty)
		}
	}
	return t
}

func (t *taste) want(goal Progress, bounty int) {
	// The last few of anything are the hardest to reach.
	price := 2000 + 16_000/goal.Left()
	gem, relicRow := price/2, 4000
	if bounty > 0 {
		price = bounty * t.point
		gem, relicRow = price, price/t.rows
	}
	switch goal.Kind {
	case ScoreGoal:
		t.point = 10
	case GemsGoal:
		t.gem[goal.Colour] = gem
	case CratesGoal:
		t.crate = price
	case IceGoal:
		t.ice = price
	case ChainsGoal:
		t.chain = price
	case MossGoal:
		t.moss = price
	case RelicsGoal:
		t.relicRow = relicRow
	}
}

func (t *taste) of(sum *match3.Summary) int {
	worth := t.point*sum.Points + t.crate*sum.CrateHits + t.ice*sum.Ice + t.chain*sum.Chains + t.moss*sum.Moss
	for colour, price := range t.gem {
		worth += price * sum.Cleared[colour]
	}
	if !t.lastMove {
		for kind, price := range specialWorth {
			worth += price * (sum.Made[kind] - sum.Fired[kind])
		}
	}
	return worth
}

// atAGlance prices the first step of a move, and how far relics would drop.
func (t *taste) atAGlance(board *match3.Board, move match3.Move) int {
	sum := board.Preview(move)
	worth := t.of(&sum)
	if t.relicRow > 0 {
		trial := *board
		sum = trial.Play(move, nil)
		worth += t.descent(board, &trial, &sum)
	}
	return worth
}

// descent prices how far a move brought the relics down.
func (t *taste) descent(before, after *match3.Board, sum *match3.Summary) int {
	if t.relicRow == 0 {
		return 0
	}
	return t.relicRow * (t.height(before) - t.height(after) + sum.Relics)
}

func (t *taste) height(board *match3.Board) (rows int) {
	for relic := range board.Find(match3.Relic) {
		rows += t.rows - relic.Row
	}
	return rows
}
