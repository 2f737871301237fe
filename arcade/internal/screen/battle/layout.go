package battle

import (
	"fmt"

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
	// A window of the grand size has room for both fighters' skills at once.
	grandWidth, grandHeight = 140, 38
	minCardWidth            = 44
	// trayHeight is a heading and a row for each slot.
	trayHeight    = 1 + battle.MaxSlots
	maxTrayHeight = 12
	// skillsWidth holds a key, a name, a cost and the longest description.
	skillsWidth = 55
)

// drawGrand stands the fighters in the landscape, each above their figures and
// skills, with the board and the log between them.
func (s *scene) drawGrand(c term.Canvas) {
	const cardHeight, maxCardWidth = 2 + figuresHeight + trayHeight, 62
	size := gems.Fit(s.view.Board, c.W-2*minCardWidth, c.H-cardHeight)
	w, _ := size.Box(s.view.Board)
	side := (c.W - w) / 2
	cardWidth := min(side-2, maxCardWidth)
	seats := [2]engine.Seat{s.near(), 1 - s.near()}
	stands := [2]term.Rect{
		{X: (side - cardWidth) / 2, W: cardWidth, H: c.H - cardHeight},
		{X: c.W - (side+cardWidth)/2, W: cardWidth, H: c.H - cardHeight},
	}
	s.scenery.withFigures(c, stands, [2]figure{s.figure(c, seats[0]), s.figure(c, seats[1])})
	s.drawBoard(c.Sub(term.Rect{X: side, W: w, H: c.H - cardHeight}), size)
	s.drawLog(tui.Card(c.Sub(term.Rect{X: side, Y: c.H - cardHeight, W: w, H: cardHeight}), words.Verbatim(s.turnCount()), tui.Line))
	for i, seat := range seats {
		s.drawReaction(c.Sub(stands[i]), seat)
		inside := s.drawCard(c.Sub(term.Rect{X: stands[i].X, Y: stands[i].H, W: cardWidth, H: cardHeight}), seat)
		inside = inside.Sub(inside.Area().Inset(1, 0))
		s.drawFigures(inside, seat)
		skills := tui.Rows(inside, figuresHeight, trayHeight)
		drawHeading(skills, "Skills", tui.Dim)
		s.drawSkills(tui.Rows(skills, 1, skills.H-1), seat)
	}
}

// drawWide puts a fighter at each side of the board, and skills and the log below.
func (s *scene) drawWide(c term.Canvas) {
	size := gems.Fit(s.view.Board, c.W-2*minPanelWidth, c.H-trayHeight)
	w, h := size.Box(s.view.Board)
	side, below := min((c.W-w)/2, maxPanelWidth), min(c.H-h, maxTrayHeight)
	page := s.scenery.behind(c, w+2*side, h+below)
	s.drawBoard(page.Sub(term.Rect{X: side, W: w, H: h}), size)
	s.drawPanel(page.Sub(term.Rect{W: side, H: h}), s.near())
	s.drawPanel(page.Sub(term.Rect{X: side + w, W: side, H: h}), 1-s.near())

	tray, split := tui.Rows(page, h, below), max(skillsWidth, page.W/2)
	s.drawTray(tui.Columns(tray, 0, split-1))
	log := tui.Columns(tray, split, page.W-split)
	drawHeading(log, words.Verbatim(s.turnCount()), tui.Dim)
	s.drawLog(tui.Rows(log, 1, below-1))
}

// drawNarrow stacks the fighters' figures, the board and the skills. The foe's
// portrait and the log go beside the board if they fit.
func (s *scene) drawNarrow(c term.Canvas) {
	const stripHeight, aside = 4, portraitW + 1
	size := gems.Fit(s.view.Board, c.W, c.H-stripHeight-battle.MaxSlots)
	w, h := size.Box(s.view.Board)
	page := tui.Centered(c, 60, stripHeight+h+trayHeight)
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
	s.drawTray(tui.Rows(page, stripHeight+h, page.H-stripHeight-h))
}

func (s *scene) drawBoard(c term.Canvas, size gems.Size) {
	box := s.board.Draw(c, size)
	if text, style := s.prompt(c, box.W-4); text != "" {
		c.Sub(box).Center(box.H-1, " "+text+" ", style)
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
	var id string
	switch _, err := fmt.Sscanf(v.Announced, "cast %s", &id); {
	case s.decided():
		return "", tui.Plain
	case err == nil:
		return "Casts " + battle.Skill{ID: id}.Name() + "!", alarm
	case v.Mover != s.stage.Seat:
		return c.Sayf("%s moves%s", tui.FitName(s.name(v.Mover), width-len(clock)-6), clock), tui.Plain.On(tui.Raised)
	case clock != "" && v.Deadline-s.stage.Clock(c.Now()) <= 5*engine.Second:
		return "Your turn" + clock, alarm
	}
	return "Your turn" + clock, tui.Selected.Bold()
}

func (s *scene) turnCount() string {
	if s.shown.Frenzy > 0 {
		return fmt.Sprintf("Turn %d: hits +%d%%", s.shown.Turn, s.shown.Frenzy)
	}
	return fmt.Sprintf("Turn %d", s.shown.Turn)
}
