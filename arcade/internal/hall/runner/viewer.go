package runner

import (
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Viewer is one connection's place in a game, in a seat or among the watchers.
type Viewer struct {
	// Seat is [engine.Nobody] for a watcher.
	Seat  engine.Seat
	game  *Game
	box   mailbox
	found engine.Record
}

// Sit takes a seat, from whoever had it. The first frame is ready when it
// returns. notify is called whenever there is another, and must not block.
func (g *Game) Sit(at engine.Seat, notify func()) (*Viewer, error) {
	v := &Viewer{Seat: at, game: g, box: mailbox{notify: notify}}
	seated := g.call(func() {
		s := &g.seats[at]
		switch {
		case s.viewer != nil:
			s.viewer.box.close(errTakenOver)
			g.pause(true)
		case g.config.WaitsForSeat:
			g.config.WaitsForSeat = false
			g.clock = clock{base: g.clock.base, since: time.Now().Add(g.config.Countdown)}
		case !s.dropped && !g.config.Paused:
			g.clock.setPaused(false, time.Now())
		}
		s.viewer, s.awayUntil, s.dropped, g.outdated = v, time.Time{}, false, true
		v.found, g.restsAt = g.match.Record(), time.Time{}
	})
	if !seated {
		return nil, ErrEnded
	}
	return v, nil
}

// Watch joins the watchers, in the manner of [Game.Sit].
func (g *Game) Watch(notify func()) (*Viewer, error) {
	v := &Viewer{Seat: engine.Nobody, game: g, box: mailbox{notify: notify}}
	joined := g.call(func() {
		g.gallery.add(v)
		first := g.frame(engine.Nobody)
		first.Events = nil
		v.box.put(first)
		g.outdated = true
	})
	if !joined {
		return nil, ErrEnded
	}
	return v, nil
}

// DismissWatchers sends every watcher away with a reason.
func (g *Game) DismissWatchers(why error) {
	g.call(func() {
		for _, v := range g.gallery.empty() {
			v.box.close(why)
		}
		g.outdated = true
	})
}

// Next returns the newest frame and whether it is new since the last call. An
// error says that no more will come; the frame beside it is still good.
func (v *Viewer) Next() (f Frame, fresh bool, err error) { return v.box.take() }

var errNotSeated = words.Error("you have no seat in this game")

// act runs f on the game if the viewer still has its seat.
func (v *Viewer) act(f func() error) error {
	err := errNotSeated
	playing := v.game.call(func() {
		if v.Seat != engine.Nobody && v.game.seats[v.Seat].viewer == v && v.game.seats[v.Seat].bot == nil {
			err = f()
		}
	})
	if !playing {
		return ErrEnded
	}
	return err
}

// Play makes a move. Its frame is ready when Play returns.
func (v *Viewer) Play(move string) error {
	return v.act(func() error {
		if move == engine.Forfeit && v.game.config.Keep == nil {
			v.game.forfeit(v.Seat)
			return nil
		}
		s, gap := &v.game.seats[v.Seat], v.game.config.Gaps[v.Seat]
		if time.Now().Before(s.restUntil) {
			return words.Errorf("this seat makes one move every %s", gap)
		}
		err := v.game.move(v.Seat, move)
		if err == nil {
			s.restUntil = time.Now().Add(gap)
			v.game.config.OnMove()
		}
		return err
	})
}

// Turn returns the seat's view and legal moves as of one instant. The list is
// empty while the seat must wait.
func (v *Viewer) Turn() (view engine.View, legal []string) {
	// A viewer that has lost its seat has no turn, and learns why from Next.
	_ = v.act(func() error {
		if v.game.clock.running(time.Now()) {
			view, legal = v.game.match.View(v.Seat), v.game.match.Legal(v.Seat)
		}
		return nil
	})
	return view, legal
}

// Bounces reports whether the rules would accept a move only to show it fail.
func (v *Viewer) Bounces(move string) (bounces bool) {
	_ = v.act(func() error { // without a seat, Play says so
		bounces = v.game.match.Bounces(v.Seat, move)
		return nil
	})
	return bounces
}

// Pause stops or restarts the clock of a pausable game.
func (v *Viewer) Pause(paused bool) error {
	return v.act(func() error {
		v.game.pause(paused)
		return nil
	})
}

// Leave gives up the place. A seat is then kept for the game's grace.
func (v *Viewer) Leave() {
	g := v.game
	if v.Seat == engine.Nobody {
		g.gallery.remove(v)
	}
	g.call(func() {
		g.outdated = true
		if v.Seat == engine.Nobody || g.seats[v.Seat].viewer != v {
			return
		}
		s := &g.seats[v.Seat]
		s.viewer = nil
		if g.config.Keep != nil {
			g.restIfEmpty()
		} else if !s.forfeited {
			s.awayUntil, s.dropped = time.Now().Add(g.config.Grace), true
			g.pause(true)
		}
	})
}
