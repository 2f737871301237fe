package puzzle

import (
	"cmp"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	puzzles "gemfall/arcade/internal/cabinet/puzzle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/puzzle"
)

var (
	undoKey  = tui.Key{Name: "u", Does: "undo"}
	hintKey  = tui.Key{Name: tui.HintKey.Name, Does: "hint -★"}
	resetKey = tui.Key{Name: "r", Does: "reset"}
	// spokenHintKey says in words what the star does.
	spokenHintKey = tui.Key{Name: hintKey.Name, Does: "hint, which costs a star"}

	moveOfKey = map[string]string{
		undoKey.Name: puzzle.Undo, "backspace": puzzle.Undo,
		resetKey.Name: puzzle.Reset, hintKey.Name: puzzle.Hint,
	}
)

// scene is one puzzle being played.
type scene struct {
	stage *tui.Stage
	book  *puzzles.Book
	board gems.Board
	view  puzzle.View
	topic topic
	// resetAsked is set while a reset waits to be confirmed.
	resetAsked bool
}

func (s *scene) Show(view engine.View, events []engine.Event) {
	before := s.view
	s.view = view.(puzzle.View)
	s.topic = topicOf(s.book, s.view.ID)
	s.board.Show(s.view.Grid, events)
	if s.view.MovesLeft > before.MovesLeft {
		s.board.Skip()
		s.board.Cancel()
	}
	if s.view.Hint != nil {
		s.board.Hint(s.view.Hint.String())
	} else {
		s.board.Hint("")
	}
}

func (s *scene) Tick(now time.Time) {
	s.board.Tick(now, s.stage.Session.Look())
	s.board.Tint = s.topic.color
	if s.lost() {
		s.board.Tint = tui.Red
	}
}

// lost waits for the animation, so as not to give away how a move ends.
func (s *scene) lost() bool { return s.view.Astray > 0 && !s.board.Busy() }

func (s *scene) Update(msg tea.Msg) {
	move, used := s.board.Handle(msg)
	if !used {
		move = moveOfKey[tui.Pressed(msg)]
	}
	if move != "" {
		s.play(move)
	} else if tui.Pressed(msg) != "" {
		s.resetAsked = false
	}
}

// play asks before a reset that would throw away good moves.
func (s *scene) play(move string) {
	goodMoves := s.view.Moves - s.view.MovesLeft - s.view.Astray
	s.resetAsked = move == puzzle.Reset && goodMoves > 0 && !s.resetAsked
	if !s.resetAsked {
		s.stage.Session.Failed(s.stage.Play(move))
	}
}

func (s *scene) Cancel() bool {
	asked := s.resetAsked
	s.resetAsked = false
	return asked || s.board.Cancel()
}

func (s *scene) Busy(time.Time) bool { return s.board.Busy() }

func (s *scene) Keys() []tui.Key {
	if s.stage.Session.Look().Spoken {
		return []tui.Key{undoKey, spokenHintKey, resetKey}
	}
	return s.board.Keys(gems.Footer(undoKey, hintKey, resetKey))
}

// advice is what the player most needs to read now, and whether it is bad news.
func (s *scene) advice(look term.Look) (text words.Text, bad bool) {
	switch hint := s.view.Hint; {
	case s.resetAsked:
		return look.Either("Undo every move?\nPress r again.", "Undo every move?\nChoose reset again."), true
	case s.lost():
		return words.Plural(s.view.Astray,
			"This can no longer be won.\nUndo %d move.", "This can no longer be won.\nUndo %d moves."), true
	case hint != nil && look.Spoken:
		return gems.Advice(*hint), false
	case hint != nil && hint.IsFire():
		return look.Either("Fire the marked piece: press Space twice on it.", "Tap the marked piece twice."), false
	case hint != nil:
		return "Swap the two marked pieces.", false
	}
	return s.idea(look), false
}

func (s *scene) idea(look term.Look) words.Text {
	return cmp.Or(tips[s.view.ID].in(look), s.topic.idea)
}

// piecesLeft counts down with the animation.
func (s *scene) piecesLeft() string {
	pieces := 0
	for _, cells := range s.board.Shown() {
		for _, cell := range cells {
			if isPiece(cell) {
				pieces++
			}
		}
	}
	return strconv.Itoa(pieces)
}
