package puzzle

import (
	"errors"
	"math"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

func parse(t testing.TB, text string) match3.Grid {
	t.Helper()
	grid, err := match3.ParseGrid(text)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

// plainVerdict is found with none of the solver's means: no list of moves, no
// fingerprints, no memory and no bound.
type plainVerdict struct {
	shortest, solutions int
	random              float64
	greedy              bool
}

type plainMove struct {
	after           match3.Board
	cleared, points int
}

// plainMoves tries every cell with itself and with each neighbour. A swap whose
// reverse does just the same counts once, unless it is of two specials.
func plainMoves(t *testing.T, board match3.Board) (moves []plainMove) {
	grid := board.Grid()
	for i := range grid.Rows() * grid.Cols() {
		from := match3.Pos{Row: i / grid.Cols(), Col: i % grid.Cols()}
		for _, to := range []match3.Pos{from, {Row: from.Row + 1, Col: from.Col}, {Row: from.Row, Col: from.Col + 1}} {
			one, other := board, board
			sum := one.Play(match3.Move{From: from, To: to}, nil)
			if sum.Steps == 0 {
				continue
			}
			moves = append(moves, plainMove{one, board.Pieces() - one.Pieces(), sum.Points})
			sum = other.Play(match3.Move{From: to, To: from}, nil)
			if from != to && grid.At(from).Kind.Fires() && grid.At(to).Kind.Fires() {
				moves = append(moves, plainMove{other, board.Pieces() - other.Pieces(), sum.Points})
			} else if one != other {
				t.Fatalf("the direction of the swap at %s matters on\n%s", from, grid)
			}
		}
	}
	return moves
}

func exhaust(t *testing.T, board match3.Board, left int) (v plainVerdict) {
	if board.Pieces() == 0 {
		return plainVerdict{solutions: 1, random: 1, greedy: true}
	}
	if left == 0 {
		return v
	}
	moves := plainMoves(t, board)
	var mostCleared, mostPoints int
	for _, m := range moves {
		mostCleared, mostPoints = max(mostCleared, m.cleared), max(mostPoints, m.points)
	}
	for _, m := range moves {
		next := exhaust(t, m.after, left-1)
		if next.solutions > 0 && (v.solutions == 0 || next.shortest < v.shortest) {
			v.shortest = next.shortest + 1
		}
		v.solutions += next.solutions
		v.random += next.random / float64(len(moves))
		v.greedy = v.greedy || next.greedy && (m.cleared == mostCleared || m.points == mostPoints)
	}
	return v
}

// smallPuzzles are the short ones that ship, with a move to spare or one too few,
// and random heaps of every piece.
func smallPuzzles(t *testing.T) (small []Puzzle) {
	for _, p := range allShipped(t) {
		if board, _ := restore(p.Board); p.Moves <= 4 && board.Pieces() <= 20 {
			small = append(small, p, Puzzle{Moves: p.Moves + 1, Board: p.Board})
			small = append(small, Puzzle{Moves: max(p.Moves-1, 1), Board: p.Board})
		}
	}
	rng := engine.NewRand(engine.SeedOf(1))
	pieces := parse(t, "r r r r g g g g r+ r- g| g*\nr r r r g g g g 1 2 @ b")
	for len(small) < 500 {
		grid := match3.NewGrid(4, 4)
		for col := range 4 {
			for height := range 1 + rng.IntN(3) {
				grid[3-height][col] = pick(rng, pick(rng, pieces))
			}
		}
		if !hasLine(grid) {
			small = append(small, Puzzle{Moves: 1 + rng.IntN(4), Board: grid})
		}
	}
	return small
}

func TestSolverAgreesWithExhaustiveSearch(t *testing.T) {
	solvable, small := 0, smallPuzzles(t)
	for _, p := range small {
		board, _ := restore(p.Board)
		want := exhaust(t, *board, p.Moves)
		got, err := Prove(p)
		if errors.Is(err, errNoSolution) != (want.solutions == 0) ||
			len(got.Solution) != want.shortest || got.Solutions != want.solutions ||
			got.GreedyWins != want.greedy || math.Abs(float64(got.RandomWins)/Certain-want.random) > 1e-8 {
			t.Fatalf("in %d moves: got %+v, %v; want %+v, on\n%s", p.Moves, got, err, want, p.Board)
		}
		solvable += min(want.solutions, 1)
	}
	if solvable < 100 || solvable > len(small)-100 {
		t.Errorf("%d of %d boards can be solved, which leaves one answer hardly tested", solvable, len(small))
	}
}

func TestSearchIsBounded(t *testing.T) {
	full, _ := match3.Deal(match3.NewGrid(12, 12), match3.Options{Colours: 5}, engine.SeedOf(1))
	board, _ := restore(full.Grid())
	s := &search{wins: wins{}, lost: map[position]bool{}}
	s.explore(board, mostMoves)
	if s.played > searchLimit+mostMoves {
		t.Errorf("the search played %d moves", s.played)
	}
	if _, err := Prove(Puzzle{Moves: mostMoves, Board: full.Grid()}); !errors.Is(err, errTooWide) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkProve is what starting a game costs, on average over the puzzles that ship.
func BenchmarkProve(b *testing.B) {
	puzzles := allShipped(b)
	for i := 0; b.Loop(); i++ {
		if _, err := Prove(puzzles[i%len(puzzles)]); err != nil {
			b.Fatal(err)
		}
	}
}
