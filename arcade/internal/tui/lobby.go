package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
)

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
	wide, _ := s.window.Size()
	for _, room := range s.Hall().Rooms() {
		item := Item{Label: room.Name, Do: func() { s.open("join", room.Code) }}
		action := map[string]string{"open": "join", "full": "full", "playing": "watch"}[room.State]
		if room.State == "playing" {
			item.Do = func() { s.watch(room.Host) }
		}
		game := s.Cabinet(room.Game).Title
		if wide >= 70 {
			game += " · " + room.Map
		}
		item.Value = fmt.Sprintf("%s  %d/%d %5s", game, room.Players, room.Seats, action)
		add(room.Code, item)
	}
	for _, game := range s.Hall().Lobby().Games {
		if s.Cabinet(game.Game).Solo != nil {
			add(game.Watch, Item{Label: strings.Join(game.Players, " v "), Value: game.Title + "  watch", Do: func() { s.watch(game.Watch) }})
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
	return Chrome{Title: "Rooms", Live: true, Keys: []Key{{"n", "new"}, {"c", "code"}, {"enter", "go in"}, {"↑↓", "move"}}}
}

func (l *lobby) Draw(c term.Canvas) {
	inside := ListCard(Centered(c, 76, 32), "Rooms and live games", Line)
	if len(l.items) == 0 {
		Empty(inside, "All is quiet", "Press n to open a room for friends or bots, or c if a friend sent you a code.")
	}
	l.menu.Draw(l.session, inside, l.items)
}

// roomForm asks what kind of room to open.
type roomForm struct {
	session *Session
	games   []*Cabinet
	game    int
	option  int
	listed  bool
	name    field
	menu    Menu
}

func newRoomForm(s *Session, cabinet *Cabinet) *roomForm {
	games := slices.DeleteFunc(slices.Clone(s.cabinets), func(c *Cabinet) bool { return c.Match == nil })
	name := s.Player.Name() + "'s room"
	if term.Width(name) > hall.MaxRoomNameWidth {
		name = s.Player.Name()
	}
	return &roomForm{
		session: s, games: games, game: max(slices.Index(games, cabinet), 0), listed: true,
		name: field{text: name, limit: 4 * hall.MaxRoomNameWidth, suggested: true},
	}
}

func (f *roomForm) items() []Item {
	cabinet := f.games[f.game]
	options := cabinet.Match.Options
	return []Item{
		{Label: "Open the room", Do: f.create},
		{Label: "Game", Value: cabinet.Title, Adjust: func(by int) { f.game, f.option = Cycle(f.game, by, len(f.games)), 0 }},
		{Label: "Set-up", Value: options[f.option].Name, Adjust: func(by int) { f.option = Cycle(f.option, by, len(options)) }},
		{Label: "Who may join", Value: map[bool]string{true: "anyone", false: "code only"}[f.listed], Adjust: func(int) { f.listed = !f.listed }},
	}
}

func (f *roomForm) create() {
	s := f.session
	if !s.Failed(s.Player.CreateRoom(hall.RoomSpec{Name: f.name.text, Cabinet: f.games[f.game].Cabinet, Option: f.option, Listed: f.listed})) {
		s.Replace(newRoom(s))
	}
}

func (f *roomForm) Update(msg tea.Msg) {
	if !f.name.update(msg) {
		f.menu.Update(msg, f.items())
	}
}

func (f *roomForm) Chrome() Chrome {
	return Chrome{Title: "New room", Typing: true, Keys: []Key{{"enter", "choose"}, {"←→", "change"}, {"↑↓", "move"}}}
}

func (f *roomForm) Draw(c term.Canvas) {
	cabinet := f.games[f.game]
	page := Centered(c, 78, 20)
	if cabinet.Preview != nil && page.W >= 76 {
		cabinet.Preview(Columns(page, 42, page.W-42), f.option)
		page = Columns(page, 0, 41)
	}
	inside := Card(Centered(page, dialogWidth, 11), "New room", cabinet.Color)
	inside.Text(0, 1, "Type to change its name:", Dim)
	f.name.draw(Rows(inside, 2, 1))
	f.menu.Draw(f.session, Rows(inside, 4, 4), f.items())
}
