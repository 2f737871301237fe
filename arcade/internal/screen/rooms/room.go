package rooms

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// leastChat is the height of a chat card that shows a few lines.
const leastChat = 6

// room is where players wait, talk and get ready between matches.
type room struct {
	session  *Pages
	view     lobby.View
	cab      *tui.Cabinet
	entered  string // the last match that was opened from here
	strength engine.Strength
	menu     tui.Menu
	chat     chat
	// forBot is true of a room that was opened only to hold a match against a bot.
	forBot bool
	// record is how the player stands with the one other person here, if they have met.
	record words.Text
	// previewing is true while the preview has the whole page.
	previewing bool
}

func newRoom(s *Pages) *room {
	return &room{session: s, strength: engine.Medium, chat: chat{session: s, line: newChatLine()}}
}

// refresh reads the room again, and puts a match that has begun on top of everything.
func (r *room) refresh() tea.Cmd {
	s := r.session
	view, err := s.hall.Rooms.Room()
	if s.Failed(err) {
		return s.Close(r)
	}
	if len(view.Seats) == view.Cabinet.Match.MaxSeats && len(r.view.Seats) < len(view.Seats) {
		r.menu.Cursor = 0 // a full room has no more to add, and the row in that place removes
	}
	r.view, r.cab = view, s.Cabinet(view.Cabinet.Name)
	r.record = ""
	if view.Cabinet.Rules.Team {
		r.record = teamRecord(s.Progress(), view)
	} else if others := view.Others(); len(others) == 1 {
		if record, met := s.hall.Friends.Record(others[0].Name, view.Cabinet); met && others[0].BuiltIn == nil {
			r.record = words.Format("Your record: %s", record.Text())
		}
	}
	if view.Game == "" || view.Game == r.entered {
		return nil
	}
	r.entered, r.previewing, r.chat.typing = view.Game, false, false
	viewer, err := s.hall.Sit(view.Game)
	if err != nil {
		return nil // it has just ended
	}
	s.Cue(term.Call)
	s.Uncover(r)
	return s.Push(s.games.Match(viewer, r))
}

// Leave is part of [ingame.Room], as are the next four.
func (r *room) Leave() tea.Cmd {
	r.session.hall.Rooms.Leave()
	return r.session.Close(r)
}

func (r *room) Ready() tea.Cmd { return r.session.Report(r.session.hall.Rooms.SetReady(true)) }

func (r *room) Done() tea.Cmd {
	if r.forBot {
		return r.Leave()
	}
	return nil
}

func (r *room) Waiting() (names []string) {
	for _, seat := range r.view.Others() {
		if seat.Ready && seat.BuiltIn == nil {
			names = append(names, seat.Name)
		}
	}
	return names
}

func (r *room) Climb(rung int) tea.Cmd {
	return tea.Batch(r.Leave(), r.session.playBot(r.cab, r.cab.Match.Rung(rung), r.session.Push))
}

// deserted is true of a quick match's room that the others have left, since nobody new can join it.
func (r *room) deserted() bool {
	return r.view.Quick && len(r.view.Seats) < r.view.Cabinet.Match.MinSeats
}

func (r *room) items() []tui.Item {
	s, view := r.session, r.view
	own := view.Own()
	ready := tui.Item{
		Label: "I am ready",
		Key:   "r",
		Value: "r",
		Do:    func() tea.Cmd { return s.Report(s.hall.Rooms.SetReady(!own.Ready)) },
	}
	if own.Ready {
		ready.Label = "Wait, I am not ready"
	}
	if r.deserted() {
		label := words.Text("Find another opponent")
		if view.Cabinet.Rules.Team {
			label = "Find another partner"
		}
		return []tui.Item{{Label: label, Do: func() tea.Cmd {
			s.hall.Rooms.Leave()
			return s.seek(r.cab, s.Replace)
		}}}
	}
	items := []tui.Item{ready}
	if choose := r.optionChooser(); choose != nil {
		match := view.Cabinet.Match
		item := tui.Item{Label: optionLabel(match), Value: match.Options[view.Option].Name, Adjust: choose}
		if match.HasLevels() {
			item.Do = func() tea.Cmd { return s.pickLevel(r.cab, match, view.Option, s.hall.Rooms.SetOption) }
		}
		items = append(items, item)
	}
	items = append(items, previewItems(s, r.cab, &r.previewing)...)
	if own.Host && len(view.Seats) < view.Cabinet.Match.MaxSeats {
		items = append(items, tui.Item{
			Label: "Add a bot",
			Value: r.cab.PlainBot(r.strength).Grade,
			Key:   "+",
			Do:    func() tea.Cmd { return s.Report(s.hall.Rooms.AddBot(r.cab.PlainBot(r.strength))) },
			Adjust: func(by int) tea.Cmd {
				r.strength = engine.Strength(tui.Cycle(int(r.strength), by, int(engine.Hard)+1))
				return nil
			},
		})
	}
	if len(view.Seats) < view.Cabinet.Match.MaxSeats && !s.Progress().Guest() {
		items = append(
			items,
			tui.Item{Label: "Invite a player", Do: func() tea.Cmd { return s.Open(tui.ToPeople{Pick: r.invite}) }},
		)
	}
	if own.Host && len(view.Seats) > 1 {
		items = append(items, tui.Item{Label: "Remove someone", Do: r.askWhomToRemove})
	}
	return items
}

func (r *room) invite(name string) tea.Cmd {
	s, view := r.session, r.view
	return s.Await(func() error { return s.hall.Friends.Invite(name, view.Cabinet, view.Code) }, func() tea.Cmd {
		s.Notify(words.Format("%s is invited, and will see it when no game is in the way.", name))
		return nil
	})
}

// optionChooser returns what steps through the set-ups, or nil if this player has no choice.
func (r *room) optionChooser() func(by int) tea.Cmd {
	s, match := r.session, r.view.Cabinet.Match
	if !r.view.Own().Host || len(match.Options) < 2 {
		return nil
	}
	return func(by int) tea.Cmd {
		return s.Report(s.hall.Rooms.SetOption(stepOption(match, s.Progress(), r.view.Option, by)))
	}
}

// choose opens a dialog about the others in the room.
func (r *room) choose(title, text words.Text, answer func(lobby.SeatView) tui.Item) tea.Cmd {
	var answers []tui.Item
	for _, seat := range r.view.Others() {
		answers = append(answers, answer(seat))
	}
	return r.session.Ask(title, text, append(answers, tui.Item{Label: "Nobody"})...)
}

func (r *room) askWhomToRemove() tea.Cmd {
	s := r.session
	return r.choose(
		"Remove someone",
		"A person who is removed cannot come back to this room.",
		func(seat lobby.SeatView) tui.Item {
			return tui.Item{
				Label: words.Verbatim(seat.Label()),
				Do:    func() tea.Cmd { return s.Report(s.hall.Rooms.Remove(seat.ID)) },
			}
		},
	)
}

func (r *room) askWhomToBlock() tea.Cmd {
	s := r.session
	return r.choose(
		"Block",
		"You will get no chat, challenges or notices from them.",
		func(seat lobby.SeatView) tui.Item {
			item, change := tui.Item{Label: words.Verbatim(seat.Label())}, s.hall.Friends.Block
			if r.chat.silent[seat.Player] {
				item.Value, change = "unblock", s.hall.Friends.Unblock
			}
			item.Do = func() tea.Cmd {
				if s.Progress().Guest() || seat.Player.Account() == 0 {
					s.muted[seat.Player] = !s.muted[seat.Player]
					return r.chat.loadBlocked()
				}
				return s.Await(func() error { return change(seat.Name) }, r.chat.loadBlocked)
			}
			return item
		},
	)
}

func (r *room) Update(msg tea.Msg) tea.Cmd {
	s := r.session
	switch msg := msg.(type) {
	case tui.Shown:
		r.chat.loadBlocked()
		return r.refresh()
	case notice.RoomChanged, notice.MatchBegun:
		return r.refresh()
	case term.FalseEscape:
		r.chat.typing = true
	case notice.Unseated:
		s.Failed(msg.Why)
		return s.Close(r)
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg:
		return r.input(msg)
	}
	return nil
}

func (r *room) input(msg tea.Msg) (cmd tea.Cmd) {
	s := r.session
	switch key := tui.Pressed(msg); {
	case r.previewing:
		r.previewing, cmd = updatePreview(msg, r.optionChooser())
	case r.chat.typing:
		r.chat.update(msg)
	case key == "esc":
		return r.Leave()
	case key == "/":
		return r.chat.begin()
	case key == "c" && !r.view.Quick:
		return s.Open(tui.ToShare{Screen: "join " + r.view.Code})
	case key == tui.ReportKey.Name:
		return r.chat.askWhatToReport(r.view)
	case key == "m":
		return r.askWhomToBlock()
	case r.menu.LeavesByTop(msg):
		return s.KeyMenu()
	default:
		return r.menu.Update(msg, r.items())
	}
	return cmd
}

func (r *room) Chrome() tui.Chrome {
	name := roomName(r.view.Name, r.view.Quick)
	chrome := tui.Chrome{Title: words.Format("%s: %s", r.cab.Title, name), Cabinet: r.cab, Back: "leave"}
	if r.previewing {
		return previewChrome(chrome.Title, r.cab, r.optionChooser() != nil)
	}
	chrome.Keys = []tui.Key{
		{Name: "enter", Does: "choose"},
		{Name: "/", Does: "chat"},
		{Name: "m", Does: "block"},
		tui.ReportKey,
		{Name: tui.UpDown, Does: "move"},
	}
	if !r.view.Quick {
		chrome.Keys = slices.Insert(chrome.Keys, 2, tui.Key{Name: "c", Does: "share"})
	}
	if r.chat.typing {
		chrome.Keys, chrome.Back, chrome.Typing = []tui.Key{{Name: "enter", Does: "send"}}, "cancel", true
	}
	return chrome
}

func (r *room) Draw(c term.Canvas) {
	page := tui.Starry(c, 110, 30)
	if r.previewing {
		drawPreview(page, r.cab, r.view.Cabinet.Match, r.view.Option)
		return
	}
	y := r.drawInvitation(page)
	body := tui.Rows(page, y, page.H-y)
	left := body
	if body.W >= twoColumnWidth {
		left = tui.Columns(body, 0, body.W/2+2)
	}
	height := 0
	if !r.chat.typing || left.H >= r.tableHeight()+leastChat { // or else the chat takes its place
		height = r.drawTable(left)
	}
	talk, right := tui.Rows(left, height, left.H-height), tui.Columns(body, left.W, body.W-left.W)
	switch {
	case right.W == 0:
	case r.cab.Preview != nil:
		drawPreview(right, r.cab, r.view.Cabinet.Match, r.view.Option)
	default:
		r.cab.Poster.Draw(talk.Sub(talk.Area().Inset(2, 1)), r.cab.Color)
		talk = right
	}
	r.chat.draw(talk, r.view.Chat)
}

// drawInvitation shows the ways to join the room, and returns the rows that it took.
func (r *room) drawInvitation(c term.Canvas) (rows int) {
	if r.view.Quick {
		return 0
	}
	for i, way := range r.session.hall.Ways("join " + r.view.Code) {
		var label words.Text
		switch {
		case i == 0:
			label = "Paste this to a friend: "
		case strings.HasPrefix(way, "http"):
			label = "Or, for a browser: "
		default:
			label = "Or, for a terminal: "
		}
		rows += drawWay(tui.Rows(c, rows, c.H-rows), label, way)
	}
	return rows
}

func drawWay(c term.Canvas, label words.Text, invite string) int {
	switch width := term.Width(invite); {
	case term.Width(c.Say(label))+width <= c.W:
		c.Text(c.Text((c.W-term.Width(c.Say(label))-width)/2, 0, c.Say(label), tui.Dim), 0, invite, tui.Accent)
		return 1
	case width <= c.W:
		c.Center(0, c.Say(label), tui.Dim)
		c.Center(1, invite, tui.Accent)
		return 2
	}
	return c.Paragraph(0, invite, tui.Accent)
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
	inside := tui.Card(tui.Rows(c, 0, height+figures), match.Options[r.view.Option].Name, r.cab.Color)
	r.drawFigures(tui.Rows(inside, 0, figures), seats)
	r.drawSeats(tui.Rows(inside, figures, seats))
	inside.Center(figures+seats, c.Say(r.status()), tui.Note)
	menu := &r.menu
	if r.chat.typing {
		menu = &tui.Menu{Cursor: r.menu.Cursor, Blurred: true}
	}
	menu.Draw(tui.Rows(inside, figures+seats+1, len(items)), items)
	return height + figures
}

func (r *room) status() words.Text {
	switch view := r.view; {
	case r.deserted() && view.Cabinet.Rules.Team:
		return "Your partner has left"
	case r.deserted():
		return "Your opponent has left"
	case len(view.Seats) < view.Cabinet.Match.MinSeats:
		return "Waiting for a friend or a bot"
	case !view.Own().Ready && !slices.ContainsFunc(r.view.Others(), func(seat lobby.SeatView) bool { return !seat.Ready }):
		return "Everyone is waiting for you"
	case r.record != "":
		return r.record
	case view.Draws > 0:
		return words.Plural(view.Draws, "%d draw so far", "%d draws so far")
	}
	return "Starts when everyone is ready"
}
