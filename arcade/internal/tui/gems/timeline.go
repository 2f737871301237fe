package gems

import (
	"math"
	"slices"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine"
	"gemfall/engine/match3"
)

const (
	// beat is the length of one frame of animation. Every frame costs the server a
	// whole screen, so there are few, and each one shows something new.
	beat = 60 * time.Millisecond
	// hurryFrom is the backlog at which events play twice as fast, as in a finale.
	hurryFrom = 14
	// maxBacklog bounds the queue of a board that gets no ticks.
	maxBacklog = 256
)

// timeline plays events one after another, by the clock of its ticks.
type timeline struct {
	queue  []engine.Event
	played engine.Event // what came just before queue[0], if anything
	// before and after are the board on either side of queue[0], and end is where the whole queue leads.
	before, after, end match3.Grid
	// start is when queue[0] began, or zero if it has not had a tick yet.
	start time.Time
	// airborne is true while a seeker of queue[0] has yet to land, so that the figures wait for it.
	airborne bool
	floats   [4]float
	// bursts are kept where there are images, whose sparks outlast their event.
	images  bool
	bursts  [2]burst
	callout callout
	cue     term.Cue
}

// add queues the events that lead from one grid to another, and reports whether they change the board.
// If they lead elsewhere, as when some were missed or a move was taken back, nothing plays.
func (t *timeline) add(from, to match3.Grid, events []engine.Event) (changed bool) {
	if len(events) == 0 && len(t.queue) == 0 {
		return false
	}
	if t.end == nil {
		blank := func() match3.Grid { return match3.NewGrid(to.Rows(), to.Cols()) }
		t.before, t.after, t.end = blank(), blank(), blank()
	}
	if !t.end.Equal(from) {
		t.skip()
		t.end.CopyFrom(from)
	}
	for i, event := range events {
		change, changesBoard := event.(match3.Event)
		if !changesBoard {
			if len(t.queue) > 0 && len(t.queue) < maxBacklog {
				t.queue = append(t.queue, event) // it keeps its place in the story
			}
			continue
		}
		_, swapped := event.(match3.Swapped)
		_, bounced := event.(match3.Bounced)
		if swapped || bounced || len(t.queue) == maxBacklog {
			t.skip()
		}
		if len(t.queue) == 0 {
			t.queue = make([]engine.Event, 0, len(events)-i)
			t.after.CopyFrom(t.end)
			t.enter(event)
		}
		t.queue = append(t.queue, event)
		change.Apply(t.end)
		changed = changed || !bounced
	}
	if !t.end.Equal(to) {
		t.skip()
	}
	return changed
}

// enter brings before and after up to the event that is to be queue[0].
func (t *timeline) enter(event engine.Event) {
	t.before.CopyFrom(t.after)
	if change, changesBoard := event.(match3.Event); changesBoard {
		change.Apply(t.after)
	}
}

func (t *timeline) skip() { t.queue, t.played, t.start = nil, nil, time.Time{} }

// step returns how long each frame of queue[0] lasts.
func (t *timeline) step() time.Duration {
	if len(t.queue) >= hurryFrom {
		return beat / 2
	}
	return beat
}

// length returns how long queue[0] lasts. Images need a little longer than cells, to gather speed and to land.
func (t *timeline) length() time.Duration {
	halves := 2 * frames(t.queue[0])
	if t.images && halves > 0 {
		switch t.queue[0].(type) {
		case match3.Fell:
			halves += 4
		case match3.Cleared, match3.Bounced:
			halves += 2
		default:
			halves++
		}
	}
	return time.Duration(halves) * t.step() / 2
}

// advance drops the events that are over by now.
func (t *timeline) advance(now time.Time, look term.Look) {
	calm := look.Calm
	t.images = look.Images()
	if len(t.queue) > 0 && t.start.IsZero() {
		t.begin(now, calm)
	}
	for len(t.queue) > 0 {
		event := t.queue[0]
		length := t.length()
		if calm {
			length = 0
		}
		if elapsed := max(now.Sub(t.start), 0); elapsed < length {
			t.airborne = elapsed < time.Duration(lastLanding(event))*t.step()
			break
		}
		if _, changesBoard := event.(match3.Event); changesBoard {
			t.played = event
		}
		t.queue = t.queue[1:]
		if len(t.queue) > 0 {
			t.enter(t.queue[0])
			t.begin(t.start.Add(length), calm)
		} else {
			t.skip()
		}
	}
	t.callout.tick(now, look)
}

// playing returns the event to draw and its frame, or nil, and asks for the frame after.
func (t *timeline) playing(c term.Canvas) (event engine.Event, frame int) {
	if len(t.queue) == 0 {
		return nil, 0
	}
	if t.start.IsZero() {
		c.BeatIn(beat)
		return nil, 0
	}
	step, elapsed := t.step(), max(c.Now().Sub(t.start), 0)
	c.BeatIn(step - elapsed%step)
	return t.queue[0], min(int(elapsed/step), frames(t.queue[0])-1)
}

// playingSpan is [timeline.playing] for sprites, which need no frame before the next event.
func (t *timeline) playingSpan(c term.Canvas) (event engine.Event, when span) {
	if len(t.queue) == 0 {
		return nil, when
	}
	if t.start.IsZero() {
		c.RedrawIn(beat)
		return nil, when
	}
	when = span{t.start, t.length(), t.step()}
	c.RedrawIn(when.start.Add(when.length).Sub(c.Now()))
	return t.queue[0], when
}

// begin starts queue[0], with the words that go with it.
func (t *timeline) begin(at time.Time, calm bool) {
	t.start = at
	if sound, step := soundOf(t.queue[0]); sound != "" {
		t.cue = term.Cue{Sound: sound, Step: step, At: at}
	}
	if text := headline(t.queue[0], calm); text != "" {
		t.callout = callout{text: text, born: at}
	}
	cleared, ok := t.queue[0].(match3.Cleared)
	if ok && t.images && !calm {
		t.bursts = [...]burst{t.bursts[1], {cleared, span{at, t.length(), t.step()}}}
	}
	if ok && cleared.Points > 0 {
		if !calm {
			at = at.Add(beat) // after the flash
		}
		copy(t.floats[1:], t.floats[:])
		t.floats[0] = newFloat(cleared, at)
	}
}

func soundOf(event engine.Event) (sound term.Sound, step int) {
	switch e := event.(type) {
	case match3.Swapped, match3.Shuffled:
		return term.Swap, 0
	case match3.Bounced:
		return term.Bump, 0
	case match3.Cleared:
		if len(e.Blasts) > 0 {
			return term.Blast, e.Step
		}
		return term.Match, e.Step
	case match3.Escaped:
		return term.Bump, 0
	case match3.Ticked:
		if shortestFuse(e) == 0 {
			return term.Blast, 0
		}
	}
	return "", 0
}

func (t *timeline) unshown() []engine.Event {
	if t.start.IsZero() || t.airborne {
		return t.queue
	}
	return t.queue[1:]
}

// frames returns how many beats an event takes.
func frames(event engine.Event) int {
	switch e := event.(type) {
	case match3.Swapped:
		return swapFrames
	case match3.Cleared:
		return newTimetable(&e).frames
	case match3.Fell:
		return min(longestFall(e), 4)
	case match3.Shuffled:
		return 2 * gatherFrames
	case match3.Bounced, match3.Changed:
		return 3
	case match3.Moved, match3.Spread, match3.Generated:
		return carryFrames
	case match3.Escaped:
		return escapeFrames
	case match3.Ticked:
		return tickFrames(e)
	case Aside:
		return e.Beats
	}
	return 0
}

func lastLanding(event engine.Event) int {
	if e, ok := event.(match3.Cleared); ok {
		return newTimetable(&e).lastLanding
	}
	return 0
}

// shortestFuse returns the lowest count on the board.
func shortestFuse(e match3.Ticked) int {
	shortest := math.MaxInt
	for _, fuse := range e.Cells {
		shortest = min(shortest, int(fuse.Cell.Layers))
	}
	return shortest
}

func tickFrames(e match3.Ticked) int {
	switch shortest := shortestFuse(e); {
	case shortest == 0:
		return burnOutFrames
	case shortest <= art.ShortFuse:
		return 2
	}
	return 0
}

func longestFall(e match3.Fell) int {
	if len(e.Falls) == 0 {
		return 0
	}
	return len(slices.MaxFunc(e.Falls, func(a, b match3.Fall) int { return len(a.Path) - len(b.Path) }).Path) - 1
}
