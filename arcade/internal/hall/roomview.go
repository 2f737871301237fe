package hall

import (
	"slices"

	"gemfall/engine"
)

// RoomView is a room as one of its players sees it at one moment.
type RoomView struct {
	RoomSpec
	Code  string
	Quick bool
	Seats []SeatView
	Draws int
	Chat  []ChatLine
	// Game is the match in progress, if any.
	Game *Game
}

// SeatView is one taken seat.
type SeatView struct {
	Contestant
	You, Host, Ready, Away bool
	// BuiltIn is true of the arcade's own bots, which have a Strength.
	BuiltIn  bool
	Strength engine.Strength
	Wins     int

	chair *chair
}

// Own returns the viewer's seat.
func (v RoomView) Own() SeatView {
	return v.Seats[slices.IndexFunc(v.Seats, func(s SeatView) bool { return s.You })]
}

// Room returns the room that the player sits in.
func (p *Player) Room() (RoomView, error) {
	p.hall.mu.Lock()
	defer p.hall.mu.Unlock()
	t, own, err := p.chair()
	if err != nil {
		return RoomView{}, err
	}
	view := RoomView{
		RoomSpec: RoomSpec{t.name, t.cabinet, t.option, t.listed},
		Code:     t.code, Quick: t.quick, Draws: t.draws, Chat: slices.Clone(t.chat), Game: t.game,
	}
	for _, c := range t.chairs {
		builtIn := c.who == nil
		view.Seats = append(view.Seats, SeatView{
			Contestant: c.Contestant, You: c == own, Host: c == t.host() && !t.quick, Ready: c.ready || builtIn,
			Away: !builtIn && c.visit == nil, BuiltIn: builtIn, Strength: c.strength, Wins: c.wins, chair: c,
		})
	}
	return view, nil
}
