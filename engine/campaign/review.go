package campaign

import (
	"gemfall/engine"
	"gemfall/engine/internal/foresight"
	"gemfall/engine/match3"
)

const (
	reviewDepth = 2
	// unitsPerPoint is how many of a pricing's units make a point.
	unitsPerPoint = 10
	// winWorth is the price of completing a level with the last move, which outweighs any
	// cascade. With moves in hand the win can wait, and is worth little more than one of them.
	winWorth, spareWinWorth = 10_000 * unitsPerPoint, 1000 * unitsPerPoint
)

// Weigh says what each move is worth, in points, with the goals and the specials
// in hand priced in. It averages over guesses at the gems to come until about so
// much effort is spent, counted in glances at a move and steps of a cascade. The
// same question always gets the same answer.
func (v View) Weigh(moves []match3.Move, effort int) (worths []int, spent int) {
	board, err := v.board(engine.Seed{})
	if err != nil || len(v.Goals) > maxGoals {
		return nil, 0
	}
	search := foresight.Search{Depth: reviewDepth, Effort: effort}
	worths, spent = foresight.Weigh(board, moves, newStake(v, board), search, engine.NewRand(engine.SeedOf(0)))
	for i := range worths {
		worths[i] = worths[i] * v.Multiplier / unitsPerPoint
	}
	return worths, spent
}

// purpose is the part of a stake that no move changes.
type purpose struct {
	pricing  *pricing
	goals    []Progress
	boss     *BossView
	winnable bool
}

// stake is what is left to play for, as a search goes on.
type stake struct {
	*purpose
	left      [maxGoals]int
	movesLeft int // or 0 against the clock
	position  int
}

func newStake(v View, board *match3.Board) stake {
	p := &purpose{pricing: newPricing(v, board), goals: v.Goals, boss: v.Boss, winnable: v.Mode == LevelMode}
	// A special that is made too late to be fired is worth nothing.
	p.pricing.spending = p.pricing.spending || v.MovesLeft > 0 && v.MovesLeft <= reviewDepth
	s := stake{purpose: p, movesLeft: v.MovesLeft, position: p.pricing.position(board)}
	for i, goal := range v.Goals {
		s.left[i] = goal.Left()
	}
	return s
}

// After prices a move for [foresight.Weigh].
func (s stake) After(sum *match3.Summary, board *match3.Board) (worth int, next stake, more bool) {
	next, worth = s, s.pricing.of(sum)+s.pricing.departures(sum)
	spreads := sum.Hits[match3.Moss] == 0 && board.Count(match3.Moss) > 0
	if spreads && s.winnable {
		worth -= s.pricing.hit[match3.Moss]
	}
	won := s.winnable
	for i, goal := range s.goals {
		done := goal.Gain(sum)
		switch {
		case goal.Kind == GemsGoal: // gems beyond the goal count for nothing
			worth -= s.pricing.gem[goal.Colour] * max(done-s.left[i], 0)
		case goal.Kind == MossGoal && spreads && !goal.Counted:
			done--
		case goal.Kind == BossGoal && s.boss != nil && !s.boss.guardedOn(board):
			done = s.boss.damage(sum)
		}
		next.left[i] = max(s.left[i]-done, 0)
		won = won && next.left[i] == 0
	}
	next.position = s.pricing.position(board)
	if won { // a fuse that burns down with the winning move does no harm
		return worth + max(next.position, 0) - s.position + s.winWorth(), next, false
	}
	lost := sum.Burnt > 0 || sum.Escaped > 0 && s.pricing.escape == lossCost
	next.movesLeft = max(s.movesLeft-1, 0)
	return worth + next.position - s.position, next, s.movesLeft != 1 && !lost
}

func (s stake) winWorth() int {
	if s.movesLeft == 0 {
		return spareWinWorth
	}
	return spareWinWorth + winWorth/(s.movesLeft*s.movesLeft)
}
