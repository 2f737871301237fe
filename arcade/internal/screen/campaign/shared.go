package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
)

// SharedRound is a [Round] that several play for stars and records. It points out no move unasked.
type SharedRound struct{ Round }

// NewSharedRound returns the screen of such a round.
func NewSharedRound(stage tui.Stage) *SharedRound {
	return &SharedRound{Round{scene{stage: &stage, multiplier: 1, untutored: true}}}
}

// Show is [Round.Show].
func (r *SharedRound) Show(view rules.View, events []engine.Event) {
	r.Round.Show(view, events)
	r.scene.nudge = engine.Never
}

// Gems returns the board, for the players' marks.
func (r *SharedRound) Gems() *gems.Board { return &r.scene.board }

// DrawBriefing fills c with a level as it was dealt: its world, its board or its boss, and its goals.
func DrawBriefing(c term.Canvas, title words.Text, view rules.View) {
	const iconWidth, textRows, margins = 6, 3, 8
	w := worldOf(view.World)
	w.draw(c, 0)
	picture := tui.Rows(c, 0, c.H-textRows-2)
	size := gems.Fit(view.Grid, picture.W-margins, picture.H)
	if view.Boss != nil {
		faceOf(view.Boss.Face).draw(tui.Card(tui.Centered(picture, faceWidth+4, faceRows+2), "", w.tint), calm)
	} else if boxW, boxH := gems.Room(c.Look(), view.Grid, size, picture.W-margins, picture.H); boxH <= picture.H {
		gems.Still{Theme: gems.Theme{Tint: w.tint}, Grid: view.Grid}.Draw(tui.Centered(picture, boxW, boxH), size)
	}

	card := tui.Card(tui.Rows(c, picture.H, textRows+2), title, w.tint)
	c.Right(c.W-2, c.H-1, " "+c.Say(words.Plural(view.Moves, "%d move", "%d moves"))+" ", tui.Plain.On(tui.Panel))
	text := c.Say(tasksOf(view.Goals))
	if icons := iconWidth*len(view.Goals) + 1; len(term.Wrap(text, card.W-icons)) <= textRows {
		for i, goal := range view.Goals {
			lookOf(goal.Kind, goal.Colour).drawIcon(card, iconWidth*i+1, 0, gems.Medium)
		}
		card = tui.Columns(card, icons, card.W-icons)
	}
	card.Paragraph(0, text, tui.Bright)
}

// DrawCountedIcon draws the picture of what a goal or a weakness counts, as large as c allows.
func DrawCountedIcon(c term.Canvas, goal rules.Goal) {
	size := gems.Large
	for _, h := size.Piece(); size > gems.Compact && h > c.H; _, h = size.Piece() {
		size--
	}
	lookOf(goal.Kind, goal.Colour).drawIcon(c, 0, 0, size)
}
