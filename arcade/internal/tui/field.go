package tui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gemfall/arcade/internal/term"
)

// field is one line of typing. Bubbles' text input is not used because it
// renders to strings, and its Ctrl+V would read the server's clipboard.
type field struct {
	text  string
	limit int // in characters
	// suggested text is replaced by the first thing typed.
	suggested bool
}

// update reports whether the message was typing.
func (f *field) update(msg tea.Msg) bool {
	typed := ""
	switch msg := msg.(type) {
	case tea.PasteMsg:
		typed = strings.Join(strings.Fields(msg.Content), " ")
	case tea.KeyPressMsg:
		typed = msg.Text
	}
	switch key := Pressed(msg); {
	case key == "backspace" || key == "ctrl+h":
		_, size := utf8.DecodeLastRuneInString(f.text)
		f.text = f.text[:len(f.text)-size]
	case key == "ctrl+u":
		f.text = ""
	case key == "ctrl+w":
		f.text = strings.TrimRightFunc(strings.TrimSpace(f.text), func(r rune) bool { return !unicode.IsSpace(r) })
	case typed == "":
		return false
	default:
		if f.suggested {
			f.text = ""
		}
		runes := []rune(f.text + typed)
		f.text = string(runes[:min(len(runes), f.limit)])
	}
	f.suggested = false
	return true
}

func (f *field) draw(c term.Canvas) {
	style := Bright.On(Raised)
	c.Fill(c.Area(), ' ', style)
	c.Set(0, 0, '›', Accent)
	text := f.text
	if over := term.Width(text) - (c.W - 3); over > 0 {
		text = ansi.TruncateLeft(text, over+1, "…")
	}
	if f.suggested {
		style.Attr |= term.Underline
	}
	c.Set(c.Text(2, 0, text, style), 0, ' ', Selected)
}
