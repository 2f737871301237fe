package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"gemfall/engine/match3"
)

// lesson is the idea of one set: how its puzzles are built, and what they must show.
type lesson struct {
	name, idea string
	motifs     []motif
	// plain lessons clear in threes only.
	plain bool
	// shown reports whether a solved puzzle has the idea in it.
	shown func(traits) bool
	// mostRandomWins is out of [Certain]. Where it is set, greedy play must lose too.
	mostRandomWins int
}

const percent = Certain / 100

var (
	single = swap(three)
	double = swap(three, three)
	triple = swap(three, three, three)
)

var lessons = [...]lesson{
	{
		name: "Lines", idea: "Nothing drops in. Swap gems into lines until none is left.",
		motifs: []motif{single, single, double}, plain: true,
		shown: func(traits) bool { return true },
	},
	{
		name: "Gravity", idea: "Gems fall into the gaps. See where they will land.",
		motifs: []motif{single, double, double, double, triple, triple}, plain: true,
		shown: func(s traits) bool { return 2*s.cascades >= s.moves },
	},
	{
		name: "Order", idea: "A move that is right later can be wrong now.",
		motifs: []motif{single, single, double}, plain: true,
		shown: func(s traits) bool { return s.trap }, mostRandomWins: 25 * percent,
	},
	{
		name: "Stripes", idea: "A stripe clears its row or column. A line of four makes one.",
		motifs: []motif{single, double, swap(four), swap(four), fire(stripe), swap(threeWith(stripe))},
		shown:  func(s traits) bool { return s.fired[match3.RowStripe]+s.fired[match3.ColumnStripe] > 0 },
	},
	{
		name: "Bombs", idea: "A bomb clears the square around it. Get it to the right place first.",
		motifs: []motif{single, single, double, swap(corner), fire(bomb), swap(threeWith(bomb))},
		shown:  func(s traits) bool { return s.fired[match3.Bomb] > 0 }, mostRandomWins: percent,
	},
	{
		name: "Crates", idea: "A line beside a crate takes a layer off. Leave none stranded.",
		motifs: []motif{single, double, swap(threeByCrates), swap(threeByCrates), swap(three, threeByCrates)},
		shown:  func(s traits) bool { return s.crates >= 2 }, mostRandomWins: percent,
	},
	{
		name: "Chains", idea: "A chained gem hangs where it is. One line frees it, and another clears it.",
		motifs: []motif{single, double, swap(threeInChains), swap(threeInChains), swap(threeInChains, three)},
		shown:  func(s traits) bool { return s.chains >= 2 }, mostRandomWins: percent,
	},
	{
		name: "Rainbows", idea: "A rainbow takes every gem of one colour. Pick your moment.",
		motifs: []motif{
			single, double, rainbow, rainbow, swap(threeByCrates), swap(threeInChains), swap(threeWith(stripe)),
		},
		shown: func(s traits) bool { return s.fired[match3.Rainbow] > 0 }, mostRandomWins: percent,
	},
}

// judge proves a puzzle, and says why it does not belong to the lesson if it does not.
func (l *lesson) judge(p Puzzle) (Proof, error) {
	board, s, err := solve(p)
	if err != nil {
		return Proof{}, err
	}
	proof := s.proof(*board, p.Moves)
	switch strict := l.mostRandomWins > 0; {
	case len(proof.Solution) < p.Moves:
		err = fmt.Errorf("it can be solved in %d moves", len(proof.Solution))
	case strict && proof.RandomWins > l.mostRandomWins:
		err = errors.New("random moves win too often")
	case strict && proof.GreedyWins:
		err = errors.New("greedy moves win")
	case !l.shown(traitsOf(*board, proof.Solution, s.wins)):
		err = fmt.Errorf("its solution does not teach %s", l.name)
	}
	return proof, err
}

// traits is what happens in a solution.
type traits struct {
	moves, cascades, crates, chains int
	fired                           match3.Specials
	// trap means that a later move could be made at the start, and would lose.
	trap bool
}

func traitsOf(board match3.Board, solution []match3.Move, w wins) traits {
	s := traits{moves: len(solution)}
	s.trap = slices.ContainsFunc(solution[1:], func(move match3.Move) bool {
		early := board
		moved := early.Play(move, nil).Steps > 0
		_, winnable := w.from(&early, s.moves-1)
		return moved && !winnable
	})
	for _, move := range solution {
		sum := board.Play(move, nil)
		s.cascades += min(sum.Steps-1, 1)
		s.crates += sum.Removed[match3.Crate]
		s.chains += sum.Removed[match3.Chain]
		for kind, n := range sum.Fired {
			s.fired[kind] += n
		}
	}
	return s
}
