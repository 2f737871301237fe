package catalog

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

var (
	// editions lists those that each level has been served in, oldest first.
	editions = storage.NewTable[[]string]("editions")
	// counted sums up the levels that each cabinet's totals were last counted on.
	counted = storage.NewTable[string]("counted")
)

// Adopt puts new content in place while games go on. It returns the cabinets that have
// gained or lost levels, whose totals must be counted again and then given to [Service.Counted].
func (s *Service) Adopt(content Content) (stale []*cabinet.Cabinet, err error) {
	before, next := s.current.Load(), newSnapshot(content)
	_, err = s.store.Update(func(tx *storage.Tx) error {
		for _, board := range next.byLevel {
			key := storage.Key{Name: board.Level.Name()}
			if seen, _ := editions.Get(tx, key); !slices.Contains(seen, board.Level.Edition) {
				editions.Put(tx, key, append(seen, board.Level.Edition))
			}
		}
		for _, c := range content.Cabinets {
			if sum, _ := counted.Get(tx, storage.Key{Name: c.Name}); sum != sumOfLevels(c) {
				stale = append(stale, c)
			}
			if revised, ok := noteServed(tx, c); ok {
				tx.After(func() { s.Revised.Publish(revised) })
			}
		}
		s.current.Store(next) // here, so that no game is settled half on each
		return nil
	})
	if err != nil {
		s.current.Store(before)
		return nil, err
	}
	return stale, nil
}

// Counted records that every account's totals are up to date with a cabinet's levels.
func (s *Service) Counted(c *cabinet.Cabinet) error {
	_, err := s.store.Update(func(tx *storage.Tx) error {
		counted.Put(tx, storage.Key{Name: c.Name}, sumOfLevels(c))
		return nil
	})
	return err
}

// countVersion rises when a recount comes to store more, so that the next start counts every account once more.
const countVersion = 2

func sumOfLevels(c *cabinet.Cabinet) string {
	var names []string
	for _, board := range c.Boards {
		if board.Level != (cabinet.Level{}) {
			names = append(names, board.Level.Name())
		}
	}
	if names == nil {
		return ""
	}
	slices.Sort(names)
	return cabinet.EditionOf(names, countVersion)
}

// editionMark stands between a board's name and the number of an edition, as in level:12@1.
const editionMark = "@"

// Editions lists the boards of every edition that a board's level has had, oldest first.
func (s *Service) Editions(of cabinet.Board) (boards []cabinet.Board) {
	served, ok := s.BoardOf(of.Level)
	if !ok {
		return nil
	}
	var seen []string
	// What cannot be read shows as nothing, and the health check tells of it.
	_ = s.store.View(func(r storage.Reader) { seen, _ = editions.Get(r, storage.Key{Name: of.Level.Name()}) })
	for i, edition := range seen {
		board := served
		if edition != served.Level.Edition {
			board.Name = cabinet.BoardName(fmt.Sprint(served.Name, editionMark, i+1))
			board.Title = words.Format("%s, edition %d", served.Title, i+1)
			board.Level.Edition = edition
		}
		boards = append(boards, board)
	}
	return boards
}

func (s *Service) findEdition(name cabinet.BoardName) (cabinet.Board, bool) {
	served, number, _ := strings.Cut(string(name), editionMark)
	if n, err := strconv.Atoi(number); err == nil && n >= 1 {
		if boards := s.Editions(s.current.Load().byName[cabinet.BoardName(served)]); n <= len(boards) {
			return boards[n-1], true
		}
	}
	return cabinet.Board{}, false
}

// Levels is the [storage.Levels] of some cabinets.
type Levels []*cabinet.Cabinet

// Played is part of [storage.Levels].
func (l Levels) Played(name string, config json.RawMessage) (cabinet.Level, bool) {
	for _, c := range l {
		if c.Name == name && c.Solo != nil && c.Solo.LevelOf != nil {
			if level, err := c.Solo.LevelOf(config); err == nil {
				return level, true
			}
		}
	}
	return cabinet.Level{}, false
}

// Served is part of [storage.Levels].
func (l Levels) Served(board string) (cabinet.Level, bool) {
	for _, c := range l {
		if level := c.LevelOn(cabinet.BoardName(board)); level != (cabinet.Level{}) {
			return level, true
		}
	}
	return cabinet.Level{}, false
}
