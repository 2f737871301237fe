package home

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const pressEnter words.Text = "Press Enter to play"

// title greets someone whom the arcade does not know.
type title struct {
	session *tui.Session
	sign    sign
}

// sign is what the operator has put over the door.
type sign struct {
	title   string
	welcome func() string
}

func (t *title) Update(msg tea.Msg) tea.Cmd {
	if _, clicked := msg.(tea.MouseClickMsg); tui.Chosen(msg) || clicked {
		return tea.Batch(t.session.Pop(), t.session.Open(toName{}))
	} else if tui.Pressed(msg) == "esc" {
		return t.session.Pop()
	}
	return nil
}

func (t *title) Chrome() tui.Chrome {
	return tui.Chrome{
		Title: words.Verbatim(t.sign.title),
		Keys:  []tui.Key{{Name: "enter", Does: "play"}, {Name: "ctrl+c", Does: "leave"}},
		Back:  "arcade",
	}
}

func (t *title) Draw(c term.Canvas) {
	if t.sign.welcome() != "" {
		(&greeting{t.sign}).Draw(tui.Rows(c, 0, c.H-1))
		c.Center(c.H-1, c.Sayf("  %s  ", pressEnter), tui.Selected)
		return
	}
	scale := max(min(c.W/40, c.H/10, 4), 1)
	logo, posters := max(3*scale-1, 5), 2*max(scale, 2)
	if scale == 3 {
		posters = 4
	}
	page := tui.Starry(c, c.W, logo+posters+7)
	tui.Logo(tui.Rows(page, 0, logo))
	page.Center(logo+1, c.Say("The match-3 arcade in your terminal"), tui.Plain)
	width := 4*posters + 3
	shown := t.session.Cabinets()[:min(c.W/width, len(t.session.Cabinets()))]
	for i, cab := range shown {
		cab.Poster.Draw(
			page.Sub(term.Rect{X: (c.W-width*len(shown))/2 + i*width, Y: logo + 3, W: width, H: posters}),
			cab.Color,
		)
	}
	page.Center(page.H-2, c.Sayf("  %s  ", pressEnter), tui.Selected)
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
