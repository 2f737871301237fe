package lobby

import (
	"slices"

	"gemfall/arcade/internal/hall/who"
)

// View is a room as one of its players sees it at one moment.
type View struct {
	Spec
	Code  string
	Quick bool
	Seats []SeatView
	Draws int
	Chat  []ChatLine
	// Game is the id of the match in progress, if any.
	Game string
}

// SeatView is one taken seat.
type SeatView struct {
	who.Contestant
	ID                     SeatID
	You, Host, Ready, Away bool
	Wins                   int
}

// Own returns the viewer's seat.
func (v View) Own() SeatView {
	return v.Seats[slices.IndexFunc(v.Seats, func(s SeatView) bool { return s.You })]
}

// Others returns every seat but the viewer's.
func (v View) Others() []SeatView {
	return slices.DeleteFunc(slices.Clone(v.Seats), func(s SeatView) bool { return s.You })
}

// Room returns the room that this visit sits in.
func (cl Client) Room() (View, error) {
	s, c := cl.service, cl.caller()
	s.mu.Lock()
	defer s.unlock()
	r, own, err := s.seatOf(c)
	if err != nil {
		return View{}, err
	}
	view := View{Spec: r.Spec, Code: r.code, Quick: r.quick, Draws: r.draws, Chat: slices.Clone(r.chat)}
	if r.match != nil && r.match.begun {
		view.Game = r.match.game
	}
	for _, st := range r.seats {
		builtIn := st.BuiltIn != nil
		view.Seats = append(view.Seats, SeatView{
			Contestant: st.Contestant, ID: st.id, You: st == own, Host: st == r.host() && !r.quick,
			Ready: st.ready || builtIn, Away: !builtIn && st.visit == 0, Wins: st.wins,
		})
	}
	return view, nil
}
