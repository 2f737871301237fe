package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
	"gemfall/engine"
)

// leastChat is the height of a chat card that shows a few lines.
const leastChat = 6

// room is where players wait, talk and get ready between matches.
type room struct {
	session  *Session
	view     hall.RoomView
	cab      *Cabinet
	entered  *hall.Game // the last match that was opened from here
	strength engine.Strength
	menu     Menu
	chat     chat
	// previewing is true while the preview has the whole page.
	previewing bool
}

func newRoom(s *Session) *room {
	return &room{session: s, strength: engine.Medium, chat: chat{session: s, line: field{limit: hall.MaxChatLength}}}
}

func (r *room) refresh() {
	s := r.session
	view, err := s.Player.Room()
	if err != nil {
		s.Pop()
		s.Failed(err)
		return
	}
	r.view, r.cab = view, s.Cabinet(view.Cabinet.Name)
	if view.Game != nil && view.Game != r.entered {
		r.entered, r.previewing = view.Game, false
		if viewer, err := s.Player.Sit(view.Game); err == nil { // otherwise it has just ended
			s.Ring()
			s.Push(newPlay(s, viewer))
		}
	}
}

func (r *room) summons() bool {
	view, err := r.session.Player.Room()
	return err != nil || view.Game != nil && view.Game != r.entered
}

// deserted is true of a quick match's room that the others have left, since nobody new can join it.
func (r *room) deserted() bool {
	return r.view.Quick && len(r.view.Seats) < r.view.Cabinet.Match.MinSeats
}

func (r *room) items() []Item {
	s, view := r.session, r.view
	own := view.Own()
	ready := Item{Label: "I am ready", Key: "r", Value: "r", Do: func() { s.Failed(s.Player.SetReady(!own.Ready)) }}
	if own.Ready {
		ready.Label = "Wait, I am not ready"
	}
	if r.deserted() {
		return []Item{{Label: "Find another opponent", Do: func() {
			s.Player.LeaveRoom()
			s.seek(r.cab, s.Replace)
		}}}
	}
	items := []Item{ready}
	if choose := r.optionChooser(); choose != nil {
		items = append(items, Item{Label: "Set-up", Value: view.Cabinet.Match.Options[view.Option].Name, Adjust: choose})
	}
	items = append(items, previewItems(s, r.cab, &r.previewing)...)
	if own.Host && len(view.Seats) < view.Cabinet.Match.MaxSeats {
		items = append(items, Item{
			Label: "Add a bot", Value: r.strength.String(), Key: "b", Do: func() { s.Failed(s.Player.AddBot(r.strength)) },
			Adjust: func(by int) { r.strength = engine.Strength(Cycle(int(r.strength), by, int(engine.Hard)+1)) },
		})
	}
	if own.Host && len(view.Seats) > 1 {
		items = append(items, Item{Label: "Remove someone", Key: "x", Value: "x", Do: r.askWhomToRemove})
	}
	return items
}

// optionChooser returns what steps through the set-ups, or nil if this player has no choice.
func (r *room) optionChooser() func(by int) {
	s, options := r.session, len(r.view.Cabinet.Match.Options)
	if !r.view.Own().Host || options < 2 {
		return nil
	}
	return func(by int) { s.Failed(s.Player.SetOption(Cycle(r.view.Option, by, options))) }
}

func (r *room) others() []hall.SeatView {
	return slices.DeleteFunc(slices.Clone(r.view.Seats), func(seat hall.SeatView) bool { return seat.You })
}

// choose opens a dialog about the others in the room.
func (r *room) choose(title, text string, answer func(hall.SeatView) Item) {
	var answers []Item
	for _, seat := range r.others() {
		answers = append(answers, answer(seat))
	}
	r.session.Ask(title, text, append(answers, Item{Label: "Nobody"})...)
}

func (r *room) askWhomToRemove() {
	s := r.session
	r.choose("Remove someone", "A person who is removed cannot come back to this room.", func(seat hall.SeatView) Item {
		return Item{Label: seat.Label(), Do: func() { s.Failed(s.Player.Remove(seat)) }}
	})
}

func (r *room) askWhomToMute() {
	s := r.session
	r.choose("Mute", "You will not see what they say for the rest of this visit.", func(seat hall.SeatView) Item {
		item := Item{Label: seat.Label(), Do: func() { r.chat.toggleMute(seat.Identity()) }}
		if s.muted[seat.Identity()] {
			item.Value = "unmute"
		}
		return item
	})
}

func (r *room) Update(msg tea.Msg) {
	s := r.session
	switch key := Pressed(msg); {
	case msg == Shown{} || msg == Changed{}:
		r.refresh()
	case r.previewing:
		r.previewing = updatePreview(msg, r.optionChooser())
	case r.chat.typing:
		r.chat.update(msg)
	case key == "esc":
		s.Player.LeaveRoom()
		s.Pop()
	case key == "t":
		r.chat.typing = !s.Failed(s.Player.MayChat())
	case key == "m":
		r.askWhomToMute()
	default:
		r.menu.Update(msg, r.items())
	}
}

func (r *room) Chrome() Chrome {
	chrome := Chrome{Title: r.cab.Title + ": " + r.view.Name, Cabinet: r.cab, Back: "leave"}
	if r.previewing {
		return previewChrome(chrome.Title, r.cab, r.optionChooser() != nil)
	}
	chrome.Keys = []Key{{"enter", "choose"}, {"t", "chat"}, {"m", "mute"}, {UpDown, "move"}}
	if r.chat.typing {
		chrome.Keys, chrome.Back, chrome.Typing = []Key{{"enter", "send"}}, "cancel", true
	}
	return chrome
}

func (r *room) Draw(c term.Canvas) {
	page := starry(c, 110, 30)
	if r.previewing {
		r.cab.Preview(page, r.view.Option)
		return
	}
	y := r.drawInvitation(page)
	body := Rows(page, y, page.H-y)
	left := body
	if body.W >= twoColumnWidth {
		left = Columns(body, 0, body.W/2+2)
	}
	height := 0
	if !r.chat.typing || left.H >= r.tableHeight()+leastChat { // or else the chat takes its place
		height = r.drawTable(left)
	}
	talk, right := Rows(left, height, left.H-height), Columns(body, left.W, body.W-left.W)
	switch {
	case right.W == 0:
	case r.cab.Preview != nil:
		r.cab.Preview(right, r.view.Option)
	default:
		r.cab.Poster.Draw(talk.Sub(talk.Area().Inset(2, 1)), r.cab.Color)
		talk = right
	}
	r.chat.draw(talk, r.view.Chat)
}

// drawInvitation shows the command that joins the room, and returns the rows that it took.
func (r *room) drawInvitation(c term.Canvas) int {
	const label = "Paste this to a friend: "
	invite := r.session.Hall().Command("join " + r.view.Code)
	switch width := term.Width(invite); {
	case r.view.Quick:
		return 0
	case len(label)+width <= c.W:
		c.Text(c.Text((c.W-len(label)-width)/2, 0, label, Dim), 0, invite, Accent)
		return 1
	case width <= c.W:
		c.Center(0, label, Dim)
		c.Center(1, invite, Accent)
		return 2
	}
	return c.Paragraph(0, invite, Accent)
}

func (r *room) seatRows() int {
	if r.view.Quick {
		return max(len(r.view.Seats), r.view.Cabinet.Match.MinSeats)
	}
	return r.view.Cabinet.Match.MaxSeats
}

// tableHeight is the rows that the seats and the menu need, without figures.
func (r *room) tableHeight() int { return r.seatRows() + len(r.items()) + 3 }

// drawTable shows the seats and the menu at the top of c, and returns the rows that they took.
func (r *room) drawTable(c term.Canvas) int {
	items, match, seats := r.items(), r.view.Cabinet.Match, r.seatRows()
	height, figures := r.tableHeight(), 0
	if c.H >= height+figureRows+leastChat {
		figures = figureRows
	}
	inside := Card(Rows(c, 0, height+figures), match.Options[r.view.Option].Name, r.cab.Color)
	r.drawFigures(Rows(inside, 0, figures), seats)
	r.drawSeats(Rows(inside, figures, seats))
	inside.Center(figures+seats, r.status(), Note)
	r.menu.Blurred = r.chat.typing
	r.menu.Draw(r.session, Rows(inside, figures+seats+1, len(items)), items)
	return height + figures
}

func (r *room) status() string {
	switch view := r.view; {
	case r.deserted():
		return "Your opponent has left"
	case len(view.Seats) < view.Cabinet.Match.MinSeats:
		return "Waiting for a friend or a bot"
	case !view.Own().Ready && !slices.ContainsFunc(r.others(), func(seat hall.SeatView) bool { return !seat.Ready }):
		return "Everyone is waiting for you"
	case view.Draws > 0:
		return cabinet.Count(view.Draws, "draw") + " so far"
	}
	return "Starts when everyone is ready"
}
