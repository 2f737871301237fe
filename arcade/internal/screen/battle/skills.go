package battle

import (
	"strconv"
	"strings"

	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
	"gemfall/engine/match3"
)

var allElements = battle.Elements()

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

func skillName(s battle.Skill) words.Text { return words.Lookup(s.Name()) }

func elementName(e battle.Element) words.Text { return words.Lookup(e.String()) }

// describe says what a skill does for an owner with this attack.
func describe(c term.Canvas, s battle.Skill, attack int) string {
	return c.Say(battles.DescribeSkill(s, attack))
}

// drawSkillCard frames a skill with its name and cost, explains it, and returns the inside.
func drawSkillCard(c term.Canvas, s battle.Skill) term.Canvas {
	inside := tui.Card(c, skillTitle(s), elementColor(c, s.Element))
	rows := inside.Paragraph(0, c.Say(words.Lookup(s.About())), tui.Plain)
	if rule := c.Say(rageRule); !s.Passive() && term.Width(rule) <= inside.W {
		inside.Text(0, rows, rule, tui.Dim)
	}
	return inside
}

// refusalText is a refusal of the rules as a sentence.
func refusalText(err error) words.Text { return words.Sentence(words.Of(err)) }

// pips draws a level as filled and hollow marks.
func pips(level, most int) string {
	return strings.Repeat("■", level) + strings.Repeat("·", most-level)
}

// drawHeading draws a rule with a title across the first row.
func drawHeading(c term.Canvas, title words.Text, style term.Style) {
	c.Fill(term.Rect{W: c.W, H: 1}, '─', tui.Border)
	c.Text(1, 0, " "+term.Fit(c.Say(title), c.W-4)+" ", style)
}

// skillLine says all about a skill in one line, for an owner with this attack.
func skillLine(s battle.Skill, attack int) words.Text {
	return words.Join(", ", skillTitle(s), battles.DescribeSkill(s, attack))
}

func skillTitle(s battle.Skill) words.Text {
	if s.Passive() {
		return words.Format("%s: passive", skillName(s))
	}
	return words.Format("%s: %d %s rage", skillName(s), s.Cost, elementName(s.Element))
}
