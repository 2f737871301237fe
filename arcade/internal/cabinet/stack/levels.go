package stack

import (
	"os"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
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
		return nil, words.Errorf("%s: %w", dir, err)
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

// Unlocked reports whether the player may play level n.
func Unlocked(p cabinet.Progress, n int) bool {
	return n == 1 || cleared(p, n-1) || cleared(p, n) || p.Opened(LevelBoards.Board(n))
}

// Next is the first level not yet cleared, or else the last.
func (l Levels) Next(p cabinet.Progress) int {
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

var (
	dailyTitle = words.Define("stack.daily", func(r words.Ref) words.Text { return words.Lookup(r.Name) })
	levelTitle = words.Define("stack.level", func(r words.Ref) words.Text {
		return words.Format("Stack %d: %s", r.N, words.Lookup(r.Name))
	})
)

func (l Levels) plan(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	if level == DailyLevel {
		pile := stack.Daily(ledger.DaySeed(string(DailyBoard)))
		return cabinet.Plan{
			Config: pile, Level: DailyLevel, Title: dailyTitle.With(0, pile.Name), Board: DailyBoard, Timed: true, Sealed: cabinet.PeriodEnd(ledger.Now, cabinet.Day),
		}, nil
	}
	n, err := strconv.Atoi(level)
	switch {
	case level == "":
		n = l.Next(ledger.Progress)
	case err != nil || n < 1 || n > len(l):
		return cabinet.Plan{}, words.Errorf("there is no level %.20q in Stack: choose 1 to %d, or %s", level, len(l), DailyLevel)
	case !Unlocked(ledger.Progress, n):
		return cabinet.Plan{}, words.Errorf("level %d is locked: clear level %d first", n, l.Next(ledger.Progress))
	}
	return cabinet.Plan{
		Config: l[n-1], Level: strconv.Itoa(n), Title: levelTitle.With(n, l[n-1].Name), Board: LevelBoards.Board(n), Timed: true,
	}, nil
}
