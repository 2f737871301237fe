package coach

import (
	"cmp"
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// leastSpread keeps a choice between moves that are much alike from counting as
// a blunder. It is the worth of a line of four, roughly, in points.
const leastSpread = 400

// Review is the verdict on one player's game.
type Review struct {
	// Accuracy is the mean of the moves' own, from 0 to 100. With no moves it is 0.
	Accuracy int `json:"accuracy"`
	// Played counts the moves that cleared something. Moves has them all, unless the game was very long.
	Played int    `json:"played"`
	Moves  []Move `json:"moves"`
}

// Move is the verdict on one move.
type Move struct {
	// Number counts the player's moves from 1, and Input the record's inputs from 0.
	Number int           `json:"number"`
	Input  int           `json:"input"`
	At     engine.Millis `json:"at"`
	// Board is what the player was looking at.
	Board  match3.Grid `json:"board"`
	Played match3.Move `json:"played"`
	Best   match3.Move `json:"best"`
	// Worth is what Played could be expected to bring, and Loss how much more Best could, in points.
	Worth int `json:"worth"`
	Loss  int `json:"loss"`
	// spread is how much more the best move was worth than the worst.
	spread int
}

// Accuracy is 100 for the best move, and 0 for the worst where the choice mattered.
func (m Move) Accuracy() int { return 100 - 100*m.Loss/max(m.spread, m.Loss, leastSpread) }

func accuracy(moves []Move) int {
	total := 0
	for _, move := range moves {
		total += move.Accuracy()
	}
	return total / max(len(moves), 1)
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
