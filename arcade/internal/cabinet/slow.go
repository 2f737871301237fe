package cabinet

import (
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Slow is a [Match] between two who need never be there together. Its game must be an [engine.Cloner].
type Slow struct {
	// Title names one such game, and Heading the list of them.
	Title   words.Ref
	Heading words.Text
	// Config sets the rules up without a clock: they must never ask to be woken.
	Config any
	// TurnTime is how long the arcade waits for a turn, and for an answer to a challenge.
	TurnTime time.Duration
	// Standing, if set, says how well each seat is doing, from 0 to 100. Both players see it.
	Standing func(*engine.Match) [2]int
}
