package rooms

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

func optionLabel(match *cabinet.Match) words.Text {
	if match.HasLevels() {
		return "Level"
	}
	return "Set-up"
}

// stepOption goes round the options that a host may choose.
func stepOption(match *cabinet.Match, host cabinet.Progress, option, by int) int {
	open, _ := match.Choices(host)
	at, found := slices.BinarySearch(open, option)
	if !found && by > 0 { // an earlier host chose it
		at--
	}
	return open[tui.Cycle(at, by, len(open))]
}

// drawPreview pictures an option of a room, which keeps the levels that it was opened with through a reload.
func drawPreview(c term.Canvas, cab *tui.Cabinet, match *cabinet.Match, option int) {
	if match.HasLevels() {
		var err error
		if option, err = cab.Match.FindLevel(match.Options[option].Level); err != nil {
			return
		}
	}
	cab.Preview(c, option)
}

// teamRecord says how those in a room have done on its level, if they have won it together.
func teamRecord(progress cabinet.Progress, room lobby.View) words.Text {
	var members []who.Contestant
	for _, seat := range room.Seats {
		members = append(members, seat.Contestant)
	}
	best, won := progress.With(who.TeamOf(members)).Best(room.Cabinet.Match.Options[room.Option].Board)
	if !won {
		return ""
	}
	return words.Format("This team's best: %s %d", words.StarRating(best.Stars), best.Points)
}

// levelList lets a host choose among the levels that they have reached.
type levelList struct {
	session *Pages
	cab     *tui.Cabinet
	match   *cabinet.Match
	open    []int
	items   []tui.Item
	menu    tui.Menu
}

func (s *Pages) pickLevel(cab *tui.Cabinet, match *cabinet.Match, current int, pick func(option int) error) tea.Cmd {
	progress := s.Progress()
	l := &levelList{session: s, cab: cab, match: match}
	l.open, _ = match.Choices(progress)
	l.menu.Cursor = max(slices.Index(l.open, current), 0)
	for _, option := range l.open {
		item := tui.Item{Label: match.Options[option].Name, Do: func() tea.Cmd {
			s.Failed(pick(option))
			return s.Close(l)
		}}
		if best, won := progress.Best(match.Options[option].Board); won {
			item.Value = words.Verbatim(words.StarRating(best.Stars))
		}
		l.items = append(l.items, item)
	}
	return s.Push(l)
}

func (l *levelList) Update(msg tea.Msg) tea.Cmd {
	if tui.Pressed(msg) == tui.LeaderboardKey.Name {
		return l.session.Open(tui.ToBoard{Name: l.match.Options[l.open[l.menu.Cursor]].Board})
	}
	return l.menu.Update(msg, l.items)
}

func (l *levelList) Chrome() tui.Chrome {
	return tui.Chrome{
		Title:   words.Format("%s: choose a level", l.cab.Title),
		Cabinet: l.cab,
		Keys:    append(slices.Clip(tui.MenuKeys), tui.LeaderboardKey),
	}
}

func (l *levelList) Draw(c term.Canvas) {
	const listWidth = 36
	page := tui.Starry(c, 100, 28)
	if l.cab.Preview != nil && page.W >= twoColumnWidth {
		drawPreview(tui.Columns(page, listWidth+1, page.W-listWidth-1), l.cab, l.match, l.open[l.menu.Cursor])
		page = tui.Columns(page, 0, listWidth)
	}
	title := words.Format("Reached: %d of %d", len(l.open), len(l.match.Options))
	l.menu.Draw(tui.ListCard(forFingers(page), title, l.cab.Color), l.items)
}
