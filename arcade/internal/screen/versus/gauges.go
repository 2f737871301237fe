package versus

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/versus"
)

// heat colours a volley by the whole seconds that it has left to wait.
var heat = [...]term.Color{tui.Red, tui.Red, flame, tui.Gold}

// badge is the style of a short label on a colour.
func badge(color term.Color) term.Style { return term.Style{Fg: tui.Night, Bg: color, Attr: term.Bold} }

// drawQueue shows the stones that are waiting, with the next to land at the
// left, and reports whether there was anything to show.
func (p *pane) drawQueue(c term.Canvas, stage *tui.Stage) bool {
	const wordsFrom = 24
	blocked := " " + c.Sayf("Blocked %d", p.blocked) + " "
	blocking := c.W > term.Width(blocked) && within(c, p.blockedAt, blockTime)
	if len(p.Incoming) == 0 {
		if blocking {
			c.Center(0, blocked, badge(tui.Green))
		}
		return blocking
	}
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	first := secondsToLand(c, stage, p.Incoming[0])
	label := "▼" + strconv.Itoa(p.Queued())
	if c.W >= wordsFrom {
		label = " " + c.Sayf("▼%d in %d s", p.Queued(), first)
	}
	x := c.Text(0, 0, label+" ", badge(heat[first]))
	if blocking {
		c.W = c.Right(c.W, 0, " -"+strconv.Itoa(p.blocked), tui.Good)
	}
	stone := " ■"
	if x+3*p.Queued() <= c.W {
		stone = " ██"
	} else if x+2*p.Queued() > c.W {
		stone = "■"
	}
	stones := tui.Columns(c, x, c.W-x)
	x = 0
	for _, volley := range p.Incoming {
		style := term.Fg(heat[secondsToLand(c, stage, volley)])
		for range volley.Stones {
			x = stones.Text(x, 0, stone, style)
		}
	}
	return true
}

// secondsToLand rounds up, and asks for a frame when the answer will change.
func secondsToLand(c term.Canvas, stage *tui.Stage, volley versus.Volley) int {
	seconds := min(max(tui.WholeSeconds(volley.LandsAt-stage.Clock(c.Now())), 0), len(heat)-1)
	stage.RedrawAt(c, volley.LandsAt-engine.Millis(seconds-1)*engine.Second)
	return seconds
}

// drawMeter shows how near the board is to being buried, and how near the queue would take it.
func (p *pane) drawMeter(c term.Canvas) {
	const wordsFrom = 36
	color, style, x := slate, tui.Plain, 0
	landed, queued := '■', '□' // a small meter must not run into what is next to it
	if p.inDanger() {
		color, style = tui.Red, tui.Bad
	}
	if c.W >= wordsFrom {
		x = c.Text(0, 0, c.Say("Stones"), tui.Dim) + 1
		landed, queued = '█', '▒'
	}
	limit := "/" + strconv.Itoa(versus.StoneLimit)
	width := c.W - x - len(" 00") - len(limit)
	c.Fill(term.Rect{X: x + width, W: c.W, H: 1}, ' ', style)
	c.Right(c.W, 0, strconv.Itoa(p.shown.stones)+limit, style)

	bar := tui.Columns(c, x, width)
	cells := func(stones int) term.Rect {
		return term.Rect{W: (stones*width + versus.StoneLimit - 1) / versus.StoneLimit, H: 1}
	}
	bar.Fill(bar.Area(), '─', tui.Border)
	bar.Fill(cells(p.threat()), queued, term.Fg(flame))
	bar.Fill(cells(p.shown.stones), landed, term.Fg(color))
}

// drawUprightMeter is the meter in one column, filling from the floor.
func (p *pane) drawUprightMeter(c term.Canvas) {
	color := slate
	if p.inDanger() {
		color = tui.Red
	}
	cells := func(stones int) term.Rect {
		h := (stones*c.H + versus.StoneLimit - 1) / versus.StoneLimit
		return term.Rect{Y: c.H - h, W: 1, H: h}
	}
	c.Fill(c.Area(), '│', tui.Border)
	c.Fill(cells(p.threat()), '▒', term.Fg(flame))
	c.Fill(cells(p.shown.stones), '█', term.Fg(color))
}
