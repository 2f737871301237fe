package puzzle

import (
	"cmp"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

var compose = flag.Bool("compose", false, "generate puzzles.json afresh, which takes a minute or two")

// ramps has the number of moves of each puzzle in each set.
var ramps = [len(lessons)][puzzlesPerSet]int{
	{1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4},
	{1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5},
	{2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6},
	{1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6},
	{3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7},
	{4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 8},
	{4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8},
	{3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8},
}

// TestCompose writes the puzzles that ship. Players' stars are kept by number,
// so it is for making new sets, not for replacing those that have been released.
func TestCompose(t *testing.T) {
	if !*compose {
		t.Skip("runs with -compose")
	}
	var puzzles []Puzzle
	uses := map[string]int{}
	for set := range lessons {
		for _, c := range composeSet(t, set, uses) {
			c.ID = len(puzzles) + 1
			puzzles = append(puzzles, c.Puzzle)
		}
	}
	text, err := json.MarshalIndent(puzzles, "", " ")
	if err == nil {
		err = os.WriteFile("puzzles.json", append(text, '\n'), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// composeSet fills a ramp with the handsomest candidates, in shapes that have
// been used least, and puts the easier of equal length first.
func composeSet(t *testing.T, set int, uses map[string]int) (chosen []candidate) {
	ramp := ramps[set]
	var pool []candidate
	for c := range lessons[set].generate(engine.NewRand(engine.SeedOf(uint64(set))), 9000, slices.Max(ramp[:])) {
		pool = append(pool, c)
		if len(pool) == 800 {
			break
		}
	}
	t.Logf("%s: %d candidates", lessons[set].name, len(pool))
	merit := func(c candidate) int { return symmetry(c.Board) - 25*uses[c.Name] - 8*surplus(c.Puzzle) }
	for _, moves := range slices.Backward(ramp[:]) { // the long ones are the scarcest
		fitting := slices.DeleteFunc(slices.Clone(pool), func(c candidate) bool {
			sameShape := func(other candidate) bool { return other.Name == c.Name }
			return c.Moves != moves || slices.ContainsFunc(chosen, sameShape)
		})
		if len(fitting) == 0 {
			t.Fatalf("%s has too few puzzles of %d moves", lessons[set].name, moves)
		}
		best := slices.MaxFunc(fitting, func(a, b candidate) int { return cmp.Compare(merit(a), merit(b)) })
		chosen = append(chosen, best)
		uses[best.Name]++
	}
	slices.SortStableFunc(chosen, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.Moves, b.Moves), cmp.Compare(b.RandomWins, a.RandomWins))
	})
	return chosen
}

// surplus counts the pieces beyond what a person can follow in so few moves.
func surplus(p Puzzle) int {
	board, _ := restore(p.Board)
	return max(board.Pieces()-4*p.Moves-5, 0)
}

// symmetry is the percentage of a board's pieces that have their like across the middle.
func symmetry(grid match3.Grid) int {
	var alike, pairs int
	for _, cells := range grid {
		for col, cell := range cells[:len(cells)/2] {
			if cell.Kind != match3.Hole {
				pairs++
				if cell.Colour == cells[len(cells)-1-col].Colour {
					alike++
				}
			}
		}
	}
	return 100 * alike / pairs
}
