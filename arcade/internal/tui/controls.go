package tui

import (
	"cmp"

	"gemfall/arcade/internal/term"
)

// textField is the mark of a [Field].
type textField struct{}

// appendStandardKeys adds those that every footer has, from the right.
func (s *Session) appendStandardKeys(keys []Key, chrome Chrome) []Key {
	if len(s.stack) > 1 || chrome.Back != "" {
		keys = append(keys, Key{"esc", cmp.Or(chrome.Back, "back")})
	}
	if !chrome.Typing && !chrome.NoHelp {
		keys = append(keys, Key{"?", "help"})
	}
	return keys
}

// controls describes a frame that has been drawn, so that a phone needs to know no screen.
func (m *Model) controls(c term.Canvas) (controls term.Controls) {
	for _, keys := range [...][]Key{m.chrome.Keys, m.standardKeys} {
		for _, key := range keys {
			controls.Keys = append(controls.Keys, [2]string{key.Name, c.Say(key.Does)})
		}
	}
	for _, mark := range c.Marks() {
		switch mark.Tag.(type) {
		case tracked:
			controls.Boards = append(controls.Boards, mark.Rect)
		case textField:
			controls.Fields = append(controls.Fields, mark.Rect)
		}
	}
	for _, screen := range m.session.stack {
		if place, ok := screen.(Place); ok {
			controls.Place = place.Place()
		}
	}
	return controls
}
