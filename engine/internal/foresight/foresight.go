// Package foresight weighs the moves on a match-3 board by playing each on many
// guesses at the gems to come. It never sees the real ones, and knows no game:
// a [Stake] says what a move is worth.
package foresight

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// Stake is what a player is playing for, as a value that each move replaces.
type Stake[S any] interface {
	// After prices a move that did sum and left the board as it is. It returns
	// the stake for the next move, and whether there will be one.
	After(sum *match3.Summary, board *match3.Board) (worth int, next S, more bool)
}

// Search is how far and how long to look.
type Search struct {
	// Depth is how many moves are played on each guess, the one being weighed included.
	Depth int
	// Effort is counted in glances at a move and steps of a cascade. Guesses
	// are made until it is spent, and there is always one.
	Effort int
}

// Each later move counts for this share of the one before: it is less certain,
// and what is won sooner is better.
const keptPercent = 75

// Weigh returns the mean worth of each move, and the effort that it really spent.
// All moves meet the same guesses, so that luck falls on them alike.
func Weigh[S Stake[S]](
	board *match3.Board, moves []match3.Move, stake S, search Search, rng *engine.Rand,
) (worths []int, spent int) {
	if len(moves) == 0 {
		return nil, 0
	}
	worths = make([]int, len(moves))
	var t trial[S]
	guesses := 0
	for ; guesses == 0 || t.spent < search.Effort; guesses++ {
		guess := rng.Seed()
		for i, move := range moves {
			t.board = *board
			t.board.Reseed(guess)
			worths[i] += t.playOn(move, stake, search.Depth)
		}
	}
	for i := range worths {
		worths[i] /= guesses
	}
	return worths, t.spent
}

// trial is the working state of a search, kept together so that it is allocated once.
type trial[S Stake[S]] struct {
	board   match3.Board
	sum     match3.Summary
	replies []match3.Move
	spent   int
}

// playOn makes the move, and follows it with those that look best.
func (t *trial[S]) playOn(move match3.Move, stake S, depth int) int {
	t.sum = t.board.Play(move, nil)
	t.spent += 1 + t.sum.Steps
	worth, next, more := stake.After(&t.sum, &t.board)
	if !more || depth <= 1 || t.sum.DeadEnd {
		return worth
	}
	return worth + t.playOn(t.bestAtAGlance(next), next, depth-1)*keptPercent/100
}

// bestAtAGlance goes by first steps alone. To choose by whole cascades would be
// to know the gems to come.
func (t *trial[S]) bestAtAGlance(stake S) (choice match3.Move) {
	t.replies = t.board.Moves(t.replies[:0])
	t.spent += len(t.replies)
	best := 0
	for i, reply := range t.replies {
		t.sum = t.board.Preview(reply)
		if worth, _, _ := stake.After(&t.sum, &t.board); i == 0 || worth > best {
			choice, best = reply, worth
		}
	}
	return choice
}
