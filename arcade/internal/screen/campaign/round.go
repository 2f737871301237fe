package campaign

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
)

// Round shows a [rules.Round] in another game's scene, as a level is shown but with no
// stars, records or opening card. Its methods are those of a [tui.Scene] and a [tui.Narrator].
type Round struct{ scene scene }

// NewRound returns the screen of one round.
func NewRound(stage tui.Stage) *Round {
	stage.Plan, stage.Ghost = cabinet.Plan{}, nil
	return &Round{scene{stage: &stage, multiplier: 1, starless: true}}
}

// PlayForDamage shows the damage to the boss in place of the score, and has the
// other game draw the boss's health in a row, given the damage that has been shown.
func (r *Round) PlayForDamage(drawHealth func(c term.Canvas, damage int)) {
	r.scene.sharedHealth = drawHealth
}

// Show passes over events that it does not know, and keeps their place in [Round.PendingEvents].
func (r *Round) Show(view rules.View, events []engine.Event) {
	r.scene.Show(view, events)
	if r.scene.opening {
		r.scene.begin()
	}
}

// Update gives a hint from the view, so the other game needs no move for one.
func (r *Round) Update(msg tea.Msg) {
	switch tui.Pressed(msg) {
	case tui.HintKey.Name:
		r.suggest()
	case shuffleKey.Name:
	default:
		r.scene.Update(msg)
	}
}

func (r *Round) suggest() {
	if move, ok := r.scene.view.Suggest(); ok {
		r.scene.hint(move)
		r.scene.stage.Session.Tell(gems.Advice(move))
	}
}

// Speak says how the round stands.
func (r *Round) Speak(c term.Canvas) { r.scene.Speak(c) }

// Narrate gives an account of the board's and the boss's events.
func (r *Round) Narrate(events []engine.Event) []words.Text { return r.scene.Narrate(events) }

// Answer replies to a question about the board, or gives a hint.
func (r *Round) Answer(line tui.Command) (reply words.Text, ok bool) {
	if line[0] == "hint" {
		r.suggest()
		return "", true
	}
	return r.scene.board.Answer(line)
}

// Commands explains what [Round.Answer] takes, and the moves.
func (r *Round) Commands() words.Text { return words.Join("\n", gems.Commands, hintCommand) }

// Tick moves the animation on.
func (r *Round) Tick(now time.Time) { r.scene.Tick(now) }

// Draw draws the board and its panel.
func (r *Round) Draw(c term.Canvas) { r.scene.Draw(c) }

// Busy reports whether the board is moving, or has only just stopped.
func (r *Round) Busy(now time.Time) bool { return r.scene.Busy(now) }

// Cancel puts back the selected gem, and reports whether there was one.
func (r *Round) Cancel() bool { return r.scene.Cancel() }

// Keys returns a [gems.Footer], unless a gem is selected.
func (r *Round) Keys(footer []tui.Key) []tui.Key { return r.scene.board.Keys(footer) }

// PendingEvents returns the events that have not begun to play.
func (r *Round) PendingEvents() []engine.Event { return r.scene.board.PendingEvents() }

// LeastRows returns the height that the round needs in a narrow window.
func (r *Round) LeastRows() int {
	_, h := gems.Compact.Box(r.scene.view.Grid)
	return r.scene.stripRows() + h
}

// DrawWorld fills c with the landscape of a world, and returns the colour that stands for it.
func DrawWorld(c term.Canvas, world int) term.Color {
	w := worldOf(world)
	c.Tune(w.Name)
	w.draw(c, 0)
	return w.tint
}

// FaceWidth and FaceRows are the least size of [DrawFace].
const (
	FaceWidth = faceWidth
	FaceRows  = faceRows
)

// DrawFace centres a boss's portrait in c.
func DrawFace(c term.Canvas, face string) { faceOf(face).draw(c, calm) }

// DrawAngryFace is [DrawFace] with red eyes.
func DrawAngryFace(c term.Canvas, face string) { faceOf(face).draw(c, angry) }

// DrawBeatenFace is [DrawFace] turned to stone.
func DrawBeatenFace(c term.Canvas, face string) { faceOf(face).draw(c, beaten) }

// DrawSmallFace draws a boss at the start of a row, and returns the column after it.
func DrawSmallFace(c term.Canvas, face string) int {
	look := faceOf(face)
	if c.Look().Images() {
		look.draw(c.Sub(term.Rect{W: 3, H: 1}), calm)
		return 3
	}
	return c.Text(0, 0, look.small, term.Fg(look.tint).Bold())
}

// DrawCounted shows what a goal or a weakness counts, with its name and a figure, in one row or two.
func DrawCounted(c term.Canvas, goal rules.Goal, figure string) {
	look := lookOf(goal.Kind, goal.Colour)
	drawLabel(look.drawBeside(c, gems.Medium), look.name, figure, tui.Bright)
}

// CountedName returns the name that [DrawCounted] shows.
func CountedName(goal rules.Goal) words.Text { return lookOf(goal.Kind, goal.Colour).name }
