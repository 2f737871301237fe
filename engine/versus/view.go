package versus

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// View is the match as one seat sees it. Only the hint and the gems to come are secret.
type View struct {
	// You is an index into Players, or -1 for a watcher.
	You engine.Seat `json:"you"`
	// Now is the time of the last thing that happened.
	Now      engine.Millis `json:"now"`
	FrenzyAt engine.Millis `json:"frenzy_at"`
	EndsAt   engine.Millis `json:"ends_at"`
	Colours  int           `json:"colours"`
	Players  []Player      `json:"players"`
	// Hint is the move last asked for, until the board changes.
	Hint string `json:"hint,omitempty"`
	// HintAt is when the next hint may be asked for.
	HintAt engine.Millis `json:"hint_at"`
}

// Player is what everyone can see of one seat.
type Player struct {
	Board match3.Grid `json:"board"`
	Score int         `json:"score"`
	// Stones counts those on the board, and Sent all that this player has sent.
	Stones int `json:"stones"`
	Sent   int `json:"sent"`
	// Incoming is the queue, with the next volley to land first.
	Incoming []Volley `json:"incoming"`
	// Target is the seat that the next attack goes to, or -1.
	Target engine.Seat `json:"target"`
	// Out is empty while the player stands.
	Out Exit `json:"out,omitempty"`
	// Place is where the player would finish if the match ended now.
	Place int `json:"place"`
}

// Queued returns how many stones are waiting to land.
func (p Player) Queued() (stones int) {
	for _, volley := range p.Incoming {
		stones += volley.Stones
	}
	return stones
}

func (g *game) View(seat engine.Seat) engine.View {
	view := View{
		You: seat, Now: g.now, FrenzyAt: g.config.frenzyAt(), EndsAt: g.config.endsAt(),
		Colours: g.config.Colours, Players: make([]Player, len(g.players)),
	}
	for i := range g.players {
		p := &g.players[i]
		view.Players[i] = Player{
			Board: p.board.Grid(), Score: p.score, Stones: p.board.Count(match3.Stone), Sent: p.sent,
			Incoming: append([]Volley{}, p.incoming...), Target: engine.Nobody, Out: p.out, Place: g.place(p),
		}
		if p.out == "" {
			view.Players[i].Target = g.target(p)
		}
		if p.seat == seat {
			view.Hint, view.HintAt = p.hint, p.hintAt
		}
	}
	return view
}
