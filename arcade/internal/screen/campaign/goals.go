package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// goalPieces are the pictures of the goals that are about one sort of piece.
var goalPieces = map[rules.GoalKind]match3.Cell{
	rules.CratesGoal: {Kind: match3.Crate, Layers: 1},
	rules.IceGoal:    {Kind: match3.Gem, Colour: match3.Red, Ice: 1},
	rules.ChainsGoal: {Kind: match3.Gem, Colour: match3.Red, Chained: true},
	rules.MossGoal:   {Kind: match3.Moss},
	rules.RelicsGoal: {Kind: match3.Relic},
}

func drawGoalIcon(c term.Canvas, x, y int, size gems.Size, kind rules.GoalKind, colour match3.Colour) {
	switch {
	case kind == rules.GemsGoal:
		gems.Theme{}.Icon(c, x, y, size, match3.Cell{Kind: match3.Gem, Colour: colour})
	case kind == rules.IceGoal && size == gems.Compact: // so small a gem would hide it
		gems.Theme{}.Icon(c, x, y, size, match3.Cell{Ice: 1})
	case kind != rules.ScoreGoal:
		gems.Theme{}.Icon(c, x, y, size, goalPieces[kind])
	case size == gems.Compact:
		c.Text(x, y, c.Say("pts"), tui.Selected)
	default: // a flag
		w, h := size.Piece()
		c.Fill(term.Rect{X: x, Y: y, W: w - 1, H: h / 2}, '█', term.Fg(tui.Gold))
		c.Fill(term.Rect{X: x + w - 1, Y: y, W: 1, H: h / 2}, '▌', term.Fg(tui.Gold))
		c.Fill(term.Rect{X: x, Y: y, W: 1, H: h}, '▐', tui.Dim)
	}
}

func goalName(goal rules.Progress) words.Text {
	switch goal.Kind {
	case rules.GemsGoal:
		return words.Verbatim(gems.Theme{}.Name(goal.Colour))
	case rules.ScoreGoal:
		return "points"
	}
	return words.Verbatim(string(goal.Kind))
}

func bountyRate(points int) words.Text { return words.Format("+%d each", points) }

// goalLeft says how much of a goal is still to do.
func goalLeft(goal rules.Progress) (string, term.Style) {
	if goal.Left() == 0 {
		return "✓", tui.Good
	}
	return words.Number(goal.Left()), tui.Bright
}

// drawGoal draws a goal as large as c allows, but no larger than the board's
// pieces. One that pays a bounty shows that in place of a meter.
func drawGoal(c term.Canvas, size gems.Size, goal rules.Progress, bounty int) {
	size = min(size, [...]gems.Size{gems.Compact, gems.Compact, gems.Medium, gems.Medium, gems.Roomy, gems.Large}[min(c.H, 5)])
	w, h := size.Piece()
	margin := min(h-1, 1) // for the sides of ice
	drawGoalIcon(c, margin, 0, size, goal.Kind, goal.Colour)
	x := w + 2*margin + 1
	c = c.Sub(term.Rect{X: x, Y: (h - 1) / 2, W: c.W - x, H: min(c.H, 2)})
	name := goalName(goal)
	if goal.Kind == rules.ScoreGoal {
		name = "to go"
	}
	text, style := goalLeft(goal)
	tui.Pair(c, 0, name, words.Verbatim(text), style)
	if bounty > 0 {
		c.Text(0, 1, c.Say(bountyRate(bounty)), tui.Accent)
	} else {
		tui.Meter(tui.Rows(c, 1, 1), goal.Done, goal.Need, tui.Green)
	}
}
