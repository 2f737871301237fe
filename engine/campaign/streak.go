package campaign

import "gemfall/engine"

// In Blitz, every few moves made in quick succession raise the multiplier by one.
const (
	streakWindow  = 3 * engine.Second
	movesPerBoost = 4
)

// MaxMultiplier is the highest that [View.Multiplier] goes.
const MaxMultiplier = 5

// streak is a run of quick moves. Its zero value is no run.
type streak struct {
	moves int
	ends  engine.Millis
}

func (s streak) multiplier() int { return min(1+s.moves/movesPerBoost, MaxMultiplier) }

// extend counts a move, and reports whether that raised the multiplier.
func (s *streak) extend(now engine.Millis) bool {
	before := s.multiplier()
	*s = streak{s.moves + 1, now + streakWindow}
	return s.multiplier() > before
}

func (s streak) wake() engine.Millis {
	if s.moves == 0 {
		return engine.Never
	}
	return s.ends
}
