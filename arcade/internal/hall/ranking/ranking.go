// Package ranking reads the leaderboards, moves ratings and takes scores off. Every
// board is a name and some rows in the store's one index; boards differ only in
// which [Source] knows their name. It knows no particular game.
package ranking

import (
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// How many rows of a board the commands and the JSON routes hand out at once.
const (
	UsualRows = 10
	MaxRows   = 1000
)

// Source knows boards that come and go, such as those of races.
type Source interface {
	Find(name cabinet.BoardName) (cabinet.Board, bool)
	// Pattern is how help shows their names, as in "race:CODE".
	Pattern() string
}

// Accounts is what ranking needs of players' accounts.
type Accounts interface {
	Update(who.Player, func(*storage.Account) error) error
	UpdateScores(func(*storage.Account)) error
}

// Config is what the service is made of.
type Config struct {
	Store    *storage.Store
	Accounts Accounts
	Catalog  *catalog.Service
	Sources  []Source
	// Made finds a level that a player has made.
	Made func(*storage.Account, string) (cabinet.Made, error)
	// Raid finds a week's raid.
	Raid func(week time.Time, bots bool) (cabinet.Raid, bool)
	// Following lists whom an account follows.
	Following func(storage.AccountID) []storage.AccountID
}

// Service is the arcade's [cabinet.World]. It is safe for concurrent use.
type Service struct {
	config Config
	store  *storage.Store
}

// New returns the service.
func New(config Config) *Service { return &Service{config, config.Store} }

// Find is part of [cabinet.World].
func (s *Service) Find(name cabinet.BoardName) (cabinet.Board, bool) {
	if board, ok := s.config.Catalog.Find(name); ok {
		return board, true
	}
	for _, source := range s.config.Sources {
		if board, ok := source.Find(name); ok {
			return board, true
		}
	}
	return cabinet.Board{}, false
}

// Board is [Service.Find] for a name that someone typed. An empty one is the first board's.
func (s *Service) Board(name cabinet.BoardName) (cabinet.Board, error) {
	if all := s.config.Catalog.Boards(); name == "" && len(all) > 0 {
		return all[0], nil
	} else if name == "" {
		return cabinet.Board{}, words.Error("this arcade has no board but those of its players' levels")
	}
	board, ok := s.Find(name)
	if !ok {
		return board, words.Errorf("there is no board %.40q; there are %s", name, strings.Join(s.Patterns(), ", "))
	}
	return board, nil
}

// Patterns names the boards, and each series once.
func (s *Service) Patterns() (patterns []string) {
	for _, board := range s.config.Catalog.Boards() {
		patterns = append(patterns, board.Pattern())
	}
	for _, source := range s.config.Sources {
		patterns = append(patterns, source.Pattern())
	}
	return slices.Compact(patterns)
}

// Top returns up to limit rows of a board from an offset, and how many it has in all.
func (s *Service) Top(board cabinet.Board, bots bool, offset, limit int) (rows []cabinet.Row, total int) {
	if board.Teams {
		teams := s.teams(board, bots)
		total = len(teams)
		return teams[min(offset, total):min(offset+limit, total)], total
	}
	board.Team = ""
	key, _ := board.Storage(time.Now())
	standings, total := s.store.Page(storage.Board{Name: key, Bots: bots}, offset, limit)
	return board.Rows(standings, bots), total
}

func (s *Service) teams(board cabinet.Board, bots bool) []cabinet.Row {
	return board.Rows(s.store.Totals(storage.Board{Name: string(board.Group("")), Bots: bots}), false)
}

// Among ranks an account and those whom it follows on a board. It costs the same however large that is.
func (s *Service) Among(board cabinet.Board, a *storage.Account) []cabinet.Row {
	ids := append(s.config.Following(a.ID), a.ID)
	if board.Shared {
		rows, _ := s.sharedRows(board, a.Bot, ids...)
		for i := range rows {
			rows[i].Rank = i + 1
		}
		return rows
	}
	key, _ := board.Storage(time.Now())
	// What cannot be read shows as nothing, and the health check tells of it.
	standings, _ := s.store.Among(key, ids)
	return board.Rows(standings, a.Bot)
}

// sharedRows returns the rows of the teams that some accounts are in, and how many the board has.
func (s *Service) sharedRows(board cabinet.Board, bots bool, ids ...storage.AccountID) ([]cabinet.Row, int) {
	board.Team = ""
	key, _ := board.Storage(time.Now())
	standings, total := s.store.TeamsOf(storage.Board{Name: key, Bots: bots}, ids...)
	return board.Rows(standings, bots), total
}

// Leaders is part of [cabinet.World].
func (s *Service) Leaders(board cabinet.Board, limit int) []cabinet.Row {
	rows, _ := s.Top(board, false, 0, limit)
	return rows
}

// Standing is part of [cabinet.World].
func (s *Service) Standing(a *storage.Account, board cabinet.Board, now time.Time) (cabinet.Row, int, bool) {
	if board.Teams {
		teams := s.teams(board, a.Bot)
		if i := slices.IndexFunc(teams, func(r cabinet.Row) bool { return r.Name == a.Region }); i >= 0 {
			return teams[i], len(teams), true
		}
	}
	if board.Shared {
		rows, total := s.sharedRows(board, a.Bot, a.ID)
		if i := slices.IndexFunc(
			rows,
			func(r cabinet.Row) bool { return board.Team == "" || r.Team == board.Team },
		); i >= 0 {
			return rows[i], total, true
		}
		return cabinet.Row{}, 0, false
	}
	key, _ := board.Storage(now)
	entry, ok := a.Scores[key]
	if !ok || a.ID == 0 || entry.Struck || a.Hidden {
		return cabinet.Row{}, 0, false
	}
	rank, total := s.store.Rank(storage.Board{Name: key, Bots: a.Bot}, entry)
	return board.Row(storage.Standing{Rank: rank, Name: a.Name, Entry: entry}, a.Bot), total, rank > 0
}

// Followed is part of [cabinet.World].
func (s *Service) Followed(a *storage.Account) (accounts []*storage.Account) {
	for _, id := range s.config.Following(a.ID) {
		if account, err := s.store.Account(id); err == nil && !account.Hidden {
			accounts = append(accounts, account)
		}
	}
	return accounts
}

// Made is part of [cabinet.World].
func (s *Service) Made(a *storage.Account, name string) (cabinet.Made, error) {
	return s.config.Made(a, name)
}

// Raid is part of [cabinet.World].
func (s *Service) Raid(week time.Time, bots bool) (cabinet.Raid, bool) {
	return s.config.Raid(week, bots)
}

// Secret is part of [cabinet.World].
func (s *Service) Secret() []byte { return s.store.Secret() }

// ProgressOf returns an account's standing now.
func (s *Service) ProgressOf(a *storage.Account) cabinet.Progress {
	return cabinet.NewProgress(s, a, time.Now())
}

// Change edits the newest state of a player's progress, as in a purchase, and
// stores it unless edit fails. The database's writer waits for edit.
func (s *Service) Change(player who.Player, edit func(*cabinet.Ledger) error) error {
	return s.config.Accounts.Update(player, func(a *storage.Account) error {
		ledger := cabinet.NewLedger(s, a, time.Now(), "")
		ledger.Fail(edit(ledger))
		return ledger.Err()
	})
}

// SetContent puts new content in place while games go on, and returns once the totals
// of any cabinet that has gained or lost levels are counted again. Calls must not overlap.
func (s *Service) SetContent(content catalog.Content) error {
	stale, err := s.config.Catalog.Adopt(content)
	if err != nil {
		return err
	}
	for _, c := range stale {
		if err := s.config.Accounts.UpdateScores(func(a *storage.Account) { s.recount(a, c) }); err != nil {
			return err
		}
		if err := s.config.Catalog.Counted(c); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) recount(a *storage.Account, c *cabinet.Cabinet) {
	cabinet.NewLedger(s, a, time.Now(), "").Recount(c)
}

// Winners returns the first three people on each board of the day that has just ended, by its title.
func (s *Service) Winners(yield func(title words.Text, rows []cabinet.Row) bool) {
	for _, board := range s.config.Catalog.MainBoards() {
		if board.Period != cabinet.Day || board.Previous != "" {
			continue
		}
		board.Previous = board.Name
		if rows := s.Leaders(board, 3); len(rows) > 0 && !yield(board.Title, rows) {
			return
		}
	}
}
