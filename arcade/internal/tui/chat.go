package tui

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
)

// chat is the talk of a room, and the line being typed.
type chat struct {
	session *Session
	line    field
	typing  bool
}

func (t *chat) update(msg tea.Msg) {
	switch key := Pressed(msg); {
	case t.line.update(msg):
	case key == "esc":
		t.typing = false
	case key == "enter" && !t.session.Failed(t.session.Player.Say(t.line.text)):
		t.line.text, t.typing = "", false
	}
}

func (t *chat) toggleMute(speaker string) {
	if t.session.muted == nil {
		t.session.muted = map[string]bool{}
	}
	t.session.muted[speaker] = !t.session.muted[speaker]
}

func (t *chat) draw(c term.Canvas, said []hall.ChatLine) {
	inside := Card(c, "Chat", Line)
	bottom := inside.H - 1
	switch err := t.session.Player.MayChat(); {
	case t.typing:
		t.line.draw(Rows(inside, bottom, 1))
	case len(said) > 0 && c.H < leastChat:
		bottom++ // the footer has the key
	case err != nil:
		inside.Text(0, bottom, Sentence(err), Dim)
	default:
		inside.Text(0, bottom, "Press t to talk.", Dim)
	}
	t.drawLines(Rows(inside, 0, bottom), said)
}

// drawLines fills c from the bottom. The newest line keeps its start, and so its speaker, if it is too long.
func (t *chat) drawLines(c term.Canvas, said []hall.ChatLine) {
	bottom := c.H
	for i := len(said) - 1; i >= 0 && bottom > 0; i-- {
		if t.session.muted[said[i].Speaker] {
			continue
		}
		// Further lines are indented, so that nobody can fake the start of another's.
		lines := term.Wrap(said[i].From+": "+said[i].Text, c.W-2)
		if bottom == c.H && len(lines) > c.H {
			lines = append(lines[:c.H-1], term.Fit(lines[c.H-1]+"…", c.W-2))
		}
		bottom -= len(lines)
		for y, line := range lines {
			c.Text(2*min(y, 1), bottom+y, line, Plain)
		}
		c.Text(0, bottom, said[i].From+":", Note)
	}
}
