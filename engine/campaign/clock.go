package campaign

import "gemfall/engine"

// clock is a game's limit in time. Its zero value is no limit.
type clock struct {
	limit, started engine.Millis
	// waiting is true until the first move starts the clock.
	waiting bool
}

func (c clock) running() bool           { return c.limit > 0 && !c.waiting }
func (c clock) deadline() engine.Millis { return c.started + c.limit }

func (c clock) wake() engine.Millis {
	if !c.running() {
		return engine.Never
	}
	return c.deadline()
}

// start sets a waiting clock going.
func (c *clock) start(now engine.Millis) {
	if c.waiting {
		c.started, c.waiting = now, false
	}
}

// Started returns when the clock started, unless it still waits for the first move.
func (v View) Started() (at engine.Millis, ok bool) { return v.Deadline - v.TimeLimit, !v.ClockWaits }
