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

// listed is how many of the costliest moves are picked out.
const listed = 3

type screen struct {
	title   words.Text
	tryFrom func(input int) tea.Cmd
	review  *coach.Review
	// costliest and shown are indexes into the review's moves.
	costliest []int
	shown     int
	// played and better describe the move that is shown.
	played, better words.Text
}

// New is the [tui.Cabinet.NewReview] of a cabinet that a [coach.Coach] reviews.
func New(_ *tui.Session, game tui.Reviewed) tui.Screen {
	s := &screen{title: game.Title, tryFrom: game.TryFrom, review: game.Detail.(*coach.Review)}
	if s.costliest = s.review.Costliest(listed); len(s.costliest) > 0 {
		s.shown = s.costliest[0]
	}
	if len(s.review.Moves) > 0 {
		s.show(s.shown)
	}
	return s
}

func (s *screen) show(i int) tea.Cmd {
	s.shown = min(max(i, 0), len(s.review.Moves)-1)
	move := s.review.Moves[s.shown]
	s.played, s.better = describe(move.Board, move.Played), describe(move.Board, move.Best)
	if s.better == s.played {
		s.better = "the same at first, but with more to follow"
	}
	return nil
}

func (s *screen) Update(msg tea.Msg) tea.Cmd {
	if len(s.review.Moves) == 0 {
		return nil
	}
	rank := slices.Index([]string{"1", "2", "3"}, tui.Pressed(msg))
	switch dx, dy := tui.Direction(msg); {
	case dx != 0:
		return s.show(s.shown + dx)
	case dy != 0 && len(s.costliest) > 0:
		if rank = slices.Index(s.costliest, s.shown); rank >= 0 {
			rank += dy
		} else {
			rank = 0
		}
		return s.show(s.costliest[tui.Cycle(rank, 0, len(s.costliest))])
	case rank >= 0 && rank < len(s.costliest):
		return s.show(s.costliest[rank])
	case tui.Chosen(msg) && s.tryFrom != nil:
		return s.tryFrom(s.review.Moves[s.shown].Input)
	}
	return nil
}

func (s *screen) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: words.Format("Review: %s", s.title)}
	if len(s.review.Moves) == 0 {
		return chrome
	}
	if s.tryFrom != nil {
		chrome.Keys = append(chrome.Keys, tui.Key{Name: "enter", Does: "try from here"})
	}
	if len(s.costliest) > 0 {
		chrome.Keys = append(chrome.Keys, tui.Key{Name: tui.UpDown, Does: "costliest"})
	}
	chrome.Keys = append(chrome.Keys, tui.Key{Name: tui.LeftRight, Does: "every move"})
	return chrome
}
