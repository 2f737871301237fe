package ranking

import (
	"fmt"
	"reflect"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/catalog"
)

// Change is one thing that a reload would do.
type Change struct {
	What string `json:"what"`
	// Scores counts those that would leave the board which is shown. They stay stored, and return with the old file.
	Scores int `json:"scores"`
}

// Changes says how other content differs from what is served. It changes nothing.
func (s *Service) Changes(next catalog.Content) (changes []Change) {
	now := s.config.Catalog.Content()
	before, after := levelBoards(now), levelBoards(next)
	for _, old := range before {
		switch board, stays := boardOfLevel(after, old.Level); {
		case !stays:
			changes = append(changes, Change{describe(old, "is removed"), s.count(old)})
		case board.Level.Edition != old.Level.Edition:
			changes = append(changes, Change{describe(old, "plays differently, and gets another board"), s.count(old)})
		case board.Name != old.Name:
			changes = append(changes, Change{What: describe(old, "becomes "+string(board.Name))})
		case board.Title != old.Title:
			changes = append(changes, Change{What: describe(old, "is now called "+board.Title.String())})
		}
	}
	for _, board := range after {
		if _, had := boardOfLevel(before, board.Level); !had {
			changes = append(changes, Change{What: describe(board, "is added")})
		}
	}
	if !slices.Equal(now.Regions, next.Regions) {
		changes = append(changes, Change{What: "the regions change"})
	}
	if now.Welcome != next.Welcome {
		changes = append(changes, Change{What: "the welcome changes"})
	}
	if !reflect.DeepEqual(now.Refused, next.Refused) {
		changes = append(changes, Change{What: "the refused words change"})
	}
	return changes
}

func levelBoards(content catalog.Content) (boards []cabinet.Board) {
	for _, c := range content.Cabinets {
		for _, board := range c.Boards {
			if board.Level != (cabinet.Level{}) {
				boards = append(boards, board)
			}
		}
	}
	return boards
}

func boardOfLevel(boards []cabinet.Board, level cabinet.Level) (cabinet.Board, bool) {
	for _, board := range boards {
		if board.Level.Pack == level.Pack && board.Level.ID == level.ID {
			return board, true
		}
	}
	return cabinet.Board{}, false
}

func describe(board cabinet.Board, change string) string {
	return fmt.Sprintf("%s (%s) %s", board.Name, board.Title, change)
}

func (s *Service) count(board cabinet.Board) int {
	_, people := s.Top(board, false, 0, 0)
	_, bots := s.Top(board, true, 0, 0)
	return people + bots
}
