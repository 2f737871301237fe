package puzzle

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/enginetest"
	"gemfall/engine/match3"
)

func TestConformance(t *testing.T) { enginetest.Run(t, Rules, 1, allShipped(t)[107]) }
func TestGolden(t *testing.T)      { enginetest.Golden(t, Rules, "rainbows", 1, allShipped(t)[107]) }
func FuzzGame(f *testing.F)        { enginetest.Fuzz(f, Rules, 1, allShipped(f)[50]) }

func start(t *testing.T, p Puzzle) *engine.Match {
	t.Helper()
	match, err := Rules.Start(engine.Seed{}, 1, p)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func try(t *testing.T, match *engine.Match, moves ...string) View {
	t.Helper()
	for _, move := range moves {
		if _, err := match.Try(0, move); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
	return match.View(0).(View)
}

func refuses(t *testing.T, match *engine.Match, move, why string) {
	t.Helper()
	if _, err := match.Try(0, move); err == nil || !strings.Contains(err.Error(), why) {
		t.Errorf("%s: got %v, want %q", move, err, why)
	}
}

// twoStripes is won by firing both, and lost by spending a move on the greens.
func twoStripes(t *testing.T) Puzzle {
	return Puzzle{Moves: 2, Board: parse(t, `
		_  _ _ _ _
		_  _ _ _ _
		y  g g b r-
		b- y r g p`)}
}

func TestUndoIsFreeAndALostPositionIsTold(t *testing.T) {
	match := start(t, twoStripes(t))
	opening := try(t, match)
	refuses(t, match, Undo, "no move to take back")
	if v := try(t, match, "swap d3 d4"); v.Astray != 1 || v.MovesLeft != 1 || !slices.Contains(match.Legal(0), Undo) {
		t.Errorf("after a losing move: %+v", v)
	}
	refuses(t, match, Hint, "undo first")
	if v := try(t, match, "fire e3"); v.Astray != 2 || !slices.Equal(match.Legal(0), []string{Undo}) {
		t.Errorf("out of moves: %+v", v)
	}
	refuses(t, match, "fire a4", "no moves are left")
	opening.Undos = 1
	if !reflect.DeepEqual(try(t, match, Reset), opening) {
		t.Errorf("a reset gave %+v", match.View(0))
	}
	try(t, match, "swap d3 d4", Undo, "fire e3", "fire a4")
	if got := match.Status().Outcome.Results[0]; !got.Won || got.Stars != MaxStars {
		t.Errorf("got %+v", got)
	}
}

func TestAHintCostsOneStarForEachPosition(t *testing.T) {
	match := start(t, twoStripes(t))
	hint := try(t, match, Hint, Hint, "swap b3 b4").Hint.String()
	if v := try(t, match, hint); v.Hint != nil || v.Astray != 0 || len(match.Record().Inputs) != 2 {
		t.Errorf("after the hinted move: %+v, with the record %v", v, match.Record().Inputs)
	}
	if v := try(t, match, Undo, Hint); v.Hint == nil || v.Stars != MaxStars-1 {
		t.Errorf("back at a hint that is paid for: %+v", v)
	}
}

func TestHintsCarryOverToTheNextTry(t *testing.T) {
	p := twoStripes(t)
	p.Hinted = try(t, start(t, p), Hint, "swap d3 d4", Undo, "fire e3", Hint).Hinted
	match := start(t, p)
	if v := try(t, match); v.Stars != MaxStars-2 || v.Hint == nil {
		t.Errorf("the second try starts as %+v", v)
	}
	if v := try(t, match, Hint, "fire e3", Hint); v.Stars != MaxStars-2 || !reflect.DeepEqual(v.Hinted, p.Hinted) {
		t.Errorf("the same hints were charged again: %+v", v)
	}
}

func TestHintsSolveEveryPuzzle(t *testing.T) {
	for _, p := range allShipped(t) {
		match := start(t, p)
		for range p.Moves {
			try(t, match, try(t, match, Hint).Hint.String())
		}
		o := match.Status().Outcome
		if o == nil || !o.Results[0].Won || o.Results[0].Stars != max(MaxStars-p.Moves, 0) {
			t.Errorf("puzzle %d ends %+v", p.ID, o)
		}
	}
}

func TestGoingRoundInCirclesEnds(t *testing.T) {
	match := start(t, twoStripes(t))
	for range mostTries - 1 {
		try(t, match, "fire e3", Undo)
	}
	try(t, match, "fire e3")
	if match.Status().Outcome == nil || match.Status().Outcome.Results[0].Won {
		t.Errorf("got %+v", match.Status().Outcome)
	}
}

func TestBadPuzzlesAreRefused(t *testing.T) {
	board := twoStripes(t).Board
	losing, _ := match3.ParseMove("swap d3 d4")
	for want, p := range map[string]Puzzle{
		"at most 3 hints":    {Moves: 2, Board: board, Hinted: make([]Route, 4)},
		"cannot be made":     {Moves: 2, Board: board, Hinted: []Route{{match3.Fire(match3.Pos{Row: 9})}}},
		"cannot be won":      {Moves: 2, Board: board, Hinted: []Route{{losing}}},
		"no solution":        {Moves: 1, Board: parse(t, "....\n....\n....\nrrgr")},
		"1 to 12 moves":      {Board: board},
		"plain text":         {Moves: 2, Name: "\x1b[2J", Board: board},
		"cells a side":       {Moves: 1},
		"is empty":           {Moves: 1, Board: parse(t, "....\n....\n....\n....")},
		"already has a line": {Moves: 1, Board: parse(t, "....\nr...\nr...\nr...")},
	} {
		if _, err := Rules.Start(engine.Seed{}, 1, p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACloneIsOnItsOwn(t *testing.T) {
	match := start(t, twoStripes(t))
	before := try(t, match, "fire e3")
	clone, ok := match.Clone()
	if !ok || !reflect.DeepEqual(try(t, clone), before) {
		t.Fatal("there is no clone, or it differs")
	}
	try(t, clone, Hint, Undo, "swap d3 d4")
	if !reflect.DeepEqual(try(t, match), before) {
		t.Error("playing the clone changed the game")
	}
}
