package review

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
)

// speak gives the verdict and the move that is shown, and offers the moments.
func (s *screen) speak(c term.Canvas) {
	move := s.move()
	tui.Speak(c, words.Join(" ", words.Sentence(verdict(s.review)), words.Format("Accuracy %d%%", s.review.Accuracy)))
	played := words.Format("Move %d, %s: %s.", move.Number, move.Played, words.List(s.played...))
	if move.Loss == 0 {
		tui.Speak(c, words.Join(" ", played, words.Sentence(bestThereWas)))
	} else {
		better := words.Format("That lost %d%% to %s: %s.", move.Loss, move.Best, words.List(s.better...))
		tui.Speak(c, words.Join(" ", played, better))
	}
	for _, m := range s.moments {
		label := words.Format("%s: move %d", m.title, s.review.Moves[m.move].Number)
		tui.Offer(c, label, func() tea.Cmd { return s.show(m.move) })
	}
}

// answer replies to a question about the board as it was before the move.
func (s *screen) answer(line tui.Command) {
	var board gems.Board
	board.Show(s.move().Board, nil)
	if reply, ok := board.Answer(line); ok {
		s.session.Tell(reply)
	}
}
