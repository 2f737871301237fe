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
// A chance that was missed several times running is listed once.
func (r *Review) Costliest(n int) []int {
	var lossy []int
	for i, move := range r.Moves {
		if move.Loss > 0 {
			lossy = append(lossy, i)
		}
	}
	slices.SortStableFunc(lossy, func(a, b int) int { return cmp.Compare(r.Moves[b].Loss, r.Moves[a].Loss) })
	var listed []int
	for _, i := range lossy {
		if len(listed) < n && !slices.ContainsFunc(listed, func(j int) bool { return r.sameChance(i, j) }) {
			listed = append(listed, i)
		}
	}
	return listed
}

// sameChance reports whether one move was the best all the way from move i to move j.
func (r *Review) sameChance(i, j int) bool {
	return !slices.ContainsFunc(r.Moves[min(i, j):max(i, j)+1], func(m Move) bool { return m.Best != r.Moves[i].Best })
}
