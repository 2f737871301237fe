package runner

import (
	"errors"
	"time"

	"gemfall/engine"
)

const retryFinish = 2 * time.Second

// play runs the game until it has an outcome, or returns why it stopped short.
func (r *Room) play() error {
	defer close(r.playing)
	timer := time.NewTimer(0)
	defer timer.Stop()
	for r.match.Status().Outcome == nil {
		select {
		case req := <-r.calls:
			r.serve(req)
		case <-timer.C:
			r.catchUp()
			if err := r.enforceDeadlines(); err != nil {
				return err
			}
			r.moveBots()
			r.publish()
		case <-r.stop:
			if r.catchUp(); r.match.Status().Outcome == nil {
				return ErrStopped
			}
		}
		r.askBots()
		if next := r.nextDeadline(); next.IsZero() {
			timer.Stop()
		} else {
			timer.Reset(time.Until(next))
		}
	}
	return nil
}

// catchUp brings the game to the present.
func (r *Room) catchUp() {
	now := time.Now()
	if !r.clock.running(now) {
		return
	}
	to := r.clock.at(now)
	// Each tick is reported, so that a long stall counts as many late ones.
	for status := r.match.Status(); status.Wake <= to && status.Outcome == nil; status = r.match.Status() {
		r.config.OnTick((to - status.Wake).Duration())
		r.events = append(r.events, r.match.Advance(status.Wake)...)
	}
	r.events = append(r.events, r.match.Advance(to)...)
}

func (r *Room) nextDeadline() time.Time {
	next := earliest(r.config.Closes, r.clock.when(r.match.Status().Wake))
	if r.clock.since.After(time.Now()) {
		next = earliest(next, r.clock.since)
	}
	for _, s := range r.seats {
		next = earliest(next, s.awayUntil)
		if s.bot != nil && s.bot.state == decided {
			next = earliest(next, r.clock.when(s.bot.due))
		}
	}
	return next
}

func (r *Room) enforceDeadlines() error {
	now := time.Now()
	closed := !r.config.Closes.IsZero() && !now.Before(r.config.Closes)
	if closed {
		r.config.Closes = time.Time{}
	}
	for i, s := range r.seats {
		absent := !s.awayUntil.IsZero() && !now.Before(s.awayUntil)
		switch {
		case closed && s.bot == nil, absent && !r.config.Pausable:
			r.forfeit(engine.Seat(i))
		case absent:
			return ErrPutAway
		}
	}
	return nil
}

var errWait = errors.New("wait: the clock is not running")

func (r *Room) move(at engine.Seat, move string) error {
	if move != engine.Forfeit && !r.clock.running(time.Now()) {
		return errWait
	}
	events, err := r.match.Try(at, move)
	if err != nil {
		return err
	}
	r.events = append(r.events, events...)
	r.config.Journal.Save(r.match.Record())
	return nil
}

func (r *Room) forfeit(at engine.Seat) {
	s := &r.seats[at]
	s.awayUntil, s.forfeited, r.outdated = time.Time{}, true, true
	r.clock.setPaused(false, time.Now())
	// A refusal means that the seat is out already, which is what was asked.
	_ = r.move(at, engine.Forfeit)
}

func (r *Room) pause(paused bool) {
	if r.config.Pausable {
		r.clock.setPaused(paused, time.Now())
		r.config.Journal.Save(r.match.Record())
		r.outdated = true
	}
}

// finish stores the result, and only then shows it.
func (r *Room) finish() error {
	r.publish()
	for first, stopping := true, false; ; first = false {
		err := r.config.Journal.Finish(r.match)
		if err == nil {
			r.send(func(f *Frame) { f.Outcome = r.match.Status().Outcome })
			return ErrEnded
		}
		if first || stopping { // the log may be on the disk that is full
			r.config.Log.Error("a result could not be saved", "error", err, "will_retry", !stopping)
		}
		r.send(func(f *Frame) { f.Unsaved = true })
		if stopping {
			return ErrStopped
		}
		select {
		case <-time.After(retryFinish):
		case <-r.stop:
			stopping = true
		}
	}
}
