package foresight

import (
	"slices"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// wage pays the same for every move, until the moves run out.
type wage struct{ movesLeft int }

func (w wage) After(*match3.Summary, *match3.Board) (int, wage, bool) {
	return 1600, wage{w.movesLeft - 1}, w.movesLeft > 1
}

type points struct{}

func (points) After(sum *match3.Summary, _ *match3.Board) (int, points, bool) {
	return sum.Points, points{}, true
}

func deal(t *testing.T) *match3.Board {
	t.Helper()
	board, err := match3.Deal(match3.NewGrid(8, 8), match3.Options{Colours: 6}, engine.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func guesses() *engine.Rand { return engine.NewRand(engine.SeedOf(2)) }

func TestLaterMovesCountForLessUntilTheGameEnds(t *testing.T) {
	board := deal(t)
	for _, c := range []struct{ depth, movesLeft, want int }{{1, 9, 1600}, {2, 9, 2800}, {3, 9, 3700}, {3, 2, 2800}} {
		worths, _ := Weigh(board, board.Moves(nil)[:1], wage{c.movesLeft}, Search{c.depth, 100}, guesses())
		if worths[0] != c.want {
			t.Errorf("%+v: got %d", c, worths[0])
		}
	}
}

func TestTheRealGemsToComeMakeNoDifference(t *testing.T) {
	board, other := deal(t), deal(t)
	other.Reseed(engine.SeedOf(99))
	before, moves := *board, board.Moves(nil)
	one, _ := Weigh(board, moves, points{}, Search{2, 2000}, guesses())
	two, _ := Weigh(other, moves, points{}, Search{2, 2000}, guesses())
	if !slices.Equal(one, two) || *board != before {
		t.Errorf("got %v and %v; the board is unchanged: %t", one, two, *board == before)
	}
}

func TestEveryMoveMeetsTheSameLuck(t *testing.T) {
	board := deal(t)
	move := board.Moves(nil)[0]
	worths, spent := Weigh(board, []match3.Move{move, move}, points{}, Search{2, 500}, guesses())
	if worths[0] != worths[1] || spent < 500 || spent > 600 {
		t.Errorf("got %v for an effort of %d", worths, spent)
	}
}
