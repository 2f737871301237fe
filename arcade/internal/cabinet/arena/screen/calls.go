package screen

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/arena"
)

const (
	newsTime  = 3 * engine.Second
	hurryTime = 10 * engine.Second // before the walls close
)

// drawFrame draws the line round the field, with the round and the clock in it.
func (m moment) drawFrame(c term.Canvas) {
	v, border, clock, style := m.view, tui.Border, "", tui.Bright
	switch {
	case v.Phase != arena.Playing:
	case !m.before(v.Until):
		border, clock, style = term.Fg(tui.Red), " Walls closing! ", tui.Bad
	default:
		clock = " " + m.stage.TimeLeft(c, v.Until) + " "
		if !m.before(v.Until - hurryTime) {
			style = tui.Bad
		}
	}
	c.Box(c.Area(), border)
	c.Text(2, 0, " Round "+strconv.Itoa(v.Round)+" ", tui.Bright)
	c.Right(c.W-2, 0, clock, style)
}

// drawNews tells of the latest player to go out, and the viewer of their own fate.
func (m moment) drawNews(c term.Canvas) {
	v, latest := m.view, engine.Nobody
	for seat := range engine.Seat(len(v.Players)) {
		p := &v.Players[seat]
		if m.toldOut(p) && p.OutAt > 0 && m.before(p.OutAt+newsTime) && (latest == engine.Nobody || p.OutAt > v.Players[latest].OutAt || seat == v.You) {
			latest = seat
		}
	}
	switch {
	case latest != engine.Nobody:
		c.Center(0, m.fate(latest, c.W), term.Fg(seatColors[latest]).Bold())
	case v.You != engine.Nobody && v.Phase == arena.Playing && m.toldOut(&v.Players[v.You]):
		c.Center(0, "You are out until the next round", tui.Dim)
	case v.Phase == arena.Playing && !m.before(v.Until-hurryTime):
		c.Center(0, "Walls! Make for the middle", tui.Bad)
	case v.Phase == arena.Ready:
		c.Center(0, "The last one dry takes the round", tui.Dim)
	}
}

// fate says how a player went out, with names cut to fit a width.
func (m moment) fate(seat engine.Seat, width int) string {
	who := func(seat engine.Seat, you string, room int) string {
		if seat == m.view.You {
			return you
		}
		return tui.FitName(m.name(seat), room)
	}
	switch p := &m.view.Players[seat]; {
	case p.State == arena.Left:
		return who(seat, "You", width-5) + " left"
	case p.State == arena.Crushed:
		return "The walls caught " + who(seat, "you", width-17)
	case p.By != seat:
		return who(p.By, "You", (width-8)/2) + " soaked " + who(seat, "you", (width-8)/2)
	case seat == m.view.You:
		return "Your own bubble soaked you"
	}
	return who(seat, "", width-21) + " met their own bubble"
}

// drawCalls announces the start and the end of a round over the field.
func (f field) drawCalls() {
	switch v := f.view; {
	case v.Phase == arena.Ready:
		f.pointAtViewer()
		if f.now > 0 { // until then the room's countdown is in this place
			f.call("Round "+strconv.Itoa(v.Round), "Get ready", aqua, f.H/2)
		}
	case f.toldOver():
		f.callResult()
	}
}

func (f field) callResult() {
	// The call keeps to the half of the field away from where the round ended.
	y := f.H / 4
	for _, p := range f.view.Players {
		if p.OutAt == f.view.Since && p.Y < arena.Size/2 {
			y = f.H - 1 - f.H/4
		}
	}
	winner, prize := f.view.Winners[f.view.Round-1], " the round"
	if winner == engine.Nobody {
		f.call("Draw", "Nobody stayed dry", tui.Ink, y)
		return
	}
	if f.view.Players[winner].Wins == arena.RoundsToWin {
		prize = " the match"
	}
	if winner == f.view.You {
		f.call("Dry!", "You take"+prize, tui.Gold, y)
		return
	}
	f.call("Splash!", tui.FitName(f.name(winner), min(f.W, callWidth)-18)+" takes"+prize, seatColors[winner], y)
}

const callWidth = 42

// call shows a large word above a line of text, in a card centred on row y.
func (f field) call(word, line string, color term.Color, y int) {
	const height = tui.BannerHeight + 3
	width := min(f.W, callWidth, max(term.Width(line)+6, 35))
	inside := tui.ListCard(f.Sub(term.Rect{X: (f.W - width) / 2, Y: y - height/2, W: width, H: height}), "", color)
	tui.Banner(inside, word, color)
	inside.Center(tui.BannerHeight, line, tui.Bright)
}

// pointAtViewer labels the viewer's figure, on its side towards the middle.
func (f field) pointAtViewer() {
	you := f.view.You
	if you == engine.Nobody || f.view.Players[you].State != arena.Standing {
		return
	}
	p, style := &f.view.Players[you], term.Fg(term.White).On(tui.Night).Bold()
	if y := p.Y*f.h + f.h/2; p.X < arena.Size/2 {
		f.Text((p.X+1)*f.w, y, " ◀ YOU ", style)
	} else {
		f.Right(p.X*f.w, y, " YOU ▶ ", style)
	}
}
