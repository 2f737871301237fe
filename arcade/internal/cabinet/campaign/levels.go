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
		first, last := l[0].ID, l[len(l)-1].ID
		return 0, words.Errorf("there is no level %.20q; the first is %d and the last %d", name, first, last)
	}
	return i, nil
}

// State is whether a player may play a level, and whether they have won it.
type State uint8

// The states.
const (
	Locked State = iota
	Open
	Passed
)

func (s State) String() string { return [...]string{"locked", "open", "passed"}[s] }

// Stop is how one player stands on one level.
type Stop struct {
	ID, Stars, Best int
	State           State
	// Help is true while the level is offered with a head start.
	Help bool
}

// usualBoards saves making a name for every level each time that a player's standing is summed up.
var usualBoards = func() (names [256]cabinet.BoardName) {
	for id := range names {
		names[id] = LevelBoards.Board(id)
	}
	return names
}()

func levelBoard(id int) cabinet.BoardName {
	if id >= 0 && id < len(usualBoards) {
		return usualBoards[id]
	}
	return LevelBoards.Board(id)
}

// Trail is how one player stands on every level. It works each stop out when asked, and so is small to keep.
type Trail struct {
	levels   Levels
	progress cabinet.Progress
	setbacks setbacks
	// reach is the index after that of the furthest win.
	reach int
}

// Trail goes by ids, so progress survives a change of the level file. All levels
// up to the one after the furthest win are open, and so is any that once was.
func (l Levels) Trail(progress cabinet.Progress) Trail {
	t := Trail{levels: l, progress: progress, setbacks: readSetbacks(progress), reach: len(l)}
	for ; t.reach > 0; t.reach-- {
		if best, _ := progress.Best(levelBoard(l[t.reach-1].ID)); best.Tier == WinTier {
			break
		}
	}
	return t
}

// At returns the stop of the level at an index.
func (t Trail) At(i int) Stop {
	id := t.levels[i].ID
	best, played := t.progress.Best(levelBoard(id))
	stop := Stop{ID: id, State: Locked, Stars: best.Stars, Best: best.Points}
	switch {
	case best.Tier == WinTier:
		stop.State = Passed
	case i <= t.reach || played || t.progress.Opened(levelBoard(id)):
		stop.State = Open
	}
	stop.Help = stop.State != Passed && t.setbacks.earnHelp(id)
	return stop
}

// Frontier returns the index of the level to play next: the one after the furthest
// win, or else the first that is still to pass, or else the last.
func (t Trail) Frontier() int {
	if t.reach < len(t.levels) {
		return t.reach
	}
	for i := range t.levels {
		if t.At(i).State == Open {
			return i
		}
	}
	return len(t.levels) - 1
}

// Standing is how far a player has come in all.
type Standing struct {
	Passed int
	// Total is their score on [TotalBoard].
	Total cabinet.Score
}

// Standing sums up every level.
func (l Levels) Standing(progress cabinet.Progress) (s Standing) {
	for _, level := range l {
		best, _ := progress.Best(levelBoard(level.ID))
		s.Total.Stars += best.Stars
		s.Total.Points += best.Points
		if best.Tier == WinTier {
			s.Passed++
		}
	}
	s.Total.Tier = s.Total.Stars
	return s
}
