package versus

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// What each part of a move is worth in stones. A plain line of three is worth none.
const (
	stripeStones  = 2 // for making one
	bombStones    = 3
	rainbowStones = 4
	firedStones   = 1 // for each special that goes off
	cascadeStones = 1 // for each step after the first
	// maxPower keeps one lucky cascade from burying a clean board, even in the frenzy.
	maxPower = 10
)

// Volley is the stones of one attack, waiting to land.
type Volley struct {
	From    engine.Seat   `json:"from"`
	Stones  int           `json:"stones"`
	LandsAt engine.Millis `json:"lands_at"`
}

// power returns the stones that a move has earned.
func power(sum *match3.Summary) int {
	stones := stripeStones*(sum.Made[match3.RowStripe]+sum.Made[match3.ColumnStripe]) +
		bombStones*sum.Made[match3.Bomb] +
		rainbowStones*sum.Made[match3.Rainbow] +
		firedStones*sum.Fired.Total() +
		cascadeStones*max(sum.Steps-1, 0)
	return min(stones, maxPower)
}

// attack spends stones on the player's own queue first, and sends the rest.
func (g *game) attack(p *player, stones int, now engine.Millis) Attacked {
	event := Attacked{From: p.seat, To: engine.Nobody, Cancelled: p.cancel(stones)}
	if stones > event.Cancelled {
		// Spread over a crowd, stones would even out and bury nobody.
		crowd := len(g.players) - 2
		event.To, event.Sent = g.target(p), stones-event.Cancelled+crowd
		victim := &g.players[event.To]
		victim.incoming = append(victim.incoming, Volley{From: p.seat, Stones: event.Sent, LandsAt: now + fuse})
		p.lastTarget = event.To
		p.sent += event.Sent
	}
	return event
}

// cancel takes up to so many stones off the front of the queue, and returns how many it took.
func (p *player) cancel(stones int) (cancelled int) {
	for len(p.incoming) > 0 && cancelled < stones {
		first := &p.incoming[0]
		taken := min(first.Stones, stones-cancelled)
		cancelled += taken
		first.Stones -= taken
		if first.Stones == 0 {
			p.incoming = p.incoming[1:]
		}
	}
	return cancelled
}

// target returns whom the player's next attack goes to. Attacks go round the
// table, so that nobody can be ganged up on and every seat is like any other.
func (g *game) target(p *player) engine.Seat {
	for step := range g.players {
		next := &g.players[(int(p.lastTarget)+1+step)%len(g.players)]
		if next != p && next.out == "" {
			return next.seat
		}
	}
	return engine.Nobody
}
