package tui

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
)

// welcome asks a new key for a name, or tells a guest how to get a key.
type welcome struct {
	session *Session
	args    []string // where they asked to go
	name    field
	menu    Menu
}

func newWelcome(s *Session, args []string) *welcome {
	suggestion, err := hall.CleanName(term.Fit(s.user, hall.MaxNameWidth))
	if err != nil {
		suggestion = "player"
	}
	return &welcome{session: s, args: args, name: field{text: s.Hall().FreeName(suggestion), limit: 4 * hall.MaxNameWidth, suggested: true}}
}

func (w *welcome) items() []Item {
	s := w.session
	items := []Item{
		{Label: "Play level 1", Do: func() { w.enter([]string{s.cabinets[0].Name, "1"}) }},
		{Label: "Look round the arcade", Do: func() { w.enter(nil) }},
	}
	if w.args != nil {
		items = []Item{{Label: "Go on", Do: func() { w.enter(w.args) }}}
	}
	if s.Player.Guest() {
		return items
	}
	return append(items, Item{Label: "I have an account: link this key", Do: w.askForCode})
}

func (w *welcome) enter(args []string) {
	s, name := w.session, w.name.text
	proceed := func() {
		s.Pop()
		s.arrive(args)
	}
	if s.Player.Name() != "" {
		proceed()
		return
	}
	s.Await(func() error { return s.Player.SetName(name) }, proceed)
}

func (w *welcome) askForCode() {
	s := w.session
	s.Push(&prompt{
		session: s, title: "Link this key", field: field{limit: 20},
		text: "On a computer whose key has your account, run\n\n  " + s.Hall().Command("") + " link\n\nand type the code here.",
		submit: func(code string) {
			s.Await(func() error { return s.Player.Link(code, false) }, func() {
				s.Pop()
				w.enter(w.args)
				s.Tell("Welcome back, " + s.Player.Name() + ".")
			})
		},
	})
}

func (w *welcome) Update(msg tea.Msg) {
	if w.session.Player.Guest() || !w.name.update(msg) {
		w.menu.Update(msg, w.items())
	}
}

func (w *welcome) Chrome() Chrome { return Chrome{Title: "Welcome", Keys: MenuKeys, Typing: true} }

func (w *welcome) Draw(c term.Canvas) {
	s := w.session
	page := starry(c, dialogWidth, 17)
	drawLogo(Rows(page, 0, 4))
	if s.Player.Guest() {
		inside := Card(Rows(page, 4, 13), "Playing as a guest", Gold)
		y := inside.Paragraph(1, "You came without an SSH key, so nothing is saved or ranked. For an account, run", Plain)
		inside.Text(2, y+1, "ssh-keygen -t ed25519", Accent)
		inside.Text(0, y+3, "and connect again.", Plain)
		w.menu.Draw(s, Rows(inside, 9, 2), w.items())
		return
	}
	inside := Card(Rows(page, 4, 13), "Choose a name", Gold)
	inside.Paragraph(1, "Your SSH key is your account. Others will know you by this name:", Plain)
	w.name.draw(Rows(inside, 4, 1))
	inside.Text(2, 5, "Type to change it.", Dim)
	w.menu.Draw(s, Rows(inside, 7, 3), w.items())
}
