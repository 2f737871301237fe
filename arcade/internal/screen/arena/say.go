package arena

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

type saying struct {
	text     words.Text
	language *words.Language
	width    int
}

// sayings keeps what has lately been said, since the same remarks are drawn twenty times a second.
var sayings, _ = lru.New[saying, []string](4096) // it fails only for a size of 0

// say returns a text in the reader's language, wrapped to a width. The lines are shared.
func say(c term.Canvas, text words.Text, width int) []string {
	key := saying{text, c.Look().Language, width}
	lines, known := sayings.Get(key)
	if !known {
		lines = term.Wrap(c.Say(text), width)
		sayings.Add(key, lines)
	}
	return lines
}
