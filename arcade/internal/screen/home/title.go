package home

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// title greets someone whom the arcade does not know.
type title struct {
	identity
	sign sign
	menu tui.Menu
	// first is where a browser goes without being asked for a name.
	first tui.Route
}

// sign is what the operator has put over the door.
type sign struct {
	title   string
	welcome func() string
}

func (t *title) items() []tui.Item {
	s := t.session
	items := []tui.Item{{Label: s.Look().Either("Press Enter to play", "Play"), Do: t.play}}
	if s.Look().Browser && !t.account.Guest() {
		items = append(items, tui.Item{Label: "I have an account", Do: func() tea.Cmd { return t.askForCode(s.Pop) }})
	}
	return append(items, otherLanguages(s)...)
}

func (t *title) play() tea.Cmd {
	s := t.session
	if s.Look().Browser && !t.account.Guest() {
		return tea.Batch(s.Pop(), s.Open(t.first))
	}
	return tea.Batch(s.Pop(), s.Open(toName{}))
}

// otherLanguages offers the next one, in its own words, since many clients name none.
func otherLanguages(s *tui.Session) []tui.Item {
	look := s.Look()
	if !look.ShowsScripts() {
		return nil
	}
	all := words.Languages()
	next := all[(slices.Index(all, look.Language)+1)%len(all)]
	return []tui.Item{{Label: words.Verbatim(next.Name()), Do: func() tea.Cmd {
		settings := s.Progress().Settings()
		settings.Language = next.Tag()
		return s.SaveSettings(settings, nil)
	}}}
}

func (t *title) Update(msg tea.Msg) tea.Cmd {
	if tui.Pressed(msg) == "esc" {
		return t.session.Pop()
	} else if _, clicked := msg.(tea.MouseClickMsg); clicked {
		return t.play()
	}
	return t.menu.Update(msg, t.items())
}

func (t *title) Chrome() tui.Chrome {
	keys := append(slices.Clone(tui.MenuKeys), tui.Key{Name: "ctrl+c", Does: "leave"})
	return tui.Chrome{Title: words.Verbatim(t.sign.title), Keys: keys, Back: "arcade"}
}

func (t *title) Draw(c term.Canvas) {
	const menuWidth = 30
	items, hint := t.items(), []string(nil)
	if !c.Look().Browser {
		hint = term.Wrap(c.Sayf("Screen reader: %s reader", t.address.Command("")), c.W)
	}
	below := len(items) + len(hint) + 1
	if c.Look().Touch {
		below += len(items) // which the page gives to the buttons
	}
	if t.sign.welcome() != "" {
		(&greeting{t.sign}).Draw(tui.Rows(c, 0, c.H-below+1))
	} else {
		t.drawPosters(tui.Rows(c, 0, c.H-below))
	}
	t.menu.Draw(tui.Centered(tui.Rows(c, c.H-below+1, len(items)), menuWidth, len(items)), items)
	for i, line := range hint {
		c.Center(c.H-len(hint)+i, line, tui.Dim)
	}
}

func (t *title) drawPosters(c term.Canvas) {
	scale := max(min(c.W/40, c.H/9, 4), 1)
	logo, posters := max(3*scale-1, 5), 2*max(scale, 2)
	if scale == 3 {
		posters = 4
	}
	page := tui.Starry(c, c.W, logo+posters+4)
	tui.Logo(tui.Rows(page, 0, logo))
	pitch := words.Text("The match-3 arcade in your terminal")
	if c.Look().Browser {
		pitch = "The match-3 arcade"
	}
	tui.CenterText(page, logo+1, pitch, tui.Plain)
	width := 4*posters + 3
	shown := t.session.Cabinets()[:min(c.W/width, len(t.session.Cabinets()))]
	for i, cab := range shown {
		cab.Poster.Draw(
			page.Sub(term.Rect{X: (c.W-width*len(shown))/2 + i*width, Y: logo + 3, W: width, H: posters}),
			cab.Color,
		)
	}
}

// greeting is the operator's own welcome and rules.
type greeting struct{ sign sign }

func (g *greeting) Update(tea.Msg) tea.Cmd { return nil }

func (g *greeting) Chrome() tui.Chrome { return tui.Chrome{Title: "Welcome"} }

func (g *greeting) Draw(c term.Canvas) {
	const widest, logo = 72, 5
	lines := term.Wrap(g.sign.welcome(), min(c.W, widest)-4)
	page := tui.Starry(c, widest, logo+len(lines)+2)
	above := max(page.H-len(lines)-2, 0)
	if above == logo {
		tui.Logo(tui.Rows(page, 0, logo-1))
	}
	inside := tui.Card(tui.Rows(page, above, page.H-above), words.Verbatim(g.sign.title), tui.Gold)
	for y, line := range lines {
		inside.Text(0, y, line, tui.Plain)
	}
}
