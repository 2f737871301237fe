package rooms

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
)

const lobbyWidth = 76

// roomList lists the rooms to join and the games to watch.
type roomList struct {
	session *Pages
	menu    tui.Menu
	items   []tui.Item
	entries []Entry
}

// Entry is a room or a live game in a list.
type Entry struct {
	tui.Item
	// ID stays the same while the list changes.
	ID string
	// Report complains of its name.
	Report func() error
}

// Entries lists the rooms to join and the games to watch, for a list of some width.
func (s *Pages) Entries(width int) (entries []Entry) {
	columns := func(cab *tui.Cabinet, setUp words.Text, seats string, action words.Text) words.Text {
		if width < lobbyWidth {
			return words.Verbatim(fmt.Sprintf("%s %3s %s", term.Fit(s.Say(cab.Title), 8), seats, s.rightColumn(action)))
		}
		game := s.column(cab.Title, 13) + " " + s.column(setUp, 18)
		return words.Verbatim(fmt.Sprintf("%s %3s %s", game, seats, s.rightColumn(action)))
	}
	hosts := map[string]bool{}
	for _, room := range s.hall.Rooms.Listed() {
		cab := s.Cabinet(room.Game)
		action := map[string]words.Text{"open": "join", "full": "full", "playing": "watch"}[room.State]
		item := tui.Item{
			Label: roomName(room.Name, room.Quick),
			Value: columns(cab, room.Map, fmt.Sprintf("%d/%d", room.Players, room.Seats), action),
			Color: cab.Color,
			Do:    func() tea.Cmd { return s.Open(tui.ToRoom{Code: room.Code}) },
		}
		if room.State == "playing" {
			item.Do = func() tea.Cmd { return s.games.Watch(room.Host) }
		}
		hosts[room.Host] = true
		entries = append(
			entries,
			Entry{item, room.Code, func() error { return s.hall.Reports.ReportRoom(room.Code, lobby.ChatLine{}) }},
		)
	}
	isHost := func(label string) bool { return hosts[strings.TrimSuffix(label, cabinet.BotMark)] }
	for _, game := range s.hall.Overview().Games {
		if slices.ContainsFunc(game.Players, isHost) || game.Watch == s.Progress().Name() {
			continue
		}
		cab := s.Cabinet(game.Game)
		between := " v "
		if cab.Rules.Team {
			between = " + "
		}
		item := tui.Item{
			Label: words.Verbatim(strings.Join(game.Players, between)),
			Value: columns(cab, game.Title, "", "watch"),
			Color: cab.Color,
			Do:    func() tea.Cmd { return s.games.Watch(game.Watch) },
		}
		entries = append(
			entries,
			Entry{item, game.Watch, func() error { return s.hall.Reports.ReportName(game.Watch) }},
		)
	}
	return entries
}

func (s *Pages) rightColumn(action words.Text) string {
	const width = 5
	return strings.Repeat(" ", max(width-term.Width(s.Say(action)), 0)) + s.Say(action)
}

// column fits a text to so many cells, which in some scripts are not its letters.
func (s *Pages) column(text words.Text, width int) string {
	fitted := term.Fit(s.Say(text), width)
	return fitted + strings.Repeat(" ", width-term.Width(fitted))
}

func (l *roomList) load() {
	under := ""
	if l.menu.Cursor < len(l.entries) {
		under = l.entries[l.menu.Cursor].ID
	}
	l.entries, l.items = l.session.Entries(l.session.Area().W), nil
	for i, entry := range l.entries {
		l.items = append(l.items, entry.Item)
		if entry.ID == under {
			l.menu.Cursor = i
		}
	}
}

// raceCodeLength tells a race's code from a room's, which is longer.
const raceCodeLength = 6

// AskForCode takes the code that a friend sent, of a room or of a race.
func (s *Pages) AskForCode() tea.Cmd {
	return s.Push(&tui.Prompt{
		Title: "Type a code",
		Text:  "The code of a room, a race or a slow game:",
		Field: tui.NewField(20, ""),
		Submit: func(code string) tea.Cmd {
			switch len(keys.CleanCode(code)) {
			case 0:
				return s.Report(words.Error("type the code that your friend sent"))
			case raceCodeLength:
				return tea.Batch(s.Pop(), s.Open(tui.ToRace{Code: code}))
			}
			return tea.Batch(s.Pop(), s.Open(tui.ToRoom{Code: code}))
		},
	})
}

func (l *roomList) Update(msg tea.Msg) tea.Cmd {
	s := l.session
	_, resized := msg.(tea.WindowSizeMsg)
	switch key := tui.Pressed(msg); {
	case msg == tui.Shown{} || msg == tui.Changed{} || resized:
		l.load()
	case key == tui.ReportKey.Name && l.menu.Cursor < len(l.entries):
		return s.Complain(l.entries[l.menu.Cursor].Report)
	case key == "n":
		return s.Open(tui.ToRoomForm{})
	case key == "#":
		return s.AskForCode()
	case l.menu.LeavesByTop(msg):
		return s.KeyMenu()
	}
	return l.menu.Update(msg, l.items)
}

func (l *roomList) Chrome() tui.Chrome {
	keys := []tui.Key{
		{Name: "enter", Does: "go in"},
		{Name: "n", Does: "new"},
		{Name: "#", Does: "code"},
		{Name: tui.UpDown, Does: "move"},
		tui.ReportKey,
	}
	if len(l.items) == 0 {
		keys = keys[1:3]
	}
	return tui.Chrome{Title: "Rooms", Live: true, Keys: keys}
}

func (l *roomList) Draw(c term.Canvas) {
	inside := tui.ListCard(tui.Starry(c, lobbyWidth, 32), "Rooms and live games", tui.Line)
	if len(l.items) == 0 {
		tui.Empty(inside, "All is quiet", "Open a new room for friends or bots, or type a code that a friend sent you.")
	}
	l.menu.Draw(inside, l.items)
}

func roomName(name string, quick bool) words.Text {
	if quick {
		return "Quick match"
	}
	return words.Verbatim(name)
}
