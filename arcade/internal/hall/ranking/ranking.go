// Package ranking reads the leaderboards, and moves ratings. It knows no
// particular game, and nobody who is not on a board.
package ranking

import (
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// How many rows of a board the commands and the JSON routes hand out at once.
const (
	UsualRows = 10
	MaxRows   = 1000
)

// Service is safe for concurrent use. The scores themselves are the store's.
type Service struct {
	store    *storage.Store
	passing  Passing
	catalog  atomic.Pointer[catalog]
	contests atomic.Pointer[[]Contest]
	editing  chan struct{} // the turn to change the contests
}

// Passing finds a board that comes and goes, such as a race's, with all its people's or bots' rows.
type Passing func(name cabinet.BoardName, bots bool) (cabinet.Board, []storage.Entry, bool)

// New returns the service, which has no boards until [Service.Adopt].
func New(store *storage.Store, passing Passing) *Service {
	s, contests := &Service{store: store, passing: passing, editing: make(chan struct{}, 1)}, []Contest{}
	_ = store.ReadSheets(func(sheets *storage.Sheets) error { // opening the store has checked every record
		sheets.Get(contestSheet, &contests)
		return nil
	})
	s.contests.Store(&contests)
	return s
}

func (s *Service) named(name cabinet.BoardName) (cabinet.Board, bool) {
	if c, ok := s.contest(name); ok {
		return c.Board(), true
	}
	board, ok := s.catalog.Load().byName[name]
	return board, ok
}

// All lists every leaderboard, in the order of the cabinets.
func (s *Service) All() []cabinet.Board { return s.catalog.Load().boards }

// Main lists the boards that are not one of a series.
func (s *Service) Main() []cabinet.Board {
	return slices.DeleteFunc(slices.Clone(s.All()), cabinet.Board.Minor)
}

// Patterns names the boards, and each series once.
func (s *Service) Patterns() (patterns []string) {
	for _, b := range s.All() {
		patterns = append(patterns, b.Pattern())
	}
	return append(slices.Compact(patterns), "race:CODE", "contest:NAME")
}

// Board finds a leaderboard by its name.
func (s *Service) Board(name cabinet.BoardName) (cabinet.Board, error) {
	if board, ok := s.named(name); ok {
		return board, nil
	}
	if board, _, ok := s.passing(name, false); ok {
		return board, nil
	}
	return cabinet.Board{}, words.Errorf("there is no board %.40q; there are %s", name, strings.Join(s.Patterns(), ", "))
}

// Shelf is part of [cabinet.World].
func (s *Service) Shelf(name cabinet.BoardName, now time.Time) (key string, until time.Time) {
	if contest, ok := s.contest(name); ok {
		return contest.Round(), contest.Ends.Add(contestKept)
	}
	c := s.catalog.Load()
	board := c.byName[name]
	if board.Level.Edition != "" {
		return c.key(board), time.Time{}
	} else if board.Period == 0 {
		return string(name), time.Time{}
	}
	if board.Previous != "" {
		name, now = board.Previous, now.Add(-board.Period)
	}
	end := cabinet.PeriodEnd(now, board.Period)
	return string(name) + "@" + end.Add(-board.Period).Format(time.DateOnly), end.Add(board.Period)
}

// Top returns up to limit rows of a board from an offset, and how many it has in all.
func (s *Service) Top(board cabinet.Board, bots bool, offset, limit int) (rows []cabinet.Row, total int) {
	_, entries, whole := s.passing(board.Name, bots)
	if board.Teams {
		entries, whole = s.store.Totals(storage.Board{Name: string(board.Team("")), Bots: bots}), true
	}
	if whole {
		total = len(entries)
		entries = entries[min(offset, total):min(offset+limit, total)]
	} else {
		key, _ := s.Shelf(board.Name, time.Now())
		entries, total = s.store.Page(storage.Board{Name: key, Bots: bots}, offset, limit)
	}
	rows = make([]cabinet.Row, len(entries))
	for i, e := range entries {
		rows[i] = board.Row(e, bots && !board.Teams)
	}
	return rows, total
}

// Leaders is part of [cabinet.World].
func (s *Service) Leaders(name cabinet.BoardName, limit int) (rows []cabinet.Row) {
	if board, ok := s.named(name); ok {
		rows, _ = s.Top(board, false, 0, limit)
	}
	return rows
}

// Standing is part of [cabinet.World].
func (s *Service) Standing(a *storage.Account, name cabinet.BoardName, now time.Time) (row cabinet.Row, total int, ok bool) {
	if board, entries, ok := s.passing(name, a.Bot); ok {
		if i := slices.IndexFunc(entries, func(e storage.Entry) bool { return e.Account == a.ID }); i >= 0 {
			return board.Row(entries[i], a.Bot), len(entries), true
		}
	}
	board, _ := s.named(name)
	if board.Teams {
		rows, total := s.Top(board, a.Bot, 0, maxRegions)
		if i := slices.IndexFunc(rows, func(r cabinet.Row) bool { return r.Name == a.Region }); i >= 0 {
			return rows[i], total, true
		}
	}
	key, _ := s.Shelf(name, now)
	score, ok := a.Scores[key]
	if !ok || a.ID == 0 || score.Struck || a.Hidden {
		return row, 0, false
	}
	rank, total := s.store.Rank(storage.Board{Name: key, Bots: a.Bot}, score)
	return board.Row(storage.Entry{Rank: rank, Name: a.Name, Score: score}, a.Bot), total, rank > 0
}
