package enginetest

import (
	"encoding/json"
	"errors"
	"slices"

	"gemfall/engine"
)

// Race is the smallest game that keeps the contract. Each "step" scores a
// point, and the first seat to reach the goal wins. Its config is a [RaceConfig].
var Race = engine.Rules{
	Name:    "race",
	Version: 1,
	New:     newRace,
	NewBot:  func(engine.Strength, *engine.Rand) engine.Bot { return runner{} },
}

// RaceConfig sets how far and how long a [Race] runs.
type RaceConfig struct {
	Goal  int
	Limit engine.Millis
}

type race struct {
	RaceConfig
	steps   []int // -1 after a forfeit
	outcome *engine.Outcome
}

// Clone is part of [engine.Cloner].
func (r *race) Clone() engine.Game { return &race{r.RaceConfig, slices.Clone(r.steps), r.outcome} }

func newRace(setup engine.Setup) (engine.Game, error) {
	game := &race{steps: make([]int, setup.Seats)}
	return game, json.Unmarshal(setup.Config, &game.RaceConfig)
}

func (r *race) Apply(in engine.Input) ([]engine.Event, error) {
	switch {
	case in.Move == engine.Tick:
		r.end(engine.TimeUp)
	case r.steps[in.Seat] < 0:
		return nil, errors.New("you have left the race")
	case in.Move == engine.Forfeit:
		r.steps[in.Seat] = -1
		if r.above(-1) <= 1 {
			r.end(engine.Forfeited)
		}
	case in.Move == "step":
		r.steps[in.Seat]++
		if r.steps[in.Seat] >= r.Goal {
			r.end(engine.GoalReached)
		}
	default:
		return nil, errors.New(`the only move is "step"`)
	}
	return []engine.Event{in}, nil
}

// above counts the seats that have gone further than steps.
func (r *race) above(steps int) (n int) {
	for _, other := range r.steps {
		if other > steps {
			n++
		}
	}
	return n
}

func (r *race) end(reason engine.Reason) {
	r.outcome = &engine.Outcome{Reason: reason}
	for _, steps := range r.steps {
		won := r.above(steps-1) == 1 && steps >= 0 && (len(r.steps) > 1 || steps >= r.Goal)
		r.outcome.Results = append(
			r.outcome.Results,
			engine.Result{Won: won, Place: r.above(steps) + 1, Score: max(steps, 0)},
		)
	}
}

func (r *race) View(engine.Seat) engine.View { return slices.Clone(r.steps) }

func (r *race) Legal(seat engine.Seat) []string {
	if !r.Status().MayMove[seat] {
		return nil
	}
	return []string{"step"}
}

func (r *race) Status() engine.Status {
	status := engine.Status{Wake: r.Limit, Outcome: r.outcome}
	for seat, steps := range r.steps {
		status.MayMove[seat] = steps >= 0 && r.outcome == nil
	}
	return status
}

type runner struct{}

func (runner) Choose(engine.View) (string, engine.Millis) { return "step", engine.Second }
