package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
)

const lobbyWidth = 76

// lobby lists the rooms to join and the games to watch.
type lobby struct {
	session *Session
	menu    Menu
	items   []Item
	ids     []string // of the items, to keep the cursor on one while the list changes
}

func (l *lobby) load() {
	s, under := l.session, ""
	if l.menu.Cursor < len(l.ids) {
		under = l.ids[l.menu.Cursor]
	}
	l.items, l.ids = nil, nil
	add := func(id string, item Item) { l.items, l.ids = append(l.items, item), append(l.ids, id) }
	width, _ := s.window.Size()
	columns := func(game, setUp, seats, action string) string {
		if width < lobbyWidth {
			game = game[strings.LastIndexByte(game, ' ')+1:]
			return fmt.Sprintf("%s %3s %5s", game, seats, action)
		}
		return fmt.Sprintf("%-13s %-18s %3s %5s", game, term.Fit(setUp, 18), seats, action)
	}
	for _, room := range s.Hall().Rooms() {
		cab := s.Cabinet(room.Game)
		item := Item{Label: room.Name, Color: cab.Color, Do: func() { s.open("join", room.Code) }}
		action := map[string]string{"open": "join", "full": "full", "playing": "watch"}[room.State]
		if room.State == "playing" {
			item.Do = func() { s.watch(room.Host) }
		}
		item.Value = columns(cab.Title, room.Map, fmt.Sprintf("%d/%d", room.Players, room.Seats), action)
		add(room.Code, item)
	}
	for _, game := range s.Hall().Lobby().Games {
		if cab := s.Cabinet(game.Game); cab.Solo != nil {
			add(game.Watch, Item{
				Label: strings.Join(game.Players, " v "), Color: cab.Color,
				Value: columns(cab.Title, game.Title, "", "watch"), Do: func() { s.watch(game.Watch) },
			})
		}
	}
	if i := slices.Index(l.ids, under); i >= 0 {
		l.menu.Cursor = i
	}
}

func (l *lobby) Update(msg tea.Msg) {
	s := l.session
	switch key := Pressed(msg); {
	case msg == Shown{} || msg == Changed{}:
		l.load()
	case key == "n" && s.Player.Name() == "":
		s.Push(newWelcome(s, []string{}))
	case key == "n":
		s.Push(newRoomForm(s, nil))
	case key == "c":
		s.Push(&prompt{session: s, title: "Join a room", text: "Type the room's code:", field: field{limit: 20}, submit: func(code string) {
			s.Pop()
			s.open("join", code)
		}})
	default:
		l.menu.Update(msg, l.items)
	}
}

func (l *lobby) Chrome() Chrome {
	keys := []Key{{"enter", "go in"}, {"n", "new"}, {"c", "code"}, {UpDown, "move"}}
	if len(l.items) == 0 {
		keys = keys[1:3]
	}
	return Chrome{Title: "Rooms", Live: true, Keys: keys}
}

func (l *lobby) Draw(c term.Canvas) {
	inside := ListCard(starry(c, lobbyWidth, 32), "Rooms and live games", Line)
	if len(l.items) == 0 {
		Empty(inside, "All is quiet", "Press n to open a room for friends or bots, or c if a friend sent you a code.")
	}
	l.menu.Draw(l.session, inside, l.items)
}
