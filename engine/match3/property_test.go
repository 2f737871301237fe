package match3_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// randomBoard deals a board strewn with everything that the rules know.
func randomBoard(t *testing.T, version int, rng *engine.Rand) (*match3.Board, match3.Options) {
	t.Helper()
	for {
		options := match3.Options{Version: version, Colours: 4 + rng.IntN(4), Prisms: rng.Chance(25)}
		things := strings.Fields("# _ 1 3~ S M $ .~ .~~ .+ r- g| b* y*+ @")
		if version >= 2 {
			options.Seekers, options.Wanted = rng.Chance(50), randomOptions(rng).Wanted
			things = append(things, strings.Fields("b? g!9 yx rk r= A2 G Fx F$ F? .: .: 1:")...)
		}
		if options.Prisms {
			things = strings.Fields("% % r- g|")
		}
		var text strings.Builder
		cols, percent := 4+rng.IntN(9), rng.IntN(40)
		for i := range cols * (4 + rng.IntN(9)) {
			if i%cols == 0 {
				text.WriteString("\n")
			}
			if rng.Chance(percent) {
				text.WriteString(things[rng.IntN(len(things))] + " ")
			} else {
				text.WriteString(".")
			}
		}
		layout := parse(t, text.String())
		for _, kind := range []match3.Kind{match3.Conveyor, match3.Portal} {
			if version >= 2 && rng.Chance(60) {
				strew(layout, kind, rng)
			}
		}
		if board, err := match3.Deal(layout, options, rng.Seed()); err == nil {
			return board, options
		}
	}
}

// forRandomMoves calls check with a board and a legal move, which it then plays.
func forRandomMoves(t *testing.T, check func(match3.Board, match3.Options, match3.Move)) {
	t.Helper()
	rng := engine.NewRand(engine.SeedOf(1))
	for range 100 {
		board, options := randomBoard(t, match3.Version, rng)
		for range 12 {
			moves := board.Moves(nil)
			move := moves[rng.IntN(len(moves))]
			check(*board, options, move)
			if board.Play(move, nil).DeadEnd {
				break
			}
		}
	}
}

func TestSettledBoardIsFullStillAndHasAMove(t *testing.T) {
	forRandomMoves(t, func(board match3.Board, options match3.Options, _ match3.Move) {
		grid := board.Grid()
		if board.Count(match3.Empty) > 0 || (&model{grid: grid, options: options}).lined() {
			t.Fatalf("not full and still:\n%s", grid)
		}
		if hint, ok := board.Hint(); !ok || !slices.Contains(board.Moves(nil), hint) {
			t.Fatalf("the hint %v is not legal on\n%s", hint, grid)
		}
		var read match3.Grid
		text, _ := json.Marshal(grid)
		if err := json.Unmarshal(text, &read); err != nil {
			t.Fatal(err)
		}
		restored, err := match3.Restore(read, options, engine.Seed{})
		board.Reseed(engine.Seed{})
		if err != nil || !reflect.DeepEqual(*restored, board) {
			t.Fatalf("%s restores to another board: %v", text, err)
		}
	})
}

func TestListedSwapsAreExactlyThoseThatClear(t *testing.T) {
	forRandomMoves(t, func(board match3.Board, _ match3.Options, _ match3.Move) {
		grid, legal := board.Grid(), board.Moves(nil)
		for _, from := range (&model{grid: grid}).positions() {
			for _, to := range []match3.Pos{{Row: from.Row + 1, Col: from.Col}, {Row: from.Row, Col: from.Col + 1}} {
				listed := slices.Contains(legal, match3.Move{From: from, To: to})
				if clears := board.Preview(match3.Move{From: to, To: from}).Steps > 0; clears != listed {
					t.Fatalf("%s and %s: listed %t, clears %t, on\n%s", from, to, listed, clears, grid)
				}
			}
		}
	})
}

func TestEventsTellTheWholeStory(t *testing.T) {
	forRandomMoves(t, func(board match3.Board, _ match3.Options, move match3.Move) {
		silent, shown := board, board.Grid()
		var log match3.Log
		sum := board.Play(move, &log)
		if silent.Play(move, nil) != sum || silent != board {
			t.Fatalf("%s plays differently with events on\n%s", move, shown)
		}
		if end := actOut(t, shown, log, sum); end.String() != board.Grid().String() {
			t.Fatalf("the events give\n%s\nnot\n%s", end, board.Grid())
		}
	})
}

// actOut checks that events add up to the summary and that each fits the grid which it meets. It returns the last grid.
func actOut(t *testing.T, start match3.Grid, log match3.Log, sum match3.Summary) match3.Grid {
	t.Helper()
	shown, points := parse(t, start.String()), 0
	for _, event := range log {
		switch e := event.(type) {
		case match3.Cleared:
			points += pointsOf(e)
			for _, gem := range e.Gems {
				if shown.At(gem.Pos) != gem.Cell {
					t.Fatalf("%s is cleared from %s on\n%s", gem.Cell, gem.Pos, shown)
				}
			}
		case match3.Fell:
			checkStarts(t, shown, e.Falls)
		case match3.Moved:
			checkStarts(t, shown, e.Falls)
		}
		event.(match3.Event).Apply(shown)
	}
	tally := match3.Tally(log)
	tally.Steps, tally.Longest, tally.DeadEnd = sum.Steps, sum.Longest, sum.DeadEnd
	if tally != sum || points != sum.Points {
		t.Fatalf("the events show %d points and add up to %+v, not %+v", points, tally, sum)
	}
	return shown
}

// checkStarts wants each piece that is not a new gem to start where the grid has it.
func checkStarts(t *testing.T, grid match3.Grid, falls []match3.Fall) {
	t.Helper()
	for _, fall := range falls {
		var piece match3.Cell
		put(&piece, grid.At(fall.Path[0]))
		if piece != fall.Cell && piece.Kind != match3.Hole {
			t.Fatalf("%s comes from %s on\n%s", fall.Cell, fall.Path[0], grid)
		}
	}
}

func pointsOf(e match3.Cleared) (points int) {
	for _, hit := range e.Hits {
		points += hit.Points
	}
	for _, line := range e.Lines {
		points += line.Points
	}
	for _, blast := range e.Blasts {
		points += blast.Points
	}
	return points
}
