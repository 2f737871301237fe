package tui

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
)

const dialogWidth = 46

// Ask opens a question with a menu of answers. The dialog closes before an
// answer's Do is called, and Esc closes it without one.
func (s *Session) Ask(title, text string, answers ...Item) {
	d := &dialog{session: s, title: title, text: text}
	for _, answer := range answers {
		do := answer.Do
		answer.Do = func() {
			if s.Pop(); do != nil {
				do()
			}
		}
		d.answers = append(d.answers, answer)
	}
	s.Push(d)
}

type dialog struct {
	session     *Session
	title, text string
	answers     []Item
	menu        Menu
}

func (d *dialog) Update(msg tea.Msg) {
	if (msg == Changed{}) {
		d.session.giveWay()
		return
	}
	d.menu.Update(msg, d.answers)
}

func (d *dialog) Chrome() Chrome { return Chrome{Title: d.title, Keys: MenuKeys} }

func (d *dialog) Draw(c term.Canvas) {
	drawSpecks(c)
	d.session.drawDialog(c, d.title, d.text, &d.menu, d.answers)
}

// MenuKeys is the footer of a screen that is one [Menu].
var MenuKeys = []Key{{"enter", "choose"}, {UpDown, "move"}}

func (s *Session) drawDialog(c term.Canvas, title, text string, menu *Menu, items []Item) {
	lines := term.Wrap(text, min(c.W, dialogWidth)-4)
	inside := Card(Centered(c, dialogWidth, len(lines)+len(items)+5), title, Gold)
	menu.Draw(s, Rows(inside, inside.Paragraph(1, text, Plain)+1, len(items)), items)
}

// prompt asks for one line.
type prompt struct {
	session     *Session
	title, text string
	field       field
	submit      func(string)
}

func (p *prompt) Update(msg tea.Msg) {
	if !p.field.update(msg) && Pressed(msg) == "enter" {
		p.submit(p.field.text)
	}
}

func (p *prompt) Chrome() Chrome {
	return Chrome{Title: p.title, Keys: []Key{{"enter", "done"}}, Typing: true}
}

func (p *prompt) Draw(c term.Canvas) {
	lines := term.Wrap(p.text, min(c.W, dialogWidth)-4)
	inside := Card(starry(c, dialogWidth, len(lines)+6), p.title, Gold)
	p.field.draw(Rows(inside, inside.Paragraph(1, p.text, Plain)+1, 1))
}
