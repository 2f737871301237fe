package play

import (
	"cmp"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/storage"
)

// tallies has a row for each edition of each level.
var tallies = storage.NewTable[tally]("tallies")

type tally struct {
	Game     string        `json:"game"`
	Level    string        `json:"level"`
	Content  cabinet.Level `json:"content,omitzero"`
	Attempts int           `json:"attempts"`
	Wins     int           `json:"wins"`
}

// tally counts an attempt at a level. Bots would skew it, and the Workshop counts its own.
func (g *Game) tally(tx *storage.Tx, summed *result.Game) {
	if !g.solo || g.stored.Seats[0].Bot || g.Plan.Endless || g.Plan.SkipsProgress() || g.Cabinet.Format != nil {
		return
	}
	level := g.Plan.TypedLevel()
	if !g.Plan.Day.IsZero() {
		level = "daily"
	}
	key := storage.Key{Name: g.Cabinet.Name + "/" + level}
	if g.Plan.Content != (cabinet.Level{}) {
		key.Name = g.Plan.Content.BoardKey()
	}
	row, _ := tallies.Get(tx, key)
	row.Game, row.Level, row.Content = g.Cabinet.Name, level, g.Plan.Content
	row.Attempts++
	if summed.Seats[0].Facts.Won {
		row.Wins++
	}
	tallies.Put(tx, key, row)
}

// LevelStats says how people fare on one edition of a level.
type LevelStats struct {
	Game     string `json:"game"`
	Level    string `json:"level"`
	Attempts int    `json:"attempts"`
	Passes   int    `json:"passes"`
	// PassRate is a percentage.
	PassRate int `json:"pass_rate"`
	// Retired marks an edition that is served no more.
	Retired bool `json:"retired,omitempty"`
}

// LevelStats lists every level that somebody has finished or given up.
func (s *Service) LevelStats() ([]LevelStats, error) {
	var rows []storage.Row[tally]
	err := s.store.View(func(r storage.Reader) { rows = tallies.Of(r, 0) })
	stats := make([]LevelStats, len(rows))
	for i, row := range rows {
		t := row.Value
		board, served := s.config.Catalog.BoardOf(t.Content)
		if served {
			t.Level = cabinet.Plan{Board: board.Name, Content: board.Level}.TypedLevel()
		}
		stats[i] = LevelStats{t.Game, t.Level, t.Attempts, t.Wins, 100 * t.Wins / t.Attempts, board.Level != t.Content}
	}
	slices.SortStableFunc(stats, func(a, b LevelStats) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), len(a.Level)-len(b.Level), cmp.Compare(a.Level, b.Level))
	})
	return stats, err
}
