package puzzle

import (
	"sync"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/puzzle"
)

// todayLevel asks for the puzzle of whichever day it is.
const todayLevel = "daily"

// streakGrace is how long after its day a puzzle can be begun for the streak, from a screen that still showed it.
const streakGrace = time.Hour

var (
	dailyTitle = words.Define("puzzle.day", func(r words.Ref) words.Text {
		return words.Format("Puzzle of %s", words.Date(startOfDay(r.N)))
	})
	// The stored games of earlier releases have this title.
	_ = words.Fixed("puzzle.today", "Today's puzzle")
)

// DailyLevel names the puzzle of a moment's UTC day.
func DailyLevel(day time.Time) string { return day.UTC().Format(time.DateOnly) }

// dayNumber counts from 1970-01-01.
func dayNumber(t time.Time) int { return int(t.Unix() / int64(cabinet.Day/time.Second)) }

func startOfDay(number int) time.Time { return time.Unix(0, 0).UTC().AddDate(0, 0, number) }

// dailyCache keeps today's and yesterday's puzzles, so that each is made once for everybody.
type dailyCache struct {
	mu   sync.Mutex
	days [2]struct {
		number int
		puzzle func() (puzzle.Puzzle, error)
	}
}

func (c *dailyCache) maker(number int) func() (puzzle.Puzzle, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	day := &c.days[number&1]
	if day.puzzle == nil || day.number != number {
		day.number = number
		day.puzzle = sync.OnceValues(func() (puzzle.Puzzle, error) { return puzzle.Daily(number) })
	}
	return day.puzzle
}

// Daily returns the puzzle of a moment's UTC day. It follows from the date
// alone, so players can compare results between arcades.
func (b *Book) Daily(day time.Time) (puzzle.Puzzle, error) { return b.dailies.maker(dayNumber(day))() }

func (b *Book) planDaily(marks Marks, day, now time.Time) (cabinet.Plan, error) {
	level := DailyLevel(day)
	if age := dayNumber(now) - dayNumber(day); age < 0 || age > 1 {
		return cabinet.Plan{}, words.Errorf("the puzzle of %s is not open: only today's and yesterday's are", level)
	}
	p, err := b.Daily(day)
	p.Hinted = marks.Hints[level].Routes
	return cabinet.Plan{Config: p, Level: level, Title: dailyTitle.With(dayNumber(day), ""), Day: day}, err
}

// settleDaily keeps a day's first solution; later ones know the answer.
func settleDaily(marks *Marks, day, begun time.Time, view puzzle.View) cabinet.Receipt {
	if marks.Day < dayNumber(day) && begun.Sub(day) < cabinet.Day+streakGrace {
		if marks.Day != dayNumber(day)-1 {
			marks.Streak = 0
		}
		marks.Day = dayNumber(day)
		marks.Streak++
		marks.Longest = max(marks.Longest, marks.Streak)
		marks.Solution = solution{view.Name, view.Stars, view.Moves, view.Undos}
	}
	if !marks.SolvedOn(day) {
		return cabinet.Receipt{Headline: solvedHeadline, Lines: []words.Text{"Too late for the streak"}}
	}
	streak := words.Plural(marks.Streak, "Streak: %d day", "Streak: %d days")
	return cabinet.Receipt{Headline: solvedHeadline, Lines: []words.Text{streak}, Share: marks.Share()}
}

func dailyDone(progress cabinet.Progress) bool {
	marks, _ := ReadMarks(progress) // starting the puzzle reports what cannot be read
	return marks.SolvedOn(progress.Now)
}

// SolvedOn reports whether the puzzle of a moment's day is the last that was solved.
func (m Marks) SolvedOn(day time.Time) bool { return m.Day == dayNumber(day) }

// Share tells friends of the last day's puzzle that was solved.
func (m Marks) Share() []words.Text {
	s := m.Solution
	return []words.Text{
		words.Format("Gemfall Puzzle %s: %s", DailyLevel(startOfDay(m.Day)), words.Lookup(s.Name)),
		words.Join(" · ",
			words.Plural(s.Moves, "%s %d move", "%s %d moves", words.StarRating(s.Stars), s.Moves),
			words.Plural(s.Undos, "%d undo", "%d undos"),
			words.Format("streak %d", m.Streak)),
	}
}
