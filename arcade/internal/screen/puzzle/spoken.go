package puzzle

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	puzzles "gemfall/arcade/internal/cabinet/puzzle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
	"gemfall/engine/puzzle"
)

// Speak includes the pieces, since a puzzle has few and is all about where they are.
func (s *scene) Speak(c term.Canvas) {
	advice, _ := s.advice(c.Look())
	tui.Speak(c, advice)
	tui.Speak(c, words.Format("Moves left: %d. Pieces to clear: %d.", s.view.MovesLeft, s.view.Pieces))
	tui.Speak(c, words.Plural(s.view.Stars, "Worth %d star.", "Worth %d stars."))
	for row, cells := range s.view.Grid {
		var pieces []words.Text
		for col, cell := range cells {
			if isPiece(cell) {
				pieces = append(pieces, words.Format("%s %s", match3.Pos{Row: row, Col: col}, s.board.Describe(cell)))
			}
		}
		if pieces != nil {
			tui.Speak(c, words.Format("Row %d: %s.", row+1, words.List(pieces...)))
		} else if slices.ContainsFunc(cells, isEmpty) { // only changes are said, so a row must not just fall silent
			tui.Speak(c, words.Format("Row %d is empty.", row+1))
		}
	}
}

func isEmpty(cell match3.Cell) bool { return cell.Kind == match3.Empty }

// Narrate implements [tui.Narrator].
func (s *scene) Narrate(events []engine.Event) []words.Text { return s.board.Narrate(events) }

// Answer takes a reset itself, so that a typed one asks first too.
func (s *scene) Answer(line tui.Command) (reply words.Text, ok bool) {
	if line[0] == puzzle.Reset && !s.stage.Watching() {
		s.play(puzzle.Reset)
		return "", true
	}
	s.resetAsked = false
	if line[0] == "hint" && s.view.Hint != nil {
		return gems.Advice(*s.view.Hint), true
	}
	return s.board.Answer(line)
}

// Commands implements [tui.Narrator].
func (*scene) Commands() words.Text {
	return words.Join("\n", gems.Commands, `undo, reset: take back one move, or all of them.
hint: say the next move of a solution, for a star.`)
}

// speak offers the chosen puzzle first, then today's and the sets, and last the puzzles of a set once one is chosen.
func (b *picker) speak(c term.Canvas) {
	play := func(level string) func() tea.Cmd {
		return func() tea.Cmd { return b.session.Open(tui.ToGame{Cabinet: name, Level: level}) }
	}
	offer := func(title words.Text, p puzzle.Puzzle) {
		tui.Offer(c, b.caption(words.Format("%s: %s", title, words.Lookup(p.Name)), p), play(strconv.Itoa(p.ID)))
	}
	offer(words.Format("Play puzzle %d", b.chosen().ID), b.chosen())
	today := puzzles.DailyLevel(b.session.Progress().Now)
	tui.Offer(c, words.Format("%s: %s", dailyTopic.name, b.todayStatus()), play(today))
	for i, set := range b.book.Sets {
		label := words.Format("%s: %d of %d solved", words.Lookup(set.Name), b.solvedIn(i), len(set.Puzzles))
		tui.Offer(c, label, func() tea.Cmd {
			b.listed = true
			return b.openSet(i)
		})
	}
	tui.Speak(c, b.note())
	if !b.listed {
		return
	}
	for _, p := range b.book.Sets[max(b.set, 0)].Puzzles {
		offer(words.Format("Puzzle %d", p.ID), p)
	}
}
