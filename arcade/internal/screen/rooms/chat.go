package rooms

import (
	"maps"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

// chat is the talk of a room, and the line being typed.
type chat struct {
	session *Pages
	line    tui.Field
	typing  bool
	silent  map[who.Player]bool
}

func (t *chat) loadBlocked() tea.Cmd {
	t.silent = maps.Clone(t.session.muted)
	for _, person := range t.session.hall.Friends.Blocked() {
		t.silent[person.Player] = true
	}
	return nil
}

func (t *chat) begin() tea.Cmd {
	t.typing = !t.session.Failed(t.session.hall.Rooms.MayChat())
	return nil
}

func newChatLine() tui.Field { return tui.NewField(usertext.MaxLineLength, "") }

func (t *chat) update(msg tea.Msg) {
	switch key := tui.Pressed(msg); {
	case t.line.Update(msg):
	case key == "esc":
		t.typing = false
	case key == "enter" && !t.session.Failed(t.session.hall.Rooms.Say(t.line.Text())):
		t.line, t.typing = newChatLine(), false
	}
}

func (t *chat) draw(c term.Canvas, said []lobby.ChatLine) {
	inside := tui.Card(c, "Chat", tui.Line)
	bottom := inside.H - 1
	switch err := t.session.hall.Rooms.MayChat(); {
	case t.typing:
		t.line.Draw(tui.Rows(inside, bottom, 1))
	case len(said) > 0 && c.H < leastChat:
		bottom++ // the footer has the key
	case err != nil:
		inside.Text(0, bottom, term.Fit(c.Say(words.Sentence(words.Of(err))), inside.W), tui.Dim)
	default:
		inside.Text(0, bottom, c.Say(c.Look().Either("Press / to talk.", "Tap here to talk.")), tui.Dim)
		tui.OnClick(tui.Rows(inside, bottom, 1), t.begin)
	}
	t.drawLines(tui.Rows(inside, 0, bottom), said)
}

// drawLines fills c from the bottom. The newest line keeps its start, and so its speaker, if it is too long.
func (t *chat) drawLines(c term.Canvas, said []lobby.ChatLine) {
	bottom := c.H
	for i := len(said) - 1; i >= 0 && bottom > 0; i-- {
		if t.silent[said[i].Speaker] {
			continue
		}
		// Further lines are indented, so that nobody can fake the start of another's.
		lines := term.Wrap(said[i].From+": "+said[i].Text, c.W-2)
		if bottom == c.H && len(lines) > c.H {
			lines = append(lines[:c.H-1], term.Fit(lines[c.H-1]+"…", c.W-2))
		}
		bottom -= len(lines)
		for y, line := range lines {
			c.Text(2*min(y, 1), bottom+y, line, tui.Plain)
		}
		c.Text(0, bottom, said[i].From+":", tui.Note)
	}
}

// askWhatToReport offers the others' latest lines, and the room's name.
func (t *chat) askWhatToReport(room lobby.View) tea.Cmd {
	const latest = 6
	s := t.session
	var items []tui.Item
	offer := func(label words.Text, line lobby.ChatLine) {
		items = append(items, tui.Item{Label: label, Do: func() tea.Cmd {
			return s.Complain(func() error { return s.hall.Reports.ReportRoom(room.Code, line) })
		}})
	}
	for _, line := range slices.Backward(room.Chat) {
		if line.Speaker != room.Own().Player && len(items) < latest {
			offer(words.Format("%s: %s", line.From, line.Text), line)
		}
	}
	offer("The room's name", lobby.ChatLine{})
	return s.Ask("Report", "The operators will see it, with the lines before it.", items...)
}
