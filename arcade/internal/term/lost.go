package term

import (
	"strings"
	"unicode"
)

// checkText tells [Frame.OnLostText] of a text that runs over its canvas's side, or over other words.
func (c Canvas) checkText(whole, shown Rect, s string) {
	if !strings.ContainsFunc(s, unicode.IsLetter) {
		return
	}
	if shown.W > 0 && shown.W < Width(strings.TrimSpace(s)) || shown.W == 0 && c.clip.W > 0 && whole.X >= 0 {
		c.frame.OnLostText("cut off", s)
		return
	}
	for _, old := range c.frame.row(shown.Y)[shown.X:][:shown.W] {
		if unicode.IsLetter(old.glyph) && !strings.ContainsRune(s, old.glyph) {
			c.frame.OnLostText("drawn over other text", s)
			return
		}
	}
}

// checkRows tells of wrapped text whose last lines fall below its canvas.
func (c Canvas) checkRows(y, rows int, s string) {
	if c.frame.OnLostText != nil && y < c.H && y+rows > c.H {
		c.frame.OnLostText("too tall", s)
	}
}
