package campaign

import "gemfall/arcade/internal/term"

// drawPlate fills c with a style's background, which on a page has round corners and lies over the scenery.
func drawPlate(c term.Canvas, style term.Style) {
	if c.Look().Page() {
		c.EraseText()
		c.Plate(c.Area().Box(), term.Plate{Fill: style.Bg})
		return
	}
	c.Fill(c.Area(), ' ', style)
}

// inkOn is the style for text on a [drawPlate].
func inkOn(c term.Canvas, style term.Style) term.Style {
	if c.Look().Page() {
		style.Bg = term.Keep
	}
	return style
}

// drawTag centres a few words on a plate of their own width.
func drawTag(c term.Canvas, y int, text string, style term.Style) {
	text = term.Fit(text, c.W)
	if text == "" {
		return
	}
	tag := c.Sub(term.Rect{X: (c.W - term.Width(text)) / 2, Y: y, W: term.Width(text), H: 1})
	drawPlate(tag, style)
	tag.Center(0, text, inkOn(c, style))
}
