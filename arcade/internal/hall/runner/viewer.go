package runner

import (
	"errors"
	"fmt"
	"time"

	"gemfall/engine"
)

// Viewer is one connection's place in a room, in a seat or among the watchers.
type Viewer struct {
	// Seat is [engine.Nobody] for a watcher.
	Seat engine.Seat
	room *Room
	box  mailbox
}

// Sit takes a seat, from whoever had it. The first frame is ready when it
// returns. notify is called whenever there is another, and must not block.
func (r *Room) Sit(at engine.Seat, notify func()) (*Viewer, error) {
	v := &Viewer{Seat: at, room: r, box: mailbox{notify: notify}}
	seated := r.call(func() {
		s := &r.seats[at]
		if s.viewer != nil {
			s.viewer.box.close(ErrTakenOver)
			r.pause(true)
		} else if !s.dropped && !r.config.Paused {
			r.clock.setPaused(false, time.Now())
		}
		s.viewer, s.awayUntil, s.dropped, r.outdated = v, time.Time{}, false, true
	})
	if !seated {
		return nil, ErrEnded
	}
	return v, nil
}

// Watch joins the watchers, in the manner of [Room.Sit].
func (r *Room) Watch(notify func()) (*Viewer, error) {
	v := &Viewer{Seat: engine.Nobody, room: r, box: mailbox{notify: notify}}
	joined := r.call(func() {
		r.gallery.add(v)
		first := r.frame(engine.Nobody)
		first.Events = nil
		v.box.put(first)
		r.outdated = true
	})
	if !joined {
		return nil, ErrEnded
	}
	return v, nil
}

// DismissWatchers sends every watcher away with a reason.
func (r *Room) DismissWatchers(why error) {
	r.call(func() {
		for _, v := range r.gallery.empty() {
			v.box.close(why)
		}
		r.outdated = true
	})
}

// Next returns the newest frame and whether it is new since the last call. An
// error says that no more will come; the frame beside it is still good.
func (v *Viewer) Next() (f Frame, fresh bool, err error) { return v.box.take() }

var errNotSeated = errors.New("you have no seat in this game")

// act runs f in the room if the viewer still has its seat.
func (v *Viewer) act(f func() error) error {
	err := errNotSeated
	playing := v.room.call(func() {
		if v.Seat != engine.Nobody && v.room.seats[v.Seat].viewer == v {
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
		if move == engine.Forfeit {
			v.room.forfeit(v.Seat)
			return nil
		}
		s, gap := &v.room.seats[v.Seat], v.room.config.Gaps[v.Seat]
		if time.Now().Before(s.restUntil) {
			return fmt.Errorf("this seat makes one move every %s", gap)
		}
		err := v.room.move(v.Seat, move)
		if err == nil {
			s.restUntil = time.Now().Add(gap)
			v.room.config.OnMove()
		}
		return err
	})
}

// Turn returns the seat's view and legal moves as of one instant. The list is
// empty while the seat must wait.
func (v *Viewer) Turn() (view engine.View, legal []string) {
	// A viewer that has lost its seat has no turn, and learns why from Next.
	_ = v.act(func() error {
		if v.room.clock.running(time.Now()) {
			view, legal = v.room.match.View(v.Seat), v.room.match.Legal(v.Seat)
		}
		return nil
	})
	return view, legal
}

// Bounces reports whether the rules would accept a move only to show it fail.
func (v *Viewer) Bounces(move string) (bounces bool) {
	_ = v.act(func() error { // without a seat, Play says so
		bounces = v.room.match.Bounces(v.Seat, move)
		return nil
	})
	return bounces
}

// Pause stops or restarts the clock of a pausable game.
func (v *Viewer) Pause(paused bool) error {
	return v.act(func() error {
		v.room.pause(paused)
		return nil
	})
}

// Leave gives up the place. A seat is then kept for the room's grace.
func (v *Viewer) Leave() {
	r := v.room
	if v.Seat == engine.Nobody {
		r.gallery.remove(v)
	}
	r.call(func() {
		r.outdated = true
		if v.Seat == engine.Nobody || r.seats[v.Seat].viewer != v {
			return
		}
		s := &r.seats[v.Seat]
		if s.viewer = nil; !s.forfeited {
			s.awayUntil, s.dropped = time.Now().Add(r.config.Grace), true
			r.pause(true)
		}
	})
}
