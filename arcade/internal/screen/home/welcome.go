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
	w := &welcome{identity: id, to: to, name: tui.NewField(4*usertext.MaxNameWidth, id.account.FreeName(suggestion))}
	w.first, w.firstLabel = firstGame(id.session, levels)
	return w
}

// firstGame is the one that a newcomer is offered.
func firstGame(s *tui.Session, levels levels) (to tui.ToCabinet, label words.Text) {
	cab := s.Cabinets()[0]
	if _, err := levels.PlanOpenly(cab.Name, "1"); err == nil {
		return tui.ToCabinet{Name: cab.Name, Level: "1"}, "Play level 1"
	}
	return tui.ToCabinet{Name: cab.Name}, words.Format("Play %s", cab.Title)
}

func (w *welcome) items() []tui.Item {
	items := []tui.Item{
		{Label: w.firstLabel, Do: func() tea.Cmd { return w.enter(w.first) }},
		{Label: "Look round the arcade", Do: func() tea.Cmd { return w.enter(nil) }},
	}
	if w.to != nil {
		items = []tui.Item{{Label: "Go on", Do: func() tea.Cmd { return w.enter(w.to) }}}
	}
	if !w.account.Guest() {
		items = append(items, tui.Item{Label: "I have an account: link this key", Do: func() tea.Cmd {
			return w.askForCode(func() tea.Cmd { return w.enter(w.to) })
		}})
	}
	return append(items, otherLanguages(w.session)...)
}

func (w *welcome) enter(to tui.Route) tea.Cmd {
	s, name := w.session, w.name.Text()
	proceed := func() tea.Cmd {
		if name := w.account.Name(); name != "" && !w.account.Guest() {
			s.Tell(words.Format("Your name is %s.", name))
		}
		return tea.Batch(s.Pop(), s.Open(entering{then: to}))
	}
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
	title, text := words.Text("Choose a name"), words.Text("Others will know you by this name. Type to change it.")
	fieldRows := 2
	switch {
	case w.account.Guest() && c.Look().Browser:
		title, fieldRows = "Playing as a guest", 0
		text = "This browser did not keep the arcade's cookie, so nothing is saved or ranked. " +
			"For an account, allow cookies, use the https address if there is one, and load the page again."
	case w.account.Guest():
		title, fieldRows = "Playing as a guest", 0
		text = words.Format("Nothing is saved or ranked. If you have an SSH key, it was not offered or not unlocked: "+
			"connect again. Only if you have none, make one:\n  %s", keygen)
	case !c.Look().Browser:
		text = words.Join(" ", "Your SSH key is your account.", text)
	}
	const logo = 4
	items, lines := w.items(), len(term.Wrap(c.Say(text), min(c.W, tui.DialogWidth)-4))
	height := lines + fieldRows + len(items) + 4
	page := tui.Starry(c, tui.DialogWidth, logo+height)
	if page.H == logo+height {
		tui.Logo(tui.Rows(page, 0, logo))
	}
	inside := tui.Card(tui.Rows(page, max(page.H-height, 0), height), title, tui.Gold)
	y := inside.Paragraph(1, c.Say(text), tui.Plain) + 1
	// What is drawn last has the cursor, but a listener needs the name before the choices.
	if fieldRows > 0 && c.Look().Spoken {
		w.name.Draw(tui.Rows(inside, y, 1))
	}
	w.menu.Draw(tui.Rows(inside, y+fieldRows, len(items)), items)
	if fieldRows > 0 && !c.Look().Spoken {
		w.name.Draw(tui.Rows(inside, y, 1))
	}
}
