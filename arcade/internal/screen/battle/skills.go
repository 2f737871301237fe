package battle

import (
	"strconv"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
	"gemfall/engine/match3"
)

var allElements = []battle.Element{battle.Water, battle.Fire, battle.Wind, battle.Earth}

var gemTheme = gems.Theme{Set: gems.Elements}

// drawGem draws a gem two cells wide, and returns the x after it.
func drawGem(c term.Canvas, x, y int, colour match3.Colour) int {
	c.Text(x, y, "  ", term.Style{})
	gemTheme.Icon(c, x, y, gems.Tiny, match3.Cell{Kind: match3.Gem, Colour: colour})
	return x + 2
}

func elementColor(c term.Canvas, e battle.Element) term.Color {
	return gemTheme.Color(c.Look(), e.Gem())
}

// drawCost draws what a skill spends in three cells, and returns the x after them.
func drawCost(c term.Canvas, x, y int, s battle.Skill, style term.Style) int {
	cost := "·"
	if !s.Passive() {
		cost = strconv.Itoa(s.Cost)
	}
	return c.Text(drawGem(c, x, y, s.Element.Gem()), y, cost, style)
}

func kindOf(s battle.Skill) words.Text {
	if s.Passive() {
		return "passive"
	}
	return words.Format("%d %s rage", s.Cost, s.Element.String())
}

// pips draws a level as filled and hollow marks.
func pips(level, most int) string {
	return strings.Repeat("■", level) + strings.Repeat("·", most-level)
}

// drawHeading draws a rule with a title across the first row.
func drawHeading(c term.Canvas, title words.Text, style term.Style) {
	c.Fill(term.Rect{W: c.W, H: 1}, '─', tui.Border)
	c.Text(1, 0, " "+term.Fit(c.Say(title), c.W-4)+" ", style)
}
