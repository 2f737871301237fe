package puzzle

import (
	"sync"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/puzzle"
)

// DailyLevel is the level that asks for the puzzle of the day.
const DailyLevel = "daily"

func dayOf(t time.Time) int { return int(t.Unix() / int64(cabinet.Day/time.Second)) }

// almanac keeps the newest day's puzzle, so that it is made once for everybody.
type almanac struct {
	mu     sync.Mutex
	day    int
	puzzle func() (puzzle.Puzzle, error)
}

// Daily returns the puzzle of a moment's UTC day. It follows from the date
// alone, so players can compare results between arcades.
func (b *Book) Daily(now time.Time) (puzzle.Puzzle, error) { return b.almanac.page(dayOf(now))() }

func (a *almanac) page(day int) func() (puzzle.Puzzle, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.puzzle == nil || a.day != day {
		a.day, a.puzzle = day, sync.OnceValues(func() (puzzle.Puzzle, error) { return puzzle.Daily(day) })
	}
	return a.puzzle
}

// SolvedOn reports whether the puzzle of a moment's day is the last that was solved.
func (m Marks) SolvedOn(now time.Time) bool { return m.Day == dayOf(now) }

// noteDaily keeps a day's first solution; later ones know the answer.
func (m *Marks) noteDaily(now time.Time, view puzzle.View) {
	if m.Day >= dayOf(now) {
		return
	}
	if !m.SolvedOn(now.Add(-cabinet.Day)) {
		m.Streak = 0
	}
	m.Day, m.Streak = dayOf(now), m.Streak+1
	m.Longest = max(m.Longest, m.Streak)
	m.Share = []words.Text{
		words.Format("Gemfall Puzzle %s: %s", now.Format(time.DateOnly), view.Name),
		words.Format("%s %s · %s · streak %d", words.StarRating(view.Stars), words.Plural(view.Moves, "%d move", "%d moves"), words.Plural(view.Undos, "%d undo", "%d undos"), m.Streak),
	}
}
