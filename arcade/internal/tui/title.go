package tui

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
)

// title greets someone whom the arcade does not know.
type title struct{ session *Session }

func (t *title) Update(msg tea.Msg) {
	if _, clicked := msg.(tea.MouseClickMsg); Chosen(msg) || clicked {
		t.session.Replace(newWelcome(t.session, nil))
	} else if Pressed(msg) == "esc" {
		t.session.Pop()
	}
}

func (t *title) Chrome() Chrome {
	return Chrome{Title: "Gemfall", Keys: []Key{{"enter", "play"}, {"ctrl+c", "leave"}}, Back: "arcade"}
}

func (t *title) Draw(c term.Canvas) {
	scale := max(min(c.W/40, c.H/10, 4), 1)
	logo, posters := max(3*scale-1, 5), 2*max(scale, 2)
	if scale == 3 {
		posters = 4
	}
	page := starry(c, c.W, logo+posters+7)
	drawLogo(Rows(page, 0, logo))
	page.Center(logo+1, "The match-3 arcade in your terminal", Plain)
	width := 4*posters + 3
	shown := t.session.cabinets[:min(c.W/width, len(t.session.cabinets))]
	for i, cab := range shown {
		cab.Poster.Draw(page.Sub(term.Rect{X: (c.W-width*len(shown))/2 + i*width, Y: logo + 3, W: width, H: posters}), cab.Color)
	}
	page.Center(page.H-2, "  Press Enter to play  ", Selected)
}
