// Package raid keeps the health bar that the whole arcade shares each week, and a second
// one for bots. It knows no particular game: a cabinet plans each try, and ranks it.
package raid

import (
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/event"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/storage"
)

// table has a row for each week's raid, by its Monday. Players' trophies follow from them, so they stay.
var table = storage.NewTable[stored]("raids")

type stored struct {
	cabinet.Raid
	// Announced and Ended say that the news of its start, and of its end, has gone out.
	Announced bool `json:"announced,omitempty"`
	Ended     bool `json:"ended,omitempty"`
}

func keyOf(week time.Time, bots bool) storage.Key {
	name := cabinet.WeekOf(week).Format(time.DateOnly)
	if bots {
		name += "/bots"
	}
	return storage.Key{Name: name}
}

// weeksRecalled is how far back a new raid looks for weeks in which somebody played.
const weeksRecalled = 8

// Config is what the service is made of.
type Config struct {
	Store    *storage.Store
	Cabinets func() []*cabinet.Cabinet
}

// Service is safe for concurrent use. All its state is in the store.
type Service struct {
	News event.Topic[presence.News]

	config Config
}

// New returns the service.
func New(config Config) *Service { return &Service{config: config} }

// cabinet returns nil if the arcade offers no raid.
func (s *Service) cabinet() *cabinet.Cabinet {
	all := s.config.Cabinets()
	if i := slices.IndexFunc(all, func(c *cabinet.Cabinet) bool { return c.Raiding != nil }); i >= 0 {
		return all[i]
	}
	return nil
}

// load returns the raid of a moment's week or, if none is stored yet, the one that would open then.
func load(r storage.Reader, rules *cabinet.Raiding, at time.Time, bots bool) stored {
	if row, ok := table.Get(r, keyOf(at, bots)); ok {
		return row
	}
	var earlier []cabinet.Raid
	for weeks := range weeksRecalled {
		if row, ok := table.Get(r, keyOf(at.AddDate(0, 0, -7*(weeks+1)), bots)); ok {
			earlier = append(earlier, row.Raid)
		}
	}
	return stored{Raid: rules.Open(at, earlier)}
}

// Raid is part of [cabinet.World].
func (s *Service) Raid(week time.Time, bots bool) (raid cabinet.Raid, ok bool) {
	c := s.cabinet()
	if c == nil {
		return raid, false
	}
	err := s.config.Store.View(func(r storage.Reader) { raid = load(r, c.Raiding, week, bots).Raid })
	if time.Now().Before(raid.Ends()) {
		s.nameRaiders(c.Raiding, raid)
	}
	return raid, err == nil // the health check tells of what cannot be read
}

// nameRaiders goes by the raid's board, so that whoever an operator takes off that is named nowhere.
func (s *Service) nameRaiders(rules *cabinet.Raiding, raid cabinet.Raid) {
	board, _ := rules.Board.Storage(raid.Opened)
	for i, raider := range raid.Passed {
		if rows, _ := s.config.Store.Among(board, []storage.AccountID{raider.Account}); len(rows) > 0 {
			raid.Passed[i].Name = rows[0].Name
		}
	}
}

// helpers counts those on a raid's board.
func (s *Service) helpers(rules *cabinet.Raiding, raid cabinet.Raid, bots bool) int {
	board, _ := rules.Board.Storage(raid.Opened)
	_, total := s.config.Store.Page(storage.Board{Name: board, Bots: bots}, 0, 0)
	return total
}
