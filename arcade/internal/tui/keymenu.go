package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/words"
)

// KeyMenu opens the top screen's footer as a menu, for a player whose input method swallows
// letters. A screen calls it for an arrow that would leave it by the top.
func (s *Session) KeyMenu(more ...Item) tea.Cmd {
	screen := s.top()
	chrome := screen.Chrome()
	var items []Item
	for _, key := range chrome.Keys {
		if press, single := KeyNamed(key.Name); single && !Chosen(press) {
			items = append(items, Item{
				Label: words.Capital(key.Does),
				Key:   key.Name,
				Value: words.Verbatim(key.Name),
				Do:    func() tea.Cmd { return screen.Update(press) },
			})
		}
	}
	return s.Ask(chrome.Title, "What would you like to do?", slices.Concat(items, more)...)
}

// LeavesByTop reports whether a message is the up arrow, with the cursor on the first row.
func (m *Menu) LeavesByTop(msg tea.Msg) bool { return m.Cursor == 0 && Pressed(msg) == "up" }
