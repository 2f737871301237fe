package tui

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// DialogWidth is that of a card which asks something.
const DialogWidth = 46

// MenuKeys is the footer of a screen that is one [Menu].
var MenuKeys = []Key{{"enter", "choose"}, {UpDown, "move"}}

// Ask opens a question with a menu of answers. The dialog closes before an
// answer's Do is called, and Esc closes it without one.
func (s *Session) Ask(title, text words.Text, answers ...Item) tea.Cmd {
	d := &dialog{title: title, text: text}
	for _, answer := range answers {
		do := answer.choose
		answer.Do = func() tea.Cmd { return tea.Batch(s.Pop(), do()) }
		d.answers = append(d.answers, answer)
	}
	return s.Push(d)
}

// Confirm asks before something that cannot be undone. The first answer is to leave it.
func (s *Session) Confirm(title, text, yes words.Text, do func() tea.Cmd) tea.Cmd {
	return s.Ask(title, text, Item{Label: "No", Key: "n", Value: "n"}, Item{Label: yes, Key: "y", Value: "y", Do: do})
}

type dialog struct {
	title, text words.Text
	answers     []Item
	menu        Menu
}

func (d *dialog) Update(msg tea.Msg) tea.Cmd { return d.menu.Update(msg, d.answers) }

func (d *dialog) Chrome() Chrome { return Chrome{Title: d.title, Keys: MenuKeys} }

func (d *dialog) Draw(c term.Canvas) {
	drawSpecks(c)
	DrawDialog(c, d.title, d.text, &d.menu, d.answers)
}

// DrawDialog puts a question and its answers in the middle of c.
func DrawDialog(c term.Canvas, title, text words.Text, menu *Menu, items []Item) {
	lines := term.Wrap(c.Say(text), min(c.W, DialogWidth)-4)
	inside := Card(Centered(c, DialogWidth, len(lines)+len(items)+5), title, Gold)
	menu.Draw(Rows(inside, inside.Paragraph(1, c.Say(text), Plain)+1, len(items)), items)
}

// Prompt is a screen that asks for one line.
type Prompt struct {
	Title, Text words.Text
	Field       Field
	Submit      func(string) tea.Cmd
}

// Update is part of [Screen].
func (p *Prompt) Update(msg tea.Msg) tea.Cmd {
	if !p.Field.Update(msg) && Pressed(msg) == "enter" {
		return p.Submit(p.Field.Text())
	}
	return nil
}

// Chrome is part of [Screen].
func (p *Prompt) Chrome() Chrome {
	return Chrome{Title: p.Title, Keys: []Key{{"enter", "done"}}, Typing: true}
}

// Draw is part of [Screen].
func (p *Prompt) Draw(c term.Canvas) {
	lines := term.Wrap(c.Say(p.Text), min(c.W, DialogWidth)-4)
	inside := Card(Starry(c, DialogWidth, len(lines)+6), p.Title, Gold)
	p.Field.Draw(Rows(inside, inside.Paragraph(1, c.Say(p.Text), Plain)+1, 1))
}
