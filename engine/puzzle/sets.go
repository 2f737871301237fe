package puzzle

import (
	"cmp"
	_ "embed" // for the puzzles
	"encoding/json"
	"fmt"
)

//go:embed puzzles.json
var shipped []byte

const puzzlesPerSet = 15

// Set is a run of puzzles that teach one idea, from the easiest to the hardest.
type Set struct {
	Name, Idea string
	Puzzles    []Puzzle
	// MostRandomWins bounds each puzzle's [Proof.RandomWins]. In a set where it
	// is below [Certain], greedy play loses too.
	MostRandomWins int
}

// Sets returns the puzzles that ship. Each call reads them afresh.
func Sets() ([]Set, error) {
	var puzzles []Puzzle
	if err := json.Unmarshal(shipped, &puzzles); err != nil {
		return nil, fmt.Errorf("reading the built-in puzzles: %w", err)
	}
	if want := len(lessons) * puzzlesPerSet; len(puzzles) != want {
		return nil, fmt.Errorf("there are %d built-in puzzles, not %d", len(puzzles), want)
	}
	sets := make([]Set, len(lessons))
	for i, l := range lessons {
		first, end := i*puzzlesPerSet, (i+1)*puzzlesPerSet
		sets[i] = Set{l.name, l.idea, puzzles[first:end:end], cmp.Or(l.mostRandomWins, Certain)}
	}
	return sets, nil
}

// Phrases lists the English of this package that players read, for translators.
func Phrases() []string {
	phrases := []string{errNothingToUndo.Error(), errNoHint.Error(), errNoMovesLeft.Error()}
	for _, l := range lessons {
		phrases = append(phrases, l.name, l.idea)
	}
	for _, s := range shapes() {
		phrases = append(phrases, s.name)
	}
	return phrases
}
