package tui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"
)

// latinAt gives the Latin letter on the same key, for the layouts that have none.
var latinAt = func() map[rune]rune {
	table := map[rune]rune{}
	for letters, latin := range map[string]string{
		"йцукенгшщзфывапролдячсмить": "qwertyuiopasdfghjklzxcvbnm",
		"іўљњјџ": "soqwjx", // where Ukrainian, Belarusian and Serbian differ
		"ςερτυθιοπασδφγηξκλζχψωβνμ": "wertyuiopasdfghjklzxcvbnm",
		// Hebrew, whose W key is an apostrophe, then Arabic, Persian and Thai.
		"׳קראטוןםפשדגכעיחלךזסבהנמצ": "wertyuiopasdfghjklzxcvbnm",
		"ضصثقفغعهخحشسيبلاتنمئءؤرىة": "qwertyuiopasdfghjklzxcvnm",
		"یظطزذدپ": "dzxcbnm",
		"ๆไ\u0e33พะ\u0e31\u0e35รนยฟหกดเ\u0e49\u0e48าสผปแอ\u0e34\u0e37ท": "qwertyuiopasdfghjklzxcvbnm",
		"'\u3000": "w ",
	} {
		for i, letter := range []rune(letters) {
			table[letter] = rune(latin[i])
		}
	}
	return table
}()

// fold turns the wide letters and digits of an input method into the usual ones.
func fold(text string) string { return width.Fold.String(text) }

func keyOf(r rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: r, Text: string(r)} }

// command reads a key that is no typing by its place on the keyboard.
func (s *Session) command(key tea.KeyPressMsg) tea.KeyPressMsg {
	if key.Text == "" {
		return key
	}
	r, _ := utf8.DecodeRuneInString(key.Text)
	r = unicode.ToLower(cmp.Or(width.LookupRune(r).Folded(), r))
	if i := slices.Index([]rune(`&é"'(§è_çà`), r); i >= 0 && s.azerty() {
		r = rune("1234567890"[i])
	} else if latin, ok := latinAt[r]; ok {
		r = latin
	}
	return keyOf(r)
}

// AZERTY is the value of the keyboard setting for French and Belgian keyboards.
const AZERTY = "azerty"

func (s *Session) azerty() bool { return s.Progress().Settings().Keyboard == AZERTY }

var azerty = strings.NewReplacer("z", "w", "w", "z", "q", "a", "a", "q")

// InPlay turns a key into the one that a [Scene] expects at its place, so that ZQSD steers on AZERTY.
func (s *Session) InPlay(msg tea.Msg) tea.Msg {
	if key := Pressed(msg); len(key) == 1 && s.azerty() {
		return keyOf(rune(azerty.Replace(key)[0]))
	}
	return msg
}

// KeysInPlay names a [Scene]'s keys as the player's keyboard does.
func (s *Session) KeysInPlay(keys []Key) []Key {
	if !s.azerty() {
		return keys
	}
	keys = slices.Clone(keys)
	for i, key := range keys {
		if len(key.Name) == 1 || key.Name == "wasd" {
			keys[i].Name = azerty.Replace(key.Name)
		}
	}
	return keys
}

// strayLimit is how many letters in a row may mean nothing before the player is helped, once.
const strayLimit = 5

// noteStray is told of each key that left the same screen on top.
func (m *Model) noteStray(key string, chrome Chrome) {
	named := func(k Key) bool { return k.Name == key || k.Name == Arrows && strings.ContainsAny(key, "wasdzq") }
	runes := []rune(key)
	switch {
	case m.strays >= strayLimit:
	case len(runes) != 1 || !unicode.IsLetter(runes[0]),
		strings.ContainsAny(key, "hjkl") || slices.ContainsFunc(chrome.Keys, named):
		m.strays = 0
	default:
		m.strays++
		if m.strays == strayLimit {
			m.session.Notify("The arrows and Space work on every keyboard. Settings has AZERTY.")
		}
	}
}
