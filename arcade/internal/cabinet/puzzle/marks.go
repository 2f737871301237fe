package puzzle

import (
	"fmt"
	"maps"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/puzzle"
)

const saveName = "puzzle"

// hintDays is how long hints go on costing stars: long enough to forget the move,
// and not so long that one key press rules out the last badge for good.
const hintDays = 7

// Marks is what is saved of one player's puzzles.
type Marks struct {
	// Stars has the best result of each puzzle that has been solved, by its number.
	Stars map[int]int `json:"stars"`
	// Hints has those that still cost stars, by level.
	Hints map[string]hints `json:"hints,omitempty"`
	// Day is the last day whose puzzle was solved, and Streak the run of days up to it.
	Day     int `json:"day,omitempty"`
	Streak  int `json:"streak,omitempty"`
	Longest int `json:"longest,omitempty"`
	// Solution is that day's first.
	Solution solution `json:"solution,omitzero"`
}

// hints are those taken in one puzzle, over all tries.
type hints struct {
	Routes []puzzle.Route `json:"routes"`
	Until  time.Time      `json:"until"`
}

// solution is how a day's puzzle was solved.
type solution struct {
	Name  string `json:"name"`
	Stars int    `json:"stars"`
	Moves int    `json:"moves"`
	Undos int    `json:"undos"`
}

// ReadMarks loads a player's marks.
func ReadMarks(progress cabinet.Progress) (Marks, error) {
	var saved struct {
		Marks
		// Share stands for Solution in the saves of earlier releases.
		Share [2]string `json:"share"`
	}
	saved.Stars, saved.Hints = map[int]int{}, map[string]hints{}
	err := progress.Load(saveName, &saved)
	if saved.Share[0] != "" {
		saved.Solution = parseShare(saved.Share)
	}
	maps.DeleteFunc(saved.Hints, func(_ string, h hints) bool { return !progress.Now.Before(h.Until) })
	return saved.Marks, err
}

// parseShare reads "Gemfall Puzzle 2000-01-01: Rabbit" and "★★☆ 6 moves · 0 undos · streak 1".
func parseShare(lines [2]string) (s solution) {
	var stars, unit string
	_, s.Name, _ = strings.Cut(lines[0], ": ")
	_, _ = fmt.Sscanf(lines[1], "%s %d %s · %d", &stars, &s.Moves, &unit, &s.Undos) // no other form was ever written
	s.Stars = strings.Count(stars, "★")
	return s
}

// noteHints keeps the hints of a try, however it ended. Only a new one puts off their expiry.
func (m *Marks) noteHints(level string, routes []puzzle.Route, now time.Time) {
	if len(routes) > len(m.Hints[level].Routes) {
		m.Hints[level] = hints{routes, now.Add(hintDays * cabinet.Day)}
	}
}

// Worth returns the most stars that a level can earn now, and if that is not all, until when.
func (m Marks) Worth(level string) (stars int, until time.Time) {
	return puzzle.MaxStars - len(m.Hints[level].Routes), m.Hints[level].Until
}

// Total adds up the stars.
func (m Marks) Total() (total int) {
	for _, stars := range m.Stars {
		total += stars
	}
	return total
}

func (m Marks) solvedIn(set puzzle.Set) (solved int) {
	for _, p := range set.Puzzles {
		if _, ok := m.Stars[p.ID]; ok {
			solved++
		}
	}
	return solved
}
