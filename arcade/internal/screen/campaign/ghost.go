package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

// ghostRows is what a ghost takes beside its board: its name above and the lead below.
const ghostRows = 2

// drawGhost shows the raced game in all of c, as large as it fits but smaller than the player's own.
func (s *scene) drawGhost(c term.Canvas, own gems.Size) {
	ghost, size := s.stage.Ghost, max(own, gems.Compact)-1
	view := ghost.View.(rules.View)
	for w, h := size.Box(view.Grid); size > gems.Tiny && (w > c.W || h > c.H-ghostRows); w, h = size.Box(view.Grid) {
		size--
	}
	_, h := size.Box(view.Grid)
	c = tui.Rows(c, 0, h+ghostRows)
	c.Fill(c.Area(), ' ', tui.Plain.On(tui.Panel))
	gems.Still{Theme: gems.Theme{Tint: tui.Muted}, Grid: view.Grid}.Draw(tui.Rows(c, 1, h), size)
	c = tui.Columns(c, 1, c.W-2)
	c.Text(0, 0, tui.FitName(ghost.Name, c.Right(c.W, 0, words.Number(view.Score), tui.Bright)-1), tui.Note)
	lead, style := s.lead()
	c.Center(c.H-1, c.Say(lead), style)
}

// drawGhostLine is the race in one row.
func (s *scene) drawGhostLine(c term.Canvas) {
	lead, style := s.lead()
	x := c.Right(c.W, 0, c.Say(lead), style)
	score := " " + words.Number(s.stage.Ghost.View.(rules.View).Score)
	c.Text(c.Text(0, 0, tui.FitName(s.stage.Ghost.Name, x-len(score)-1), tui.Note), 0, score, tui.Bright)
}

// lead says how the player stands against the ghost.
func (s *scene) lead() (words.Text, term.Style) {
	switch lead := s.tally.score - s.stage.Ghost.View.(rules.View).Score; {
	case lead > 0:
		return words.Format("▲ %d ahead", lead), tui.Good
	case lead < 0:
		return words.Format("▼ %d behind", -lead), tui.Bad
	}
	return "neck and neck", tui.Dim
}
