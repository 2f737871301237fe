package match3_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

func Example() {
	grid, _ := match3.ParseGrid(`
		b y r g
		r r b y
		y 1 g b
		g b y r`)
	board, _ := match3.Restore(grid, match3.Options{Colours: 4}, engine.SeedOf(1))
	move, _ := match3.ParseMove("swap c1 c2")
	sum := board.Preview(move)
	fmt.Println(sum.Points, "points,", sum.Cleared[match3.Red], "red gems,", sum.Removed[match3.Crate], "crate")
	// Output: 100 points, 3 red gems, 1 crate
}

func TestDealRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"...\n...\n...\n...":      "4 to 12 cells a side",
		"....\n###.\n....\n....":  "row 3: walls keep gems from ever reaching a3",
		"....\nrrr.\n....\n....":  "row 2: the gem at a2 is already in a line",
		"....\n....\n.$..\n._..":  "row 3: the relic at b3 is already at the bottom",
		"...w\n....\n....\n....":  "white, at d1, is not among the board's 4 colours",
		"...1\n1111\n1111\n1111":  "no room for a move",
		"....\n...\n....\n....":   "row 2: it has 3 cells, but the first row has 4",
		"....\n..z.":              "row 2: 'z' is not a board symbol",
		"~...":                    "must follow a cell",
		"1+...":                   `'+' cannot follow "1"`,
		".~~~...":                 `'~' cannot follow ".~~"`,
		".*...":                   `'*' cannot follow "."`,
		strings.Repeat(".", 13):   "at most 12 cells",
		strings.Repeat(".\n", 13): "at most 12 rows",
	} {
		grid, err := match3.ParseGrid(text)
		if err == nil {
			_, err = match3.Deal(grid, match3.Options{Colours: 4}, engine.SeedOf(1))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestCrampedBoardIsDealtWithAnySeed(t *testing.T) {
	layout := parse(t, "....\n1111\n1111\n1111")
	for n := range uint64(200) {
		if _, err := match3.Deal(layout, match3.Options{Colours: 7}, engine.SeedOf(n)); err != nil {
			t.Fatalf("seed %d: %v", n, err)
		}
	}
}

func TestDeadBoard(t *testing.T) {
	settle := func(text string) (*match3.Board, match3.Summary, match3.Log) {
		board := draw(t, text, false)
		var log match3.Log
		return board, board.Destroy(nil, &log), log
	}
	t.Run("is shuffled, keeping its gems and the rest in place", func(t *testing.T) {
		const text = "b y p o w\np 2 w b y\nw b r*+ p o\ny p o w 1"
		board, _, log := settle(text)
		after := board.Grid().String()
		sorted := func(s string) []rune { return slices.Sorted(slices.Values([]rune(s))) }
		if first[match3.Shuffled](t, log).Recoloured || len(board.Legal()) == 0 ||
			!slices.Equal(sorted(after), sorted(text)) || sketch(board.Grid()) != sketch(parse(t, text)) {
			t.Errorf("got\n%s", after)
		}
	})
	t.Run("is recoloured when no order gives a move", func(t *testing.T) {
		board, _, log := settle("r g b y\n1111\n1111\n1111")
		if !first[match3.Shuffled](t, log).Recoloured || len(board.Legal()) == 0 {
			t.Errorf("got\n%s", board.Grid())
		}
	})
	t.Run("is a dead end when no colours do", func(t *testing.T) {
		board, sum, log := settle("r g b 1\n1111\n1111\n1111")
		if !sum.DeadEnd || len(log) > 0 || !strings.HasPrefix(board.Grid().String(), "r g b 1") {
			t.Errorf("got %+v on\n%s", sum, board.Grid())
		}
	})
}

func TestEffects(t *testing.T) {
	const text = "r . r .\n. 1 . .\n. . . g+\n. . . ."
	cells := []match3.Pos{{Row: 0, Col: 1}, {Row: 1, Col: 1}, {Row: 2, Col: 3}, {Row: -1, Col: 40}}
	var log match3.Log
	start := draw(t, text, false).Grid()
	draw(t, text, false).Plant(cells, match3.Stone, &log)
	if got := sketch(gridAfter[match3.Changed](t, start, log)); got != "r S r .\n. 1 . .\n. . . g+\n. . . ." {
		t.Errorf("Plant left\n%s", got)
	}
	log = nil
	draw(t, text, false).Recolour(cells, match3.Red, &log)
	if got := sketch(gridAfter[match3.Cleared](t, start, log)); got != "x x x .\n. x . .\n. . . r+\n. . . ." {
		t.Errorf("Recolour left\n%s", got)
	}
	log = nil
	draw(t, text, false).Destroy(cells, &log)
	if got := sketch(gridAfter[match3.Cleared](t, start, log)); got != "r x r .\n. x . .\n. . . g\n. . . ." {
		t.Errorf("Destroy left\n%s", got)
	}
	log = nil
	specials := draw(t, "r- . . .\n. . . .\n. . . .\n. . . g*", false)
	start = specials.Grid()
	specials.FireAll(&log)
	if got := sketch(gridAfter[match3.Cleared](t, start, log)); got != "x x x x\n. . . .\n. . x x\n. . x x" {
		t.Errorf("FireAll left\n%s", got)
	}
	picked := draw(
		t,
		text,
		false,
	).Pick(
		5,
		engine.NewRand(engine.SeedOf(1)),
		func(c match3.Cell) bool { return c.Chained },
	)
	if !slices.Equal(picked, cells[2:3]) {
		t.Errorf("Pick gave %v", picked)
	}
}

func TestPlayWithoutEventsAllocatesNothing(t *testing.T) {
	board, _, _ := twins(match3.NewGrid(9, 9), match3.Options{Colours: 5}, engine.SeedOf(1))
	moves := make([]match3.Move, 0, 300)
	allocations := testing.AllocsPerRun(200, func() {
		trial := *board
		trial.Play(board.Moves(moves)[0], nil)
		*board = trial
	})
	if allocations > 0 {
		t.Errorf("a move allocates %v times", allocations)
	}
}

func TestMovesAsText(t *testing.T) {
	board := draw(t, "r- . . .\n. . . .\n. . . .\n. . . .", false)
	for text, want := range map[string]string{
		" SWAP  B2 b3 ": "swap b2 b3",
		"fire a1":       "fire a1",
		"fire b1":       "no special to fire at b1",
		"swap a1 b2":    "not neighbours",
		"swap d4 e4":    "e4 is off the board, which ends at d4",
		"swap a1 a1":    "cannot swap with itself",
		"swap a0 a1":    "not a cell",
		"fire é1":       "not a cell",
		"swap a1":       "not a move",
	} {
		move, err := match3.ParseMove(text)
		if err == nil {
			err = board.Check(move)
		}
		got := move.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestPacerHoldsOneEarlyMove(t *testing.T) {
	var pacer match3.Pacer
	early := match3.Fire(match3.Pos{Col: 1})
	if now, err := pacer.Offer(1000, match3.Move{}); !now || err != nil {
		t.Fatalf("the first move: %t, %v", now, err)
	}
	if now, err := pacer.Offer(1199, early); now || err != nil || !pacer.Holding() || pacer.Wake() != 1200 {
		t.Fatalf("an early move: %t, %v, due at %d", now, err, pacer.Wake())
	}
	if _, err := pacer.Offer(1199, match3.Move{}); err == nil {
		t.Error("a second early move was accepted")
	}
	if _, due := pacer.Release(1199); due {
		t.Error("the move was released early")
	}
	if move, due := pacer.Release(1200); !due || move != early || pacer.Wake() != engine.Never {
		t.Errorf("released %v, %t", move, due)
	}
	if now, _ := pacer.Offer(1399, early); now {
		t.Error("the released move did not use up its time")
	}
}

func FuzzParseMove(f *testing.F) {
	f.Add("swap c4 d4")
	f.Add("FIRE l12")
	f.Fuzz(func(t *testing.T, text string) {
		var move, again match3.Move
		if move.UnmarshalText([]byte(text)) != nil {
			return
		}
		written, _ := json.Marshal(move)
		if err := json.Unmarshal(written, &again); err != nil || again != move {
			t.Errorf("%q reads as %s, and that as %v, %v", text, written, again, err)
		}
	})
}
