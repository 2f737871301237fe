package zen

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// bot makes either the move that a hint would give or any move at all.
type bot struct {
	care int // the percentage of moves that it thinks about
	rng  *engine.Rand
}

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return bot{50 * int(strength), rng}
}

func (b bot) Choose(view engine.View) (string, engine.Millis) {
	const pace = 3 * engine.Second
	board, err := match3.Restore(view.(View).Grid, boardOptions, engine.Seed{})
	if err != nil {
		return "", pace
	}
	if best, ok := board.Hint(); !ok || b.rng.Chance(b.care) {
		return best.String(), pace
	}
	moves := board.Moves(nil)
	return moves[b.rng.IntN(len(moves))].String(), pace
}
