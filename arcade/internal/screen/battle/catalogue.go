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

// turnKey is how a finger gets to the elements that a narrow window has no room for.
func turnKey(s *tui.Session) []tui.Key {
	if s.Area().W >= 80 {
		return nil
	}
	return []tui.Key{{Name: "tab", Does: "more skills"}}
}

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

// draw shows all four elements or, in a narrow window, the two round the cursor.
func (k *catalogue) draw(c term.Canvas, button words.Text, pips string) {
	first, n := 0, len(allElements)
	if c.W < 80 {
		first, n = k.col/2*2, 2
	}
	for i := range n {
		k.drawColumn(c.Sub(term.Rect{X: i * c.W / n, W: c.W / n, H: catalogueHeight - 1}), first+i)
	}
	if n < len(allElements) && !c.Look().Touch {
		c.Text(c.W-5, 0, [...]string{" → ", " ← "}[first/2], tui.Accent)
	}
	row := tui.Centered(tui.Rows(c, catalogueHeight-1, 1), 38, 1)
	row.Fill(row.Area(), ' ', term.Style{Bg: tui.Raised})
	style, _ := tui.RowStyles(row, k.row == skillsPerElement)
	row.Center(0, c.Say(button)+"  "+pips, style)
	k.clickable(row, k.col, skillsPerElement)
}

func (k *catalogue) drawColumn(c term.Canvas, col int) {
	element := allElements[col]
	title := "   " + strings.ToUpper(c.Say(elementName(element))) // the gem goes in the gap
	tui.Card(c, words.Verbatim(title), elementColor(c, element))
	drawGem(c, 3, 0, element.Gem())
	for i, s := range k.column(col) {
		row := c.Sub(term.Rect{X: 1, Y: 1 + i, W: c.W - 2, H: 1})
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
