package campaign

import (
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// tally is a game's figures as far as its animation has come. A view has them
// as they will stand at the end of it.
type tally struct {
	score int
	goals []rules.Progress
	// ended is true once the bonus that closes a game is being paid.
	ended bool

	// reached is each goal's Done without its cap at Need. Counting back from the
	// capped figure would make a goal's last move begin with a step backwards.
	reached []int
	// unshown is a field only so that no frame allocates it.
	unshown match3.Summary
}

// note takes in a new view, and the events that led to it.
func (t *tally) note(view rules.View, events []engine.Event) {
	if len(t.reached) != len(view.Goals) {
		t.reached = make([]int, len(view.Goals))
	}
	sum := gems.Tally(events)
	for i, goal := range view.Goals {
		if t.reached[i] += goal.Gain(&sum); goal.Left() > 0 || t.reached[i] < goal.Done {
			t.reached[i] = goal.Done
		}
	}
}

// rewind takes the events that are still to be shown off a view's figures.
func (t *tally) rewind(view rules.View, unshown []engine.Event) {
	t.unshown = gems.Tally(unshown)
	sum, spread := &t.unshown, 0
	t.score, t.ended = view.Score-sum.Points, true
	for _, event := range unshown {
		switch e := event.(type) {
		case rules.TimeBonus:
			t.score, t.ended = t.score-e.Points, false
		case rules.Finale:
			t.score, t.ended = t.score-e.Points, false
		case match3.Spread:
			spread++
		}
	}
	t.goals = append(t.goals[:0], view.Goals...)
	for i := range t.goals {
		goal := &t.goals[i]
		if goal.Kind == rules.MossGoal {
			goal.Need -= spread
		}
		goal.Done = max(min(t.reached[i]-goal.Gain(sum), goal.Need), 0)
		t.score -= view.Bounty * (view.Goals[i].Done - goal.Done)
	}
}
