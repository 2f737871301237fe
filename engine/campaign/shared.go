package campaign

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// Play makes a move as the campaign does: it costs a move, the boss takes its turn, and a
// win has its finale. It returns what the move itself did, and the outcome once there is one.
func (r *Round) Play(move match3.Move, log *match3.Log) (match3.Summary, *engine.Outcome) {
	sum := r.game.play(move, log)
	return sum, r.game.outcome
}

// Appraiser prices moves by the goals that are still open, as the campaign's bots do.
type Appraiser struct{ pricing *pricing }

// Appraiser returns the one for a view and its board.
func (v View) Appraiser(board *match3.Board) Appraiser { return Appraiser{newPricing(v, board)} }

// Glance prices the first step of a move.
func (a Appraiser) Glance(board *match3.Board, move match3.Move) int {
	return a.pricing.atAGlance(board, move)
}

// Change prices a whole move, which did so much and turned one board into another.
func (a Appraiser) Change(before, after *match3.Board, sum *match3.Summary) int {
	p := a.pricing
	return p.of(sum) + p.departures(sum) + p.position(after) - p.position(before)
}
