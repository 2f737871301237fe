package expedition

import (
	"gemfall/engine"
	"gemfall/engine/campaign"
)

// View is what the player and watchers see.
type View struct {
	Phase Phase `json:"phase"`
	Tier  int   `json:"tier"`
	// Cleared counts the boards that have been won, and Path has the way to each that was begun.
	Cleared int   `json:"cleared"`
	Path    []Way `json:"path"`
	// World is the campaign's world that the present act is set in.
	World int `json:"world"`
	Score int `json:"score"`
	// Moves is how many are left on a board, and otherwise how many are carried to the next.
	Moves int `json:"moves"`

	Perks []PerkID `json:"perks"`
	// Slots is how many perks can be held.
	Slots int `json:"slots"`

	// Routes is set on the map, and Offer at an offer.
	Routes []Route  `json:"routes,omitempty"`
	Offer  []PerkID `json:"offer,omitempty"`

	// Board is the latest board, even once it is cleared, and nil before the first. Its score is the run's.
	Board *campaign.View `json:"board"`
	// Played counts the moves made on it.
	Played int `json:"played"`
}

func (g *game) View(engine.Seat) engine.View {
	view := View{
		Phase:   g.phase,
		Tier:    g.tier,
		Cleared: g.cleared,
		Path:    append([]Way{}, g.path...),
		World:   g.stops[min(g.cleared, Boards-1)].world,
		Score:   g.score(),
		Moves:   g.carried,
		Perks:   idsOf(g.held),
		Slots:   g.terms.slots,
		Played:  g.played,
	}
	if g.round != nil {
		view.Board = new(g.round.View())
		view.Board.Score = view.Score
	}
	switch g.phase {
	case OnBoard:
		view.Moves = g.round.MovesLeft()
	case AtOffer:
		view.Offer = idsOf(g.offer)
	case OnMap:
		for _, way := range g.ways() {
			view.Routes = append(view.Routes, g.route(way))
		}
	}
	return view
}
