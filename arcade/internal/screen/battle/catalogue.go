package battle

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

const (
	skillsPerElement = 6
	// catalogueHeight is a card round one element's skills, and the button below.
	catalogueHeight = skillsPerElement + 3
)

// catalogue is a cursor over all skills, a column to an element, with one
// button below them. The shop and the duel's draft both choose from it.
type catalogue struct {
	skills   []battle.Skill
	col, row int
	// mark says how a skill stands with the player, in at most five cells.
	mark func(battle.Skill) (text string, style term.Style)
	// choose acts on what the cursor is on.
	choose func() tea.Cmd
}

func (k *catalogue) column(col int) []battle.Skill {
	return slices.DeleteFunc(slices.Clone(k.skills), func(s battle.Skill) bool { return s.Element != allElements[col] })
}

// current returns the skill under the cursor, or false on the button.
func (k *catalogue) current() (battle.Skill, bool) {
	if column := k.column(k.col); k.row < len(column) {
		return column[k.row], true
	}
	return battle.Skill{}, false
}

func (k *catalogue) update(msg tea.Msg) tea.Cmd {
	dx, dy := tui.Direction(msg)
	if tui.Pressed(msg) == "tab" {
		dx = 2
	}
	k.col, k.row = tui.Cycle(k.col, dx, len(allElements)), tui.Cycle(k.row, dy, skillsPerElement+1)
	if tui.Chosen(msg) {
		return k.choose()
	}
	return nil
}

// turnKey is how a finger gets to the elements that a phone has no room for.
var turnKey = tui.Key{Name: "tab", Does: "more skills"}

// offer is draw for a screen reader.
func (k *catalogue) offer(c term.Canvas, button words.Text, label func(battle.Skill) words.Text) {
	at := func(col, row int) func() tea.Cmd {
		return func() tea.Cmd {
			k.col, k.row = col, row
			return k.choose()
		}
	}
	for col := range allElements {
		for row, s := range k.column(col) {
			tui.Offer(c, label(s), at(col, row))
		}
	}
	tui.Offer(c, button, at(0, skillsPerElement))
}

// draw shows the skills above the button.
func (k *catalogue) draw(c term.Canvas, button words.Text, pips string) {
	k.drawColumns(tui.Rows(c, 0, catalogueHeight-1))
	k.drawButton(tui.Centered(tui.Rows(c, catalogueHeight-1, 1), 38, 1), button, pips)
}

// drawSideways has the skills at the left, and returns the places for a heading and a card at the right.
func (k *catalogue) drawSideways(c term.Canvas, button words.Text, pips string) (head, card term.Canvas) {
	const headHeight, cardHeight, rowHeight = 3, 8, 2
	k.drawColumns(c.Sub(term.Rect{W: c.W / 2, H: rowHeight*skillsPerElement + 2}))
	right := tui.Columns(c, c.W/2+1, c.W-c.W/2-2)
	k.drawButton(tui.Rows(right, headHeight+cardHeight, rowHeight), button, pips)
	return tui.Rows(right, 0, headHeight), tui.Rows(right, headHeight, cardHeight)
}

// drawColumns shows all four elements or, in a narrow place, the two round the cursor.
func (k *catalogue) drawColumns(c term.Canvas) {
	first, n := 0, len(allElements)
	if c.W < 80 {
		first, n = k.col/2*2, 2
	}
	for i := range n {
		k.drawColumn(tui.Columns(c, i*c.W/n, c.W/n), first+i)
	}
	if n < len(allElements) && !c.Look().Touch {
		c.Text(c.W-5, 0, [...]string{" → ", " ← "}[first/2], tui.Accent)
	}
}

func (k *catalogue) drawButton(c term.Canvas, label words.Text, pips string) {
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Raised})
	style, _ := tui.RowStyles(c, k.row == skillsPerElement)
	c.Center(0, c.Say(label)+"  "+pips, style)
	k.clickable(c, k.col, skillsPerElement)
}

func (k *catalogue) drawColumn(c term.Canvas, col int) {
	element := allElements[col]
	title := "   " + strings.ToUpper(c.Say(elementName(element))) // the gem goes in the gap
	tui.Card(c, words.Verbatim(title), elementColor(c, element))
	drawGem(c, 3, 0, element.Gem())
	each := (c.H - 2) / skillsPerElement
	for i, s := range k.column(col) {
		row := c.Sub(term.Rect{X: 1, Y: 1 + i*each, W: c.W - 2, H: each})
		selected := col == k.col && i == k.row
		name, _ := tui.RowStyles(row, selected)
		mark, style := k.mark(s)
		if selected {
			style = name
		}
		end := row.Right(row.W, 0, mark, style)
		row.Text(2, 0, term.Fit(c.Say(skillName(s)), end-2), name)
		k.clickable(row, col, i)
	}
}

// clickable has a first click point at something and a second choose it, so
// that nothing is bought unread.
func (k *catalogue) clickable(c term.Canvas, col, row int) {
	tui.OnClick(c, func() tea.Cmd {
		if k.col == col && k.row == row {
			return k.choose()
		}
		k.col, k.row = col, row
		return nil
	})
}
