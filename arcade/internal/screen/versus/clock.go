package versus

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// lastSeconds is when the clock turns red, and how long ahead the frenzy is announced.
const lastSeconds = 10 * engine.Second

// drawClock shows the time left, in large digits if they fit, and the frenzy.
func (s *scene) drawClock(c term.Canvas) {
	now, left := s.stage.Clock(c.Now()), s.stage.TimeLeft(c, s.view.EndsAt)
	color, style := tui.Ink, tui.Accent
	var note string
	switch until := s.view.FrenzyAt - now; {
	case s.view.FrenzyAt == s.view.EndsAt:
	case until <= 0:
		color, note, style = flame, " "+c.Say("FRENZY ×2")+" ", badge(flame)
	case until <= lastSeconds:
		note = c.Sayf("Frenzy in %d", tui.WholeSeconds(until))
	}
	if s.view.EndsAt-now <= lastSeconds {
		color = tui.Red
	}
	if c.Look().Images() && c.H > tui.BannerHeight && c.H < clockHeight+flightsKept {
		c = tui.Centered(c, c.W, tui.BannerHeight+1)
	}
	if c.W < term.Width(note) { // among four boards on a phone
		c.Center(0, left, term.Fg(color).Bold())
		if now >= s.view.FrenzyAt {
			drawBadge(tui.Centered(tui.Rows(c, 1, 1), 4, 1), "×2", flame)
		}
		return
	}
	if c.H <= tui.BannerHeight {
		if c.H == tui.BannerHeight {
			tui.Banner(c, words.Verbatim(left), color)
		} else {
			c.Center(0, left, term.Fg(color).Bold())
		}
		c.Right(c.W, (c.H-1)/2, note, style)
		return
	}
	if c.H >= clockHeight+flightsKept {
		c = tui.Centered(c, min(c.W-1, 31), clockHeight+flightsKept)
		s.drawAttacks(tui.Rows(c, clockHeight, flightsKept))
	}
	tui.Banner(tui.Rows(c, 0, tui.BannerHeight), words.Verbatim(left), color)
	c.Center(tui.BannerHeight, note, style)
}

// drawAttacks lists who last sent how many stones to whom.
func (s *scene) drawAttacks(c term.Canvas) {
	width := (c.W - len(" 00> ")) / 2
	for y, f := range s.flights {
		from, to := &s.panes[f.From], &s.panes[f.To]
		c.Right(width, y, tui.FitName(from.name, width), term.Fg(from.color))
		c.Right(c.W-width-1, y, strconv.Itoa(f.Sent)+"▸", tui.Plain)
		c.Text(c.W-width, y, tui.FitName(to.name, width), term.Fg(to.color))
	}
}
