package ingame

import (
	"slices"

	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// playback is a record that is being played again. The server made it, so its inputs are accepted.
type playback struct {
	record engine.Record
	match  *engine.Match
	next   int // the input to play next
}

func (p *playback) ended() bool { return p.match.Status().Outcome != nil }

// nextMove is the game time of the next input, or of the end.
func (p *playback) nextMove() engine.Millis {
	if p.next < len(p.record.Inputs) {
		return p.record.Inputs[p.next].At
	}
	return p.record.End
}

func (p *playback) step() []engine.Event {
	input := p.record.Inputs[p.next]
	events := p.match.Advance(input.At)
	moved, _ := p.match.Play(input.Seat, input.Move)
	p.next++
	return append(events, moved...)
}

func (p *playback) toInput(n int) (events []engine.Event) {
	for p.next < min(n, len(p.record.Inputs)) {
		events = append(events, p.step()...)
	}
	if n > len(p.record.Inputs) {
		events = append(events, p.match.Advance(p.record.End)...)
	}
	return events
}

func (p *playback) toTime(t engine.Millis) (events []engine.Event) {
	for p.next < len(p.record.Inputs) && p.nextMove() <= t {
		events = append(events, p.step()...)
	}
	return append(events, p.match.Advance(min(t, p.record.End))...)
}

const (
	// maxStops is for the longest record. Each stop is a copy of the game, so shorter ones have fewer.
	maxStops = 256
	// stride is the most inputs that a seek plays.
	stride = engine.MaxInputs/maxStops + 1
)

// timeline lets a playback go anywhere at once.
type timeline struct {
	stops []*engine.Match // before every stride-th input
	// marks are the inputs that led to a big moment, or came just after one.
	marks []int
}

func newTimeline(cab *tui.Cabinet, record engine.Record) (*timeline, error) {
	match, err := cab.Rules.Rewind(record)
	if err != nil {
		return nil, err
	}
	t, p := new(timeline), playback{record: record, match: match}
	for at := 0; at <= len(record.Inputs); at++ {
		if at%stride == 0 {
			stop, ok := match.Clone()
			if !ok {
				return nil, words.Error("this game cannot be replayed")
			}
			t.stops = append(t.stops, stop)
		}
		if events := p.toInput(at + 1); cab.Highlight != nil && cab.Highlight(events) {
			t.marks = append(t.marks, at)
		}
	}
	return t, nil
}

// seek returns a playback just before an input, or at the very end for one past the last.
func (t *timeline) seek(record engine.Record, input int) playback {
	stop := min(input/stride, len(t.stops)-1)
	match, _ := t.stops[stop].Clone()
	p := playback{record, match, stop * stride}
	p.toInput(input)
	return p
}

// mark returns the nearest big moment before or after an input.
func (t *timeline) mark(from, direction int) (input int, ok bool) {
	i, at := slices.BinarySearch(t.marks, from)
	if direction < 0 {
		i--
	} else if at {
		i++
	}
	if i < 0 || i >= len(t.marks) {
		return 0, false
	}
	return t.marks[i], true
}
