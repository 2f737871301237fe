package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/arena"
)

const (
	hurryTime = 10 * engine.Second // before the walls close
	pointTime = 1500               // ms for which a pick is pointed out
	callWidth = 42
)

// drawClock shows the round and the time until the walls close, on a line or a card.
func (m *moment) drawClock(c term.Canvas) {
	v, clock, color := &m.view, c.Say("Hurry"), tui.Ink
	switch {
	case v.Phase == arena.Ready:
		clock = c.Say("Ready")
	case v.Phase == arena.Over:
		clock = c.Say("Over")
	case m.before(v.Until):
		clock = m.stage.TimeLeft(c, v.Until)
	}
	if v.Phase == arena.Playing && !m.before(v.Until-hurryTime) {
		color = tui.Red
	}
	if c.H > 1 && !c.Look().ASCII {
		type clockState struct {
			round words.Text
			clock string
			color term.Color
		}
		term.Still(c, clockState{m.round, clock, color}, func() {
			tui.Banner(tui.ListCard(c, m.round, tui.Line), words.Verbatim(clock), color)
		})
		return
	}
	c = tui.Rows(c, c.H/2, 1)
	rule := '─'
	if c.Look().Page() {
		rule = ' '
	}
	c.Fill(c.Area(), rule, tui.Border.On(tui.Night))
	end := c.W
	if v.Phase == arena.Playing {
		end -= term.Width(clock) + 2
		m.drawLabel(c, end, 0, clock, term.Fg(color).On(tui.Night).Bold())
	}
	m.drawLabel(c, 0, 0, term.Fit(say(c, m.round, c.W)[0], end-1), tui.Bright.On(tui.Night))
}

// drawCalls announces the start and the end of a round over the field.
func (m *moment) drawCalls(field term.Canvas, drawn art) {
	switch v := &m.view; {
	case v.Phase == arena.Ready:
		m.pointAt(field, drawn, v.You, "YOU")
		if m.now > 0 { // until then the room's countdown is in this place
			call(field, m.round, "Get ready", aqua, field.H/2)
		}
	case m.shownOver() && m.before(v.Until): // after the last round, the result card takes over
		m.callResult(field)
	case m.pick != engine.Nobody && m.before(m.picked+pointTime):
		m.pointAt(field, drawn, m.pick, m.name(m.pick))
	}
}

func (m *moment) callResult(field term.Canvas) {
	// The call keeps to the half of the field away from where the round ended.
	v, y := &m.view, field.H/4
	for _, p := range v.Players {
		if p.OutAt == v.Since && p.Y < arena.Size/2 {
			y = field.H - 1 - field.H/4
		}
	}
	winner := v.Winners[v.Round-1]
	if winner == engine.Nobody {
		call(field, "Draw", "Nobody stayed dry", tui.Ink, y)
		return
	}
	line := m.about(winner, "You take the round", "%s takes the round")
	if m.decided() {
		line = m.about(winner, "You take the match", "%s takes the match")
	}
	switch winner {
	case v.You:
		call(field, "Dry!", line, tui.Gold, y)
	case m.pick:
		call(field, "Good call", line, m.color(winner), y)
	default:
		call(field, "Splash!", line, m.color(winner), y)
	}
}

// call shows a large word above a line of text, in a card centred on row y.
func call(field term.Canvas, word, line words.Text, color term.Color, y int) {
	width := min(field.W, callWidth)
	height := tui.BannerHeight + 2 + len(say(field, line, width-2))
	box := term.Rect{X: (field.W - width) / 2, Y: min(max(y-height/2, 0), field.H-height), W: width, H: height}
	inside := tui.ListCard(field.Sub(box), "", color)
	tui.Banner(inside, word, color)
	tui.CenterText(inside, tui.BannerHeight, line, tui.Bright)
}

// pointAt labels a figure, on its side towards the middle.
func (m *moment) pointAt(field term.Canvas, drawn art, seat engine.Seat, label words.Text) {
	if seat == engine.Nobody || m.view.Players[seat].State != arena.Standing {
		return
	}
	p, style := &m.view.Players[seat], term.Fg(m.color(seat)).On(tui.Night).Bold()
	text := field.Say(label) + " ▶"
	_, y := drawn.middleOf(p.Cell)
	x := p.X*field.W/arena.Size - term.Width(text) - 2
	if p.X < arena.Size/2 {
		text, x = "◀ "+field.Say(label), ((p.X+1)*field.W+arena.Size-1)/arena.Size
	}
	if !field.Look().Page() { // a terminal's images would cover the text
		field.Fill(term.Rect{X: x, Y: y, W: term.Width(text) + 2, H: 1}, ' ', style)
	}
	m.drawLabel(field, x, y, text, style)
}
