package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/words"
)

// The names of the arrow keys in a footer.
const (
	Arrows    = "arrows"
	UpDown    = "↑↓"
	LeftRight = "←→"
)

// The keys that mean the same in every cabinet that has them.
var (
	HintKey        = Key{"t", "hint"}
	LeaderboardKey = Key{"b", "leaders"}
	LikeKey        = Key{"+", "like"}
	ReportKey      = Key{"!", "report"}
)

// spelled gives a key's name for a terminal that has no arrows to show.
var spelled = map[string]words.Text{UpDown: "up/down", LeftRight: "left/right", "→": "right"}

// Pressed names the key of a message, as in "a", "enter", "space" or
// "shift+up", or returns "" for any other message. Letters are lower case, so
// that Caps Lock changes nothing.
func Pressed(msg tea.Msg) string {
	key, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return ""
	}
	return strings.ToLower(key.String())
}

// Chosen reports whether a message is Enter or Space.
func Chosen(msg tea.Msg) bool {
	key := Pressed(msg)
	return key == "enter" || key == "space"
}

// Direction reads the arrows, hjkl and the mouse wheel.
func Direction(msg tea.Msg) (dx, dy int) {
	key := Pressed(msg)
	if wheel, ok := msg.(tea.MouseWheelMsg); ok {
		key = strings.TrimPrefix(wheel.Button.String(), "wheel")
	}
	switch key {
	case "left", "h":
		return -1, 0
	case "right", "l":
		return 1, 0
	case "up", "k":
		return 0, -1
	case "down", "j":
		return 0, 1
	}
	return 0, 0
}

// KeyNamed is the reverse of [Pressed], for the keys that a footer can show.
func KeyNamed(name string) (tea.KeyPressMsg, bool) {
	switch name {
	case "enter":
		return tea.KeyPressMsg{Code: tea.KeyEnter}, true
	case "esc":
		return tea.KeyPressMsg{Code: tea.KeyEscape}, true
	case "tab":
		return tea.KeyPressMsg{Code: tea.KeyTab}, true
	case "space":
		return tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}, true
	}
	if len(name) != 1 {
		return tea.KeyPressMsg{}, false
	}
	return tea.KeyPressMsg{Code: rune(name[0]), Text: name}, true
}
