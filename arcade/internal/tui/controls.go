package tui

import (
	"cmp"

	"gemfall/arcade/internal/term"
)

// textField is the mark of a [Field].
type textField struct{}

// standardKeys are those that the footer adds to a screen's own, from the right.
func (s *Session) standardKeys(chrome Chrome) (keys []Key) {
	if len(s.stack) > 1 || chrome.Back != "" {
		keys = append(keys, Key{"esc", cmp.Or(chrome.Back, "back")})
	}
	if !chrome.Typing && !chrome.NoHelp {
		keys = append(keys, Key{"?", "help"})
	}
	return keys
}

// controls describes a frame that has been drawn, so that a phone needs to know no screen.
func (s *Session) controls(c term.Canvas, chrome Chrome) (controls term.Controls) {
	for _, keys := range [...][]Key{chrome.Keys, s.standardKeys(chrome)} {
		for _, key := range keys {
			controls.Keys = append(controls.Keys, [2]string{key.Name, key.Does})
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
	for _, screen := range s.stack {
		if place, ok := screen.(Place); ok {
			controls.Place = place.Place()
		}
	}
	return controls
}
