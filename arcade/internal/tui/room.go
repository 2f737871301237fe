package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
	"gemfall/engine"
)

// room is where players wait, talk and get ready between matches.
type room struct {
	session  *Session
	view     hall.RoomView
	cabinet  *Cabinet
	entered  *hall.Game // the last match that was opened from here
	strength engine.Strength
	menu     Menu
	chat     chat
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
	r.view, r.cabinet = view, s.Cabinet(view.Cabinet.Name)
	if view.Game != nil && view.Game != r.entered {
		r.entered = view.Game
		if viewer, err := s.Player.Sit(view.Game); err == nil { // otherwise it has just ended
			s.Ring()
			s.Push(newPlay(s, viewer))
		}
	}
}

func (r *room) items() []Item {
	s, view := r.session, r.view
	own := view.Own()
	ready := Item{Label: "I am ready", Key: "r", Do: func() { s.Failed(s.Player.SetReady(!own.Ready)) }}
	if own.Ready {
		ready.Label = "Wait, I am not ready"
	}
	items := []Item{ready}
	if options := view.Cabinet.Match.Options; own.Host && len(options) > 1 {
		items = append(items, Item{Label: "Set-up", Value: options[view.Option].Name, Adjust: func(by int) {
			s.Failed(s.Player.SetOption(Cycle(view.Option, by, len(options))))
		}})
	}
	if own.Host && len(view.Seats) < view.Cabinet.Match.MaxSeats {
		items = append(items, Item{
			Label: "Add a bot", Value: r.strength.String(), Key: "b", Do: func() { s.Failed(s.Player.AddBot(r.strength)) },
			Adjust: func(by int) { r.strength = engine.Strength(Cycle(int(r.strength), by, int(engine.Hard)+1)) },
		})
	}
	if own.Host && len(view.Seats) > 1 {
		items = append(items, Item{Label: "Remove someone", Key: "x", Do: r.askWhomToRemove})
	}
	return items
}

func (r *room) others() []hall.SeatView {
	return slices.DeleteFunc(slices.Clone(r.view.Seats), func(seat hall.SeatView) bool { return seat.You })
}

// choose opens a dialog about the others in the room. The player is not ready
// meanwhile, so that no match starts behind it.
func (r *room) choose(title, text string, answer func(hall.SeatView) Item) {
	r.session.Failed(r.session.Player.SetReady(false))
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
		item := Item{Label: seat.Label(), Do: func() { r.chat.toggleMute(seat.Label()) }}
		if s.muted[seat.Label()] {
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
	chrome := Chrome{Title: r.cabinet.Title + ": " + r.view.Name, Cabinet: r.cabinet, Back: "leave"}
	chrome.Keys = []Key{{"enter", "choose"}, {"t", "chat"}, {"m", "mute"}, {"↑↓", "move"}}
	// While the player is ready a match may start at any moment, and help would hide it.
	chrome.Typing = r.view.Own().Ready
	if r.chat.typing {
		chrome.Keys, chrome.Back, chrome.Typing = []Key{{"enter", "send"}}, "cancel", true
	}
	return chrome
}

func (r *room) Draw(c term.Canvas) {
	page := Centered(c, 100, 26)
	y := 0
	if !r.view.Quick {
		invite := r.session.Hall().Command("join " + r.view.Code)
		if term.Width(invite) > page.W {
			y = page.Paragraph(0, invite, Accent)
		} else {
			page.Center(0, "Paste this to a friend:", Dim)
			page.Center(1, invite, Accent)
			y = 2
		}
	}
	body := Rows(page, y, page.H-y)
	left := body
	if body.W >= 76 {
		left = Columns(body, 0, body.W/2+2)
	}
	items := r.items()
	seats := r.view.Cabinet.Match.MaxSeats
	if r.view.Quick {
		seats = len(r.view.Seats)
	}
	height := seats + len(items) + 4
	inside := Card(Rows(left, 0, height), r.view.Cabinet.Match.Options[r.view.Option].Name, r.cabinet.Color)
	r.drawSeats(Rows(inside, 0, seats))
	inside.Center(seats, r.status(), Note)
	r.menu.Blurred = r.chat.typing
	r.menu.Draw(r.session, Rows(inside, seats+2, len(items)), items)

	talk, right := Rows(left, height, left.H-height), Columns(body, left.W, body.W-left.W)
	switch {
	case right.W == 0:
	case r.cabinet.Preview != nil:
		r.cabinet.Preview(right, r.view.Option)
	default:
		r.cabinet.Poster.Draw(talk.Sub(talk.Area().Inset(2, 1)), r.cabinet.Color)
		talk = right
	}
	r.chat.draw(talk, r.view.Chat)
}

func (r *room) status() string {
	switch view := r.view; {
	case len(view.Seats) < view.Cabinet.Match.MinSeats && view.Quick:
		return "Your opponent has left"
	case len(view.Seats) < view.Cabinet.Match.MinSeats:
		return "Waiting for a friend or a bot"
	case view.Draws > 0:
		return Count(view.Draws, "draw") + " so far"
	}
	return "Starts when everyone is ready"
}

func (r *room) drawSeats(c term.Canvas) {
	for y := range c.H {
		if y >= len(r.view.Seats) {
			c.Text(0, y, "· empty seat", Dim)
			continue
		}
		seat := r.view.Seats[y]
		mark, style, notes := '○', Dim, []string{}
		if seat.Ready {
			mark, style = '●', Good
		}
		for note, applies := range map[string]bool{"host": seat.Host, "away": seat.Away, "ready": seat.Ready && !seat.BuiltIn, seat.Strength.String(): seat.BuiltIn} {
			if applies {
				notes = append(notes, note)
			}
		}
		slices.Sort(notes)
		if seat.Wins > 0 {
			notes = append(notes, fmt.Sprintf("won %d", seat.Wins))
		}
		c.Set(0, y, mark, style)
		name := Plain
		if seat.You {
			name = Bright
		}
		c.Text(2, y, term.Fit(seat.Label(), c.Right(c.W, y, strings.Join(notes, " "), style)-3), name)
	}
}
