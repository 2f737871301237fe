package battle

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// buttonHeight is a fingertip's at least, so that the page need not stretch it.
const buttonHeight = 3

// sideways reports whether c is the screen of a phone that lies on its side.
func sideways(c term.Canvas) bool { return c.Look().Touch && c.W > 3*c.H }

func (s *scene) drawTouched(c term.Canvas) {
	if sideways(c) {
		s.drawSideways(c)
	} else {
		s.drawUpright(c)
	}
	if s.showsFoe {
		s.drawSkillSheet(c)
	}
}

// drawUpright gives the board the whole width, between the fighters and the skills.
func (s *scene) drawUpright(c term.Canvas) {
	const leastHead, mostHead = 4, 9
	size := gems.Fit(s.view.Board, c.W, c.H-leastHead-buttonHeight)
	_, h := gems.Room(c.Look(), s.view.Board, size, c.W, c.H-leastHead-buttonHeight)
	head := min(c.H-h-buttonHeight, mostHead)
	s.drawFighters(tui.Rows(c, 0, head))
	s.drawBoard(tui.Rows(c, head, h), size)
	for i, seat := range s.seats() {
		drawEffects(c.Sub(term.Rect{X: i * c.W / 2, Y: head, W: c.W / 2, H: 1}), s.shown.Fighters[seat].Effects)
	}
	foot := tui.Rows(c, head+h, buttonHeight)
	slots := len(s.shown.Fighters[s.near()].Skills)
	if width := 10 * slots; s.teaching() && width < c.W/2 {
		s.drawButtons(tui.Columns(foot, 0, width), slots)
		tui.Columns(foot, width+1, c.W-width-1).Paragraph(0, c.Say(s.lesson(c.Look())), tui.Note)
	} else {
		s.drawButtons(foot, max(slots, 1))
	}
	if below := c.H - head - h - buttonHeight; below > 1 {
		s.drawLog(c.Sub(term.Rect{X: 1, Y: c.H - below, W: c.W - 2, H: below}))
	}
}

// drawFighters stands the two in the landscape, with their health and rage between them.
func (s *scene) drawFighters(c term.Canvas) {
	const leastStats = 12
	side := min(2*c.H+1, c.W/2-leastStats)
	stats := min(c.W/2-side-1, 2*leastStats)
	stands := [2]term.Rect{{W: side, H: c.H}, {X: c.W - side, W: side, H: c.H}}
	s.scenery.backdrop(c)
	c.Tint(tui.Night, 55)
	for i, seat := range s.seats() {
		s.figure(c, seat).stand(c.Sub(stands[i]))
		s.drawBrief(c.Sub(term.Rect{X: side + i*(c.W-2*side-stats), Y: c.H - 3, W: stats, H: 3}), seat)
		title, style := s.title(c, seat, stats+4) // which may reach over the portrait's corner
		width := term.Width(title)
		indent := side + min(stats-width, 0)
		c.Text(indent+i*(c.W-2*indent-width), c.H-4, title, style)
	}
	for i, seat := range s.seats() {
		s.drawReaction(tui.Columns(c, i*(c.W-side-5), side+5), seat)
	}
}

// drawBrief shows a fighter's health and rage in three short rows.
func (s *scene) drawBrief(c term.Canvas, seat engine.Seat) {
	f := &s.shown.Fighters[seat]
	s.drawHealth(tui.Rows(c, 0, 1), seat)
	for i, e := range allElements {
		x, y := i%2*(c.W+1)/2, 1+i/2
		style := rageStyle(f, e)
		if style == tui.Dim {
			style = tui.Plain
		}
		c.Text(drawGem(c, x, y, e.Gem()), y, strconv.Itoa(f.Rage[e]), style)
	}
}

// drawSideways gives the board the whole height, with the skills under one fighter and the log under the other.
func (s *scene) drawSideways(c term.Canvas) {
	const leastSide, across = 25, 3
	size := gems.Fit(s.view.Board, c.W-2*leastSide, c.H)
	w, _ := gems.Room(c.Look(), s.view.Board, size, c.W-2*leastSide, c.H)
	side, panelHeight := (c.W-w)/2, c.H-2*buttonHeight
	left, right := tui.Columns(c, 0, side), tui.Columns(c, c.W-side, side)
	s.drawBoard(tui.Columns(c, side, w), size)
	s.drawPanel(tui.Rows(left, 0, panelHeight), s.near())
	s.drawPanel(tui.Rows(right, 0, panelHeight), 1-s.near())
	s.drawButtons(tui.Rows(left, panelHeight, 2*buttonHeight), across)
	if foot := right.Sub(term.Rect{X: 1, Y: panelHeight, W: side - 2, H: 2 * buttonHeight}); s.teaching() {
		foot.Paragraph(1, c.Say(s.lesson(c.Look())), tui.Note)
	} else {
		s.drawLog(foot)
	}
}

// drawButtons gives each of the near fighter's skills a button, which lights up when it can be cast.
func (s *scene) drawButtons(c term.Canvas, across int) {
	f := &s.shown.Fighters[s.near()]
	for i, skill := range f.Skills {
		left, right := i%across*c.W/across, (i%across+1)*c.W/across
		button := c.Sub(term.Rect{X: left, Y: i / across * buttonHeight, W: right - left, H: buttonHeight})
		style := tui.Plain.On(tui.Panel)
		if skill.Passive() {
			style.Fg = tui.Muted
		} else if castable(&s.shown, s.near(), skill) {
			style = tui.Selected.Bold()
		}
		style = tui.Backing(button, style)
		name := term.Wrap(c.Say(skillName(skill)), max(button.W, 10)) // a long word is better cut than broken
		for y, line := range name[:min(len(name), 2)] {
			button.Center(y, line, style)
		}
		cost := ""
		if !skill.Passive() {
			cost = fmt.Sprintf("%d/%d", f.Rage[skill.Element], skill.Cost)
			if meter := button.Sub(button.Area().Inset(1, 1)); len(name) == 1 {
				tui.Meter(meter, f.Rage[skill.Element], skill.Cost, elementColor(c, skill.Element))
			}
		}
		button.Text(drawGem(button, (button.W-2-len(cost))/2, 2, skill.Element.Gem()), 2, cost, style)
		if !s.stage.Watching() {
			tui.OnClick(button, func() tea.Cmd {
				s.cast(i)
				return nil
			})
		}
	}
}

// drawSkillSheet explains both fighters' skills, which buttons have no room to.
func (s *scene) drawSkillSheet(c term.Canvas) {
	tui.PushBack(c)
	skills := len(s.shown.Fighters[0].Skills) + len(s.shown.Fighters[1].Skills)
	each := 1
	if c.W < skillsWidth+4 {
		each = 2
	}
	inside, y := tui.Card(tui.Centered(c, skillsWidth+8, 6+each*skills), "Skills", tui.Line), 0
	for _, seat := range s.seats() {
		f := &s.shown.Fighters[seat]
		inside.Text(
			0,
			y,
			term.Fit(c.Say(words.Format("%s: %s", s.name(c, seat), vitals(f.Fighter))), inside.W),
			tui.Accent,
		)
		y++
		for _, skill := range f.Skills {
			x := drawCost(inside, 0, y, skill, tui.Plain) + 1
			if end := inside.Text(x, y, c.Say(skillName(skill)), tui.Bright); each == 1 {
				x = end + 2
			}
			inside.Text(x, y+each-1, term.Fit(describe(c, skill, f.Attack), inside.W-x), tui.Plain)
			y += each
		}
		if drawSurges(tui.Rows(inside, y, 1), &f.Fighter, s.shown.Surge) {
			y++
		}
	}
	tui.OnClick(c, func() tea.Cmd {
		s.showsFoe = false
		return nil
	})
}
