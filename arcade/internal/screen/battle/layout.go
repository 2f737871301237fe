package battle

import (
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

const (
	minPanelWidth = 21
	maxPanelWidth = 3*portraitW + 2
	// A window of this size has room for both fighters' skills at once.
	largeWidth, largeHeight = 140, 38
	minCardWidth            = 44
	// skillListHeight is a heading and a row for each slot.
	skillListHeight    = 1 + battle.MaxSlots
	maxSkillListHeight = 12
	// skillsWidth holds a key, a name, a cost and the longest description.
	skillsWidth = 55
)

// drawLarge stands the fighters in the landscape, each above their stats and
// skills, with the board and the log between them.
func (s *scene) drawLarge(c term.Canvas) {
	const cardHeight, maxCardWidth = 2 + statsHeight + skillListHeight, 62
	size := gems.Fit(s.view.Board, c.W-2*minCardWidth, c.H-cardHeight)
	w, _ := gems.Room(c.Look(), s.view.Board, size, c.W-2*minCardWidth, c.H-cardHeight)
	side := (c.W - w) / 2
	cardWidth := min(side-2, maxCardWidth)
	seats := s.seats()
	stands := [2]term.Rect{
		{X: (side - cardWidth) / 2, W: cardWidth, H: c.H - cardHeight},
		{X: c.W - (side+cardWidth)/2, W: cardWidth, H: c.H - cardHeight},
	}
	s.scenery.withFigures(c, stands, [2]figure{s.figure(c, seats[0]), s.figure(c, seats[1])})
	s.drawBoard(c.Sub(term.Rect{X: side, W: w, H: c.H - cardHeight}), size)
	log := c.Sub(term.Rect{X: side, Y: c.H - cardHeight, W: w, H: cardHeight})
	s.drawLog(tui.Card(log, s.turnCount(), tui.Line))
	for i, seat := range seats {
		s.drawReaction(c.Sub(stands[i]), seat)
		inside := s.drawCard(c.Sub(term.Rect{X: stands[i].X, Y: stands[i].H, W: cardWidth, H: cardHeight}), seat)
		inside = inside.Sub(inside.Area().Inset(1, 0))
		s.drawStats(inside, seat)
		skills := tui.Rows(inside, statsHeight, skillListHeight)
		drawHeading(skills, "Skills", tui.Dim)
		s.drawSkills(tui.Rows(skills, 1, skills.H-1), seat)
	}
}

// drawWide puts a fighter at each side of the board, and skills and the log below.
func (s *scene) drawWide(c term.Canvas) {
	size := gems.Fit(s.view.Board, c.W-2*minPanelWidth, c.H-skillListHeight)
	w, h := gems.Room(c.Look(), s.view.Board, size, c.W-2*minPanelWidth, c.H-skillListHeight)
	side, below := min((c.W-w)/2, maxPanelWidth), min(c.H-h, maxSkillListHeight)
	page := s.scenery.behind(c, w+2*side, h+below)
	s.drawBoard(page.Sub(term.Rect{X: side, W: w, H: h}), size)
	s.drawPanel(page.Sub(term.Rect{W: side, H: h}), s.near())
	s.drawPanel(page.Sub(term.Rect{X: side + w, W: side, H: h}), 1-s.near())

	foot, split := tui.Rows(page, h, below), max(skillsWidth, page.W/2)
	s.drawSkillList(tui.Columns(foot, 0, split-1))
	log := tui.Columns(foot, split, page.W-split)
	drawHeading(log, s.turnCount(), tui.Dim)
	s.drawLog(tui.Rows(log, 1, below-1))
}

// drawNarrow stacks the fighters' stats, the board and the skills. The foe's
// portrait and the log go beside the board if they fit.
func (s *scene) drawNarrow(c term.Canvas) {
	const stripHeight, aside = 4, portraitW + 1
	size := gems.Fit(s.view.Board, c.W, c.H-stripHeight-battle.MaxSlots)
	w, h := size.Box(s.view.Board)
	page := tui.Centered(c, 60, stripHeight+h+skillListHeight)
	middle := tui.Rows(page, stripHeight, h)
	if page.W >= w+aside {
		s.drawBoard(tui.Columns(middle, 0, page.W-aside), size)
		side := tui.Columns(middle, page.W-aside, aside)
		s.drawPortrait(tui.Rows(side, 0, portraitH), 1-s.near())
		s.drawLog(tui.Rows(side, portraitH, h-portraitH))
	} else {
		s.drawBoard(middle, size)
	}
	half := (page.W - 1) / 2
	s.drawStrip(page.Sub(term.Rect{W: half, H: stripHeight}), s.near())
	s.drawStrip(page.Sub(term.Rect{X: page.W - half, W: half, H: stripHeight}), 1-s.near())
	s.drawSkillList(tui.Rows(page, stripHeight+h, page.H-stripHeight-h))
}

func (s *scene) drawBoard(c term.Canvas, size gems.Size) {
	box := s.board.Draw(c, size)
	if text, style := s.prompt(c, box.W-4); text != "" {
		tui.Label(c.Sub(box), box.H-1, text, style)
	}
}

func (s *scene) decided() bool {
	return s.shown.Fighters[0].Health == 0 || s.shown.Fighters[1].Health == 0
}

// prompt says, in at most width cells, whose turn it is and what is about to happen.
func (s *scene) prompt(c term.Canvas, width int) (string, term.Style) {
	v, clock := &s.shown, ""
	if s.view.Deadline > 0 && v.Turn == s.view.Turn {
		clock = " " + s.stage.TimeLeft(c, v.Deadline)
	}
	alarm := tui.Alarm.Bold()
	id, casting := strings.CutPrefix(v.Announced, "cast ")
	switch {
	case s.decided():
		return "", tui.Plain
	case casting:
		return c.Sayf("Casts %s!", skillName(battle.Skill{ID: id})), alarm
	case v.Mover != s.stage.Seat:
		return s.othersTurn(c, width-term.Width(clock)) + clock, tui.Plain.On(tui.Raised)
	case clock != "" && v.Deadline-s.stage.Clock(c.Now()) <= 5*engine.Second:
		return c.Say("Your turn") + clock, alarm
	}
	return c.Say("Your turn") + clock, tui.Selected.Bold()
}

// othersTurn leaves out a name that does not fit whole, since cutting it could lose the mark of a bot.
func (s *scene) othersTurn(c term.Canvas, width int) string {
	if text := c.Sayf("%s moves", s.name(c, s.shown.Mover)); term.Width(text) <= width {
		return text
	}
	if s.stage.Watching() {
		return c.Say("Next move")
	}
	return c.Say("Foe moves")
}

func (s *scene) turnCount() words.Text {
	if s.shown.Frenzy > 0 {
		return words.Format("Turn %d: hits +%d%%", s.shown.Turn, s.shown.Frenzy)
	}
	return words.Format("Turn %d", s.shown.Turn)
}
