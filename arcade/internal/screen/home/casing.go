package home

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// casing is the size of a cabinet on the home screen. From the top it has a
// lit marquee, a screen with the poster, a control panel and a foot.
type casing struct {
	w, h   int
	screen term.Rect
}

var (
	// casings start with the largest. Those without sides show as much of the poster as they can.
	casings = [...]casing{
		{36, 15, term.Rect{X: 1, Y: 2, W: 34, H: 10}}, {31, 13, term.Rect{Y: 2, W: 31, H: 8}},
		{18, 7, term.Rect{X: 1, Y: 1, W: 16, H: 4}}, {15, 6, term.Rect{Y: 1, W: 15, H: 4}},
	}
)

// largestCasing returns the size at which n stand side by side in an area, if they can.
func largestCasing(n, width, height int) (casing, bool) {
	for _, size := range casings {
		if n*(size.w+1)-1 <= width && size.h <= height {
			return size, true
		}
	}
	return casing{}, false
}

// stand places n in a row from column 0, with gaps as wide as look well.
func (k casing) stand(n, width int) (places []term.Rect) {
	pitch := min((width+1)/n, k.w+3)
	for i := range n {
		places = append(places, term.Rect{X: i * pitch, W: k.w, H: k.h})
	}
	return places
}

// drawPoster fills c with a cabinet's screen. A poster is 16 wide, and may lose its last column.
func drawPoster(c term.Canvas, cab *tui.Cabinet) {
	tui.Cached(c, &cab.Poster, func(c term.Canvas) {
		c.Fill(c.Area(), ' ', term.Style{Bg: term.Black})
		if !c.Look().Images() {
			c = tui.Columns(c, 0, (c.W+1)/2*2)
		}
		cab.Poster.Draw(c, cab.Color)
	})
}

// draw builds the cabinet round its screen.
func (k casing) draw(c term.Canvas, cab *tui.Cabinet, title, summary words.Text, chosen bool) {
	drawPoster(c.Sub(k.screen), cab)
	top, panel := k.screen.Y-1, k.screen.Y+k.screen.H
	label := max(k.h-2, panel)
	marquee, body := term.Style{Fg: cab.Color, Bg: tui.Raised}, tui.Plain.On(tui.Raised)
	if chosen {
		title, marquee, body = words.Format("▸%s", title), tui.Selected, tui.Selected
	} else if !tui.Scenic(c.Look()) {
		marquee = term.Fg(cab.Color)
	}
	if tui.Scenic(c.Look()) || chosen && !c.Look().ASCII {
		c.Fill(term.Rect{X: 1, W: k.w - 2, H: top}, '▄', term.Fg(marquee.Bg))
		c.Fill(term.Rect{Y: top, W: k.screen.X, H: panel - top}, ' ', body)
		c.Fill(term.Rect{X: k.w - 1, Y: top, W: k.screen.X, H: panel - top}, ' ', body)
		c.Fill(term.Rect{Y: panel, W: k.w, H: label - panel + 1}, ' ', body)
		c.Fill(term.Rect{X: 1, Y: label + 1, W: k.w - 2, H: 1}, '▀', term.Fg(tui.Panel))
		c.Fill(term.Rect{Y: top, W: k.w, H: 1}, ' ', marquee)
	} else { // these looks have no dark grey to build with
		if k.screen.X > 0 {
			c.Box(term.Rect{Y: top, W: k.w, H: k.h - top}, tui.Border)
		} else {
			c.Fill(term.Rect{Y: top, W: k.w, H: 1}, '─', tui.Border)
		}
		title, body = words.Format(" %s ", title), tui.Plain
	}
	if chosen {
		c.Focus(k.w/2, top)
	}
	c.Center(top, term.Fit(c.Say(title), k.w), marquee.Bold())
	c.Sub(c.Area().Inset(k.screen.X, 0)).Center(label, term.Fit(c.Say(summary), k.w-2*k.screen.X), body)
	if panel < k.h-2 {
		drawControls(tui.Rows(c, panel, 2), body.Fg, cab.Color, chosen)
	}
}

// drawControls puts a joystick and two buttons at the sides of a panel.
func drawControls(c term.Canvas, stick, button term.Color, lit bool) {
	if lit {
		button = stick
	}
	c.Set(4, 0, '●', term.Fg(button))
	c.Set(4, 1, '┴', term.Fg(stick))
	c.Text(c.W-7, 1, "● ●", term.Fg(button))
}
