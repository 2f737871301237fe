package campaign

import (
	"os"
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

// Levels are a campaign's, in the order in which they open.
type Levels []campaign.Level

// Load reads a level file, or the built-in levels if the path is empty.
func Load(path string) (Levels, error) {
	if path == "" {
		return campaign.Levels()
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	levels, err := campaign.Load(file)
	if err != nil {
		return nil, words.Errorf("%s: %w", path, err)
	}
	return levels, nil
}

// find returns the index of the level that a player names.
func (l Levels) find(name string) (int, error) {
	id, err := strconv.Atoi(name)
	i := slices.IndexFunc(l, func(level campaign.Level) bool { return level.ID == id })
	if err != nil || i < 0 {
		return 0, words.Errorf("there is no level %.20q; the first is %d and the last %d", name, l[0].ID, l[len(l)-1].ID)
	}
	return i, nil
}

// State is whether a player may play a level, and whether they have won it.
type State string

// The states.
const (
	Locked State = "locked"
	Open   State = "open"
	Passed State = "passed"
)

// Stop is how one player stands on one level.
type Stop struct {
	ID    int    `json:"id"`
	Name  string `json:"name"`
	State State  `json:"state"`
	Stars int    `json:"stars"`
	Best  int    `json:"best"`
}

// Trail is how one player stands on every level.
type Trail []Stop

// Trail goes by ids, so progress survives a change of the level file: a level
// that was open stays so even if a new one is put before it.
func (l Levels) Trail(progress cabinet.Progress) Trail {
	trail := make(Trail, len(l))
	for i, level := range l {
		best, played := progress.Best(LevelBoards.Board(level.ID))
		trail[i] = Stop{level.ID, level.Name, Locked, best.Stars, best.Points}
		if best.Tier == WinTier {
			trail[i].State = Passed
		} else if i == 0 || played || trail[i-1].State == Passed || progress.Opened(LevelBoards.Board(level.ID)) {
			trail[i].State = Open
		}
	}
	return trail
}

// Frontier returns the index of the first level still to pass, or else of the last.
func (t Trail) Frontier() int {
	if i := slices.IndexFunc(t, func(s Stop) bool { return s.State == Open }); i >= 0 {
		return i
	}
	return len(t) - 1
}

// Standing is how far a player has come in all.
type Standing struct {
	Passed int
	// Total is their score on [TotalBoard].
	Total cabinet.Score
}

// Standing sums up a [Trail] without making one, since badges ask after every game.
func (l Levels) Standing(progress cabinet.Progress) (s Standing) {
	for _, level := range l {
		best, _ := progress.Best(LevelBoards.Board(level.ID))
		s.Total.Stars += best.Stars
		s.Total.Points += best.Points
		if best.Tier == WinTier {
			s.Passed++
		}
	}
	s.Total.Tier = s.Total.Stars
	return s
}
