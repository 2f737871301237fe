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

// actOut checks that events lead from each grid to the next and add up to the summary, and returns the last grid.
func actOut(t *testing.T, start match3.Grid, log match3.Log, sum match3.Summary) match3.Grid {
	t.Helper()
	shown, points := parse(t, start.String()), 0
	for _, event := range log {
		points += act(shown, event)
		if after := event.(match3.Event).After(); shown.String() != after.String() {
			t.Fatalf("acting out %T gives\n%s\nnot\n%s", event, shown, after)
		}
	}
	tally := match3.Tally(log)
	tally.Steps, tally.Longest, tally.DeadEnd = sum.Steps, sum.Longest, sum.DeadEnd
	if tally != sum || points != sum.Points {
		t.Fatalf("the events show %d points and add up to %+v, not %+v", points, tally, sum)
	}
	return shown
}

// act changes a grid as a screen would, knowing no rules, and returns the points shown.
func act(grid match3.Grid, event engine.Event) (points int) {
	place := func(p pos, piece match3.Cell) { put(&grid[p.Row][p.Col], piece) }
	switch e := event.(type) {
	case match3.Swapped:
		from, to := grid.At(e.Move.From), grid.At(e.Move.To)
		place(e.Move.From, to)
		place(e.Move.To, from)
	case match3.Changed:
		for _, changed := range e.Cells {
			grid[changed.Pos.Row][changed.Pos.Col] = changed.Cell
		}
	case match3.Cleared:
		return actCleared(grid, e)
	case match3.Fell:
		for _, fall := range e.Falls {
			if start := fall.Path[0]; start.Row >= 0 {
				place(start, match3.Cell{})
			}
			place(fall.Path[len(fall.Path)-1], fall.Cell)
		}
	case match3.Moved:
		before := slices.Concat(grid...)
		for _, fall := range e.Falls {
			place(fall.Path[1], before[fall.Path[0].Row*grid.Cols()+fall.Path[0].Col])
		}
	case match3.Escaped:
		for _, gone := range e.Cells {
			place(gone.Pos, gone.Cell.With(match3.Gem, 0))
		}
	case match3.Ticked:
		for _, fuse := range e.Cells {
			place(fuse.Pos, fuse.Cell)
		}
	case match3.Generated:
		place(e.To, grid.At(e.To).With(grid.At(e.From).Gives, 0))
	case match3.Spread:
		place(e.To, grid.At(e.From))
	case match3.Shuffled:
		for row, cells := range grid {
			for col, cell := range cells {
				if cell.Plain() {
					cells[col].Colour = e.Grid[row][col].Colour
				}
			}
		}
	}
	return 0
}

func actCleared(grid match3.Grid, e match3.Cleared) (points int) {
	for _, gem := range e.Gems {
		put(&grid[gem.Pos.Row][gem.Pos.Col], match3.Cell{})
	}
	for _, hit := range e.Hits {
		points += hit.Points
		switch cell := &grid[hit.Pos.Row][hit.Pos.Col]; {
		case hit.Kind == match3.Ice:
			cell.Ice = uint8(hit.Left)
		case hit.Kind == match3.Chain:
			cell.Chained = false
		case hit.Kind == match3.Carpet:
			cell.Carpet = true
		case hit.Kind == match3.Generator:
		case hit.Left > 0:
			cell.Layers = uint8(hit.Left)
		default:
			put(cell, match3.Cell{})
		}
	}
	for _, made := range e.Made {
		put(&grid[made.Pos.Row][made.Pos.Col], made.Cell)
	}
	for _, line := range e.Lines {
		points += line.Points
	}
	for _, blast := range e.Blasts {
		points += blast.Points
	}
	return points
}
