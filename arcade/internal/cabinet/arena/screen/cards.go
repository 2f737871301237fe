package screen

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// The widths that the players' details take beside the field.
const (
	listWidth  = 8
	cardWidth  = 16
	widestCard = 27
)

// power is one of the things that items raise.
type power struct {
	symbol      rune
	name        string
	color       term.Color
	level, most int
}

func powersOf(p *arena.Player) [3]power {
	return [...]power{
		{'»', "Speed", shoesColor, p.Speed, arena.MaxSpeed},
		{'○', "Bubbles", aqua, p.Bubbles, arena.MaxBubbles},
		{'✚', "Reach", brewColor, p.Reach, arena.MaxReach},
	}
}

// drawCards puts a card for each player beside the corner where their seat starts.
func (m moment) drawCards(c term.Canvas, field term.Rect, art *art) {
	gap := min(field.X-cardWidth, 1)
	w, h := min(field.X-gap, widestCard), art.h+6
	left, right := field.X-gap-w, field.X+field.W+gap
	top, bottom := field.Y, field.Y+field.H-h
	corners := [...]term.Rect{{X: left, Y: top}, {X: right, Y: bottom}, {X: right, Y: top}, {X: left, Y: bottom}}
	for seat := range engine.Seat(len(m.view.Players)) {
		box := corners[seat]
		box.W, box.H = w, h
		m.drawCard(c.Sub(box), seat, art)
	}
}

func (m moment) drawCard(c term.Canvas, seat engine.Seat, art *art) {
	p, title, border := &m.view.Players[seat], "", tui.Line
	if seat == m.view.You {
		title, border = "You", seatColors[seat]
	}
	inside := tui.Card(c, title, border)
	m.drawIdentity(inside, seat, art)
	for i, power := range powersOf(p) {
		y := art.h + 1 + i
		inside.Set(0, y, power.symbol, term.Fg(power.color).Bold())
		inside.Text(2, y, power.name, tui.Dim)
		inside.Right(inside.W, y, strconv.Itoa(power.level), tui.Plain)
		if inside.W >= 13+power.most {
			for pip := range power.most {
				inside.Set(10+pip, y, '·', tui.Border)
			}
			inside.Fill(term.Rect{X: 10, Y: y, W: power.level, H: 1}, '■', term.Fg(power.color))
		}
	}
	if m.toldOut(p) {
		inside.Tint(tui.Panel, 45)
		c.Right(c.W-2, c.H-1, " "+string(p.State)+" ", tui.Bad)
	}
}

// drawList stacks the players in one column, for windows with no room for cards.
func (m moment) drawList(c term.Canvas) {
	arts := artsFor(c.Look())
	art := arts[len(arts)-1]
	if c.H > 2*arena.Size {
		art = arts[len(arts)-3]
	}
	for seat := range engine.Seat(len(m.view.Players)) {
		p, rows := &m.view.Players[seat], tui.Rows(c, 1+int(seat)*(art.h+3), art.h+2)
		m.drawIdentity(rows, seat, art)
		if m.toldOut(p) {
			rows.Text(0, art.h+1, string(p.State), tui.Bad)
			continue
		}
		for i, power := range powersOf(p) {
			x := i * min(c.W/3, 4)
			rows.Set(x, art.h+1, power.symbol, term.Fg(power.color))
			rows.Text(x+1, art.h+1, strconv.Itoa(power.level), tui.Plain)
		}
	}
}

// drawIdentity shows a player's figure and rounds won, and their name below.
func (m moment) drawIdentity(c term.Canvas, seat engine.Seat, art *art) {
	art.stamp(c, 0, 0, art.figure(seat, m.view.You)[standing])
	wins := m.view.Players[seat].Wins
	if m.view.Phase == arena.Over && !m.toldOver() && m.view.Winners[m.view.Round-1] == seat {
		wins--
	}
	for round := range arena.RoundsToWin {
		star, style := '☆', tui.Dim
		if round < wins {
			star, style = '★', tui.Accent
		}
		c.Set(art.w+1+2*round, art.h/2, star, style)
	}
	c.Text(0, art.h, tui.FitName(m.name(seat), c.W), term.Fg(seatColors[seat]).Bold())
}
