package match3

import (
	"gemfall/engine"
)

// Pace is the least time between two attempts at a move in a timed game.
const Pace engine.Millis = 200

var errTooFast = engine.Refuse("too fast: a move is already waiting")

// Pacer allows one attempt every [Pace] and holds one that comes early, so
// that mashing keys does not pay. Its zero value is ready for use.
type Pacer struct {
	ready   engine.Millis
	held    Move
	holding bool
}

// Offer reports whether to play the move now. If not, the pacer holds it until
// [Pacer.Wake]. While it holds one, it refuses others and changes nothing.
func (p *Pacer) Offer(now engine.Millis, m Move) (play bool, err error) {
	switch {
	case p.holding:
		return false, errTooFast
	case now < p.ready:
		p.held, p.holding = m, true
		return false, nil
	}
	p.ready = now + Pace
	return true, nil
}

// Holding reports whether a move is waiting. Its seat has no legal move meanwhile.
func (p *Pacer) Holding() bool { return p.holding }

// Wake returns when the held move is due, or [engine.Never].
func (p *Pacer) Wake() engine.Millis {
	if !p.holding {
		return engine.Never
	}
	return p.ready
}

// Release hands over the held move if it is due.
func (p *Pacer) Release(now engine.Millis) (Move, bool) {
	if now < p.Wake() {
		return Move{}, false
	}
	p.ready, p.holding = now+Pace, false
	return p.held, true
}
