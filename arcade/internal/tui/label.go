package tui

import "gemfall/arcade/internal/term"

// Backing fills c with a colour that shows over images too, and returns the style for text on it.
func Backing(c term.Canvas, style term.Style) term.Style {
	if !c.Look().Page() {
		c.Fill(c.Area(), ' ', style)
		return style
	}
	c.EraseText()
	c.Plate(c.Area().Box().Inset(0.1, 0.04), term.Plate{Fill: style.Bg})
	return style.On(term.Keep)
}

// Label centres a line on a [Backing] of its own.
func Label(c term.Canvas, y int, text string, style term.Style) {
	width := term.Width(text) + 2
	label := c.Sub(term.Rect{X: (c.W - min(width, c.W)) / 2, Y: y, W: min(width, c.W), H: 1})
	label.Center(0, text, Backing(label, style))
}
