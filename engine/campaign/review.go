package campaign

import (
	"gemfall/engine"
	"gemfall/engine/internal/foresight"
	"gemfall/engine/match3"
)

const (
	reviewDepth = 2
	// tastePerPoint is how many of a taste's units make a point.
	tastePerPoint = 10
	// winWorth is the price of completing a level, which outweighs any cascade.
	winWorth = 10_000 * tastePerPoint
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
		worths[i] = worths[i] * v.Multiplier / tastePerPoint
	}
	return worths, spent
}

// purpose is the part of a stake that no move changes.
type purpose struct {
	taste *taste
	goals []Progress
	// removed counts progress on each goal of ridding the board of something.
	removed  [maxGoals]func(*match3.Summary) int
	winnable bool
}

// stake is what is left to play for, as a search goes on.
type stake struct {
	*purpose
	left        [maxGoals]int
	movesLeft   int // or 0 against the clock
	relicHeight int
}

func newStake(v View, board *match3.Board) stake {
	p := &purpose{taste: newTaste(v), goals: v.Goals, winnable: v.Mode == LevelMode}
	// A special that is made too late to be fired is worth nothing.
	p.taste.lastMove = v.MovesLeft > 0 && v.MovesLeft <= reviewDepth
	s := stake{purpose: p, movesLeft: v.MovesLeft, relicHeight: p.taste.height(board)}
	for i, goal := range v.Goals {
		s.left[i], p.removed[i] = goal.Left(), sweeps[goal.Kind].removed
	}
	return s
}

// After prices a move for [foresight.Weigh].
func (s stake) After(sum *match3.Summary, board *match3.Board) (worth int, next stake, more bool) {
	next, worth = s, s.taste.of(sum)
	spreads := sum.Moss == 0 && board.Count(match3.Moss) > 0
	if spreads && s.winnable {
		worth -= s.taste.moss
	}
	if s.taste.relicRow > 0 {
		next.relicHeight = s.taste.height(board)
		worth += s.taste.relicRow * (s.relicHeight - next.relicHeight + sum.Relics)
	}
	won := s.winnable
	for i, goal := range s.goals {
		var done int
		switch goal.Kind {
		case ScoreGoal:
			done = sum.Points
		case GemsGoal:
			done = sum.Cleared[goal.Colour]
			worth -= s.taste.gem[goal.Colour] * max(done-s.left[i], 0) // gems beyond the goal count for nothing
		default:
			done = s.removed[i](sum)
		}
		if goal.Kind == MossGoal && spreads {
			done--
		}
		next.left[i] = max(s.left[i]-done, 0)
		won = won && next.left[i] == 0
	}
	if won {
		return worth + winWorth, next, false
	}
	next.movesLeft = max(s.movesLeft-1, 0)
	return worth, next, s.movesLeft != 1
}
