package coop

import (
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// View is what every player and watcher sees.
type View struct {
	campaign.View
	// Turn is the seat that moves next, or [engine.Nobody] once the game is over.
	Turn engine.Seat `json:"turn"`
	// TurnEnds is the game time at which that turn passes on.
	TurnEnds engine.Millis `json:"turnEnds"`
	Players  []Player      `json:"players"`
	Gifts    []Gift        `json:"gifts"`
}

// Player is one seat of the team.
type Player struct {
	// Pointing is the move that they suggest for this turn, if any.
	Pointing *match3.Move `json:"pointing"`
	// Left is true once they have given up, and a stand-in plays for them.
	Left bool `json:"left"`
	// Made counts the specials that they made, and Fired the gifts that they set off.
	Made  int `json:"made"`
	Fired int `json:"fired"`
}

func (g *game) View(engine.Seat) engine.View {
	view := View{View: g.round.View(), Turn: g.turn, TurnEnds: g.turnEnds}
	view.Gifts = giftsOn(g.round.Board(), view.Grid)
	if g.outcome != nil {
		view.Turn = engine.Nobody
	}
	for _, p := range g.players[:g.seats] {
		if p.Pointing != nil {
			p.Pointing = new(*p.Pointing)
		}
		view.Players = append(view.Players, p.Player)
	}
	return view
}

// After returns the seat whose turn follows that of another.
func (v View) After(seat engine.Seat) engine.Seat { return (seat + 1) % engine.Seat(len(v.Players)) }

// board rebuilds the board for the player whose turn it is, with other gems to come.
func (v View) board(seed engine.Seed) (*match3.Board, error) {
	options := v.BoardOptions()
	options.Variant = gifts
	board, err := match3.Restore(v.Grid, options, seed)
	if err != nil {
		return nil, err
	}
	board.SetHand(handOf(v.Turn))
	for _, gift := range v.Gifts {
		board.SetMaker(gift.Cell, handOf(gift.Maker))
	}
	return board, nil
}
