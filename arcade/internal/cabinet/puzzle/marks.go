package puzzle

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/puzzle"
)

const saveName = "puzzle"

// Marks is what is saved of one player's puzzles.
type Marks struct {
	// Stars has the best result of each puzzle that has been solved, by its number.
	Stars map[int]int `json:"stars"`
	// Day is the last day whose puzzle was solved, and Streak the run of days up to it.
	Day     int `json:"day,omitempty"`
	Streak  int `json:"streak,omitempty"`
	Longest int `json:"longest,omitempty"`
	// Share tells of that day's first solution.
	Share []words.Text `json:"share,omitempty"`
}

// ReadMarks loads a player's marks.
func ReadMarks(progress cabinet.Progress) (Marks, error) {
	marks := Marks{Stars: map[int]int{}}
	err := progress.Load(saveName, &marks)
	return marks, err
}

// Total adds up the stars.
func (m Marks) Total() (total int) {
	for _, stars := range m.Stars {
		total += stars
	}
	return total
}

// Solved counts the solved puzzles of a set.
func (m Marks) Solved(set puzzle.Set) (solved int) {
	for _, p := range set.Puzzles {
		if _, ok := m.Stars[p.ID]; ok {
			solved++
		}
	}
	return solved
}
