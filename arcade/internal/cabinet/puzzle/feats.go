package puzzle

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/puzzle"
)

// The counts of a solved puzzle.
const (
	// flawlessMoves is its length, if it took no undo and no hint.
	flawlessMoves = "flawless"
	dailies       = "dailies"
)

var tasks = []cabinet.Feat{
	{ID: "puzzle.task.three", Name: "Three Puzzles", Does: "Solve three puzzles", Need: 3, Total: cabinet.Wins},
	{ID: "puzzle.task.daily", Name: "Today's Puzzle", Does: "Solve the puzzle of the day", Need: 1, Total: dailies},
	{
		ID: "puzzle.task.flawless", Name: "Think First", Does: "Solve a 3-move puzzle with no undo or hint",
		Need: 3, Best: flawlessMoves,
	},
}

func (b *Book) badges() []cabinet.Feat {
	solved := measure(func(m Marks) int { return len(m.Stars) })
	longestStreak := measure(func(m Marks) int { return m.Longest })
	fullestSet := measure(func(m Marks) (most int) {
		for _, set := range b.Sets {
			most = max(most, m.solvedIn(set))
		}
		return most
	})
	return []cabinet.Feat{
		{ID: "puzzle.first", Name: "Clean Sweep", Does: "Solve a puzzle", Need: 1, Total: cabinet.Wins},
		{
			ID: "puzzle.set", Name: "Lesson Learnt", Does: "Solve every puzzle of one set",
			Need: len(b.Sets[0].Puzzles), Proved: fullestSet,
		},
		{
			ID: "puzzle.flawless", Name: "Saw It Coming", Does: "Solve a 6-move puzzle with no undo or hint",
			Need: 6, Best: flawlessMoves,
		},
		{
			ID: "puzzle.streak", Name: "One a Day", Does: "Solve the day's puzzle seven days running",
			Need: 7, Proved: longestStreak,
		},
		{ID: "puzzle.all", Name: "Cover to Cover", Does: "Solve every puzzle", Need: b.Len(), Proved: solved},
		{
			ID: "puzzle.stars", Name: "Grand Master", Does: "Win every star in Puzzle",
			Need: puzzle.MaxStars * b.Len(), Proved: measure(Marks.Total),
		},
	}
}

func measure(of func(Marks) int) func(cabinet.Progress) int {
	return func(progress cabinet.Progress) int {
		marks, _ := ReadMarks(progress) // marks that cannot be read prove nothing
		return of(marks)
	}
}
