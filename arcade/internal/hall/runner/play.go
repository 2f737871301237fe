package runner

import (
	"errors"
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

const retryFinish = 2 * time.Second

// play runs the game until it has an outcome, or returns why it stopped short. It ends with the turn, for good.
func (g *Game) play() error {
	defer close(g.playing)
	g.timer = time.NewTimer(0)
	defer g.timer.Stop()
	for {
		stopping := g.rest()
		if g.crashed {
			return errCrashed
		}
		if err := g.advance(stopping); err != nil || g.over() {
			return err
		}
		g.planAhead()
	}
}

// rest leaves the turn to callers until there is something to do.
func (g *Game) rest() (stopping bool) {
	<-g.turn
	select {
	case <-g.timer.C:
	case <-g.stop:
		stopping = true
	}
	g.turn <- struct{}{}
	return stopping
}

// advance does what time has brought about.
func (g *Game) advance(stopping bool) error {
	if g.over() {
		return nil
	}
	g.catchUp()
	if stopping {
		if g.over() {
			return nil
		}
		return ErrStopped
	}
	if err := g.enforceDeadlines(); err != nil {
		return err
	}
	g.moveBots()
	g.publish()
	return nil
}

// planAhead sets the bots thinking, and the timer for whatever comes next.
func (g *Game) planAhead() {
	if g.over() {
		g.timer.Reset(0)
		return
	}
	g.askBots()
	if next := g.nextDeadline(); next.IsZero() {
		g.timer.Stop()
	} else {
		g.timer.Reset(time.Until(next))
	}
}

// catchUp brings the game to the present.
func (g *Game) catchUp() {
	now := time.Now()
	if !g.clock.running(now) {
		return
	}
	to := g.clock.at(now)
	if g.config.Keep != nil {
		to = min(to, g.clock.base+longestThought)
	}
	// Each tick is reported, so that a long stall counts as many late ones.
	for status := g.match.Status(); status.Wake <= to && status.Outcome == nil; status = g.match.Status() {
		g.config.OnTick((to - status.Wake).Duration())
		g.events = append(g.events, g.match.Advance(status.Wake)...)
	}
	g.events = append(g.events, g.match.Advance(to)...)
}

func (g *Game) nextDeadline() time.Time {
	if g.config.Keep != nil {
		return g.restsAt // its clock stands while it waits, so no tick would come
	}
	next := earliest(g.config.Closes, g.clock.when(g.match.Status().Wake))
	if g.clock.since.After(time.Now()) {
		next = earliest(next, g.clock.since)
	}
	for _, s := range g.seats {
		next = earliest(next, s.awayUntil)
		if s.bot != nil && s.bot.state == decided {
			next = earliest(next, g.clock.when(s.bot.due))
		}
	}
	return next
}

func (g *Game) enforceDeadlines() error {
	now := time.Now()
	if !g.restsAt.IsZero() && !now.Before(g.restsAt) {
		return ErrPutAway
	}
	closed := !g.config.Closes.IsZero() && !now.Before(g.config.Closes)
	if closed {
		g.config.Closes = time.Time{}
	}
	for i, s := range g.seats {
		absent := !s.awayUntil.IsZero() && !now.Before(s.awayUntil)
		switch {
		case closed && s.bot == nil, absent && !g.config.Pausable:
			g.forfeit(engine.Seat(i))
		case absent:
			return ErrPutAway
		}
	}
	return nil
}

var errWait = words.Error("wait: the clock is not running")

func (g *Game) move(at engine.Seat, move string) error {
	if move != engine.Forfeit && !g.clock.running(time.Now()) {
		return errWait
	}
	if g.config.Keep != nil {
		return g.keep(at, move)
	}
	events, err := g.match.Try(at, move)
	if err != nil {
		return err
	}
	g.events = append(g.events, events...)
	g.config.Journal.Save(g.match.Record())
	return nil
}

func (g *Game) forfeit(at engine.Seat) {
	s := &g.seats[at]
	s.awayUntil, s.forfeited, g.outdated = time.Time{}, true, true
	g.clock.setPaused(false, time.Now())
	// A refusal means that the seat is out already, which is what was asked.
	_ = g.move(at, engine.Forfeit)
	g.standIn(at)
}

func (g *Game) pause(paused bool) {
	if g.config.Pausable {
		g.clock.setPaused(paused, time.Now())
		g.config.Journal.Save(g.match.Record())
		g.outdated = true
	}
}

// finish stores the result, and only then shows it.
func (g *Game) finish() error {
	g.publish()
	for first, stopping := true, false; ; first = false {
		err := g.config.Journal.Finish(g.match)
		if err == nil {
			g.send(func(f *Frame) { f.Outcome = g.match.Status().Outcome })
			return ErrEnded
		}
		if errors.Is(err, ErrSetAside) {
			return err
		}
		if first || stopping { // the log may be on the disk that is full
			g.config.Log.Error("a result could not be saved", "error", err, "will_retry", !stopping)
		}
		g.send(func(f *Frame) { f.Unsaved = true })
		if stopping {
			return ErrStopped
		}
		select {
		case <-time.After(retryFinish):
		case <-g.stop:
			stopping = true
		}
	}
}
