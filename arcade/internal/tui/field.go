package tui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// Field is one line of typing, with the keys of a shell. Bubbles' text input is not
// used because it renders to strings, and its Ctrl+V would read the server's clipboard.
type Field struct {
	before, after string // the cursor
	limit         int
	// suggested text is replaced by the first thing typed.
	suggested bool
}

// NewField returns a field of up to limit characters, which holds a suggestion if one is given.
func NewField(limit int, suggestion string) Field {
	return Field{before: suggestion, limit: limit, suggested: suggestion != ""}
}

// Text is what the field holds.
func (f *Field) Text() string { return f.before + f.after }

// Update reports whether the message was typing.
func (f *Field) Update(msg tea.Msg) bool {
	switch key := Pressed(msg); key {
	case "left", "ctrl+b":
		f.back(lastCharacter(f.before))
	case "right", "ctrl+f":
		f.forward(firstCharacter(f.after))
	case "alt+b", "alt+left", "ctrl+left":
		f.back(lastWord(f.before))
	case "alt+f", "alt+right", "ctrl+right":
		f.forward(firstWord(f.after))
	case "home", "ctrl+a":
		f.back(f.before)
	case "end", "ctrl+e":
		f.forward(f.after)
	case "backspace", "ctrl+h", "shift+backspace":
		f.before = strings.TrimSuffix(f.before, lastCharacter(f.before))
	case "delete", "ctrl+d":
		f.after = strings.TrimPrefix(f.after, firstCharacter(f.after))
	case "ctrl+w", "alt+backspace", "ctrl+alt+h", "ctrl+backspace":
		f.before = strings.TrimSuffix(f.before, lastWord(f.before))
	case "alt+d", "alt+delete", "ctrl+delete":
		f.after = strings.TrimPrefix(f.after, firstWord(f.after))
	case "ctrl+u":
		f.before = ""
	case "ctrl+k":
		f.after = ""
	default:
		return f.insert(typed(msg))
	}
	f.suggested = false
	return true
}

func typed(msg tea.Msg) string {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		return strings.Join(strings.Fields(msg.Content), " ")
	case tea.KeyPressMsg:
		if msg.Mod&(tea.ModAlt|tea.ModCtrl) == 0 {
			return msg.Text
		}
	}
	return ""
}

func (f *Field) insert(text string) bool {
	if text == "" {
		return false
	}
	if f.suggested {
		f.before, f.suggested = "", false
	}
	runes := []rune(text)
	f.before += string(runes[:min(len(runes), max(f.limit-utf8.RuneCountInString(f.Text()), 0))])
	return true
}

func (f *Field) back(over string) {
	f.before, f.after = strings.TrimSuffix(f.before, over), over+f.after
}

func (f *Field) forward(over string) {
	f.before, f.after = f.before+over, strings.TrimPrefix(f.after, over)
}

func firstCharacter(s string) string {
	cluster, _ := ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
	return cluster
}

func lastCharacter(s string) (last string) {
	for ; s != ""; s = s[len(last):] {
		last = firstCharacter(s)
	}
	return last
}

func inWord(r rune) bool { return !unicode.IsSpace(r) }

func firstWord(s string) string {
	return s[:len(s)-len(strings.TrimLeftFunc(strings.TrimLeftFunc(s, unicode.IsSpace), inWord))]
}

func lastWord(s string) string {
	return s[len(strings.TrimRightFunc(strings.TrimRightFunc(s, unicode.IsSpace), inWord)):]
}

// Draw fills one row, scrolled so that the cursor shows.
func (f *Field) Draw(c term.Canvas) {
	style := Bright.On(Raised)
	c.Fill(c.Area(), ' ', style)
	c.Mark(textField{})
	if c.Look().Spoken {
		Speak(c, words.Join(" ", "Type it as a line.", f.holds()))
		return
	}
	c.Set(0, 0, '›', Accent)
	before, under := f.before, firstCharacter(f.after+" ")
	if over := term.Width(before+under) - (c.W - 2); over > 0 {
		before = ansi.TruncateLeft(before, over+1, "…")
	}
	if f.suggested {
		style.Attr |= term.Underline
	}
	x := c.Text(2, 0, before, style)
	c.Focus(x, 0)
	c.Text(c.Text(x, 0, under, Selected), 0, strings.TrimPrefix(f.after, under), style)
}

func (f *Field) holds() words.Text {
	if f.Text() == "" {
		return ""
	}
	return words.Format("It is now: %s", f.Text())
}
