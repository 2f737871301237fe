package battle

import (
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// drawLog fills the canvas with the latest sentences that fit whole, the newest last.
func (s *scene) drawLog(c term.Canvas) {
	if len(s.story) == 0 {
		c.Text(0, 0, c.Say("No blow yet."), tui.Dim)
	}
	var lines [][]word
	for _, told := range slices.Backward(s.story) {
		subject, viewer := words.Text("You"), told.doer == s.stage.Seat
		switch {
		case viewer:
		case c.W < minPanelWidth && !s.stage.Watching():
			subject = "Foe"
		default:
			subject = words.Verbatim(tui.FitName(strings.TrimSuffix(s.name(told.doer), cabinet.BotMark), c.W-1))
		}
		more := wrapWords(told.words(subject, viewer), c.W)
		if len(lines) > 0 && len(lines)+len(more) > c.H {
			break
		}
		lines = append(more, lines...)
	}
	for y, line := range lines {
		x := 0
		for _, w := range line {
			x = c.Text(x, y, c.Say(w.text), term.Fg(w.color)) + 1
		}
	}
}

func wrapWords(words []word, width int) (lines [][]word) {
	first, used := 0, -1
	for i, w := range words {
		if used += 1 + term.Width(w.text.String()); used > width && i > first {
			lines, first, used = append(lines, words[first:i]), i, term.Width(w.text.String())
		}
	}
	return append(lines, words[first:])
}
