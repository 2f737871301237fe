package term

import (
	"gemfall/arcade/internal/words"
)

// Say returns a text in the reader's language.
func (l Look) Say(text words.Text) string { return l.Language.Say(text) }

// Either returns the words for a keyboard or, where there is none to press, those that name no key.
func (l Look) Either(keys, touch words.Text) words.Text {
	if !l.HasKeys() {
		return touch
	}
	return keys
}

// Say returns a text in the reader's language, to be drawn.
func (c Canvas) Say(text words.Text) string { return c.frame.look.Say(text) }

// Sayf is [Canvas.Say] for a [words.Format].
func (c Canvas) Sayf(format words.Text, args ...any) string {
	return c.Say(words.Format(format, args...))
}
