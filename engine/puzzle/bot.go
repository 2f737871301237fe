package puzzle

import "gemfall/engine"

// bot undoes a move that lost, and otherwise either guesses or solves the position.
type bot struct {
	insight int // the percentage of moves that it works out
	rng     *engine.Rand
}

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return bot{[...]int{engine.Easy: 0, engine.Medium: 50, engine.Hard: 100}[strength], rng}
}

func (b bot) Choose(seen engine.View) (string, engine.Millis) {
	const pace = 2 * engine.Second
	view := seen.(View)
	if view.Astray > 0 {
		return Undo, pace
	}
	if b.rng.Chance(b.insight) {
		if proof, err := Prove(Puzzle{Moves: view.MovesLeft, Board: view.Grid}); err == nil {
			return proof.Solution[0].String(), pace
		}
	}
	board, err := restore(view.Grid)
	if err != nil {
		return "", pace
	}
	moves := choices(board, nil) // a position that can be won has one
	return moves[b.rng.IntN(len(moves))].String(), pace
}
