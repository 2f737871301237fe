package contests

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

const (
	winnersKept = 3 * 365 * cabinet.Day
	// mostPast bounds the list, which anyone may ask for.
	mostPast = 200
)

// winners has a row for each place on a podium. It is about the winner, and so goes with their account.
var winners = storage.NewTable[place]("contest-winners")

type place struct {
	Contest string    `json:"contest"`
	Title   words.Ref `json:"title"`
	Ended   time.Time `json:"ended"`
	Rank    int       `json:"rank"`
	Score   int       `json:"score"`
}

func (s *Service) podiumOf(c stored) []storage.Standing {
	if c.Cancelled {
		return nil
	}
	podium, _ := s.config.Store.Page(storage.Board{Name: c.public().Board().Key}, 0, 3)
	return podium
}

func keepWinners(tx *storage.Tx, c stored, podium []storage.Standing) {
	for _, winner := range podium {
		if tx.Exists(winner.Account) {
			key := storage.Key{Other: winner.Account, Name: fmt.Sprint(c.Ends.Unix(), "/", c.Name)}
			winners.PutUntil(
				tx,
				key,
				place{c.Name, c.Title, c.Ends, winner.Rank, winner.Points},
				c.Ends.Add(winnersKept),
			)
		}
	}
}

// listLate keeps the winners of a contest that an earlier release ended.
func (s *Service) listLate(c stored) error {
	next, podium := c, s.podiumOf(c)
	next.Listed = true
	return s.replace(c, &next, func(tx *storage.Tx) error {
		keepWinners(tx, c, podium)
		return nil
	})
}

// Past is a contest that has been won.
type Past struct {
	Name    string     `json:"name"`
	Title   words.Text `json:"title"`
	Ended   time.Time  `json:"ended"`
	Winners []Winner   `json:"winners"`
}

// Winner is one of its first three.
type Winner struct {
	Rank  int    `json:"rank"`
	Name  string `json:"name"`
	Score int    `json:"score"`
}

func (w Winner) String() string {
	return fmt.Sprintf("%d. %s (%s)", w.Rank, w.Name, words.Number(w.Score))
}

func loadPlaces(r storage.Reader) []storage.Row[place] {
	rows := winners.Of(r, 0)
	slices.SortFunc(rows, func(a, b storage.Row[place]) int {
		return cmp.Or(b.Value.Ended.Compare(a.Value.Ended), cmp.Compare(a.Name, b.Name), a.Value.Rank-b.Value.Rank)
	})
	return slices.Clone(rows[:min(len(rows), 3*mostPast)])
}

// Past lists the latest contests that were won, newest first. Those who are banned or gone are left out.
func (s *Service) Past() (list []Past) {
	last := ""
	for _, row := range *s.places.Load() {
		name, p := s.config.Store.PublicName(row.Other), row.Value
		if name == "" {
			continue
		}
		if row.Name != last {
			list, last = append(list, Past{Name: p.Contest, Title: p.Title.Text(), Ended: p.Ended}), row.Name
		}
		contest := &list[len(list)-1]
		contest.Winners = append(contest.Winners, Winner{p.Rank, name, p.Score})
	}
	return list
}

// Past is [Service.Past].
func (cl Client) Past() []Past { return cl.service.Past() }
