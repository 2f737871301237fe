package screen

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// goalPieces are the pictures of the goals that are about one sort of piece.
var goalPieces = map[campaign.GoalKind]match3.Cell{
	campaign.CratesGoal: {Kind: match3.Crate, Layers: 1},
	campaign.IceGoal:    {Ice: 1},
	campaign.ChainsGoal: {Kind: match3.Gem, Colour: match3.White, Chained: true},
	campaign.MossGoal:   {Kind: match3.Moss},
	campaign.RelicsGoal: {Kind: match3.Relic},
}

func drawGoalIcon(c term.Canvas, x, y int, size gems.Size, kind campaign.GoalKind, colour match3.Colour) {
	switch {
	case kind == campaign.GemsGoal:
		gems.Theme{}.Icon(c, x, y, size, match3.Cell{Kind: match3.Gem, Colour: colour})
	case kind != campaign.ScoreGoal:
		gems.Theme{}.Icon(c, x, y, size, goalPieces[kind])
	case size == gems.Compact:
		c.Text(x, y, "pts", tui.Selected)
	default: // a flag
		w, h := size.Piece()
		c.Fill(term.Rect{X: x, Y: y, W: w - 1, H: h / 2}, '█', term.Fg(tui.Gold))
		c.Fill(term.Rect{X: x + w - 1, Y: y, W: 1, H: h / 2}, '▌', term.Fg(tui.Gold))
		c.Fill(term.Rect{X: x, Y: y, W: 1, H: h}, '▐', tui.Dim)
	}
}

// goalLeft says how much of a goal is still to do.
func goalLeft(goal campaign.Progress) (string, term.Style) {
	if goal.Left() == 0 {
		return "✓", tui.Good
	}
	return cabinet.Number(goal.Left()), tui.Bright
}

func drawGoal(c term.Canvas, size gems.Size, goal campaign.Progress) {
	drawGoalIcon(c, 0, 0, size, goal.Kind, goal.Colour)
	w, h := size.Piece()
	c = c.Sub(term.Rect{X: w + 1, Y: (h - 1) / 2, W: c.W - w - 1, H: min(h, 2)})
	name := string(goal.Kind)
	switch goal.Kind {
	case campaign.GemsGoal:
		name = gems.Theme{}.Name(goal.Colour)
	case campaign.ScoreGoal:
		name = "to go"
	}
	text, style := goalLeft(goal)
	tui.Pair(c, 0, name, text, style)
	tui.Meter(tui.Rows(c, 1, 1), goal.Done, goal.Need, tui.Green)
}
