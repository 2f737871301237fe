package rooms

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/screen/ingame"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const lobbyWidth = 76

// roomList lists the rooms to join and the games to watch.
type roomList struct {
	session *Pages
	menu    tui.Menu
	items   []tui.Item
	ids     []string // of the items, to keep the cursor on one while the list changes
}

func (l *roomList) load() {
	s, under := l.session, ""
	if l.menu.Cursor < len(l.ids) {
		under = l.ids[l.menu.Cursor]
	}
	l.items, l.ids = nil, nil
	add := func(id string, item tui.Item) { l.items, l.ids = append(l.items, item), append(l.ids, id) }
	width, listed := s.Area().W, map[string]bool{}
	columns := func(game words.Text, setUp string, seats string, action words.Text) words.Text {
		if width < lobbyWidth {
			game = game[strings.LastIndexByte(game.String(), ' ')+1:]
			return words.Format("%s %3s %5s", game, seats, action)
		}
		return words.Format("%-13s %-18s %3s %5s", game, term.Fit(setUp, 18), seats, action)
	}
	for _, room := range s.visit.Rooms.Listed() {
		cab := s.Cabinet(room.Game)
		item := tui.Item{Label: words.Verbatim(room.Name), Color: cab.Color, Do: func() tea.Cmd { return s.Open(tui.ToRoom{Code: room.Code}) }}
		action := map[string]words.Text{"open": "join", "full": "full", "playing": "watch"}[room.State]
		if room.State == "playing" {
			item.Do = func() tea.Cmd { return s.games.Watch(room.Host) }
		}
		item.Value = columns(cab.Title, room.Map, fmt.Sprintf("%d/%d", room.Players, room.Seats), action)
		listed[room.Host] = true
		add(room.Code, item)
	}
	for _, game := range s.overview().Games {
		if cab := s.Cabinet(game.Game); !slices.ContainsFunc(game.Players, func(name string) bool { return listed[strings.TrimSuffix(name, cabinet.BotMark)] }) {
			add(game.Watch, tui.Item{
				Label: words.Verbatim(strings.Join(game.Players, " v ")), Color: cab.Color,
				Value: columns(cab.Title, game.Title, "", "watch"), Do: func() tea.Cmd { return s.games.Watch(game.Watch) },
			})
		}
	}
	if i := slices.Index(l.ids, under); i >= 0 {
		l.menu.Cursor = i
	}
}

func (l *roomList) Update(msg tea.Msg) tea.Cmd {
	s := l.session
	_, resized := msg.(tea.WindowSizeMsg)
	switch key := tui.Pressed(msg); {
	case msg == tui.Shown{} || msg == tui.Changed{} || resized:
		l.load()
	case key == ingame.ReportKey.Name && l.menu.Cursor < len(l.ids):
		id := l.ids[l.menu.Cursor]
		if slices.ContainsFunc(s.visit.Rooms.Listed(), func(r lobby.RoomInfo) bool { return r.Code == id }) {
			return s.games.Complain(func() error { return s.visit.ReportRoom(id, lobby.ChatLine{}) })
		}
		return s.games.Complain(func() error { return s.visit.ReportName(id) })
	case key == "n":
		return s.Open(tui.ToRoomForm{})
	case key == "c":
		return s.Push(&tui.Prompt{Title: "Join a room", Text: "Type the room's code:", Field: tui.NewField(20, ""), Submit: func(code string) tea.Cmd {
			if strings.TrimSpace(code) == "" {
				return s.Report(words.Error("type the code that your friend sent, or press Esc"))
			}
			return tea.Batch(s.Pop(), s.Open(tui.ToRoom{Code: code}))
		}})
	}
	return l.menu.Update(msg, l.items)
}

func (l *roomList) Chrome() tui.Chrome {
	keys := []tui.Key{{Name: "enter", Does: "go in"}, {Name: "n", Does: "new"}, {Name: "c", Does: "code"}, {Name: tui.UpDown, Does: "move"}, ingame.ReportKey}
	if len(l.items) == 0 {
		keys = keys[1:3]
	}
	return tui.Chrome{Title: "Rooms", Live: true, Keys: keys}
}

func (l *roomList) Draw(c term.Canvas) {
	inside := tui.ListCard(tui.Starry(c, lobbyWidth, 32), "Rooms and live games", tui.Line)
	if len(l.items) == 0 {
		tui.Empty(inside, "All is quiet", "Press n to open a room for friends or bots, or c if a friend sent you a code.")
	}
	l.menu.Draw(inside, l.items)
}
