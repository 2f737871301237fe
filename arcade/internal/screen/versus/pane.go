package versus

import (
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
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
	leading      bool
	// shown has the figures as far as the animation has come. Stones that have left
	// the queue but have not been seen to land are still falling.
	shown struct{ score, stones, falling int }

	blocked                 int
	blockedAt, struck, fell time.Time
}

func (p *pane) count() {
	unshown := p.board.PendingEvents()
	toCome := match3.Tally(unshown)
	p.shown.falling = 0
	for _, event := range unshown {
		changed, _ := event.(match3.Changed)
		for _, placed := range changed.Cells {
			if placed.Cell.Kind == match3.Stone {
				p.shown.falling++
			}
		}
	}
	p.shown.score, p.shown.stones = p.Score-toCome.Points, p.Stones+toCome.Removed[match3.Stone]-p.shown.falling
}

// threat is how many stones the board will have if nothing is done.
func (p *pane) threat() int { return p.shown.stones + p.shown.falling + p.Queued() }

// gone reports whether the seat has been out long enough to give up its board. The last two never do.
func (p *pane) gone(now time.Time) bool {
	return p.Out != "" && p.Place > 2 && now.Sub(p.fell) >= fallTime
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
	switch place := c.Sub(at.Rect); at.form {
	case strip:
		p.drawStrip(place, stage)
	case bare:
		p.drawBare(place, at.size)
	case paneled:
		p.drawBoard(place, at.size)
		p.drawPanel(c.Sub(at.panel), stage)
	case full, tight, sideless:
		p.drawFramed(place, at, stage)
	}
	// These ask for the frames in which a flash ends and the seat is gone.
	within(c, p.struck, strikeTime)
	within(c, p.fell, fallTime)
}

// drawBoard centres the board in c, which cuts off as much of its frame as does not fit.
func (p *pane) drawBoard(c term.Canvas, size gems.Size) {
	if !c.Look().Images() {
		w, h := size.Box(anyBoard)
		c = c.Sub(term.Rect{X: (c.W - w) / 2, Y: (c.H - h) / 2, W: w, H: h})
	}
	p.board.Draw(c, size)
	if p.Out != "" {
		p.drawOut(c)
	}
}

// drawPanel shows what a frame would have round it, in a card of its own.
func (p *pane) drawPanel(c term.Canvas, stage *tui.Stage) {
	c = tui.ListCard(c, "", p.board.Tint)
	c.Center(0, tui.FitName(p.name, c.W), term.Fg(p.color).Bold())
	c.Center(1, words.Number(p.shown.score), p.scoreStyle())
	if p.Out == "" {
		p.drawQueue(tui.Rows(c, 2, 1), stage)
		p.drawMeter(tui.Rows(c, 3, 1))
	}
}

// drawFallen says what became of a seat that has no board any more.
func (p *pane) drawFallen(c term.Canvas) {
	fate := " " + c.Say(p.fate())
	name := tui.FitName(p.name, c.W-term.Width(fate)-1)
	x := c.Text((c.W-term.Width(name+fate))/2, 0, name, term.Fg(p.color).Bold())
	c.Text(x, 0, fate, tui.Dim)
}

func (p *pane) drawFramed(c term.Canvas, at slot, stage *tui.Stage) {
	queue, meter := tui.Rows(c, 1, 1), tui.Rows(c, c.H-1, 1)
	board := tui.Rows(c, 2, c.H-3)
	rimHidesText := p.own && c.Look().Images() && !c.Look().Page()
	if at.form != full && !rimHidesText {
		board = tui.Rows(c, 1, c.H-1)
	}
	p.drawBoard(board, at.size)
	p.drawName(tui.Columns(c, 1, c.W-2))
	if p.Out != "" {
		return
	}
	queue = tui.Columns(queue, 1, c.W-2)
	if advice := c.Say(p.advice()); !p.drawQueue(queue, stage) && p.own && term.Width(advice) <= queue.W {
		queue.Center(0, advice, tui.Dim)
	}
	p.drawMeter(tui.Columns(meter, 1, c.W-2))
}

// drawBare shows a name, a board whose frame falls outside the canvas, and a gauge.
func (p *pane) drawBare(c term.Canvas, size gems.Size) {
	w := c.W - 1
	if c.Look().Images() {
		w = min(w, bareWidth(c.Look(), c.H-1))
	}
	left := (c.W - 1 - w) / 2
	board := c.Sub(term.Rect{X: left, Y: 1, W: w, H: c.H - 1})
	if c.Look().Images() {
		board = board.Sub(board.Area().Inset(0, -1))
	}
	p.drawBoard(board, size)
	p.drawName(tui.Columns(c, 0, c.W-1))
	if p.Out == "" {
		p.drawUprightMeter(c.Sub(term.Rect{X: left + w, Y: 1, W: 1, H: c.H - 1}))
	}
}

// drawStrip shows a seat in one row: name and score, meter, queue.
func (p *pane) drawStrip(c term.Canvas, stage *tui.Stage) {
	const nameWidth, queueWidth = 19, 4
	p.drawName(tui.Columns(c, 0, nameWidth))
	rest := tui.Columns(c, nameWidth+1, c.W-nameWidth-1)
	if p.Out != "" {
		rest.Text(0, 0, c.Say(p.fate()), tui.Bad)
		return
	}
	p.drawMeter(tui.Columns(rest, 0, rest.W-queueWidth-1))
	p.drawQueue(tui.Columns(rest, rest.W-queueWidth, queueWidth), stage)
}

func (p *pane) frameColor(now time.Time, look term.Look) term.Color {
	switch {
	case p.Out != "":
		return tui.Line
	case p.inDanger(), !look.Calm && now.Sub(p.struck) < strikeTime:
		return tui.Red
	}
	return p.color
}

// inDanger is true when one more good attack could end it.
func (p *pane) inDanger() bool { return p.threat() >= versus.StoneLimit*3/4 }

func (p *pane) advice() words.Text {
	if p.shown.stones >= versus.StoneLimit/3 {
		return "Match beside the stones"
	}
	return "Big matches send stones"
}

func (p *pane) scoreStyle() term.Style {
	if p.leading {
		return tui.Accent
	}
	return tui.Bright
}

func (p *pane) drawName(c term.Canvas) {
	const scoreFrom = 14 // in less room, the name is gold while it leads
	end, x, color := c.W, 0, p.color
	if c.W >= scoreFrom {
		end = c.Right(c.W, 0, words.Number(p.shown.score), p.scoreStyle()) - 1
	} else if p.leading {
		color = tui.Gold
	}
	if p.aimedAt {
		x = c.Text(0, 0, "▶", tui.Accent)
	}
	c.Text(x, 0, tui.FitName(p.name, end-x), term.Fg(color).Bold())
}

func (p *pane) fate() words.Text {
	if p.Out == versus.Left {
		return words.Format("Left, %s", words.Ordinal(p.Place))
	}
	return words.Format("Buried, %s", words.Ordinal(p.Place))
}

// drawOut stamps a board that is out, once its last stones have been seen to land.
func (p *pane) drawOut(c term.Canvas) {
	if p.Out == versus.Buried && !c.Look().Calm && within(c, p.fell, strikeTime) {
		c.Tint(tui.Red, 35)
		return
	}
	c.Sub(c.Area().Inset(1, 1)).Dim(tui.Night, 50)
	const cardWidth = 16
	if c.W < cardWidth {
		label := tui.Rows(c, c.H/2, 1)
		label.Fill(label.Area(), ' ', badge(tui.Red))
		label.Center(0, c.Say("Out"), badge(tui.Red))
		return
	}
	fate := c.Say(p.fate())
	card := tui.ListCard(tui.Centered(c, max(cardWidth, term.Width(fate)+2), tui.BannerHeight+3), "", tui.Red)
	tui.Banner(tui.Rows(card, 0, tui.BannerHeight), "Out", tui.Red)
	card.Center(tui.BannerHeight, fate, tui.Bright)
}
