package coach

import (
	"cmp"
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// leastOffer keeps a choice between moves that are all worth little from counting
// as a blunder. It is the worth of a line of four, roughly, in points.
const leastOffer = 400

// Review is the verdict on one player's game.
type Review struct {
	// Result is how the game ended for them, if it did.
	Result engine.Result
	// Accuracy is 100 less the mean [Move.Loss]. With no moves it is 0.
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
	// Board is what the player was looking at, and Options are its rules.
	Board   match3.Grid
	Options match3.Options
	Played  match3.Move
	Best    match3.Move
	// Loss is the percentage of the best move's worth that was given away. It is 0 for the best move only.
	Loss int
	// cost is that loss in points, and lead is how far Played was worth more than the mean move.
	cost, lead int
}

// rate compares the first of some worths with the others.
func (m *Move) rate(worths []int) {
	total := 0
	for _, worth := range worths {
		total += worth
	}
	best := slices.Max(worths)
	m.cost, m.lead = best-worths[0], worths[0]-total/len(worths)
	// A move can do harm, as when moss spreads. Worth then counts from the worst.
	offer := max(best-min(slices.Min(worths), 0), leastOffer)
	m.Loss = (100*m.cost + offer - 1) / offer
}

// sumUp sets the accuracy. A game with every star needed nothing that it missed, so its losses count half.
func (r *Review) sumUp() {
	kept := 0
	for i := range r.Moves {
		move := &r.Moves[i]
		if r.Result.Stars == 3 {
			move.Loss = (move.Loss + 1) / 2
		}
		kept += 100 - move.Loss
	}
	r.Accuracy = kept / max(len(r.Moves), 1)
}

// Finest returns the index in Moves of the player's best moment: of the moves that
// lost least, the one furthest above the others on offer. There must be a move.
func (r *Review) Finest() int {
	finest := 0
	for i, move := range r.Moves {
		if cmp.Or(move.Loss-r.Moves[finest].Loss, r.Moves[finest].lead-move.lead) < 0 {
			finest = i
		}
	}
	return finest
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
	slices.SortStableFunc(lossy, func(a, b int) int {
		return cmp.Or(r.Moves[b].Loss-r.Moves[a].Loss, r.Moves[b].cost-r.Moves[a].cost)
	})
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
	differs := func(m Move) bool { return m.Best != r.Moves[i].Best }
	return !slices.ContainsFunc(r.Moves[min(i, j):max(i, j)+1], differs)
}
