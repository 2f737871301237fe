package campaign

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

// A stop on the trail is a plate of this size, inside the cursor's frame.
const stopWidth, stopHeight = 5, 2

// stopHeights zigzag, in quarters of the trail's height, so that ten stops fit a phone.
var stopHeights = [levelsPerPage]int{4, 1, 4, 0, 3, 0, 4, 1, 3, 0}

// stopAt returns the frame round the ith of n stops.
func stopAt(c term.Canvas, i, n int) term.Rect {
	r := term.Rect{W: stopWidth + 2, H: stopHeight + 2}
	r.X = (c.W - r.W) * (2*i + levelsPerPage - n) / (2 * (levelsPerPage - 1))
	r.Y = (c.H - r.H) * stopHeights[i] / 4
	return r
}

func (m *levelMap) drawTrail(c term.Canvas, w world) {
	p := m.pages[m.pageIndex()]
	n := p.end - p.first
	for i := 1; i < n; i++ {
		drawPath(c, stopAt(c, i-1, n), stopAt(c, i, n), m.trail[p.first+i].State != campaign.Locked)
	}
	for i := range n {
		level := p.first + i
		stop := c.Sub(stopAt(c, i, n))
		drawStop(stop, m.trail[level], w.tint)
		tui.OnClick(stop, func() tea.Cmd {
			if m.cursor == level {
				return m.play()
			}
			m.moveTo(level)
			return nil
		})
	}
	cursor := c.Sub(stopAt(c, m.cursor-p.first, n))
	cursor.Box(cursor.Area(), tui.Accent.On(tui.Night))
	cursor.Set(cursor.W/2, 0, '▼', tui.Accent)
	cursor.Focus(cursor.W/2, 1)
	for i := range n {
		stop := c.Sub(stopAt(c, i, n))
		if tag, style := difficultyOf(m.levels[p.first+i]); tag != "" {
			foot := stop.Sub(term.Rect{X: 1, Y: stop.H - 1, W: stopWidth, H: 1})
			foot.Fill(foot.Area(), ' ', style)
			foot.Center(0, c.Say(tag), style)
		}
		m.drawFollowedAt(stop, p.first+i)
	}
}

// difficultyOf returns the tag of a boss or a hard level, in at most [stopWidth] cells.
func difficultyOf(level rules.Level) (words.Text, term.Style) {
	switch {
	case level.Boss != nil:
		return "BOSS!", term.Style{Fg: tui.Night, Bg: tui.Violet, Attr: term.Bold}
	case level.Hard:
		return "HARD!", tui.Alarm.Bold()
	}
	return "", term.Style{}
}

// drawPath joins two stops: solid where the player may walk, and dotted beyond.
func drawPath(c term.Canvas, from, to term.Rect, walked bool) {
	x, y := from.X+from.W/2, 2*from.Y+from.H
	dx, dy := to.X-from.X, 2*(to.Y-from.Y)
	steps := max(dx, dy, -dy)
	for i := range steps {
		px, py := x+(2*dx*i+steps)/(2*steps), y+dy*i/steps
		switch {
		case !tui.Scenic(c.Look()) && walked:
			c.Set(px, py/2, ':', tui.Accent)
		case !tui.Scenic(c.Look()):
			c.Set(px, py/2, '·', tui.Dim)
		case walked:
			c.Pixel(px, py, 0xffd787)
			if dx > stopWidth {
				c.Pixel(px+1, py, 0xd7af5f)
			}
		case i%2 == 0:
			c.Pixel(px, py, 0xeeeeee)
		}
	}
}

// drawStop draws a level's number over its stars, or else as a padlock.
func drawStop(c term.Canvas, r campaign.Stop, tint term.Color) {
	plate := c.Sub(c.Area().Inset(1, 1))
	top := term.Style{Fg: tui.Night, Bg: tint}
	below, belowStyle := words.Verbatim(words.StarRating(r.Stars)), tui.Accent.On(tui.Night)
	switch r.State {
	case campaign.Open:
		top.Bg = term.White
	case campaign.Locked:
		top, below = term.Style{Fg: tui.Ink, Bg: tui.Raised}, words.Verbatim("•")
		belowStyle = tui.Dim.On(tui.Raised)
		if tui.Scenic(c.Look()) {
			c.Text(2, 0, "┏━┓", term.Fg(tui.Raised))
		} else {
			below = "lock"
		}
	}
	plate.Fill(plate.Area(), ' ', belowStyle)
	plate.Fill(term.Rect{W: plate.W, H: 1}, ' ', top)
	plate.Center(0, strconv.Itoa(r.ID), top)
	plate.Center(1, c.Say(below), belowStyle)
}
