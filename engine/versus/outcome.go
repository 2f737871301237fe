package versus

import (
	"cmp"

	"gemfall/engine"
)

func (g *game) standing() (n int) {
	for i := range g.players {
		if g.players[i].out == "" {
			n++
		}
	}
	return n
}

// knockOut retires the players whose boards are buried, all as of one moment.
func (g *game) knockOut() (events []engine.Event) {
	among := g.standing()
	for i := range g.players {
		if p := &g.players[i]; p.out == "" && p.buried() {
			events = append(events, p.retire(Buried, among))
		}
	}
	return events
}

// judge ends the match if it is over.
func (g *game) judge() {
	if g.standing() > 1 && g.now < g.config.endsAt() {
		return
	}
	g.outcome = &engine.Outcome{Reason: g.reason()}
	for i := range g.players {
		p := &g.players[i]
		g.outcome.Results = append(g.outcome.Results, engine.Result{Place: g.place(p), Score: p.score})
	}
	for i, result := range g.outcome.Results {
		g.outcome.Results[i].Won = result.Place == 1 && !g.outcome.Draw()
	}
}

func (g *game) reason() engine.Reason {
	if g.standing() > 1 {
		return engine.TimeUp
	}
	for i := range g.players {
		if p := &g.players[i]; p.out == Left && p.outAmong == 2 {
			return engine.Forfeited
		}
	}
	return engine.Knockout
}

// place ranks by who lasted longer, and then by score.
func (g *game) place(p *player) int {
	place := 1
	for i := range g.players {
		other := &g.players[i]
		if cmp.Or(cmp.Compare(p.outAmong, other.outAmong), cmp.Compare(other.score, p.score)) > 0 {
			place++
		}
	}
	return place
}
