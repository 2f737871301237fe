package stack

import (
	"fmt"
	"os"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/stack"
)

// Levels is the maps in the order that they unlock. Players count them from 1.
// All progress is read from the boards: a level with a best has been cleared.
type Levels []stack.Map

// Load reads the maps in a folder, or returns the built-in ones if none is given.
func Load(dir string) (Levels, error) {
	if dir == "" {
		return stack.Maps(), nil
	}
	files, err := stack.ReadMaps(os.DirFS(dir))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	levels := make(Levels, len(files))
	for i, file := range files {
		levels[i] = file.Map
	}
	return levels, nil
}

func cleared(p cabinet.Progress, n int) bool {
	_, ok := p.Best(LevelBoards.Board(n))
	return ok
}

func clearedDaily(p cabinet.Progress) bool {
	_, ok := p.Best(DailyBoard)
	return ok
}

// Unlocked says, by number, which levels the player may play. Those up to the one after
// the furthest cleared are all open, so a new map early in the list locks nothing.
func (l Levels) Unlocked(p cabinet.Progress) []bool {
	furthest := l.Furthest(p)
	open := make([]bool, len(l)+1)
	for n := 1; n <= len(l); n++ {
		open[n] = n <= furthest+1 || p.Opened(LevelBoards.Board(n))
	}
	return open
}

// Next is the level after the furthest cleared. Past the end it is the first not yet cleared, or else the last.
func (l Levels) Next(p cabinet.Progress) int {
	if furthest := l.Furthest(p); furthest < len(l) {
		return furthest + 1
	}
	n := 1
	for n < len(l) && cleared(p, n) {
		n++
	}
	return n
}

// Furthest is the highest level that has been cleared, or 0.
func (l Levels) Furthest(p cabinet.Progress) int {
	n := len(l)
	for n > 0 && !cleared(p, n) {
		n--
	}
	return n
}

// Total sums the bests of the levels, and counts those that have one.
func (l Levels) Total(p cabinet.Progress) (sum cabinet.Score, count int) {
	for i := range l {
		if best, ok := p.Best(LevelBoards.Board(i + 1)); ok {
			sum.Points += best.Points
			sum.Stars += best.Stars
			count++
		}
	}
	return sum, count
}
