package battle

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// namedLogWidth is the width from which the log has room to call a player's foe by name.
const namedLogWidth = 32

// drawLog fills the canvas with the latest sentences that fit whole, the newest last.
func (s *scene) drawLog(c term.Canvas) {
	if len(s.log) == 0 {
		c.Text(0, 0, c.Say("No blow yet."), tui.Dim)
	}
	type line struct {
		text  string
		color term.Color
	}
	var lines []line
	for notes := s.log; len(notes) > 0; {
		subject := subjectOf(notes[len(notes)-1])
		who := words.Text("Foe")
		if c.W >= namedLogWidth || s.stage.Watching() {
			who = words.Verbatim(tui.FitName(s.name(c, subject), c.W))
		}
		var r report
		r, notes = lastReport(notes, who)
		var more []line
		for _, text := range term.Wrap(c.Say(r.to(subject == s.stage.Seat)), c.W) {
			more = append(more, line{text, r.color})
		}
		if len(lines) > 0 && len(lines)+len(more) > c.H {
			break
		}
		lines = append(more, lines...)
	}
	for y, l := range lines {
		c.Text(0, y, l.text, term.Fg(l.color))
	}
}

// lastReport words the last of some notes, and returns those that it leaves. A run of rage is one sentence.
func lastReport(notes []battle.Note, who words.Text) (report, []battle.Note) {
	first := len(notes) - 1
	last := notes[first]
	if last.Kind != battle.Raged {
		return reportOf(last, who), notes[:first]
	}
	for first > 0 && notes[first-1].Kind == battle.Raged && notes[first-1].Seat == last.Seat {
		first--
	}
	return rageReport(notes[first:], who), notes[:first]
}
