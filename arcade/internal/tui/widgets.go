package tui

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// Centered returns a canvas of at most w×h in the middle of c.
func Centered(c term.Canvas, w, h int) term.Canvas { return c.Sub(c.Area().Centered(w, h)) }

// Rows returns h rows of c from row y.
func Rows(c term.Canvas, y, h int) term.Canvas { return c.Sub(term.Rect{Y: y, W: c.W, H: h}) }

// Columns returns w columns of c from column x.
func Columns(c term.Canvas, x, w int) term.Canvas { return c.Sub(term.Rect{X: x, W: w, H: c.H}) }

// Card fills c with a titled box and returns its inside, which has a margin at each side.
func Card(c term.Canvas, title words.Text, border term.Color) term.Canvas {
	return Columns(ListCard(c, title, border), 1, c.W-4)
}

// ListCard is a [Card] without the margins, for rows that fill it from side to side.
func ListCard(c term.Canvas, title words.Text, border term.Color) term.Canvas {
	if c.Look().Page() {
		drawSlab(c, title, border)
		return c.Sub(c.Area().Inset(1, 1))
	}
	c.Fill(c.Area(), ' ', Plain.On(Panel))
	c.Box(c.Area(), term.Style{Fg: border, Bg: Night})
	if title != "" {
		c.Set(2, 0, ' ', Bright)
		c.Set(c.Text(3, 0, term.Fit(c.Say(title), c.W-6), Bright), 0, ' ', Bright)
	}
	return c.Sub(c.Area().Inset(1, 1))
}

// drawSlab is a card on a page, with its title on a tab. What lay under its edge stays in sight, but for text.
func drawSlab(c term.Canvas, title words.Text, border term.Color) {
	c.EraseText()
	c.Fill(c.Area().Inset(1, 1), ' ', Plain.On(Panel))
	c.Plate(c.Area().Box().Inset(0.25, 0.4), term.Plate{Fill: Panel, Edge: border, Hollow: true})
	if text := term.Fit(c.Say(title), c.W-6); text != "" {
		tab := c.Sub(term.Rect{X: 2, W: term.Width(text) + 2, H: 1})
		tab.Plate(tab.Area().Box().Inset(0, 0.04), term.Plate{Fill: border.Mix(Night, 70), Edge: border})
		tab.Center(0, text, Bright)
	}
}

// Meter fills the first row of c with a bar. Any part above nothing shows, and only the whole fills it.
func Meter(c term.Canvas, part, whole int, color term.Color) {
	if c.Look().Page() {
		drawBar(Rows(c, 0, 1), part, whole, color)
		return
	}
	filled := 0
	if part > 0 && whole > 0 {
		filled = min(max(part*c.W/whole, 1), c.W)
	}
	full, empty := '━', '─'
	if c.Look().ASCII {
		full = '='
	}
	c.Fill(term.Rect{W: c.W, H: 1}, empty, Border)
	c.Fill(term.Rect{W: filled, H: 1}, full, term.Fg(color).Bold())
}

func drawBar(c term.Canvas, part, whole int, color term.Color) {
	bar := term.Box{Y: 0.3, W: float32(c.W), H: 0.4}
	c.Fill(c.Area(), ' ', term.Style{})
	c.Plate(bar, term.Plate{Fill: Raised})
	if part > 0 && whole > 0 {
		bar.W = min(max(bar.W*float32(part)/float32(whole), 0.8), bar.W)
		c.Plate(bar, term.Plate{Fill: color})
	}
}

// Button fills the first row of c with the one thing that Enter does.
func Button(c term.Canvas, item Item) {
	if c.Look().Spoken {
		Offer(c, item.Label, item.choose)
		return
	}
	c = Rows(c, 0, 1)
	c.Mark(mainButton{})
	c.Focus(2, 0)
	c.Fill(c.Area(), ' ', Selected)
	c.Set(0, 0, '▸', Selected)
	right := c.W
	if c.Look().Page() { // whose buttons have round ends
		right--
	}
	if label := c.Say(item.Label); term.Width(label)+9 <= c.W && !c.Look().Touch {
		right = c.Right(c.W-1, 0, "enter", Selected)
	}
	c.Text(2, 0, term.Fit(c.Say(item.Label), right-2), Selected.Bold())
	OnClick(c, item.choose)
}

// Pair draws a label at the left of a row and its value at the right.
func Pair(c term.Canvas, y int, label, value words.Text, style term.Style) {
	if c.Look().Spoken {
		Speak(c, words.Format("%s: %s", label, value))
		return
	}
	c.Text(0, y, term.Fit(c.Say(label), c.Right(c.W, y, term.Fit(c.Say(value), c.W-4), style)-1), Dim)
}

// CenterText draws wrapped, centred text from row y and returns the row after it.
func CenterText(c term.Canvas, y int, text words.Text, style term.Style) int {
	return c.CenterParagraph(y, c.Say(text), style)
}

// Empty fills a list that has nothing in it with what would put something there.
func Empty(c term.Canvas, headline, advice words.Text) {
	c = Centered(c, min(c.W, 44), 7)
	c.Center(0, "◇ ◆ ◇", Border)
	CenterText(c, CenterText(c, 2, headline, Bright), advice, Dim)
}
