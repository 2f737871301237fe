package gems

import (
	"slices"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/engine"
	"gemfall/engine/match3"
)

const (
	// beat is the length of one frame of animation. Every frame costs the server a
	// whole screen, so there are few, and each one shows something new.
	beat = 60 * time.Millisecond
	// hurryFrom is the backlog at which events play twice as fast, as in a finale.
	hurryFrom = 14
	// maxBacklog bounds the queue of a board that is not being drawn.
	maxBacklog = 256
)

// reel plays events one after another, by the clock of the frames drawn.
type reel struct {
	queue  []engine.Event
	before match3.Grid  // the board before queue[0]
	played engine.Event // what came just before queue[0], if anything
	// start is when queue[0] began, or zero if it has not been drawn yet.
	start   time.Time
	floats  [4]float
	callout callout
}

// add queues the board's events, and reports whether they change it.
func (r *reel) add(before match3.Grid, events []engine.Event) (changed bool) {
	for _, event := range events {
		if gridAfter(event) == nil {
			continue
		}
		_, swapped := event.(match3.Swapped)
		_, bounced := event.(match3.Bounced)
		if swapped || bounced || len(r.queue) == maxBacklog {
			r.skip()
		}
		if len(r.queue) == 0 {
			r.before = before
		}
		r.queue, before, changed = append(r.queue, event), gridAfter(event), changed || !bounced
	}
	return changed
}

func (r *reel) skip() { r.queue, r.before, r.played, r.start = nil, nil, nil, time.Time{} }

// advance returns the event that is playing now and its frame, or nil.
func (r *reel) advance(c term.Canvas) (event engine.Event, frame int) {
	now, calm := c.Now(), c.Look().Calm
	if len(r.queue) > 0 && r.start.IsZero() {
		r.begin(now, calm)
	}
	for len(r.queue) > 0 {
		step, elapsed := beat, max(now.Sub(r.start), 0)
		if len(r.queue) >= hurryFrom {
			step /= 2
		}
		length := time.Duration(frames(r.queue[0])) * step
		if calm {
			length = 0
		}
		if elapsed < length {
			c.BeatIn(step - elapsed%step)
			return r.queue[0], int(elapsed / step)
		}
		r.before, r.played, r.queue = gridAfter(r.queue[0]), r.queue[0], r.queue[1:]
		if len(r.queue) > 0 {
			r.begin(r.start.Add(length), calm)
		}
	}
	r.skip()
	return nil, 0
}

// begin starts queue[0], with the words that go with it.
func (r *reel) begin(at time.Time, calm bool) {
	r.start = at
	if text := headline(r.queue[0], calm); text != "" {
		r.callout = callout{text, at}
	}
	if cleared, ok := r.queue[0].(match3.Cleared); ok && cleared.Points > 0 {
		if !calm {
			at = at.Add(beat) // after the flash
		}
		copy(r.floats[1:], r.floats[:])
		r.floats[0] = newFloat(cleared, at)
	}
}

func (r *reel) pending() (points int) {
	for i, event := range r.queue {
		if cleared, ok := event.(match3.Cleared); ok && (i > 0 || r.start.IsZero()) {
			points += cleared.Points
		}
	}
	return points
}

func gridAfter(event engine.Event) match3.Grid {
	switch e := event.(type) {
	case match3.Swapped:
		return e.Grid
	case match3.Bounced:
		return e.Grid
	case match3.Cleared:
		return e.Grid
	case match3.Fell:
		return e.Grid
	case match3.Changed:
		return e.Grid
	case match3.Spread:
		return e.Grid
	case match3.Shuffled:
		return e.Grid
	}
	return nil
}

// frames returns how many beats an event takes.
func frames(event engine.Event) int {
	switch e := event.(type) {
	case match3.Swapped:
		return swapFrames
	case match3.Cleared:
		if len(e.Blasts) > 0 {
			return burstFrames + sweepFrames - 1 + min(len(e.Blasts)-1, maxFuse)
		}
		return burstFrames
	case match3.Fell:
		return min(longestFall(e), 4)
	case match3.Shuffled:
		return 2 * gatherFrames
	}
	return 3
}

func longestFall(e match3.Fell) int {
	if len(e.Falls) == 0 {
		return 0
	}
	return len(slices.MaxFunc(e.Falls, func(a, b match3.Fall) int { return len(a.Path) - len(b.Path) }).Path) - 1
}
