package puzzle

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// View is what the player and watchers see.
type View struct {
	// ID is the puzzle's number, or 0 if it is not one of [Sets].
	ID   int    `json:"id"`
	Name string `json:"name"`

	Grid match3.Grid `json:"grid"`
	// Pieces is how many are still to be cleared.
	Pieces    int `json:"pieces"`
	Moves     int `json:"moves"`
	MovesLeft int `json:"movesLeft"`

	// Astray is 0 while the puzzle can be won, and otherwise how many moves must be taken back.
	Astray int `json:"astray"`
	// Hint is the next move of a solution, in a position where one was asked for.
	Hint *match3.Move `json:"hint"`

	// Stars is what solving the puzzle would earn now.
	Stars int `json:"stars"`
	Hints int `json:"hints"`
	Undos int `json:"undos"`
	// Hinted has the positions whose hints cost a star.
	Hinted []Route `json:"hinted,omitempty"`
}

func (g *game) View(engine.Seat) engine.View {
	view := View{
		ID: g.puzzle.ID, Name: g.puzzle.Name,
		Grid: g.board().Grid(), Pieces: g.board().Pieces(), Moves: g.puzzle.Moves, MovesLeft: g.left(),
		Astray: g.astray(), Stars: g.stars(), Hints: len(g.hinted), Undos: g.undos,
		Hinted: slices.Clone(g.routes[:min(len(g.routes), MaxStars)]),
	}
	if at := g.position(); slices.Contains(g.hinted, at) {
		view.Hint = new(g.wins[at].best)
	}
	return view
}
