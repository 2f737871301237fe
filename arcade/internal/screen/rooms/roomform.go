package rooms

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// roomForm asks what kind of room to open.
type roomForm struct {
	session *Pages
	games   []*tui.Cabinet
	game    int
	option  int
	listed  bool
	name    tui.Field
	menu    tui.Menu
	// previewing is true while the preview has the whole page.
	previewing bool
}

func newRoomForm(s *Pages, games []*tui.Cabinet, cab *tui.Cabinet) *roomForm {
	name := s.Say(words.Format("%s's room", s.Progress().Name()))
	if term.Width(name) > lobby.MaxNameWidth {
		name = s.Progress().Name()
	}
	f := &roomForm{session: s, games: games, listed: true, name: tui.NewField(4*lobby.MaxNameWidth, name)}
	f.chooseGame(max(slices.Index(games, cab), 0))
	return f
}

func (f *roomForm) chooseGame(game int) {
	f.game = game
	_, f.option = f.games[game].Match.Choices(f.session.Progress())
}

func (f *roomForm) items() []tui.Item {
	cab := f.games[f.game]
	return append([]tui.Item{
		{Label: "Open the room", Do: f.create},
		{Label: "Game", Value: cab.Title, Adjust: func(by int) tea.Cmd {
			f.chooseGame(tui.Cycle(f.game, by, len(f.games)))
			return nil
		}},
		{Label: optionLabel(cab.Match), Value: cab.Match.Options[f.option].Name, Adjust: f.chooseOption},
		{
			Label: "Who may join",
			Value: map[bool]words.Text{true: "anyone", false: "code only"}[f.listed],
			Adjust: func(int) tea.Cmd {
				f.listed = !f.listed
				return nil
			},
		},
	}, previewItems(f.session, cab, &f.previewing)...)
}

func (f *roomForm) chooseOption(by int) tea.Cmd {
	f.option = stepOption(f.games[f.game].Match, f.session.Progress(), f.option, by)
	return nil
}

func (f *roomForm) create() tea.Cmd {
	s, spec := f.session, lobby.Spec{
		Name:    f.name.Text(),
		Cabinet: f.games[f.game].Cabinet,
		Option:  f.option,
		Listed:  f.listed,
	}
	return s.enterRoom(s.hall.Rooms.Create(spec), s.Replace)
}

func (f *roomForm) Update(msg tea.Msg) (cmd tea.Cmd) {
	// Left and right change a row's choice, and move in the name only on a row that has none.
	key := tui.Pressed(msg)
	adjusts := (key == "left" || key == "right") && f.menu.Cursor > 0
	if f.previewing {
		f.previewing, cmd = updatePreview(msg, f.chooseOption)
	} else if adjusts || !f.name.Update(msg) {
		cmd = f.menu.Update(msg, f.items())
	}
	return cmd
}

func (f *roomForm) Chrome() tui.Chrome {
	if f.previewing {
		return previewChrome("New room", f.games[f.game], true)
	}
	chrome := tui.Chrome{Title: "New room", Typing: true}
	if f.session.Look().HasKeys() {
		chrome.Keys = []tui.Key{
			{Name: "enter", Does: "choose"},
			{Name: tui.LeftRight, Does: "change"},
			{Name: tui.UpDown, Does: "move"},
		}
	}
	return chrome
}

func (f *roomForm) Draw(c term.Canvas) {
	cab := f.games[f.game]
	page := tui.Starry(c, 78, 20)
	if f.previewing {
		cab.Preview(page, f.option)
		return
	}
	if cab.Preview != nil && page.W >= twoColumnWidth {
		cab.Preview(tui.Columns(page, 42, page.W-42), f.option)
		page = tui.Columns(page, 0, 41)
	}
	inside := tui.Card(tui.Centered(page, tui.DialogWidth, 11), "New room", cab.Color)
	inside.Text(0, 1, c.Say("Type to change its name:"), tui.Dim)
	f.name.Draw(tui.Rows(inside, 2, 1))
	f.menu.Draw(tui.Rows(inside, 4, inside.H-4), f.items())
}
