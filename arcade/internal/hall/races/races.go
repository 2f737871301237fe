// Package races lets players run a recorded game again, on the same board and gems,
// beside its ghost. Runs are scores on the race's board, so each belongs to its own
// account. It knows no particular game.
package races

import (
	"errors"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
	"gemfall/storage"
)

const (
	codeLength = 6
	// A race ends once nobody has run it for idleLife, or when it is longestLife old.
	idleLife, longestLife = 30 * cabinet.Day, 365 * cabinet.Day
	// maxRaces is how many an account can have made, and again how many it can have a run in.
	maxRaces = 200
)

var (
	// races are found by their codes. No account owns one, so that its runs outlast its maker.
	races = storage.NewTable[race]("races")
	// made has the replay that an account made each of its races of.
	made = storage.NewTable[string]("races-made")
	// firstRuns has an account's first game on each seed that others can play too.
	// One without a replay was no fair run, and ranks nowhere.
	firstRuns = storage.NewTable[storage.Entry]("first-runs")
)

type race struct {
	Title words.Ref `json:"title"`
	Seed  string    `json:"seed"`
	// From made the race, of a game of Ghost's.
	From  storage.AccountID `json:"from"`
	Ghost storage.AccountID `json:"ghost"`
	Last  time.Time         `json:"last"`
	Until time.Time         `json:"until,omitzero"`
}

func (r race) over() bool {
	return time.Since(r.Last) >= idleLife || !r.Until.IsZero() && time.Now().After(r.Until)
}

func (r race) board(code string) cabinet.Board {
	return cabinet.Board{
		Name:    cabinet.Races.Named(code),
		Title:   words.Format("Race: %s", r.Title),
		Series:  cabinet.Races,
		WinTier: 1,
		Until:   r.Until,
	}
}

// Config is what the service is made of.
type Config struct {
	Store *storage.Store
	// Transact stores changes to accounts.
	Transact func(func(*storage.Tx) error) error
	// Deliver writes a letter.
	Deliver func(tx *storage.Tx, from, to storage.AccountID, m friends.Message) bool
}

// Service is safe for concurrent use.
type Service struct {
	config Config
	store  *storage.Store
}

// New returns the service.
func New(config Config) *Service { return &Service{config, config.Store} }

var errNoRace = words.Error("no race has that code; a race ends 30 days after its last run")

func (s *Service) load(code string) (r race, ok bool) {
	// What cannot be read shows as nothing, and the health check tells of it.
	_ = s.store.View(func(view storage.Reader) { r, ok = races.Get(view, storage.Key{Name: code}) })
	return r, ok && !r.over()
}

// Find makes the service a source of boards.
func (s *Service) Find(name cabinet.BoardName) (cabinet.Board, bool) {
	if typed, ok := cabinet.Races.Member(name); ok {
		code := keys.CleanCode(typed)
		if r, ok := s.load(code); ok {
			return r.board(code), true
		}
	}
	return cabinet.Board{}, false
}

// Pattern is how help shows the boards' names.
func (*Service) Pattern() string { return "race:CODE" }

// Race is a challenge as anyone with its code may see it.
type Race struct {
	Code  string     `json:"code"`
	Title words.Text `json:"title"`
	// From is "" if the race's maker has gone, or the game that they chose has.
	From string `json:"from"`
	// Score is the one to beat, and Replay the game that made it.
	Score  int               `json:"score"`
	Replay string            `json:"replay"`
	Runs   int               `json:"runs"`
	Board  cabinet.BoardName `json:"board"`

	target cabinet.Score
	last   time.Time
}

// Race finds a race by its code. If its ghost's player has gone, is banned or
// was purged, the best run that is left is the ghost.
func (s *Service) Race(typed string) (Race, error) {
	code := keys.CleanCode(typed)
	r, ok := s.load(code)
	if !ok {
		return Race{}, errNoRace
	}
	board := cabinet.Races.Named(code)
	ghosts, err := s.store.Among(string(board), []storage.AccountID{r.Ghost})
	runs := 0
	for _, bots := range []bool{false, true} {
		best, total := s.store.Page(storage.Board{Name: string(board), Bots: bots}, 0, 1)
		ghosts, runs = append(ghosts, best...), runs+total
	}
	if err != nil || len(ghosts) == 0 {
		return Race{}, errNoRace
	}
	from := s.store.PublicName(r.From)
	if ghosts[0].Account != r.Ghost {
		from = ""
	}
	return Race{
		Code:   code,
		Title:  r.Title.Text(),
		From:   from,
		Score:  ghosts[0].Points,
		Replay: ghosts[0].Replay,
		Runs:   runs - 1,
		Board:  board,
		target: ghosts[0].Score,
		last:   r.Last,
	}, nil
}

// Sweep ends the races that have run out, one run at a time.
func (s *Service) Sweep() error {
	var rows []storage.Row[race]
	err := s.store.View(func(view storage.Reader) { rows = races.Of(view, 0) })
	for _, row := range rows {
		if row.Value.over() {
			err = errors.Join(err, s.end(row.Name, row.Value))
		}
	}
	return err
}

func (s *Service) end(code string, r race) error {
	board := string(cabinet.Races.Named(code))
	for _, bots := range []bool{false, true} {
		runs, _ := s.store.Page(storage.Board{Name: board, Bots: bots}, 0, s.store.Accounts())
		for _, run := range runs {
			err := s.config.Transact(func(tx *storage.Tx) error {
				return tx.UpdateAccount(run.Account, func(a *storage.Account) error {
					delete(a.Scores, board)
					return nil
				})
			})
			if err != nil {
				return err
			}
		}
	}
	return s.config.Transact(func(tx *storage.Tx) error {
		races.Delete(tx, storage.Key{Name: code})
		made.Delete(tx, storage.Key{Account: r.From, Name: code})
		return nil
	})
}

// runsOf lists the codes of the races that an account has a run in.
func runsOf(a *storage.Account) (codes []string) {
	for key, entry := range a.Scores {
		if code, ok := cabinet.Races.Member(cabinet.BoardName(key)); ok && !entry.Struck {
			codes = append(codes, code)
		}
	}
	return codes
}
