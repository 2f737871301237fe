package ranking

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

const (
	contestSheet = "contests"
	maxContests  = 50
	// contestKept is how long a contest's board outlives it.
	contestKept = 30 * cabinet.Day
	// ContestSeries is the family of the contests' boards.
	ContestSeries cabinet.Series = "contest"
)

// Stage is how far a contest has come, as far as anybody has been told.
type Stage string

// The stages.
const (
	Announced Stage = "announced"
	Started   Stage = "started"
	Ended     Stage = "ended"
)

// Contest is a window of time on one solo game and level, with a board of its own.
type Contest struct {
	Name  string `json:"name"`
	Game  string `json:"game"`
	Level string `json:"level"`
	// Title is the level's.
	Title  string    `json:"title"`
	Starts time.Time `json:"starts"`
	Ends   time.Time `json:"ends"`
	Weekly bool      `json:"weekly"`
	Stage  Stage     `json:"state"`
}

// Board is where the contest's present round ranks.
func (c Contest) Board() cabinet.Board {
	return cabinet.Board{Name: cabinet.BoardName(string(ContestSeries) + ":" + c.Name), Title: words.Format("%s: %s", c.Name, c.Title), Series: ContestSeries}
}

// Round is the key of the present round's scores.
func (c Contest) Round() string { return fmt.Sprint(c.Board().Name, "@", c.Starts.UnixMilli()) }

// On reports whether a moment is within the contest.
func (c Contest) On(at time.Time) bool { return !at.Before(c.Starts) && at.Before(c.Ends) }

// Countdown says when the contest starts or ends, to the minute.
func (c Contest) Countdown(now time.Time) string {
	verb, left := "ends", c.Ends.Sub(now)
	if now.Before(c.Starts) {
		verb, left = "starts", c.Starts.Sub(now)
	}
	switch minutes := int((max(left, 1) + time.Minute - 1) / time.Minute); {
	case minutes >= 48*60:
		return fmt.Sprintf("%s in %d days", verb, minutes/(24*60))
	case minutes >= 60:
		return fmt.Sprintf("%s in %d h %d min", verb, minutes/60, minutes%60)
	default:
		return fmt.Sprintf("%s in %d min", verb, minutes)
	}
}

func (c Contest) nextWeek() Contest {
	c.Starts, c.Ends, c.Stage = c.Starts.Add(cabinet.Week), c.Ends.Add(cabinet.Week), Announced
	return c
}

func (s *Service) storedContests() []Contest { return *s.contests.Load() }

// Contests lists those that are on or to come, by their start.
func (s *Service) Contests() []Contest {
	list := []Contest{}
	for _, c := range s.storedContests() {
		if time.Now().Before(c.Ends) {
			list = append(list, c)
		} else if c.Weekly {
			list = append(list, c.nextWeek())
		}
	}
	slices.SortStableFunc(list, func(a, b Contest) int { return a.Starts.Compare(b.Starts) })
	return list
}

func (s *Service) contest(board cabinet.BoardName) (Contest, bool) {
	if name, ok := strings.CutPrefix(string(board), string(ContestSeries)+":"); ok {
		for _, c := range s.storedContests() {
			if strings.EqualFold(c.Name, name) {
				return c, true
			}
		}
	}
	return Contest{}, false
}

// editContests changes the list in the store, and then in memory.
func (s *Service) editContests(edit func([]Contest) ([]Contest, error)) error {
	s.editing <- struct{}{}
	defer func() { <-s.editing }()
	list, err := edit(slices.Clone(s.storedContests()))
	if err != nil {
		return err
	}
	err = s.store.EditSheets(func(sheets *storage.Sheets) error {
		sheets.Put(contestSheet, list)
		return nil
	})
	if err == nil {
		s.contests.Store(&list)
	}
	return err
}

var contestName = regexp.MustCompile(`^[\pL\pN][\pL\pN_-]{0,19}$`)

// Announce adds a contest. It takes the place of a finished one of the same name.
func (s *Service) Announce(c Contest) error {
	switch length := c.Ends.Sub(c.Starts); {
	case !contestName.MatchString(c.Name):
		return words.Error("a contest's name has up to 20 letters, digits, - and _")
	case length <= 0 || length > 366*cabinet.Day || c.Weekly && length > cabinet.Week:
		return words.Error("a contest lasts up to a year, and a weekly one up to seven days")
	case !c.Ends.After(time.Now()):
		return words.Error("that contest would be over already")
	}
	return s.editContests(func(list []Contest) ([]Contest, error) {
		same := func(old Contest) bool { return strings.EqualFold(old.Name, c.Name) }
		list = slices.DeleteFunc(list, func(old Contest) bool { return same(old) && old.Stage == Ended && !old.Weekly })
		if slices.ContainsFunc(list, same) {
			return nil, words.Errorf("there is a contest %s already", c.Name)
		} else if len(list) >= maxContests {
			return nil, words.Errorf("there are %d contests, finished ones of the last 30 days included; cancel one", maxContests)
		}
		return append(list, c), nil
	})
}

// Cancel removes a contest and its board. Nobody is crowned.
func (s *Service) Cancel(name string) error {
	return s.editContests(func(list []Contest) ([]Contest, error) {
		if i := slices.IndexFunc(list, func(c Contest) bool { return strings.EqualFold(c.Name, name) }); i >= 0 {
			return slices.Delete(list, i, i+1), nil
		}
		return nil, words.Errorf("there is no contest %.40q", name)
	})
}

// next returns what a contest should have become by now.
func (c Contest) next(now time.Time) Contest {
	switch {
	case c.Stage != Ended && now.After(c.Ends.Add(time.Second)): // for the last games to be stored
		c.Stage = Ended
	case c.Stage == Announced && c.On(now):
		c.Stage = Started
	case c.Stage == Ended && c.Weekly && !now.Before(c.nextWeek().Starts):
		for c = c.nextWeek(); !now.Before(c.Ends); { // weeks in which the server was off
			c = c.nextWeek()
		}
	}
	return c
}

// Advance moves each contest on by the clock. prepare sees a new stage before it is stored, and may see it
// again after a failure or a crash. The contests that have started or ended are returned.
func (s *Service) Advance(prepare func(Contest) error) (moved []Contest, err error) {
	now := time.Now()
	stale := func(c Contest) bool { return c.Stage == Ended && !c.Weekly && now.Sub(c.Ends) > contestKept }
	for _, c := range s.storedContests() {
		next := c.next(now)
		if next == c && !stale(c) {
			continue
		}
		if next != c {
			err = prepare(next)
		}
		if err == nil {
			err = s.editContests(func(list []Contest) ([]Contest, error) {
				if i := slices.Index(list, c); i >= 0 {
					list[i] = next
				}
				return slices.DeleteFunc(list, func(old Contest) bool { return old == c }), nil
			})
		}
		if err != nil {
			return moved, err
		} else if next != c && next.Stage != Announced {
			moved = append(moved, next)
		}
	}
	return moved, nil
}

// Podium returns a contest's first three people.
func (s *Service) Podium(c Contest) []storage.Entry {
	entries, _ := s.store.Page(storage.Board{Name: c.Round()}, 0, 3)
	return entries
}

// Compete is the [result.Settler] of contests. A game counts if it both began and ended within one.
func (s *Service) Compete(g *result.Game) {
	for _, c := range s.storedContests() {
		if c.Game != g.Cabinet.Name || c.Level != g.Plan.Level || g.Plan.Race != "" || g.Plan.Retry != "" || !c.On(g.Ended) {
			continue
		}
		for seat := range g.Players {
			score := cabinet.Score{Points: seat.Facts.Score, Stars: seat.Facts.Stars}
			if seat.Facts.Won {
				score.Tier = 1
			}
			if c.On(seat.Ledger.Now) && score.Points > 0 && seat.Account.ID != 0 && seat.Ledger.Submit(c.Board().Name, score) {
				seat.Receipt.Earned = append(seat.Receipt.Earned, words.Format("Your best in %s", c.Name))
			}
		}
	}
}
