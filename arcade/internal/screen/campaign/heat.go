package campaign

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

// heat is how Blitz looks at one multiplier.
type heat struct {
	word  words.Text
	color term.Color
	// place is repainted whole when it changes, so two multipliers share one.
	place *landscape
}

var heats = [rules.MaxMultiplier + 1]heat{
	1: {"Speed", tui.Muted, &storm},
	2: {"Warm", 0xffff5f, &storm},
	3: {"Hot", 0xffaf00, &embers},
	4: {"Scorching", 0xff8700, &embers},
	5: {"ON FIRE!", 0xff5f00, &inferno},
}

// drawHeat shows the multiplier as a word over a bar of five steps and, given the rows, a large figure.
func drawHeat(c term.Canvas, multiplier int) {
	h, figure := heats[multiplier], strconv.Itoa(multiplier)
	drawHeatLabel(tui.Rows(c, 0, 1), multiplier)
	for step := range rules.MaxMultiplier {
		from, to := step*(c.W+1)/rules.MaxMultiplier, (step+1)*(c.W+1)/rules.MaxMultiplier-1
		tui.Meter(c.Sub(term.Rect{X: from, Y: 1, W: to - from, H: 1}), multiplier-step, 1, heats[step+1].color)
	}
	if c.H >= 2+tui.BannerHeight && multiplier > 1 {
		tui.Banner(tui.Rows(c, 2, tui.BannerHeight), words.Verbatim("x"+figure), h.color)
	}
}

// drawHeatLabel fills its row at the top multiplier, which shows without colour too.
func drawHeatLabel(c term.Canvas, multiplier int) {
	h := heats[multiplier]
	style := term.Fg(h.color).Bold()
	if multiplier == rules.MaxMultiplier {
		style = term.Style{Fg: tui.Night, Bg: h.color, Attr: term.Bold}
		c.Fill(c.Area(), ' ', style)
	}
	c.Text(0, 0, c.Say(h.word), style)
	c.Right(c.W, 0, "×"+strconv.Itoa(multiplier), style)
}
