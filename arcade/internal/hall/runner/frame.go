package runner

import (
	"time"

	"gemfall/engine"
)

// Frame is all that one viewer needs to draw a game. A viewer that falls behind
// gets only the newest.
type Frame struct {
	View engine.View
	// Events lists what led here since the viewer's last frame. It is empty if
	// the viewer fell too far behind to animate.
	Events []engine.Event
	// Moves counts the recorded inputs, and FirstMove is the game time of the first.
	Moves     int
	FirstMove engine.Millis
	MayMove   bool
	Paused    bool
	// AwayUntil is, for each seat whose player has dropped, when the wait for them ends.
	AwayUntil [engine.MaxSeats]time.Time
	// Seated is true of each seat that someone sits in.
	Seated   [engine.MaxSeats]bool
	Watchers int
	// Over is true once play has ended. Outcome follows when it has been saved,
	// and Unsaved is true while saving fails.
	Over, Unsaved bool
	Outcome       *engine.Outcome

	clock clock
}

// Clock returns the game time at a moment, assuming that nothing happens before it.
func (f Frame) Clock(now time.Time) engine.Millis { return f.clock.at(now) }

// Countdown returns how long it is until the game starts.
func (f Frame) Countdown(now time.Time) time.Duration { return max(f.clock.since.Sub(now), 0) }

func (g *Game) frame(at engine.Seat) Frame {
	status := g.match.Status()
	f := Frame{
		View: g.match.View(at), Events: g.events, Paused: g.clock.paused,
		MayMove:  at != engine.Nobody && status.MayMove[at] && g.clock.running(time.Now()),
		Watchers: g.gallery.size(), Over: status.Outcome != nil, clock: g.clock,
	}
	if inputs := g.match.Record().Inputs; len(inputs) > 0 {
		f.Moves, f.FirstMove = len(inputs), inputs[0].At
	}
	if f.Over {
		f.clock = clock{base: g.match.Now(), paused: true}
	}
	for i, s := range g.seats {
		f.Seated[i] = s.viewer != nil
		if s.dropped {
			f.AwayUntil[i] = s.awayUntil
		}
	}
	return f
}

// publish sends frames if there is something new to see.
func (g *Game) publish() {
	status := g.match.Status()
	if !g.clock.running(time.Now()) {
		status.MayMove = [engine.MaxSeats]bool{}
	}
	if g.outdated || len(g.events) > 0 || status.MayMove != g.mayMove || status.Outcome != nil {
		g.mayMove = status.MayMove
		g.send(func(*Frame) {})
	}
}

func (g *Game) send(amend func(*Frame)) {
	for i, s := range g.seats {
		if s.viewer != nil {
			f := g.frame(engine.Seat(i))
			amend(&f)
			s.viewer.box.put(f)
		}
	}
	if g.gallery.size() > 0 {
		f := g.frame(engine.Nobody)
		amend(&f)
		g.gallery.feed.put(f)
	}
	g.events, g.outdated = nil, false
}

func (g *Game) dismiss(why error) {
	for _, s := range g.seats {
		if s.viewer != nil {
			s.viewer.box.close(why)
		}
	}
	g.gallery.close(why)
}
