package usertext

import (
	"strings"
	"testing"
	"unicode"
)

var operatorFiles = []string{"Be kind.\r\n\tNo spoilers\r", "\ufeff# list\nheck\n*darn*", "\xff\xfeh\x00i\x00", "a\x1b[2J", "\u202e", "*\n", "caf\xe9"}

func FuzzWelcome(f *testing.F) {
	for _, text := range operatorFiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		welcome, err := ReadWelcome(strings.NewReader(text))
		if err != nil {
			welcome = err.Error()
		}
		if flat := strings.ReplaceAll(welcome, "\n", ""); has(flat, unicode.Cc) || has(flat, unicode.Bidi_Control) {
			t.Errorf("%+q can command a terminal", welcome)
		}
	})
}

func FuzzWords(f *testing.F) {
	for _, text := range operatorFiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words, err := ReadWords(strings.NewReader(text))
		if err != nil {
			return
		}
		if words.Check("") != nil {
			t.Errorf("%+q refuses an empty line", words)
		}
		if plain, _ := readText(strings.NewReader(text)); len(words) > 0 && words.Check(plain) == nil {
			t.Errorf("%+q lets its own file pass", words)
		}
	})
}
