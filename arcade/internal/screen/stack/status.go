package stack

import (
	"fmt"
	"slices"
	"strings"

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
func (f *frame) drawStatus(c term.Canvas) {
	const figuresWidth = 23
	message, style := f.message()
	said := c.Say(message)
	if said != "" {
		said = " " + said + " "
	}
	if said == "" || term.Width(said)+2*figuresWidth <= c.W {
		f.drawFigures(c)
	}
	c.Center(0, said, style)
}

func (f *frame) drawFigures(c term.Canvas) {
	now, dim, plain := f.figures(), tui.Dim.On(tui.Night), tui.Plain.On(tui.Night)
	x := c.Text(0, 0, " "+c.Say("Score")+" ", dim)
	c.Text(x, 0, words.Number(now.score)+" ", tui.Bright.On(tui.Night))
	x = c.W
	if clock := f.bonusClock(c); clock != "" {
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

func (f *frame) message() (words.Text, term.Style) {
	switch {
	case f.givingUp:
		return "Give up? Press g again.", tui.Alarm
	case f.stuck() && len(f.view.Usable) > 0:
		return "Tray full! A prop can save you.", tui.Alarm
	case f.note != "":
		return f.note, tui.Note.On(tui.Night)
	}
	return f.outOfSight(), tui.Accent.On(tui.Night)
}

// outOfSight counts the free tiles beyond each edge of a window that scrolls.
func (f *frame) outOfSight() words.Text {
	if !f.scrolls() {
		return ""
	}
	var beyond [4]int
	for _, tile := range f.pile {
		box := f.boxInPile(tile.Tile)
		x, y := f.tile.Centre()
		x, y = box.X+x-f.window.X, box.Y+y-f.window.Y
		if edge := slices.Index([]bool{x < 0, y < 0, y >= f.window.H, x >= f.window.W}, true); tile.Free && edge >= 0 {
			beyond[edge]++
		}
	}
	var counts []string
	for edge, arrow := range []rune("←↑↓→") {
		if beyond[edge] > 0 {
			counts = append(counts, fmt.Sprintf("%c%d", arrow, beyond[edge]))
		}
	}
	if len(counts) == 0 {
		return ""
	}
	return words.Format("free %s", strings.Join(counts, " "))
}
