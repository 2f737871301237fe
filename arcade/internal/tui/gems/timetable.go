package gems

import "gemfall/engine/match3"

const (
	// burstFrames are a flash and flying shards. The last sparks share a frame with the fall.
	burstFrames = 2
	// sweepFrames is how long a blast takes to reach its furthest cell, and flightFrames how long a seeker flies.
	sweepFrames  = 3
	flightFrames = 6
	// liftFrames is how long a gate takes to open.
	liftFrames = 5
	// maxWait is the most frames that a blast waits for those that set it off, and
	// latestStart the most that it waits for seekers that set each other off.
	maxWait     = 3
	latestStart = 2 * (maxWait + flightFrames)
)

// timetable says in which frame each part of a step is shown.
type timetable struct {
	// reached is one more than the frame in which a blast first reaches a cell, and landed that in which a seeker does.
	reached, landed [match3.MaxSide][match3.MaxSide]int8
	// lastLanding is when the last seeker lands, or 0.
	frames, lastLanding int
}

func newTimetable(e *match3.Cleared) (t timetable) {
	t.frames = burstFrames
	for i := range e.Blasts {
		t.add(&e.Blasts[i], i)
	}
	for _, line := range e.Lines {
		for _, p := range line.Cells {
			t.reached[p.Row][p.Col] = 1
		}
	}
	for _, hit := range e.Hits {
		if hit.Kind == match3.Gate && hit.Left == 0 {
			t.frames = max(t.frames, liftFrames)
		}
	}
	return t
}

func (t *timetable) add(blast *match3.Blast, nth int) {
	start, reach := t.start(blast, nth), reachOf(blast)
	t.frames = max(t.frames, start+sweepFrames-1+burstFrames)
	for _, p := range blast.Cells {
		at := start + travel(blast, reach, p)
		known := &t.reached[p.Row][p.Col]
		if *known == 0 && blast.Kind == match3.FlightBlast {
			t.landed[p.Row][p.Col] = int8(at)
			t.frames = max(t.frames, at+burstFrames)
			t.lastLanding = max(t.lastLanding, at)
		}
		if *known == 0 || at < int(*known) {
			*known = int8(at + 1)
		}
	}
}

// start returns the frame in which the nth blast of a step goes off.
func (t *timetable) start(blast *match3.Blast, nth int) int {
	landed := int(t.landed[blast.Origin.Row][blast.Origin.Col])
	return max(min(nth, maxWait), min(landed, latestStart))
}

// age returns for how many frames a cell has been bursting; lines burst at once.
func (t *timetable) age(p match3.Pos, frame int) int {
	return frame - max(int(t.reached[p.Row][p.Col])-1, 0)
}

// travel returns the frames that a blast takes to get to one of its cells.
func travel(blast *match3.Blast, reach int, p match3.Pos) int {
	if blast.Kind == match3.FlightBlast {
		return flightFrames
	}
	return distance(blast.Origin, p) * sweepFrames / max(reach, sweepFrames)
}

func distance(a, b match3.Pos) int { return max(abs(a.Row-b.Row), abs(a.Col-b.Col)) }

func reachOf(blast *match3.Blast) (reach int) {
	for _, p := range blast.Cells {
		reach = max(reach, distance(blast.Origin, p))
	}
	return reach
}
