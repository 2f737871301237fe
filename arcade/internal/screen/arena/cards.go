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
	item        piece
	name        words.Text
	ink         ink
	level, most int
}

func powersOf(p *arena.Player) [3]power {
	return [...]power{
		{'»', shoes, "Speed", shoesInk, p.Speed, arena.MaxSpeed},
		{'○', extraBubble, "Bubbles", extraInk, p.Bubbles, arena.MaxBubbles},
		{'✚', potion, "Reach", potionInk, p.Reach, arena.MaxReach},
	}
}

// outLabels say why a player is out.
var outLabels = map[arena.State]words.Text{arena.Soaked: "soaked", arena.Crushed: "crushed", arena.Left: "gone"}

// drawCard shows as much of a player as c has room for.
func (m *moment) drawCard(c term.Canvas, seat engine.Seat) {
	p := &m.view.Players[seat]
	switch {
	case c.H == badgeHeight:
		m.drawBadge(c, seat)
	case c.W < narrowestCol:
		m.drawListed(c, seat)
	default:
		state := cardState{
			scene:  m.scene,
			seat:   seat,
			levels: [...]int{p.Speed, p.Bubbles, p.Reach},
			wins:   m.shownWins(seat),
			soaks:  p.Soaks,
			crates: p.Feats.Crates,
			picked: seat == m.pick,
			skin:   m.skin,
		}
		if m.shownOut(p) {
			state.fate = outLabels[p.State]
		}
		term.Still(c, state, func() { m.drawFullCard(c, seat) })
	}
}

// cardState is all that a full card depends on.
type cardState struct {
	scene               *scene
	seat                engine.Seat
	levels              [3]int
	wins, soaks, crates int
	picked              bool
	fate                words.Text
	skin                *skin
}

func (m *moment) drawFullCard(c term.Canvas, seat engine.Seat) {
	p, border := &m.view.Players[seat], tui.Line
	name, bot := strings.CutSuffix(m.stage.Players[seat], cabinet.BotMark)
	if seat == m.view.You || seat == m.pick {
		border = m.color(seat)
	}
	inside := tui.ListCard(c, "", border)
	if c.H >= grandCard {
		inside = tui.Columns(inside, 1, inside.W-1)
	}
	m.drawLabel(c, 1, 0, term.Fit(name, c.W-8), term.Fg(m.color(seat)).Bold())
	m.drawLabel(c, c.W-5, 0, "  ", term.Style{})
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
	}
	end := 1
	if tag := m.tag(seat, bot); tag != "" {
		end = m.drawLabel(c, 1, c.H-1, term.Fit(c.Say(tag), c.W-4), term.Fg(m.color(seat)))
	}
	if m.shownOut(p) { // the commentary says so too
		if fate := c.Say(outLabels[p.State]); end+term.Width(fate)+2 <= c.W {
			m.drawLabel(c, c.W-3-term.Width(fate), c.H-1, fate, tui.Bad)
		}
	}
}

// tag says who a player is to the viewer.
func (m *moment) tag(seat engine.Seat, bot bool) words.Text {
	switch {
	case seat == m.view.You:
		return "You"
	case seat == m.pick && bot:
		return "bot, your pick"
	case seat == m.pick:
		return "Your pick"
	case bot:
		return "bot"
	}
	return ""
}

// drawLabel writes on a card's border, with a space at each side, and returns the x after it.
func (m *moment) drawLabel(c term.Canvas, x, y int, text string, style term.Style) int {
	c.Set(x, y, ' ', style)
	end := c.Text(x+1, y, text, style)
	c.Set(end, y, ' ', style)
	if c.Look().Page() {
		c.Plate(term.Rect{X: x, Y: y, W: end + 1 - x, H: 1}.Box().Inset(0.2, 0.05), term.Plate{Fill: tui.Panel})
	}
	return end + 1
}

// drawBadge is a card of two rows: a portrait beside a name, and stars and powers as far as they fit.
func (m *moment) drawBadge(c term.Canvas, seat engine.Seat) {
	c = tui.Columns(c, 1, c.W-1)
	p, portrait := &m.view.Players[seat], c.Sub(term.Rect{W: 4, H: badgeHeight})
	if c.W < roomyBadge {
		portrait = c.Sub(term.Rect{Y: 1, W: 3, H: 1})
	}
	m.drawPortrait(portrait, seat)
	name := c
	if portrait.H == badgeHeight {
		name = tui.Columns(c, portrait.W, c.W-portrait.W-arena.RoundsToWin-2)
		m.drawWins(c, c.W-arena.RoundsToWin-1, seat)
		m.drawLevels(tui.Columns(c, portrait.W, c.W-portrait.W), 1, p)
	} else {
		m.drawWins(c.Sub(term.Rect{X: portrait.W, Y: 1, W: arena.RoundsToWin, H: 1}), 0, seat)
	}
	name.Text(0, 0, tui.FitName(m.stage.Players[seat], name.W), term.Fg(m.color(seat)).Bold())
	if m.shownOut(p) {
		c.Dim(tui.Night, 60)
	}
}

// drawListed is a card with no room for a border.
func (m *moment) drawListed(c term.Canvas, seat engine.Seat) {
	c.Fill(term.Rect{W: c.W, H: c.H - 1}, ' ', tui.Plain.On(tui.Panel))
	m.drawWins(c, m.drawPortrait(tui.Rows(c, 0, 1), seat)+1, seat)
	name, bot := strings.CutSuffix(m.stage.Players[seat], cabinet.BotMark)
	tag := ""
	if bot {
		tag = " " + c.Say("bot")
	}
	c.Text(0, 1, term.Fit(name, c.W-term.Width(tag))+tag, term.Fg(m.color(seat)).Bold())
	if p := &m.view.Players[seat]; m.shownOut(p) {
		c.Text(0, 2, term.Fit(c.Say(outLabels[p.State]), c.W), tui.Bad)
	} else {
		m.drawLevels(c, 2, p)
	}
}

// drawPortrait draws a figure as large as fits, and returns its width.
func (m *moment) drawPortrait(c term.Canvas, seat engine.Seat) int {
	art, _ := largestArt(c.Look(), 1, c.W, c.H)
	w, h := art.span(1)
	c = c.Sub(term.Rect{Y: (c.H - h) / 2, W: w, H: h})
	figure := figureOf(seat, m.view.You, arena.Cell{})
	paint := func(c term.Canvas) { art.draw(c, sample(panelInk, nothing, figure), m.skin) }
	if c.Look().Images() {
		paint(c)
	} else {
		tui.Cached(c, costume{figure.piece, figure.body, figure.pose}, paint)
	}
	return w
}

func (m *moment) shownWins(seat engine.Seat) int {
	wins := m.view.Players[seat].Wins
	if m.view.Phase == arena.Over && !m.shownOver() && m.view.Winners[m.view.Round-1] == seat {
		wins--
	}
	return wins
}

func (m *moment) drawWins(c term.Canvas, x int, seat engine.Seat) {
	wins := m.shownWins(seat)
	for round := range arena.RoundsToWin {
		star, style := '☆', tui.Dim
		if round < wins {
			star, style = '★', tui.Accent
		}
		c.Set(x+round, 0, star, style)
	}
}

// drawLevels fits a player's powers on one row.
func (m *moment) drawLevels(c term.Canvas, y int, p *arena.Player) {
	for i, power := range powersOf(p) {
		x := i * min((c.W+1)/3, 4)
		c.Set(m.drawSymbol(c, x, y, power), y, '0'+rune(power.level), tui.Plain)
	}
}

// drawSymbol draws what stands for a power, and returns the x after it.
func (m *moment) drawSymbol(c term.Canvas, x, y int, p power) int {
	if !c.Look().Images() {
		c.Set(x, y, p.symbol, term.Fg(m.skin.palette[p.ink]).Bold())
		return x + 1
	}
	box := c.Look().Square(term.Rect{X: x, Y: y, W: 2, H: 1}.Box().Scaled(0.92).Moved(-0.25, 0))
	c.Place(term.Sprite{Picture: m.skin.images().pieces[p.item], Box: box, Layer: blockLayer})
	return x + 2
}

// drawPowers gives each power a row, with the match's tallies below if they fit.
func (m *moment) drawPowers(c term.Canvas, p *arena.Player) {
	for y, power := range powersOf(p) {
		style := term.Fg(m.skin.palette[power.ink])
		m.drawSymbol(c, 0, y, power)
		name := term.Fit(c.Say(power.name), c.W-4) // the help has it whole
		c.Text(2, y, name, tui.Dim)
		c.Set(c.W-1, y, '0'+rune(power.level), tui.Plain)
		if x := c.W - 2 - arena.MaxReach; x >= max(len("o Bubbles "), term.Width(name)+3) {
			c.Fill(term.Rect{X: x, Y: y, W: power.most, H: 1}, '·', tui.Border)
			c.Fill(term.Rect{X: x, Y: y, W: power.level, H: 1}, '■', style)
		}
	}
	if c.H >= grandCard-2 {
		tui.Pair(c, 4, "Rivals soaked", words.Verbatim(strconv.Itoa(p.Soaks)), tui.Plain)
		tui.Pair(c, 5, "Crates broken", words.Verbatim(strconv.Itoa(p.Feats.Crates)), tui.Plain)
	}
}
