package zen

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/zen"
)

// Speak implements [tui.Narrator].
func (s *scene) Speak(c term.Canvas) {
	level := s.view.Level
	tui.Speak(c, words.Format("Level %d: %s", level.Number, placeOf(level.Number).name))
	tui.Speak(c, words.Format("Score %d, with %d to go.", s.view.Score, level.To-s.view.Score))
	tui.Speak(c, s.board.Size())
	tui.Speak(c, "Type moves to hear the swaps, or help for more.")
}

// Narrate implements [tui.Narrator].
func (s *scene) Narrate(events []engine.Event) []words.Text {
	for _, event := range events {
		if hint, ok := event.(zen.Hinted); ok {
			return []words.Text{gems.Advice(hint.Move)}
		}
	}
	return s.board.Narrate(events)
}

// Answer implements [tui.Narrator].
func (s *scene) Answer(line tui.Command) (reply words.Text, ok bool) { return s.board.Answer(line) }

// Commands implements [tui.Narrator].
func (*scene) Commands() words.Text { return words.Join("\n", gems.Commands, "hint: say a good move.") }
