package coach

import (
	"cmp"
	"slices"

	"gemfall/engine/match3"
)

// leastSpread keeps a choice between moves that are much alike from counting as
// a blunder. It is the worth of a line of four, roughly, in points.
const leastSpread = 400

// Review is the verdict on one player's game.
type Review struct {
	// Accuracy is 100 less the mean percentage lost on a move. With no moves it is 0.
	Accuracy int
	// Played counts the moves that cleared something. Moves has them all, unless the game was very long.
	Played int
	Moves  []Move
}

// Move is the verdict on one move.
type Move struct {
	// Number counts the player's moves from 1, and Input the record's inputs from 0.
	Number int
	Input  int
	// Board is what the player was looking at.
	Board  match3.Grid
	Played match3.Move
	Best   match3.Move
	// Worth is what Played could be expected to bring, and Loss how much more Best could, in points.
	Worth int
	Loss  int
	// spread is how much more the best move was worth than the worst.
	spread int
}

// lossPercent is 0 for the best move only, and 100 for the worst where the choice mattered.
func (m Move) lossPercent() int {
	whole := max(m.spread, leastSpread)
	return (100*m.Loss + whole - 1) / whole
}

func accuracy(moves []Move) int {
	kept := 0
	for _, move := range moves {
		kept += 100 - move.lossPercent()
	}
	return kept / max(len(moves), 1)
}

// Costliest returns the indexes in Moves of up to n that lost something, the worst first.
func (r *Review) Costliest(n int) []int {
	var lossy []int
	for i, move := range r.Moves {
		if move.Loss > 0 {
			lossy = append(lossy, i)
		}
	}
	slices.SortStableFunc(lossy, func(a, b int) int { return cmp.Compare(r.Moves[b].Loss, r.Moves[a].Loss) })
	return lossy[:min(n, len(lossy))]
}
