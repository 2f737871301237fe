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

// drawBadge fills a canvas of one row with a label.
func drawBadge(c term.Canvas, label string, color term.Color) {
	style := badge(color)
	if c.Look().Page() {
		c.Plate(c.Area().Box().Inset(0, 0.06), term.Plate{Fill: color})
		style.Bg = term.Keep
	} else {
		c.Fill(c.Area(), ' ', style)
	}
	c.Center(0, label, style)
}

// drawQueue shows the stones that are waiting, with the next to land at the
// left, and reports whether there was anything to show.
func (p *pane) drawQueue(c term.Canvas, stage *tui.Stage) bool {
	const wordsFrom = 24
	blocked := " " + c.Sayf("Blocked %d", p.blocked) + " "
	blocking := c.W > term.Width(blocked) && within(c, p.blockedAt, blockTime)
	if len(p.Incoming) == 0 {
		if blocking {
			drawBadge(tui.Centered(c, term.Width(blocked), 1), blocked, tui.Green)
		}
		return blocking
	}
	if !c.Look().Page() { // there the frame stays in sight
		c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	}
	first := secondsToLand(c, stage, p.Incoming[0])
	label := "▼" + strconv.Itoa(p.Queued())
	if c.W >= wordsFrom {
		label = " " + c.Sayf("▼%d in %d s", p.Queued(), first)
	}
	x := term.Width(label) + 1
	drawBadge(tui.Columns(c, 0, x), label+" ", heat[first])
	if blocking {
		c.W = c.Right(c.W, 0, " -"+strconv.Itoa(p.blocked), tui.Good)
	}
	p.drawWaiting(tui.Columns(c, x, c.W-x), stage)
	return true
}

// drawWaiting shows each stone of the queue, as large as leaves room for them all.
func (p *pane) drawWaiting(c term.Canvas, stage *tui.Stage) {
	stone := " ■"
	if 3*p.Queued() <= c.W {
		stone = " ██"
	} else if 2*p.Queued() > c.W {
		stone = "■"
	}
	x := 0
	for _, volley := range p.Incoming {
		color := heat[secondsToLand(c, stage, volley)]
		for range volley.Stones {
			if c.Look().Images() {
				box := c.Look().Square(term.Box{X: float32(x) + 0.3, W: 2, H: 1})
				c.Place(term.Sprite{Picture: boulder{color: color}, Box: box, Layer: flightLayer})
			} else {
				c.Text(x, 0, stone, term.Fg(color))
			}
			x += term.Width(stone)
		}
	}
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
	if c.Look().Page() {
		p.drawBars(
			bar,
			color,
			func(part float32) term.Box { return term.Box{Y: 0.42, W: part * float32(width), H: 0.36} },
		)
		return
	}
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
	if h := float32(c.H); c.Look().Page() {
		p.drawBars(
			c,
			color,
			func(part float32) term.Box { return term.Box{X: 0.1, Y: h - part*h, W: 0.6, H: part * h} },
		)
		return
	}
	cells := func(stones int) term.Rect {
		h := (stones*c.H + versus.StoneLimit - 1) / versus.StoneLimit
		return term.Rect{Y: c.H - h, W: 1, H: h}
	}
	c.Fill(c.Area(), '│', tui.Border)
	c.Fill(cells(p.threat()), '▒', term.Fg(flame))
	c.Fill(cells(p.shown.stones), '█', term.Fg(color))
}

// drawBars is a meter on a page. box gives the place of a part of it.
func (p *pane) drawBars(c term.Canvas, color term.Color, box func(part float32) term.Box) {
	part := func(stones int) term.Box { return box(min(float32(stones)/versus.StoneLimit, 1)) }
	c.Plate(box(1), term.Plate{Fill: tui.Raised})
	c.Plate(part(p.threat()), term.Plate{Fill: flame})
	c.Plate(part(p.shown.stones), term.Plate{Fill: color})
}
