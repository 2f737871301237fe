package raid

import (
	"slices"

	boards "gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
	rules "gemfall/engine/raid"
)

// scene is a boss level whose health is the whole arcade's, as it stood when the try began.
type scene struct {
	*boards.Round
	left, health int
}

func newScene(stage *tui.Stage) tui.Scene {
	s := &scene{Round: boards.NewRound(*stage)}
	s.PlayForDamage(s.drawHealth)
	return s
}

func (s *scene) Show(seen engine.View, events []engine.Event) {
	view := seen.(rules.View)
	s.left, s.health = view.Left, view.Health
	s.Round.Show(view.View, events)
}

// Narrate leaves out the points, which count for nothing here.
func (s *scene) Narrate(events []engine.Event) []words.Text {
	events = slices.Clone(events)
	for i, event := range events {
		if cleared, ok := event.(match3.Cleared); ok {
			cleared.Points = 0
			events[i] = cleared
		}
	}
	return s.Round.Narrate(events)
}

func (s *scene) Keys() []tui.Key { return s.Round.Keys(gems.HintFooter) }

func (s *scene) drawHealth(c term.Canvas, damage int) {
	c.Right(c.W, 0, words.Number(s.left-damage), tui.Bright)
	b := bar{health: s.health, left: s.left - damage, lost: damage}
	b.draw(tui.Columns(c, 0, c.W-len(words.Number(s.left))-1))
}
