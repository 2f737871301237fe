package cabinet

import (
	"reflect"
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

// Step is one move as a seat saw it, with the view that it led to.
type Step struct {
	Move   string
	Events []engine.Event
	View   engine.View
}

// LastTurn returns what the others have done since a seat's last move. The first step has no move,
// and shows the game as the seat left it. There is none if the seat has yet to move.
func LastTurn(rules engine.Rules, record engine.Record, seat engine.Seat) (steps []Step, err error) {
	last := -1
	for i, input := range record.Inputs {
		if input.Seat == seat && input.Move != engine.Forfeit {
			last = i
		}
	}
	if last < 0 {
		return nil, nil
	}
	played := 0
	err = Retrace(rules, record, func(input engine.Input, events []engine.Event, game *engine.Match) {
		if input.Move != engine.Tick {
			played++
		}
		if played <= last {
			return
		}
		switch view := game.View(seat); {
		case steps == nil:
			steps = []Step{{View: view}}
		case input.Move == engine.Forfeit, reflect.DeepEqual(view, steps[len(steps)-1].View): // nothing to see
		default:
			steps = append(steps, Step{input.Move, events, view})
		}
	})
	return steps, err
}
