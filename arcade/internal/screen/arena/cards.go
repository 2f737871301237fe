package arena

import (
	"strconv"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// power is one of the things that items raise.
type power struct {
	symbol      rune
	name        words.Text
	ink         ink
	level, most int
}

func powersOf(p *arena.Player) [3]power {
	return [...]power{
		{'»', "Speed", shoesInk, p.Speed, arena.MaxSpeed},
		{'○', "Bubbles", extraInk, p.Bubbles, arena.MaxBubbles},
		{'✚', "Reach", potionInk, p.Reach, arena.MaxReach},
	}
}

// outLabels say why a player is out.
var outLabels = map[arena.State]words.Text{arena.Soaked: "soaked", arena.Crushed: "crushed", arena.Left: "gone"}

// drawCard shows as much of a player as c has room for.
func (m moment) drawCard(c term.Canvas, seat engine.Seat) {
	if c.W < narrowestCol {
		m.drawListed(c, seat)
		return
	}
	p, border := &m.view.Players[seat], tui.Line
	var tags []words.Text
	name, bot := strings.CutSuffix(m.stage.Players[seat], cabinet.BotMark)
	if bot {
		tags = append(tags, "bot")
	}
	switch seat {
	case m.view.You:
		border, tags = m.color(seat), append(tags, "You")
	case m.pick:
		border, tags = m.color(seat), append(tags, "Your pick")
	}
	inside := tui.ListCard(c, "", border)
	if c.H >= grandCard {
		inside = tui.Columns(inside, 1, inside.W-1)
	}
	c.Text(1, 0, " "+term.Fit(name, c.W-8)+" ", term.Fg(m.color(seat)).Bold())
	c.Fill(term.Rect{X: c.W - 5, W: 4, H: 1}, ' ', term.Style{})
	m.drawWins(c, c.W-4, seat)

	const longestPower = len("o Bubbles 5")
	portrait := m.drawPortrait(tui.Columns(inside, 0, max(inside.W-longestPower-1, 3)), seat)
	left := min(portrait+1, inside.W-longestPower)
	details := tui.Columns(inside, left, inside.W-left)
	if details.W > longestPower {
		details = tui.Columns(details, 0, details.W-1)
	}
	if details.H < fullCard-2 {
		m.drawLevels(details, details.H/2, p)
	} else {
		m.drawPowers(details, p)
	}
	if m.shownOut(p) {
		inside.Dim(tui.Panel, 55)
		c.Right(c.W-1, c.H-1, " "+c.Say(outLabels[p.State])+" ", tui.Bad)
	}
	if len(tags) > 0 {
		c.Text(1, c.H-1, " "+c.Say(words.Join(", ", tags...))+" ", term.Fg(m.color(seat)))
	}
}

// drawListed is a card with no room for a border.
func (m moment) drawListed(c term.Canvas, seat engine.Seat) {
	c.Fill(term.Rect{W: c.W, H: c.H - 1}, ' ', tui.Plain.On(tui.Panel))
	m.drawWins(c, m.drawPortrait(tui.Rows(c, 0, 1), seat)+1, seat)
	name, bot := strings.CutSuffix(m.stage.Players[seat], cabinet.BotMark)
	tag := ""
	if bot {
		tag = " " + c.Say("bot")
	}
	c.Text(0, 1, term.Fit(name, c.W-term.Width(tag))+tag, term.Fg(m.color(seat)).Bold())
	if p := &m.view.Players[seat]; m.shownOut(p) {
		c.Text(0, 2, c.Say(outLabels[p.State]), tui.Bad)
	} else {
		m.drawLevels(c, 2, p)
	}
}

// drawPortrait draws a figure as large as fits, and returns its width.
func (m moment) drawPortrait(c term.Canvas, seat engine.Seat) int {
	art, _ := largestArt(c.Look(), 1, c.W, c.H)
	w, h := span(art, 1)
	art.draw(tui.Rows(c, (c.H-h)/2, h), sample(panelInk, nothing, figureOf(seat, m.view.You, arena.Cell{})), m.colors)
	return w
}

func (m moment) drawWins(c term.Canvas, x int, seat engine.Seat) {
	wins := m.view.Players[seat].Wins
	if m.view.Phase == arena.Over && !m.shownOver() && m.view.Winners[m.view.Round-1] == seat {
		wins--
	}
	for round := range arena.RoundsToWin {
		star, style := '☆', tui.Dim
		if round < wins {
			star, style = '★', tui.Accent
		}
		c.Set(x+round, 0, star, style)
	}
}

// drawLevels fits a player's powers on one row.
func (m moment) drawLevels(c term.Canvas, y int, p *arena.Player) {
	for i, power := range powersOf(p) {
		x := i * min((c.W+1)/3, 4)
		c.Set(x, y, power.symbol, term.Fg(m.colors[power.ink]).Bold())
		c.Set(x+1, y, '0'+rune(power.level), tui.Plain)
	}
}

// drawPowers gives each power a row, with the match's tallies below if they fit.
func (m moment) drawPowers(c term.Canvas, p *arena.Player) {
	for y, power := range powersOf(p) {
		style := term.Fg(m.colors[power.ink])
		c.Set(0, y, power.symbol, style.Bold())
		c.Text(2, y, c.Say(power.name), tui.Dim)
		c.Set(c.W-1, y, '0'+rune(power.level), tui.Plain)
		if x := c.W - 2 - arena.MaxReach; x >= len("o Bubbles ") {
			c.Fill(term.Rect{X: x, Y: y, W: power.most, H: 1}, '·', tui.Border)
			c.Fill(term.Rect{X: x, Y: y, W: power.level, H: 1}, '■', style)
		}
	}
	if c.H >= grandCard-2 {
		tui.Pair(c, 4, "Rivals soaked", words.Verbatim(strconv.Itoa(p.Soaks)), tui.Plain)
		tui.Pair(c, 5, "Crates broken", words.Verbatim(strconv.Itoa(p.Feats.Crates)), tui.Plain)
	}
}
