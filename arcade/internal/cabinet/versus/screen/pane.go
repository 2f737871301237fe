package screen

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine"
	"gemfall/engine/versus"
)

const (
	flame term.Color = 0xff8700
	slate term.Color = 0xb2b2b2

	// How long a landing, a block and a knockout are dwelt on.
	strikeTime = 300 * time.Millisecond
	blockTime  = 900 * time.Millisecond
	fallTime   = 1500 * time.Millisecond
)

// seatColors leave out gold, orange and red, which mean stones on their way.
var seatColors = [engine.MaxSeats]term.Color{tui.Blue, tui.Violet, tui.Green, 0xd7d7af}

// pane is one seat on the screen.
type pane struct {
	versus.Player
	name  string
	color term.Color
	board gems.Board
	// own is the viewer's seat, and aimedAt the one that their next attack goes to.
	own, aimedAt bool

	blocked                 int
	blockedAt, struck, fell time.Time
}

// within reports whether a span that began at since is still running, and asks for a frame at its end.
func within(c term.Canvas, since time.Time, span time.Duration) bool {
	left := since.Add(span).Sub(c.Now())
	if left > 0 {
		c.RedrawIn(left)
	}
	return left > 0
}

func (p *pane) draw(c term.Canvas, at slot, stage *tui.Stage) {
	switch at.form {
	case strip:
		p.drawStrip(c, stage)
	case bare:
		p.drawBare(c, at.size)
	case full, tight:
		p.drawFramed(c, at, stage)
	}
}

func (p *pane) drawFramed(c term.Canvas, at slot, stage *tui.Stage) {
	queue, meter := tui.Rows(c, 1, 1), tui.Rows(c, c.H-1, 1)
	board := tui.Rows(c, 2, c.H-3)
	if at.form == tight {
		board = tui.Rows(c, 1, c.H-1)
	}
	p.board.Tint = p.frameColor(c)
	p.board.Draw(board, at.size)
	p.drawName(tui.Columns(c, 1, c.W-2))
	if p.Out != "" {
		p.drawOut(board)
		return
	}
	queue = tui.Columns(queue, 1, c.W-2)
	if !p.drawQueue(queue, stage) && p.own {
		queue.Center(0, p.advice(), tui.Dim)
	}
	p.drawMeter(tui.Columns(meter, 1, c.W-2))
}

// drawBare shows a name, a board whose frame falls outside the canvas, and a gauge.
func (p *pane) drawBare(c term.Canvas, size gems.Size) {
	cells := c.Sub(term.Rect{Y: 1, W: c.W - 1, H: c.H - 1})
	p.board.Tint = p.frameColor(c)
	p.board.Draw(cells.Sub(cells.Area().Inset(-1, -1)), size)
	p.drawName(tui.Columns(c, 0, cells.W))
	if p.Out != "" {
		p.drawOut(cells.Sub(cells.Area().Inset(-1, -1)))
		return
	}
	p.drawUprightMeter(c.Sub(term.Rect{X: cells.W, Y: 1, W: 1, H: cells.H}))
}

// drawStrip shows a seat in one row: name and score, meter, queue.
func (p *pane) drawStrip(c term.Canvas, stage *tui.Stage) {
	const nameWidth, queueWidth = 19, 4
	p.board.Skip() // it is not drawn, so it would never finish playing
	p.drawName(tui.Columns(c, 0, nameWidth))
	rest := tui.Columns(c, nameWidth+1, c.W-nameWidth-1)
	if p.Out != "" {
		rest.Text(0, 0, p.fate(), tui.Bad)
		return
	}
	p.drawMeter(tui.Columns(rest, 0, rest.W-queueWidth-1))
	p.drawQueue(tui.Columns(rest, rest.W-queueWidth, queueWidth), stage)
}

func (p *pane) frameColor(c term.Canvas) term.Color {
	switch {
	case p.Out != "":
		return tui.Line
	case p.inDanger(), !c.Look().Calm && within(c, p.struck, strikeTime):
		return tui.Red
	}
	return p.color
}

// inDanger is true when one more good attack could end it.
func (p *pane) inDanger() bool { return p.Stones+p.Queued() >= versus.StoneLimit*3/4 }

func (p *pane) advice() string {
	if p.Stones >= versus.StoneLimit/3 {
		return "Match beside the stones"
	}
	return "Big matches send stones"
}

func (p *pane) drawName(c term.Canvas) {
	scoreStyle := tui.Bright
	if p.Place == 1 && p.Score > 0 {
		scoreStyle = tui.Accent
	}
	end, x := c.Right(c.W, 0, cabinet.Number(p.Score-p.board.Pending()), scoreStyle)-1, 0
	if p.aimedAt {
		x = c.Text(0, 0, "▶", tui.Accent)
	}
	c.Text(x, 0, tui.FitName(p.name, end-x), term.Fg(p.color).Bold())
}

func (p *pane) fate() string {
	if p.Out == versus.Left {
		return "Left, " + cabinet.Ordinal(p.Place)
	}
	return "Buried, " + cabinet.Ordinal(p.Place)
}

// drawOut stamps a board that is out, once its last stones have been seen to land.
func (p *pane) drawOut(c term.Canvas) {
	if p.Out == versus.Buried && !c.Look().Calm && within(c, p.fell, strikeTime) {
		c.Tint(tui.Red, 35)
		return
	}
	c.Sub(c.Area().Inset(1, 1)).Dim(tui.Night, 50)
	card := tui.ListCard(tui.Centered(c, 16, tui.BannerHeight+3), "", tui.Red)
	tui.Banner(tui.Rows(card, 0, tui.BannerHeight), "Out", tui.Red)
	card.Center(tui.BannerHeight, p.fate(), tui.Bright)
}
