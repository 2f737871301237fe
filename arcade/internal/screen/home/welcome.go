package home

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

const keygen = "ssh-keygen -t ed25519"

// welcome asks a new key for a name, or tells a guest how to get a key.
type welcome struct {
	identity
	to   tui.Route // where they asked to go, if anywhere
	name tui.Field
	menu tui.Menu
	// first is the game that a newcomer is offered.
	first      tui.ToCabinet
	firstLabel words.Text
}

type levels interface {
	PlanOpenly(game, level string) (cabinet.Plan, error)
}

func newWelcome(id identity, user string, to tui.Route, levels levels) *welcome {
	suggestion, err := usertext.ParseName(term.Fit(user, usertext.MaxNameWidth))
	if err != nil {
		suggestion = "player"
	}
	cab := id.session.Cabinets()[0]
	w := &welcome{identity: id, to: to, name: tui.NewField(4*usertext.MaxNameWidth, id.account.FreeName(suggestion))}
	w.first.Name, w.firstLabel = cab.Name, words.Format("Play %s", cab.Title)
	if _, err := levels.PlanOpenly(cab.Name, "1"); err == nil {
		w.first.Level, w.firstLabel = "1", "Play level 1"
	}
	return w
}

func (w *welcome) items() []tui.Item {
	items := []tui.Item{
		{Label: w.firstLabel, Do: func() tea.Cmd { return w.enter(w.first) }},
		{Label: "Look round the arcade", Do: func() tea.Cmd { return w.enter(nil) }},
	}
	if w.to != nil {
		items = []tui.Item{{Label: "Go on", Do: func() tea.Cmd { return w.enter(w.to) }}}
	}
	if w.account.Guest() {
		return items
	}
	return append(items, tui.Item{Label: "I have an account: link this key", Do: func() tea.Cmd {
		return w.askForCode(func() tea.Cmd { return w.enter(w.to) })
	}})
}

func (w *welcome) enter(to tui.Route) tea.Cmd {
	s, name := w.session, w.name.Text()
	proceed := func() tea.Cmd { return tea.Batch(s.Pop(), s.Open(entering{then: to})) }
	if w.account.Name() != "" {
		return proceed()
	}
	return s.Await(func() error { return w.account.SetName(name) }, proceed)
}

func (w *welcome) Update(msg tea.Msg) tea.Cmd {
	if !w.account.Guest() && w.name.Update(msg) {
		return nil
	}
	return w.menu.Update(msg, w.items())
}

func (w *welcome) Chrome() tui.Chrome {
	return tui.Chrome{Title: "Welcome", Keys: tui.MenuKeys, Typing: true}
}

func (w *welcome) Draw(c term.Canvas) {
	s := w.session
	page := tui.Starry(c, tui.DialogWidth, 17)
	tui.Logo(tui.Rows(page, 0, 4))
	if w.account.Guest() && s.Look().Browser {
		inside := tui.Card(tui.Rows(page, 4, 13), "Playing as a guest", tui.Gold)
		inside.Paragraph(1, c.Say("This browser did not keep the arcade's cookie, so nothing is saved or ranked. "+
			"For an account, allow cookies, use the https address if there is one, and load the page again."), tui.Plain)
		w.menu.Draw(tui.Rows(inside, 9, 2), w.items())
		return
	}
	if w.account.Guest() {
		inside := tui.Card(tui.Rows(page, 4, 13), "Playing as a guest", tui.Gold)
		y := inside.Paragraph(
			0,
			c.Say(
				"Nothing is saved or ranked. If you have an SSH key, it was not offered or not unlocked: connect again.",
			),
			tui.Plain,
		)
		y = inside.Paragraph(y+1, c.Say("Only if you have none, make one:"), tui.Plain)
		inside.Text(2, y, keygen, tui.Accent)
		w.menu.Draw(tui.Rows(inside, 9, 2), w.items())
		return
	}
	inside := tui.Card(tui.Rows(page, 4, 13), "Choose a name", tui.Gold)
	if s.Look().Browser {
		inside.Paragraph(
			0,
			c.Say(
				"A cookie is your account: clearing it loses your progress, unless you link a key in Settings. Your name:",
			),
			tui.Plain,
		)
	} else {
		inside.Paragraph(1, c.Say("Your SSH key is your account. Others will know you by this name:"), tui.Plain)
	}
	w.name.Draw(tui.Rows(inside, 4, 1))
	inside.Text(2, 5, c.Say("Type to change it."), tui.Dim)
	w.menu.Draw(tui.Rows(inside, 7, 3), w.items())
}
