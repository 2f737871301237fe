package versus

import (
	"gemfall/engine"
	"gemfall/engine/internal/foresight"
	"gemfall/engine/match3"
)

// Taste is what a player would pay, in points, for the other things that a move does.
type Taste struct {
	// Attack is the price of each stone earned, and Guard what is added if it cancels one.
	Attack, Guard int
	// Dig is the price of breaking a stone. It rises by a fifth for each stone on the board.
	Dig int
	// Hoard is the price of having a special in hand. A rainbow counts double.
	Hoard int
}

var (
	plainTaste = Taste{Attack: 200, Dig: 100}
	// soundTaste is the coach's.
	soundTaste = Taste{Attack: 300, Guard: 100, Dig: 120, Hoard: 300}
)

// stake is a taste, and the danger that its player is in.
type stake struct {
	Taste
	stones, queued int
}

func (v View) stake(taste Taste) stake {
	me := v.Players[v.You]
	return stake{taste, me.Stones, me.Queued()}
}

func (v View) board() (*match3.Board, error) {
	return match3.Restore(v.Players[v.You].Board, boardOptions(v.Colours), engine.Seed{})
}

// After prices a move for [foresight.Weigh].
func (s stake) After(sum *match3.Summary, _ *match3.Board) (worth int, next stake, more bool) {
	earned := power(sum)
	cancelled := min(earned, s.queued)
	kept := sum.Made.Total() + sum.Made[match3.Rainbow] - sum.Fired.Total() - sum.Fired[match3.Rainbow]
	dug := s.Dig * (5 + s.stones) / 5 * sum.Removed[match3.Stone]
	worth = sum.Points + s.Attack*earned + s.Guard*cancelled + dug + s.Hoard*kept
	return worth, stake{s.Taste, s.stones - sum.Removed[match3.Stone], s.queued - cancelled}, true
}

// Weigh says what each move is worth to the seat whose view this is, in points,
// with stones priced in. It averages over guesses at the gems to come until about
// so much effort is spent, counted in glances at a move and steps of a cascade.
// The same question always gets the same answer. A watcher's view gets none.
func (v View) Weigh(moves []match3.Move, effort int) (worths []int, spent int) {
	if v.You < 0 || int(v.You) >= len(v.Players) {
		return nil, 0
	}
	board, err := v.board()
	if err != nil {
		return nil, 0
	}
	search := foresight.Search{Depth: 2, Effort: effort}
	return foresight.Weigh(board, moves, v.stake(soundTaste), search, engine.NewRand(engine.SeedOf(0)))
}
