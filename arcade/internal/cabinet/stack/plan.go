package stack

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/stack"
)

// People type a level's number or "daily", whose meanings change with the list and the date.
// Plans and screens name the map or the day after one of these prefixes.
const (
	daily       = "daily"
	dailyPrefix = daily + ":"
	mapPrefix   = "map:"
)

// DailyLevel names one day's pile.
func DailyLevel(day time.Time) string { return dailyPrefix + day.UTC().Format(time.DateOnly) }

// MapLevel names a map, wherever it stands in the list.
func MapLevel(pile stack.Map) string { return mapPrefix + pile.Name }

var (
	dailyTitle = words.Fixed("stack.daily", "Daily pile")
	levelTitle = words.Define("stack.level", func(r words.Ref) words.Text {
		return words.Format("Stack %d: %s", r.N, words.Lookup(r.Name))
	})
)

func (l Levels) plan(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	if level == daily || level == DailyLevel(ledger.Now) {
		return planDaily(ledger), nil
	}
	if day, err := time.Parse(dailyPrefix+time.DateOnly, level); err == nil {
		return cabinet.Plan{}, words.Errorf("the pile of %s is closed: play today's", words.Date(day))
	}
	next := l.Next(ledger.Progress)
	if level == "" {
		level = strconv.Itoa(next)
	}
	n, err := l.number(level)
	if err != nil {
		return cabinet.Plan{}, err
	}
	if !l.Unlocked(ledger.Progress)[n] {
		return cabinet.Plan{}, words.Errorf("level %d is locked: clear level %d first", n, next)
	}
	pile := l[n-1]
	return cabinet.Plan{
		Config: pile,
		Level:  MapLevel(pile),
		Title:  levelTitle.With(n, pile.Name),
		Board:  LevelBoards.Board(n),
		Timed:  true,
	}, nil
}

func planDaily(ledger *cabinet.Ledger) cabinet.Plan {
	return cabinet.Plan{
		Config: stack.Daily(ledger.DaySeed(string(DailyBoard))),
		Level:  DailyLevel(ledger.Now),
		Title:  dailyTitle,
		Board:  DailyBoard,
		Day:    ledger.Now.Truncate(cabinet.Day),
		Sealed: cabinet.PeriodEnd(ledger.Now, cabinet.Day),
		Timed:  true,
	}
}

// number finds the place in the list, from 1, of a level that is given by number or by [MapLevel].
func (l Levels) number(level string) (int, error) {
	if name, named := strings.CutPrefix(level, mapPrefix); named {
		i := slices.IndexFunc(l, func(pile stack.Map) bool { return pile.Name == name })
		if i < 0 {
			return 0, words.Errorf("Stack has no map called %.64q", name)
		}
		return i + 1, nil
	}
	n, err := strconv.Atoi(level)
	if err != nil || n < 1 || n > len(l) {
		return 0, words.Errorf("there is no level %.20q in Stack: choose 1 to %d, or %s", level, len(l), daily)
	}
	return n, nil
}
