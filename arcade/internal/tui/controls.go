package tui

import (
	"cmp"
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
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

// doneByTapping lists what needs no button, since it is done to the thing that a finger is on.
var doneByTapping = []words.Text{"choose", "open", "select"}

// controls describes a frame that has been drawn, so that a phone needs to know no screen.
func (m *Model) controls(c term.Canvas) (controls term.Controls) {
	controls.Download = m.chrome.Download
	_, hasButton := marked[mainButton](c)
	for _, key := range slices.Concat(m.chrome.Keys, m.standardKeys) {
		_, single := KeyNamed(key.Name)
		switch {
		case key.Name == "enter" && hasButton:
		case key.Name == LeftRight:
			controls.Keys = append(controls.Keys, [2]string{"left", "‹"}, [2]string{"right", "›"})
		case single && !slices.Contains(doneByTapping, key.Does):
			controls.Keys = append(controls.Keys, [2]string{key.Name, c.Say(key.Does)})
		}
	}
	for _, mark := range c.Marks() {
		switch mark.Tag.(type) {
		case tracked:
			controls.Boards = append(controls.Boards, mark.Rect)
		case steered:
			controls.Stick = true
		case button:
			if c.Look().Touch {
				controls.Buttons = append(controls.Buttons, mark.Rect)
			}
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
