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

// Stop is how one player stands on one level. It is small, since every open map holds one for each level.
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

// Trail is how one player stands on every level.
type Trail []Stop

// Trail goes by ids, so progress survives a change of the level file. All levels
// up to the one after the furthest win are open, and so is any that once was.
func (l Levels) Trail(progress cabinet.Progress) Trail {
	trail, setbacks, reach := make(Trail, len(l)), readSetbacks(progress), 0
	for i, level := range slices.Backward(l) {
		board := levelBoard(level.ID)
		best, played := progress.Best(board)
		trail[i] = Stop{ID: level.ID, State: Locked, Stars: best.Stars, Best: best.Points}
		switch {
		case best.Tier == WinTier:
			trail[i].State, reach = Passed, max(reach, i+1)
		case i < reach || played || progress.Opened(board):
			trail[i].State = Open
		}
		trail[i].Help = best.Tier != WinTier && setbacks.earnHelp(level.ID)
	}
	if reach < len(trail) {
		trail[reach].State = Open
	}
	return trail
}

// Frontier returns the index of the level to play next: the one after the furthest
// win, or else the first that is still to pass, or else the last.
func (t Trail) Frontier() int {
	next := 0
	for i, stop := range t {
		if stop.State == Passed {
			next = i + 1
		}
	}
	if next < len(t) {
		return next
	}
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
