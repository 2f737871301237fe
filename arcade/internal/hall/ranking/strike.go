package ranking

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/storage"
)

// RemoveScore takes a player off a board, and leaves their progress.
func (s *Service) RemoveScore(player who.Player, board cabinet.Board) error {
	return s.config.Accounts.Update(player, func(a *storage.Account) error {
		if !s.strike(a, board) {
			return fmt.Errorf("%s has no score on %s", a.Name, board.Name)
		}
		return nil
	})
}

// Purge takes a player off every board in one transaction, and leaves their progress.
func (s *Service) Purge(player who.Player) error {
	return s.config.Accounts.Update(player, func(a *storage.Account) error {
		for key := range a.Scores { // races, contests and levels that are not served now too
			strikeEntry(a, key)
		}
		for _, board := range s.config.Catalog.MainBoards() {
			s.strike(a, board)
		}
		return nil
	})
}

// Reset takes everyone off a board, and leaves their progress.
func (s *Service) Reset(board cabinet.Board) error {
	return s.config.Accounts.UpdateScores(func(a *storage.Account) { s.strike(a, board) })
}

// strike takes an account off a board, and reports whether it was on it. A total
// goes with all that it sums, or the next game would bring it back.
func (s *Service) strike(a *storage.Account, board cabinet.Board) (had bool) {
	had = strikeBoard(a, board)
	for _, c := range s.config.Catalog.Cabinets() {
		sameLevel := func(b cabinet.Board) bool { return b.Level.Pack != "" && b.Level.Name() == board.Level.Name() }
		if !slices.Contains(c.Boards, board) && !slices.ContainsFunc(c.Boards, sameLevel) {
			continue
		}
		for _, part := range c.Boards {
			if board == c.Boards[0] && part.InSeries() && strikeBoard(a, part) {
				had = true
			}
		}
		s.recount(a, c)
	}
	return had
}

// strikeBoard covers every edition of a level. Ratings and regions' stars are no progress, and just go.
func strikeBoard(a *storage.Account, board cabinet.Board) (had bool) {
	current, _ := board.Storage(time.Now())
	for key := range a.Scores {
		switch shared, _ := storage.SplitKey(key); {
		case board.Teams && strings.HasPrefix(key, string(board.Group(""))), board.Rating && key == current:
			delete(a.Scores, key)
			had = true
		case shared == current, board.Level.Owns(shared):
			had = strikeEntry(a, key) || had
		}
	}
	return had
}

func strikeEntry(a *storage.Account, key string) (wasRanked bool) {
	entry := a.Scores[key]
	wasRanked = !entry.Struck
	entry.Struck, entry.Replay = true, ""
	a.Scores[key] = entry
	return wasRanked
}
