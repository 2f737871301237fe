package runner

import (
	"time"

	"gemfall/engine"
)

// clock maps real time to game time.
type clock struct {
	base   engine.Millis
	since  time.Time // when the game time was base; in the future during a countdown
	paused bool
}

func (c clock) running(now time.Time) bool { return !c.paused && !now.Before(c.since) }

func (c clock) at(now time.Time) engine.Millis {
	if !c.running(now) {
		return c.base
	}
	return c.base + engine.Millis(now.Sub(c.since).Milliseconds())
}

// when returns the real time of a game time, or zero if it will not come.
func (c clock) when(t engine.Millis) time.Time {
	if c.paused || t == engine.Never {
		return time.Time{}
	}
	return c.since.Add((t - c.base).Duration())
}

func (c *clock) setPaused(paused bool, now time.Time) {
	if c.paused != paused {
		*c = clock{base: c.at(now), since: now, paused: paused}
	}
}

// earliest returns the sooner of two times, where zero means never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
