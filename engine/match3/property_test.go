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
				text.WriteString(things[rng.IntN(len(things))])
			} else {
				text.WriteString(".")
			}
		}
		if board, err := match3.Deal(parse(t, text.String()), options, rng.Seed()); err == nil {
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
		if board.Count(match3.Empty) > 0 || len((&model{grid: grid}).lines()) > 0 {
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
		if board.Reseed(engine.Seed{}); err != nil || !reflect.DeepEqual(*restored, board) {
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
		sum, points := board.Play(move, &log), 0
		if silent.Play(move, nil) != sum || silent != board {
			t.Fatalf("%s plays differently with events on\n%s", move, shown)
		}
		for _, event := range log {
			after := reflect.ValueOf(event).FieldByName("Grid").Interface().(match3.Grid)
			points += act(shown, event)
			if shown.String() != after.String() {
				t.Fatalf("acting out %T gives\n%s\nnot\n%s", event, shown, after)
			}
		}
		if points != sum.Points || shown.String() != board.Grid().String() {
			t.Fatalf("the events give %d points and\n%s\nnot %d and\n%s", points, shown, sum.Points, board.Grid())
		}
	})
}

// act changes a grid as a screen would, knowing no rules, and returns the points shown.
func act(grid match3.Grid, event engine.Event) (points int) {
	switch e := event.(type) {
	case match3.Swapped:
		from, to := grid.At(e.Move.From), grid.At(e.Move.To)
		place(grid, e.Move.From, to)
		place(grid, e.Move.To, from)
	case match3.Changed:
		for _, changed := range e.Cells {
			place(grid, changed.Pos, changed.Cell)
		}
	case match3.Cleared:
		return actCleared(grid, e)
	case match3.Fell:
		for _, fall := range e.Falls {
			if start := fall.Path[0]; start.Row >= 0 {
				place(grid, start, match3.Cell{})
			}
			place(grid, fall.Path[len(fall.Path)-1], fall.Cell)
		}
	case match3.Spread:
		place(grid, e.To, grid.At(e.From))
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
		place(grid, gem.Pos, match3.Cell{})
	}
	for _, hit := range e.Hits {
		switch cell := &grid[hit.Pos.Row][hit.Pos.Col]; {
		case hit.Kind == match3.Ice:
			cell.Ice = uint8(hit.Left)
		case hit.Kind == match3.Chain:
			cell.Chained = false
		case hit.Left > 0:
			cell.Layers = uint8(hit.Left)
		default:
			place(grid, hit.Pos, match3.Cell{})
		}
	}
	for _, made := range e.Made {
		place(grid, made.Pos, made.Cell)
	}
	for _, line := range e.Lines {
		points += line.Points
	}
	for _, blast := range e.Blasts {
		points += blast.Points
	}
	return points
}

// place puts a piece on a cell, leaving the ice there as it is.
func place(grid match3.Grid, p match3.Pos, piece match3.Cell) {
	piece.Ice = grid.At(p).Ice
	grid[p.Row][p.Col] = piece
}
