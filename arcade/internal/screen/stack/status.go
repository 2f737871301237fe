package stack

import (
	game "gemfall/arcade/internal/cabinet/stack"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/stack"
)

// figures are the numbers of the status row.
type figures struct{ score, left int }

func figuresOf(view stack.View) figures { return figures{view.Score.Total(), game.TilesLeft(view)} }

// figures stay as they were while a tile flies, and count on while its triple bursts.
func (s *scene) figures() figures {
	from, to := s.motion.before, figuresOf(s.view)
	if s.motion.event == nil {
		return to
	}
	percent := min(max(s.motion.percent(flightTime, burstTime), 0), 100)
	return figures{from.score + (to.score-from.score)*percent/100, from.left + (to.left-from.left)*percent/100}
}

// drawStatus shows the score and what is left, unless a message needs the room.
func (s *scene) drawStatus(c term.Canvas, hidden beyond) {
	const figuresWidth = 23
	message, style := s.message(c.Look(), hidden)
	said := c.Say(message)
	if said != "" {
		said = " " + said + " "
	}
	if said == "" || term.Width(said)+2*figuresWidth <= c.W {
		s.drawFigures(c)
	}
	c.Center(0, said, style)
}

func (s *scene) drawFigures(c term.Canvas) {
	now, dim, plain := s.figures(), tui.Dim.On(tui.Night), tui.Plain.On(tui.Night)
	x := c.Text(0, 0, " "+c.Say("Score")+" ", dim)
	c.Text(x, 0, words.Number(now.score)+" ", tui.Bright.On(tui.Night))
	x = c.W
	if clock := s.bonusClock(c); clock != "" {
		x = c.Right(x, 0, clock+" ", plain)
		x = c.Right(x, 0, " "+c.Say("bonus")+" ", dim)
	}
	c.Right(x, 0, " "+c.Say(words.Plural(now.left, "%d left", "%d left"))+" ", plain)
}

// bonusClock is the time left for the speed bonus, or empty once that has run out.
func (s *scene) bonusClock(c term.Canvas) string {
	switch {
	case s.view.Waiting:
		return words.Minutes(tui.WholeSeconds(s.view.Par))
	case s.stage.Clock(c.Now()) >= s.view.Par:
		return ""
	}
	return s.stage.TimeLeft(c, s.view.Par)
}

func (s *scene) message(look term.Look, hidden beyond) (words.Text, term.Style) {
	switch {
	case s.givingUp:
		return look.Either("Give up? Press g again.", "Give up? Choose it again."), tui.Alarm
	case s.stuck() && len(s.view.Usable) > 0:
		return "Tray full! A prop can save you.", tui.Alarm
	case s.note != "":
		return s.note, tui.Note.On(tui.Night)
	}
	return hidden.text(), tui.Accent.On(tui.Night)
}
