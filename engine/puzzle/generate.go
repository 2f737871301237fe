package puzzle

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// candidate is a puzzle that the generator has made and the solver has graded.
type candidate struct {
	Puzzle
	Proof
}

// generate begins so many boards, and yields those that turn out to belong to the
// lesson and to need at most so many moves.
func (l *lesson) generate(rng *engine.Rand, boards, moves int) iter.Seq[candidate] {
	fitting := slices.DeleteFunc(shapes(), func(s shape) bool {
		return s.cells > 9+5*moves || l.plain && !roomIn(s.blank).fitsThrees()
	})
	return func(yield func(candidate) bool) {
		for range boards {
			s := pick(rng, fitting)
			b := builder{rng: rng, lesson: l, palette: palette(rng, s.cells)}
			if board := b.build(s.blank); board != nil {
				if c, ok := l.tighten(Puzzle{Name: s.name, Board: board}, moves); ok && !yield(c) {
					return
				}
			}
		}
	}
}

// tighten gives a board the least limit that solves it, which may be fewer moves
// than it was built with.
func (l *lesson) tighten(p Puzzle, most int) (candidate, bool) {
	for p.Moves = 1; p.Moves <= most; p.Moves++ {
		if proof, err := l.judge(p); !errors.Is(err, errNoSolution) {
			return candidate{p, proof}, err == nil
		}
	}
	return candidate{}, false
}

// Daily makes the puzzle for a day, counted from 1970-01-01. It has four to six
// moves and is graded as the last sets are. It takes tens of milliseconds, so keep it.
func Daily(day int) (Puzzle, error) {
	rng := engine.NewRand(engine.SeedOf(uint64(day)))
	l := &lessons[dailyLessons[uint64(day)%uint64(len(dailyLessons))]]
	for c := range l.generate(rng, 5000, 6) {
		if c.Moves >= 4 && c.RandomWins <= percent && !c.GreedyWins {
			return c.Puzzle, nil
		}
	}
	return Puzzle{}, fmt.Errorf("no puzzle was found for day %d", day)
}

// dailyLessons are those that are quick to build and can be hard.
var dailyLessons = [...]int{2, 3, 4, 6, 7}

// palette draws few colours, so that a board can be taken in at a glance.
func palette(rng *engine.Rand, cells int) []match3.Colour {
	all := make([]match3.Colour, boardOptions.Colours)
	for i := range all {
		all[i] = match3.Red + match3.Colour(i)
	}
	rng.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:min(3+cells/18, 4)]
}
