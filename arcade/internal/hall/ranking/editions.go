package ranking

import (
	"maps"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/storage"
)

const editionsSheet, ratingUnit = "editions", "Rating"

// editions is what is stored about the levels that the arcade has served.
type editions struct {
	// First has the edition that each board was first seen with. Its scores lie
	// under the board's own name, as do those from before editions were told apart.
	First map[cabinet.BoardName]string `json:"first"`
	// Served has each cabinet's levels in order, as the totals were last counted.
	Served map[string][]shelved `json:"served"`
}

type shelved struct {
	Board cabinet.BoardName `json:"board"`
	Key   string            `json:"key"`
	Win   int               `json:"win,omitempty"`
}

// catalog is the boards and regions of one reading of the operator's files. It never changes.
type catalog struct {
	boards  []cabinet.Board
	byName  map[cabinet.BoardName]cabinet.Board
	first   map[cabinet.BoardName]string
	regions []string
}

func (c *catalog) key(board cabinet.Board) string {
	if board.Level.Edition == c.first[board.Name] {
		return string(board.Name)
	}
	return string(board.Name) + cabinet.EditionMark + board.Level.Edition
}

// Revision is a cabinet whose levels differ from those that its totals were counted on.
type Revision struct {
	Cabinet *cabinet.Cabinet
	// Changed lists the boards that now show other scores, and Removed those that are gone.
	Changed, Removed []string
	before, after    []shelved
}

// Adopt makes these the cabinets and regions. With no regions, players play for the world's
// countries. Each revision must be applied to every account, and then given to [Service.Counted].
func (s *Service) Adopt(cabinets []*cabinet.Cabinet, regions []string) (revisions []Revision, err error) {
	c := &catalog{byName: map[cabinet.BoardName]cabinet.Board{}, regions: regions}
	for _, cab := range cabinets {
		if cab.Match != nil {
			c.boards = append(c.boards, cabinet.Board{Name: cab.RatingBoard(), Title: cab.Title, Unit: ratingUnit})
		}
		c.boards = append(c.boards, cab.Boards...)
	}
	for _, board := range c.boards {
		c.byName[board.Name] = board
	}
	err = s.editEditions(func(e *editions) {
		c.first = e.First
		for _, cab := range cabinets {
			levels := e.note(c, cab)
			if before, known := e.Served[cab.Name]; known && !slices.Equal(before, levels) {
				revisions = append(revisions, revise(cab, before, levels))
			} else if levels != nil {
				e.Served[cab.Name] = levels
			}
		}
	})
	if err == nil || s.catalog.Load() == nil { // a full disk must not keep the arcade from starting
		s.catalog.Store(c)
	}
	return revisions, err
}

func (e *editions) note(c *catalog, cab *cabinet.Cabinet) (levels []shelved) {
	for _, board := range cab.Boards {
		if board.Level.Edition == "" {
			continue
		}
		if e.First[board.Name] == "" {
			e.First[board.Name] = board.Level.Edition
		}
		levels = append(levels, shelved{board.Name, c.key(board), board.WinTier})
	}
	return levels
}

func (s *Service) editEditions(edit func(*editions)) error {
	return s.store.EditSheets(func(sheets *storage.Sheets) error {
		e := editions{map[cabinet.BoardName]string{}, map[string][]shelved{}}
		sheets.Get(editionsSheet, &e)
		edit(&e)
		sheets.Put(editionsSheet, e)
		return nil
	})
}

func revise(cab *cabinet.Cabinet, before, after []shelved) Revision {
	r, keys := Revision{Cabinet: cab, before: before, after: after}, map[cabinet.BoardName]string{}
	for _, level := range after {
		keys[level.Board] = level.Key
	}
	for _, old := range before {
		if key, kept := keys[old.Board]; !kept {
			r.Removed = append(r.Removed, string(old.Board))
		} else if key != old.Key {
			r.Changed = append(r.Changed, string(old.Board))
		}
	}
	return r
}

// KeepOpen notes the levels that an account had opened, where its scores may no longer show it.
func (r Revision) KeepOpen(a *storage.Account) {
	afterWin := false
	for _, old := range r.before {
		score, played := a.Scores[old.Key]
		if played && !slices.Contains(r.after, old) || !played && afterWin {
			a.Scores[cabinet.OpenedKey(old.Board)] = storage.Score{Struck: true}
		}
		afterWin = played && score.Tier >= old.Win
	}
}

// Counted records that a revision has been applied to every account.
func (s *Service) Counted(r Revision) error {
	return s.editEditions(func(e *editions) { e.Served[r.Cabinet.Name] = r.after })
}

// Strike takes an account's scores off a board, in every edition, and reports whether it had any.
// They stay as progress, except for a rating and a region's stars, which are none.
func (s *Service) Strike(a *storage.Account, board cabinet.Board) (had bool) {
	current, _ := s.Shelf(board.Name, time.Now())
	for _, key := range slices.Collect(maps.Keys(a.Scores)) {
		score := a.Scores[key]
		name, _, _ := strings.Cut(key, cabinet.EditionMark)
		switch {
		case board.Teams && strings.HasPrefix(key, string(board.Team(""))), key == current && board.Unit == ratingUnit:
			delete(a.Scores, key)
		case !score.Struck && (key == current || name == string(board.Name)):
			score.Struck, score.Replay = true, ""
			a.Scores[key] = score
		default:
			continue
		}
		had = true
	}
	return had
}
