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
	Events  []engine.Event
	MayMove bool
	Paused  bool
	// AwayUntil is, for each seat whose player has dropped, when the wait for them ends.
	AwayUntil [engine.MaxSeats]time.Time
	Watchers  int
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

func (r *Room) frame(at engine.Seat) Frame {
	status := r.match.Status()
	f := Frame{
		View: r.match.View(at), Events: r.events, Paused: r.clock.paused,
		MayMove:  at != engine.Nobody && status.MayMove[at] && r.clock.running(time.Now()),
		Watchers: r.gallery.size(), Over: status.Outcome != nil, clock: r.clock,
	}
	if f.Over {
		f.clock = clock{base: r.match.Now(), paused: true}
	}
	for i, s := range r.seats {
		if s.dropped {
			f.AwayUntil[i] = s.awayUntil
		}
	}
	return f
}

// publish sends frames if there is something new to see.
func (r *Room) publish() {
	status := r.match.Status()
	if !r.clock.running(time.Now()) {
		status.MayMove = [engine.MaxSeats]bool{}
	}
	if r.outdated || len(r.events) > 0 || status.MayMove != r.mayMove || status.Outcome != nil {
		r.mayMove = status.MayMove
		r.send(func(*Frame) {})
	}
}

func (r *Room) send(amend func(*Frame)) {
	for i, s := range r.seats {
		if s.viewer != nil {
			f := r.frame(engine.Seat(i))
			amend(&f)
			s.viewer.box.put(f)
		}
	}
	if r.gallery.size() > 0 {
		f := r.frame(engine.Nobody)
		amend(&f)
		r.gallery.feed.put(f)
	}
	r.events, r.outdated = nil, false
}

func (r *Room) dismiss(why error) {
	for _, s := range r.seats {
		if s.viewer != nil {
			s.viewer.box.close(why)
		}
	}
	r.gallery.close(why)
}
