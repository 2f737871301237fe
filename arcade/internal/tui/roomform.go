package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
)

// roomForm asks what kind of room to open.
type roomForm struct {
	session *Session
	games   []*Cabinet
	game    int
	option  int
	listed  bool
	name    field
	menu    Menu
	// previewing is true while the preview has the whole page.
	previewing bool
}

func newRoomForm(s *Session, cab *Cabinet) *roomForm {
	games := slices.DeleteFunc(slices.Clone(s.cabinets), func(c *Cabinet) bool { return c.Match == nil })
	name := s.Player.Name() + "'s room"
	if term.Width(name) > hall.MaxRoomNameWidth {
		name = s.Player.Name()
	}
	return &roomForm{
		session: s, games: games, game: max(slices.Index(games, cab), 0), listed: true,
		name: field{text: name, limit: 4 * hall.MaxRoomNameWidth, suggested: true},
	}
}

func (f *roomForm) items() []Item {
	cab := f.games[f.game]
	return append([]Item{
		{Label: "Open the room", Do: f.create},
		{Label: "Game", Value: cab.Title, Adjust: func(by int) { f.game, f.option = Cycle(f.game, by, len(f.games)), 0 }},
		{Label: "Set-up", Value: cab.Match.Options[f.option].Name, Adjust: f.chooseOption},
		{Label: "Who may join", Value: map[bool]string{true: "anyone", false: "code only"}[f.listed], Adjust: func(int) { f.listed = !f.listed }},
	}, previewItems(f.session, cab, &f.previewing)...)
}

func (f *roomForm) chooseOption(by int) {
	f.option = Cycle(f.option, by, len(f.games[f.game].Match.Options))
}

func (f *roomForm) create() {
	s := f.session
	if !s.Failed(s.Player.CreateRoom(hall.RoomSpec{Name: f.name.text, Cabinet: f.games[f.game].Cabinet, Option: f.option, Listed: f.listed})) {
		s.Replace(newRoom(s))
	}
}

func (f *roomForm) Update(msg tea.Msg) {
	if f.previewing {
		f.previewing = updatePreview(msg, f.chooseOption)
	} else if !f.name.update(msg) {
		f.menu.Update(msg, f.items())
	}
}

func (f *roomForm) Chrome() Chrome {
	if f.previewing {
		return previewChrome("New room", f.games[f.game], true)
	}
	return Chrome{Title: "New room", Typing: true, Keys: []Key{{"enter", "choose"}, {LeftRight, "change"}, {UpDown, "move"}}}
}

func (f *roomForm) Draw(c term.Canvas) {
	cab := f.games[f.game]
	page := starry(c, 78, 20)
	if f.previewing {
		cab.Preview(page, f.option)
		return
	}
	if cab.Preview != nil && page.W >= twoColumnWidth {
		cab.Preview(Columns(page, 42, page.W-42), f.option)
		page = Columns(page, 0, 41)
	}
	inside := Card(Centered(page, dialogWidth, 11), "New room", cab.Color)
	inside.Text(0, 1, "Type to change its name:", Dim)
	f.name.draw(Rows(inside, 2, 1))
	f.menu.Draw(f.session, Rows(inside, 4, inside.H-4), f.items())
}
