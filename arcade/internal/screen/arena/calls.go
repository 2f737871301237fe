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
func (m moment) drawClock(c term.Canvas) {
	v, round, clock, color := &m.view, words.Format("Round %d", m.view.Round), words.Text("Hurry"), tui.Ink
	switch {
	case v.Phase == arena.Ready:
		clock = "Ready"
	case v.Phase == arena.Over:
		clock = "Over"
	case m.before(v.Until):
		clock = words.Verbatim(m.stage.TimeLeft(c, v.Until))
	}
	if v.Phase == arena.Playing && !m.before(v.Until-hurryTime) {
		color = tui.Red
	}
	if c.H > 1 && !c.Look().ASCII {
		tui.Banner(tui.ListCard(c, round, tui.Line), clock, color)
		return
	}
	c = tui.Rows(c, c.H/2, 1)
	c.Fill(c.Area(), '─', tui.Border.On(tui.Night))
	c.Text(0, 0, " "+c.Say(round)+" ", tui.Bright.On(tui.Night))
	if v.Phase == arena.Playing {
		c.Right(c.W, 0, " "+c.Say(clock)+" ", term.Fg(color).On(tui.Night).Bold())
	}
}

// drawCalls announces the start and the end of a round over the field.
func (m moment) drawCalls(field term.Canvas) {
	switch v := &m.view; {
	case v.Phase == arena.Ready:
		m.pointAt(field, v.You, "YOU")
		if m.now > 0 { // until then the room's countdown is in this place
			call(field, words.Format("Round %d", v.Round), "Get ready", aqua, field.H/2)
		}
	case m.shownOver() && m.before(v.Until): // after the last round, the result card takes over
		m.callResult(field)
	case m.pick != engine.Nobody && m.before(m.picked+pointTime):
		m.pointAt(field, m.pick, m.name(m.pick))
	}
}

func (m moment) callResult(field term.Canvas) {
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
	const height = tui.BannerHeight + 3
	width := min(field.W, callWidth)
	box := term.Rect{X: (field.W - width) / 2, Y: y - height/2, W: width, H: height}
	inside := tui.ListCard(field.Sub(box), "", color)
	tui.Banner(inside, word, color)
	inside.Center(tui.BannerHeight, field.Say(line), tui.Bright)
}

// pointAt labels a figure, on its side towards the middle.
func (m moment) pointAt(field term.Canvas, seat engine.Seat, label words.Text) {
	if seat == engine.Nobody || m.view.Players[seat].State != arena.Standing {
		return
	}
	p, style := &m.view.Players[seat], term.Fg(m.color(seat)).On(tui.Night).Bold()
	if w, y := field.W/arena.Size, (2*p.Y+1)*field.H/(2*arena.Size); p.X < arena.Size/2 {
		field.Text((p.X+1)*w, y, " ◀ "+field.Say(label)+" ", style)
	} else {
		field.Right(p.X*w, y, " "+field.Say(label)+" ▶ ", style)
	}
}
