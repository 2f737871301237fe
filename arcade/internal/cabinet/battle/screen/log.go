package screen

import (
	"cmp"
	"fmt"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/battle"
)

// phrase is a note in a word or two.
type phrase struct {
	text  string
	color term.Color
}

var affectedWords = map[string]phrase{
	"bleeding": {"bleeding", tui.Red}, "regeneration": {"regenerating", tui.Green}, "stun": {"stunned", tui.Violet},
	"fury": {"in a fury", palette['o']}, "gilded": {"gilded", tui.Gold}, "double_coins": {"coins x2", tui.Gold},
}

func phraseOf(n battle.Note) phrase {
	switch n.Kind {
	case battle.Starts:
		return phrase{"will begin", tui.Gold}
	case battle.Cast:
		return phrase{battle.Skill{ID: n.Name}.Name() + "!", tui.Violet}
	case battle.Triggered:
		return phrase{battle.Skill{ID: n.Name}.Name(), tui.Violet}
	case battle.Hurt:
		return phrase{fmt.Sprintf("-%d %s", n.Amount, cmp.Or(n.Name, "health")), tui.Red}
	case battle.Blocked:
		return phrase{fmt.Sprintf("%d blocked", n.Amount), tui.Blue}
	case battle.Healed:
		return phrase{fmt.Sprintf("+%d health", n.Amount), tui.Green}
	case battle.Shielded:
		return phrase{fmt.Sprintf("+%d shield", n.Amount), tui.Blue}
	case battle.Raged:
		return phrase{fmt.Sprintf("+%d %s", n.Amount, n.Name), tui.Ink}
	case battle.Drained:
		return phrase{fmt.Sprintf("-%d rage", n.Amount), tui.Red}
	case battle.Paid:
		return phrase{fmt.Sprintf("+%d coins", n.Amount), tui.Gold}
	case battle.Affected:
		return affectedWords[n.Name]
	case battle.ExtraTurn:
		return phrase{"extra turn", tui.Gold}
	}
	if n.Name == "time" {
		return phrase{"out of time", tui.Red}
	}
	return phrase{"turn lost", tui.Violet}
}

// summed joins neighbouring notes that differ only in their amounts.
func summed(notes []battle.Note) (sums []battle.Note) {
	for _, note := range notes {
		if n := len(sums) - 1; n >= 0 && sums[n].Seat == note.Seat && sums[n].Kind == note.Kind && sums[n].Name == note.Name {
			sums[n].Amount += note.Amount
		} else {
			sums = append(sums, note)
		}
	}
	return sums
}

// logLine is what befell one fighter, as far as it fits a row.
type logLine struct {
	seat    engine.Seat
	phrases []phrase
	width   int
}

func (s *scene) who(seat engine.Seat) string {
	switch {
	case s.stage.Watching():
		return tui.FitName(s.name(seat), 7)
	case seat == s.stage.Seat:
		return "You"
	}
	return "Foe"
}

// drawLog fills the canvas with the latest notes, the newest last.
func (s *scene) drawLog(c term.Canvas) {
	var lines []logLine
	for _, note := range summed(s.shown.Log) {
		p := phraseOf(note)
		if n := len(lines); n == 0 || lines[n-1].seat != note.Seat || lines[n-1].width+1+len(p.text) > c.W {
			lines = append(lines, logLine{seat: note.Seat, width: term.Width(s.who(note.Seat))})
		}
		line := &lines[len(lines)-1]
		line.phrases, line.width = append(line.phrases, p), line.width+1+len(p.text)
	}
	if len(lines) == 0 {
		c.Text(0, 0, "No blow yet.", tui.Dim)
	}
	for y, line := range lines[max(len(lines)-c.H, 0):] {
		x := c.Text(0, y, s.who(line.seat), tui.Dim)
		for _, p := range line.phrases {
			x = c.Text(x+1, y, term.Fit(p.text, c.W-x-1), term.Fg(p.color))
		}
	}
}
