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

// windingStops are in percent, and climb an upright screen in three bends.
var windingStops = [levelsPerPage][2]int{
	{2, 100}, {33, 100}, {64, 100}, {96, 86}, {70, 50}, {38, 50}, {4, 44}, {26, 0}, {60, 0}, {96, 0},
}

// windingRows is the height that they need.
const windingRows = 14

// winds reports whether there is too little room for a zigzag of images, which are wider than plates.
func winds(c term.Canvas) bool { return c.Look().Images() && c.W < 64 && c.H >= windingRows }

// stopAt returns the frame round the ith of n stops.
func stopAt(c term.Canvas, i, n int) term.Rect {
	r := term.Rect{W: stopWidth + 2, H: stopHeight + 2}
	if c.Look().Images() && (c.W >= 64 || winds(c)) {
		r.W += 2
	}
	if winds(c) {
		r.X, r.Y = (c.W-r.W)*windingStops[i][0]/100, (c.H-r.H)*windingStops[i][1]/100
		return r
	}
	r.X = (c.W - r.W) * (2*i + levelsPerPage - n) / (2 * (levelsPerPage - 1))
	r.Y = (c.H - r.H) * stopHeights[i] / 4
	return r
}

func (m *levelMap) drawTrail(c term.Canvas, w world) {
	p := m.pages[m.pageIndex()]
	n, join := p.end-p.first, drawPath
	if c.Look().Images() {
		join = placePath
	}
	for i := 1; i < n; i++ {
		join(c, stopAt(c, i-1, n), stopAt(c, i, n), m.trail.At(p.first+i).State != campaign.Locked)
	}
	for i := range n {
		level := p.first + i
		stop, standing := c.Sub(stopAt(c, i, n)), m.trail.At(level)
		if c.Look().Images() {
			placeSquare(stop, medal{standing.ID, standing.Stars, standing.State, level == m.cursor}, figureLayer)
		} else {
			drawStop(stop, standing, w.tint)
		}
		tui.OnClick(stop, func() tea.Cmd {
			if m.cursor == level {
				return m.play()
			}
			m.moveTo(level)
			return nil
		})
	}
	drawCursor(c.Sub(stopAt(c, m.cursor-p.first, n)))
	for i := range n {
		stop := c.Sub(stopAt(c, i, n))
		drawDifficulty(stop, m.levels[p.first+i])
		m.drawFollowedAt(stop, p.first+i)
	}
}

// drawCursor frames a stop. A medal has a ring of its own.
func drawCursor(stop term.Canvas) {
	stop.Focus(stop.W/2, 1)
	if !stop.Look().Images() {
		stop.Box(stop.Area(), tui.Accent.On(tui.Night))
		stop.Set(stop.W/2, 0, '▼', tui.Accent)
	}
}

func drawDifficulty(stop term.Canvas, level rules.Level) {
	tag, style := difficultyOf(level)
	switch {
	case tag == "":
	case stop.Look().Images():
		corner := stop.Look().Square(stop.Area().Box())
		corner = corner.Scaled(0.4).Moved(corner.W*0.3, corner.H*0.3)
		stop.Place(term.Sprite{Picture: badgeOf(level), Box: corner, Layer: badgeLayer})
	default:
		foot := stop.Sub(term.Rect{X: 1, Y: stop.H - 1, W: stopWidth, H: 1})
		foot.Fill(foot.Area(), ' ', style)
		foot.Center(0, stop.Say(tag), style)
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
