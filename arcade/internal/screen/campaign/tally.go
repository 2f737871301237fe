package campaign

import (
	"slices"

	"gemfall/engine"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// tally is a game's figures as far as its animation has come. A view has them
// as they will stand at the end of it.
type tally struct {
	score, movesLeft int
	// goals leaves out that of beating the boss, which boss shows.
	goals []rules.Progress
	boss  rules.BossView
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
	sum := match3.Tally(events)
	for i, goal := range view.Goals {
		t.reached[i] += goal.Gain(&sum)
		if goal.Left() > 0 || t.reached[i] < goal.Done {
			t.reached[i] = goal.Done
		}
	}
}

// rewind takes the events that are still to be shown off a view's figures.
func (t *tally) rewind(view rules.View, unshown []engine.Event) {
	t.unshown = match3.Tally(unshown)
	t.score, t.movesLeft, t.ended = view.Score-t.unshown.Points, view.MovesLeft, true
	if view.Boss != nil {
		t.boss = *view.Boss
	}
	// added counts the work that is still to appear on the board.
	var added [match3.KindCount]int
	for _, event := range slices.Backward(unshown) {
		t.undo(event, &added)
	}
	t.goals = t.goals[:0]
	for i, goal := range view.Goals {
		if goal.Kind == rules.BossGoal {
			continue
		}
		if !goal.Counted {
			goal.Need -= added[goal.Kind.Piece()]
		}
		goal.Done = max(min(t.reached[i]-goal.Gain(&t.unshown), goal.Need), 0)
		t.score -= view.Bounty * (view.Goals[i].Done - goal.Done)
		t.goals = append(t.goals, goal)
	}
}

func (t *tally) undo(event engine.Event, added *[match3.KindCount]int) {
	switch e := event.(type) {
	case rules.TimeBonus:
		t.score, t.ended = t.score-e.Points, false
	case rules.Finale:
		t.score, t.ended = t.score-e.Points, false
	case match3.Spread:
		added[match3.Moss]++
	case match3.Generated:
		added[e.Cell.Kind]++
	case rules.MovesChanged:
		t.movesLeft -= e.By
	case rules.BossHurt:
		t.boss.Health = e.Health + e.Damage
	case rules.BossActed:
		t.boss.Next = e.Threat
		switch act := e.Threat; {
		case act.Do == rules.HealAct:
			t.boss.Health -= act.Count
		case act.Do == rules.DrainAct:
			t.movesLeft += act.Count
		case act.Do == rules.PlaceAct, act.Piece == match3.Carpet:
			added[act.Piece] += len(act.Cells)
		}
	}
}
