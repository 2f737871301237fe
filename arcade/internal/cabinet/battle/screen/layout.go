package screen

import (
	"fmt"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine"
	"gemfall/engine/battle"
)

const (
	minPanelWidth = 21
	maxPanelWidth = 2*portraitW + 6
	// trayHeight is a heading and a row for each slot.
	trayHeight = 1 + battle.MaxSlots
	// skillsWidth holds a key, a name, a cost and the longest description.
	skillsWidth = 55
)

// drawWide puts a fighter at each side of the board, and skills and the log below.
func (s *scene) drawWide(c term.Canvas) {
	size := gems.Fit(s.view.Board, c.W-2*minPanelWidth, c.H-trayHeight)
	w, h := size.Box(s.view.Board)
	side := min((c.W-w)/2, maxPanelWidth)
	page := tui.Centered(c, w+2*side, h+trayHeight)
	s.drawBoard(page.Sub(term.Rect{X: side, W: w, H: h}), size)
	s.drawPanel(page.Sub(term.Rect{W: side, H: h}), s.near())
	s.drawPanel(page.Sub(term.Rect{X: side + w, W: side, H: h}), 1-s.near())

	tray, split := tui.Rows(page, h, trayHeight), max(skillsWidth, page.W*3/5)
	s.drawSkills(tui.Columns(tray, 0, split-1))
	log := tui.Columns(tray, split, page.W-split)
	drawHeading(log, s.turnCount(), tui.Dim)
	s.drawLog(tui.Rows(log, 1, trayHeight-1))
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
	s.drawSkills(tui.Rows(page, stripHeight+h, page.H-stripHeight-h))
}

// drawBoard comes first in a frame, since it decides whether the rest may catch up.
func (s *scene) drawBoard(c term.Canvas, size gems.Size) {
	box := s.board.Draw(c, size)
	if !s.board.Busy() {
		s.catchUp(c.Now())
	}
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
		return tui.FitName(s.name(v.Mover), width-len(clock)-6) + " moves" + clock, tui.Plain.On(tui.Raised)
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
