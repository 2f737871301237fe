package battle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

// title is a fighter's name, marked on their turn and with the turns they have missed.
func (s *scene) title(c term.Canvas, seat engine.Seat, width int) (string, term.Style) {
	missed := strings.Repeat("×", s.shown.Fighters[seat].Missed)
	name := tui.FitName(s.name(c, seat), width-1-term.Width(missed)) + missed
	if s.shown.Mover == seat && !s.decided() {
		return "▸" + name, tui.Accent
	}
	return name, tui.Plain
}

// statsHeight is health, four kinds of rage and two rows of effects.
const statsHeight = 7

// drawCard frames a fighter with their name, attack and coins, and returns the inside.
func (s *scene) drawCard(c term.Canvas, seat engine.Seat) term.Canvas {
	f := &s.shown.Fighters[seat]
	title, style := s.title(c, seat, c.W-4)
	border := tui.Line
	if style == tui.Accent {
		border = tui.Gold
	}
	inside := tui.ListCard(c, "", border)
	bottom := c.H - 1
	if c.Look().Page() {
		tui.Label(c, 0, title, style.On(tui.Raised))
		tui.Backing(c.Sub(term.Rect{X: 1, Y: bottom, W: c.W - 2, H: 1}), tui.Plain.On(tui.Raised))
	} else {
		c.Center(0, " "+title+" ", style)
	}
	c.Text(drawGem(c, 2, bottom, battle.AttackGem), bottom, fmt.Sprintf(" %d ", f.Attack), tui.Bright)
	x := c.Right(c.W-2, bottom, fmt.Sprintf(" %d ", f.Coins), term.Fg(tui.Gold))
	drawGem(c, x-2, bottom, battle.CoinGem)
	return inside
}

// drawPanel shows a fighter's portrait and stats in a card as high as the board.
func (s *scene) drawPanel(c term.Canvas, seat engine.Seat) {
	inside := s.drawCard(c, seat)
	y := inside.H - statsHeight
	s.drawPortrait(tui.Rows(inside, 0, y), seat)
	s.drawStats(tui.Rows(inside, y, statsHeight), seat)
}

func (s *scene) drawStats(c term.Canvas, seat engine.Seat) {
	f := &s.shown.Fighters[seat]
	s.drawHealth(tui.Rows(c, 0, 1), seat)
	for i, e := range allElements {
		drawRage(tui.Rows(c, 1+i, 1), f, e, s.shown.Surge)
	}
	drawEffects(tui.Rows(c, 5, 2), f.Effects)
}

// drawStrip shows a fighter's stats in four rows.
func (s *scene) drawStrip(c term.Canvas, seat engine.Seat) {
	f := &s.shown.Fighters[seat]
	title, style := s.title(c, seat, c.W)
	c.Text(0, 0, title, style)
	s.drawHealth(tui.Rows(c, 1, 1), seat)
	for i, e := range allElements {
		c.Text(drawGem(c, 5*i, 2, e.Gem()), 2, strconv.Itoa(f.Rage[e]), rageStyle(f, e))
	}
	drawEffects(tui.Rows(c, 3, 1), f.Effects)
}

func (s *scene) drawHealth(c term.Canvas, seat engine.Seat) {
	f := &s.shown.Fighters[seat]
	cells := func(health int) int { return (health*c.W + f.MaxHealth - 1) / f.MaxHealth }
	color := [...]term.Color{1: tui.Red, 2: tui.Gold, 3: tui.Green}[f.Stars()]
	full, fading := cells(f.Health), 0
	if r := &s.reactions[seat]; r.playing(c.Now()) {
		fading = cells(r.healthBefore)
	}
	text := fmt.Sprintf(" %d/%d", f.Health, f.MaxHealth)
	if f.Shield > 0 {
		text += fmt.Sprintf(" [+%d]", f.Shield)
	}
	if c.Look().Page() {
		share := func(health int) float32 { return float32(health) / float32(f.MaxHealth) }
		drawBar(c, 0.9, 1, tui.Raised)
		if fading > 0 {
			drawBar(c, 0.9, share(s.reactions[seat].healthBefore), tui.Red)
		}
		drawBar(c, 0.9, share(f.Health), color.Mix(tui.Night, 42))
		if len(text) > c.W {
			text = fmt.Sprintf(" %d +%d", f.Health, f.Shield)
		}
		c.Center(0, text[1:], tui.Bright)
		return
	}
	for x := range c.W {
		glyph, style := ' ', tui.Bright.On(tui.Raised)
		if x < len(text) {
			glyph = rune(text[x])
		}
		if x < full {
			style = term.Style{Fg: tui.Night, Bg: color}
		} else if x < fading {
			style.Bg = 0x701820
		}
		c.Set(x, 0, glyph, style)
	}
}

// drawBar lays a plate of some height on a share of a page's row.
func drawBar(c term.Canvas, height, share float32, color term.Color) {
	if share > 0 {
		c.Plate(term.Box{Y: (1 - height) / 2, W: max(share*float32(c.W), 0.5), H: height}, term.Plate{Fill: color})
	}
}

// rageStyle stands out once the rage would pay for a skill.
func rageStyle(f *battle.Combatant, e battle.Element) term.Style {
	for _, skill := range f.Skills {
		if skill.Element == e && f.Affords(skill) {
			return tui.Accent
		}
	}
	return tui.Dim
}

// surgeWords says what each element's surge does.
var surgeWords = [...]words.Text{
	battle.Water: "heal", battle.Fire: "hit", battle.Wind: "again", battle.Earth: "shield",
}

// drawRage draws a meter, with a notch at the cost of each skill that it has yet
// to reach. That of an element which surges ends early, on what the surge does.
func drawRage(c term.Canvas, f *battle.Combatant, e battle.Element, surge battle.Surge) {
	x := drawGem(c, 0, 0, e.Gem()) + 1
	unit := max((c.W-x-3)/battle.MaxRage, 1)
	lit, length := term.Fg(elementColor(c, e)), battle.MaxRage
	if surge.Takes(f.Fighter, e) {
		length = surge.Rage
		word := c.Sub(term.Rect{X: x + length*unit + 1, W: c.W - x - length*unit - 3, H: 1})
		if text := c.Say(surgeWords[e]); term.Width(text) <= word.W {
			word.Text(0, 0, text, lit)
		}
	}
	var notches []int
	for _, skill := range f.Skills {
		if skill.Element == e && !skill.Passive() {
			notches = append(notches, skill.Cost*unit)
		}
	}
	drawMeter(tui.Columns(c, x, length*unit), min(f.Rage[e], length)*unit, notches, lit.Fg)
	c.Right(min(x+battle.MaxRage*unit+4, c.W), 0, strconv.Itoa(f.Rage[e]), rageStyle(f, e))
}

// drawMeter fills so many cells of a row, and puts a notch after some others.
func drawMeter(c term.Canvas, filled int, notches []int, color term.Color) {
	if c.Look().Page() {
		drawBar(c, 0.45, 1, tui.Raised)
		drawBar(c, 0.45, float32(filled)/float32(c.W), color)
		for _, x := range notches {
			c.Plate(
				term.Box{X: float32(x) - 0.25, Y: 0.15, W: 0.25, H: 0.7},
				term.Plate{Fill: color.Mix(term.White, 50)},
			)
		}
		return
	}
	if c.Look().Images() { // dots would be lost beside the pictures
		c.Fill(c.Area(), '■', term.Fg(tui.Raised))
	} else {
		c.Fill(c.Area(), '·', tui.Border)
	}
	for _, x := range notches {
		c.Set(x-1, 0, '|', term.Fg(color))
	}
	c.Fill(term.Rect{W: filled, H: 1}, '■', term.Fg(color))
}

// badge is an effect that lingers.
type badge struct {
	word  words.Text
	turns int
	color term.Color
}

func badgesOf(e battle.Effects) []badge {
	return slices.DeleteFunc([]badge{
		{"stun", e.Stun.Turns, tui.Violet},
		{"bleed", e.Bleeding.Turns, tui.Red},
		{"regen", e.Regeneration.Turns, tui.Green},
		{"fury", e.Fury.Turns, palette['o']},
		{"gild", e.Gilded.Turns, tui.Gold},
		{"x2", e.DoubleCoins.Turns, tui.Gold},
		{"alert", e.Alert.Turns, tui.Blue},
	}, func(b badge) bool { return b.turns <= 0 })
}

// drawEffects lists what lingers with its turns left, by initials if words would not fit.
func drawEffects(c term.Canvas, e battle.Effects) {
	badges := badgesOf(e)
	write := func(format string) (texts []string, width int) {
		for _, b := range badges {
			texts = append(texts, fmt.Sprintf(format, c.Say(b.word), b.turns))
			width = max(width, term.Width(texts[len(texts)-1])+1)
		}
		return texts, width
	}
	texts, width := write("%s %d")
	if width = max(width, 9); len(texts) > c.W/width*c.H {
		texts, width = write("%.1s%d")
	}
	for i, text := range texts {
		across := max(c.W/width, 1)
		c.Text(1+i%across*width, i/across, text, term.Fg(badges[i].color).Bold())
	}
}
