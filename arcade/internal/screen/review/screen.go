// Package review is the screen that shows a coach's review of a match-3 game.
// It judges nothing, and knows neither the game nor who may see it.
package review

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// mostMoments is how many moves are picked out: the best, and then the costliest.
const mostMoments = 3

// momentButton steps through the moments where there are no arrow keys.
var momentButton = tui.Key{Name: "tab", Does: "moments"}

// moment is a move that is picked out, by its index in the review.
type moment struct {
	title words.Text
	move  int
}

func momentsOf(review *coach.Review) []moment {
	finest := review.Finest()
	moments, title := []moment{{"Best moment", finest}}, words.Text("Mattered most")
	for _, i := range review.Costliest(mostMoments - 1) {
		if i != finest {
			moments = append(moments, moment{title, i})
			title = "Worth a look"
		}
	}
	return moments
}

type screen struct {
	session *tui.Session
	title   words.Text
	tryFrom func(input int) tea.Cmd
	review  *coach.Review
	moments []moment
	// shown is an index into the review's moves, which played and better describe.
	shown          int
	played, better []words.Text
}

// New is the [tui.Cabinet.NewReview] of a cabinet that a [coach.Coach] reviews.
func New(session *tui.Session, game tui.Reviewed) tui.Screen {
	s := &screen{session: session, title: game.Title, tryFrom: game.TryFrom, review: game.Detail.(*coach.Review)}
	if len(s.review.Moves) > 0 {
		s.moments = momentsOf(s.review)
		s.show(s.moments[0].move)
	}
	return s
}

func (s *screen) show(i int) tea.Cmd {
	s.shown = min(max(i, 0), len(s.review.Moves)-1)
	move := s.move()
	s.played = describe(move.Board, move.Options, move.Played)
	s.better = describe(move.Board, move.Options, move.Best)
	if slices.Equal(s.better, s.played) {
		s.better = []words.Text{"the same at first, but with more to follow"}
	}
	return nil
}

func (s *screen) move() *coach.Move { return &s.review.Moves[s.shown] }

// momentOf returns which of the moments a move is, or -1.
func (s *screen) momentOf(move int) int {
	return slices.IndexFunc(s.moments, func(m moment) bool { return m.move == move })
}

func (s *screen) Update(msg tea.Msg) tea.Cmd {
	if len(s.review.Moves) == 0 {
		return nil
	}
	if line, ok := msg.(tui.Command); ok {
		s.answer(line)
		return nil
	}
	number := slices.Index([]string{"1", "2", "3"}, tui.Pressed(msg))
	current := s.momentOf(s.shown)
	dx, dy := tui.Direction(msg)
	if tui.Pressed(msg) == momentButton.Name {
		dy = 1
	}
	switch {
	case dx != 0:
		return s.show(s.shown + dx)
	case dy != 0 && current < 0:
		return s.show(s.moments[0].move)
	case dy != 0:
		return s.show(s.moments[tui.Cycle(current, dy, len(s.moments))].move)
	case number >= 0 && number < len(s.moments):
		return s.show(s.moments[number].move)
	case tui.Chosen(msg) && s.tryFrom != nil:
		return s.tryFrom(s.move().Input)
	}
	return nil
}

func (s *screen) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: words.Format("Review: %s", s.title)}
	if len(s.moments) > 1 && s.session.Look().Touch {
		chrome.Keys = append(chrome.Keys, momentButton)
	} else if len(s.moments) > 1 {
		chrome.Keys = append(chrome.Keys, tui.Key{Name: tui.UpDown, Does: "moments"})
	}
	if len(s.moments) > 0 && s.tryFrom != nil {
		chrome.Keys = append(chrome.Keys, tui.Key{Name: "enter", Does: "try from here"})
	}
	if len(s.moments) > 0 {
		chrome.Keys = append(chrome.Keys, tui.Key{Name: tui.LeftRight, Does: "every move"})
	}
	return chrome
}
