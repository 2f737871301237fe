package workshop

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/words"
	making "gemfall/engine/workshop"
)

// reached is the bots' answer on whether the goals of one version of the level are in reach.
type reached struct {
	of  context.Context
	far []making.FarGoal
}

// tryReach has the bots play the level in the background, until it changes.
func (e *editor) tryReach() tea.Cmd {
	if e.fault != nil || e.tried {
		return nil
	}
	e.tried = true
	version, reach, levels := e.version, making.NewReach(e.checked), e.pages.Levels
	return func() tea.Msg {
		for range workshop.MaxSlices {
			if more, err := levels.Work(version, reach.Step); err != nil || !more || version.Err() != nil {
				break
			}
		}
		return reached{version, reach.Far()}
	}
}

// warning is what `gemfall check` would warn of first, or "".
func (e *editor) warning() words.Text {
	switch {
	case len(e.far) > 0:
		best := e.far[0].Best
		name := counted{best.Kind, best.Colour}.name()
		return words.Format("Bots reach only %d/%d %s.", best.Done, best.Need, name)
	case making.GivesStarsAway(e.checked):
		return "Every win earns two stars or more."
	}
	return ""
}
