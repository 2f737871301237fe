package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/puzzle"
)

// simulate proves every puzzle, and those of the coming days, and prints their grades.
func (b *Book) simulate(s cabinet.Simulation) error {
	today := dayNumber(time.Now())
	days, err := cabinet.Each(s, "days", s.GamesOr(30), func(i int) (puzzle.Puzzle, error) {
		return puzzle.Daily(today + i)
	})
	if err != nil {
		return err
	}
	daily := puzzle.Set{Name: "Daily", Puzzles: days, MostRandomWins: b.Sets[len(b.Sets)-1].MostRandomWins}
	sets := append(slices.Clone(b.Sets), daily)
	each := [][]string{{"PUZZLE", "SET", "NAME", "MOVES", "SOLUTIONS", "RANDOM WINS", "GREEDY", "MOVES SEARCHED"}}
	summary := [][]string{{"SET", "PROVED", "MOVES", "MEDIAN RANDOM WINS", "MOST", "GREEDY WINS"}}
	for _, set := range sets {
		proofs, err := cabinet.Each(s, set.Name, len(set.Puzzles), func(i int) (puzzle.Proof, error) {
			return prove(set, i)
		})
		if err != nil {
			return err
		}
		for i, p := range set.Puzzles {
			if p.ID > 0 {
				each = append(each, puzzleRow(set, p, proofs[i]))
			}
		}
		summary = append(summary, setRow(set, proofs))
	}
	return errors.Join(s.Table(each), s.Table(summary))
}

// prove also plays the solution in a real game, and holds the grade to its set's.
func prove(set puzzle.Set, i int) (puzzle.Proof, error) {
	p := set.Puzzles[i]
	proof, err := puzzle.Prove(p)
	switch {
	case err != nil:
	case !wins(p, proof):
		err = errors.New("its solution does not win")
	case proof.RandomWins > set.MostRandomWins:
		err = fmt.Errorf("%s of random plays win", share(proof.RandomWins))
	case proof.GreedyWins && set.MostRandomWins < puzzle.Certain:
		err = errors.New("greedy play wins")
	default:
		return proof, nil
	}
	return proof, fmt.Errorf("%s, puzzle %d of %d (%s): %w", set.Name, i+1, len(set.Puzzles), p.Name, err)
}

func wins(p puzzle.Puzzle, proof puzzle.Proof) bool {
	game, err := puzzle.Rules.Start(engine.Seed{}, 1, p)
	for _, move := range proof.Solution {
		if err == nil {
			_, err = game.Play(0, move.String())
		}
	}
	return err == nil && game.Status().Outcome != nil && game.Status().Outcome.Results[0].Won
}

func puzzleRow(set puzzle.Set, p puzzle.Puzzle, proof puzzle.Proof) []string {
	greedy := "loses"
	if proof.GreedyWins {
		greedy = "wins"
	}
	return []string{
		strconv.Itoa(p.ID), set.Name, p.Name, strconv.Itoa(len(proof.Solution)),
		strconv.Itoa(proof.Solutions), share(proof.RandomWins), greedy, strconv.Itoa(proof.Searched),
	}
}

func setRow(set puzzle.Set, proofs []puzzle.Proof) []string {
	var moves, random []int
	greedy := 0
	for _, proof := range proofs {
		moves, random = append(moves, len(proof.Solution)), append(random, proof.RandomWins)
		if proof.GreedyWins {
			greedy++
		}
	}
	slices.Sort(random)
	return []string{
		set.Name, strconv.Itoa(len(proofs)), fmt.Sprintf("%d-%d", slices.Min(moves), slices.Max(moves)),
		share(random[len(random)/2]), share(slices.Max(random)), strconv.Itoa(greedy),
	}
}

func share(chance int) string { return fmt.Sprintf("%.3f%%", 100*float64(chance)/puzzle.Certain) }
