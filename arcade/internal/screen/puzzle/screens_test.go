package puzzle

import (
	"slices"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	puzzles "gemfall/arcade/internal/cabinet/puzzle"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/gemstest"
	"gemfall/engine/match3"
	"gemfall/engine/puzzle"
)

func run(t *testing.T, test func(*testing.T, *screentest.Arcade)) {
	t.Helper()
	cabinets, err := Cabinets()
	if err != nil {
		t.Fatal(err)
	}
	screentest.Run(t, cabinets, test)
}

// enter makes a move with the keys.
func enter(v *screentest.Visit, typist *gemstest.Typist, move match3.Move) {
	v.Press(typist.Keys(move))
	v.Wait(5 * time.Second)
}

func TestFirstPuzzleFromPageToNext(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "puzzle")
		v.GoldenSizes("page")
		v.Press("enter")
		v.GoldenSizes("first")
		v.Press("t")
		v.Shows(`Worth +★★☆(?s:.*)Swap the two`)
		v.Press("s")
		v.Wait(3 * time.Second)
		v.Shows(`Hints +1(?s:.*)Lines: 1 of 15 solved`)
		v.Press("esc")
		v.Shows(`★ 2/360(?s:.*)Lines +2\[○\](?s:.*)2\. Bench`)
		v.Press("left")
		v.Shows(`at most ★★☆ until 8 Jan`)
		v.Press("enter")
		v.Shows(`Worth +★★☆(?s:.*)1 hint taken`)
	})
}

func TestALostPositionIsToldAndUndone(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		b, _ := puzzles.Open()
		p, _, _ := b.Find(48)
		v := a.Visit(a.Player("ada"), 80, 24, "puzzle", "48")
		early := match3.Fire(match3.Pos{Row: 2, Col: 3})
		typist := gemstest.NewTypist(p.Board)
		enter(v, typist, early)
		v.Shows(`Moves left +1(?s:.*)no longer(?s:.*)Undo 1 move`)
		v.GoldenSizes("lost")
		v.Press("t")
		v.Shows("undo first")
		v.Press("u")
		v.Shows(`Moves left +2(?s:.*)To clear +6(?s:.*)★★★(?s:.*)A stripe clears`)

		enter(v, typist, early)
		v.Resize(40, 20)
		v.Click(28, 18)
		v.Shows(`Moves left 2`)
	})
}

func TestTodaysPuzzleCanBeSolvedAndShared(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		b, _ := puzzles.Open()
		p, _ := b.Daily(time.Now())
		proof, err := puzzle.Prove(p)
		if err != nil {
			t.Fatal(err)
		}
		v := a.Visit(a.Player("ada"), 80, 24, "puzzle")
		v.Press("up")
		v.Shows("1 Jan: " + p.Name)
		v.Press("enter")
		typist := gemstest.NewTypist(p.Board)
		for _, move := range proof.Solution {
			enter(v, typist, move)
		}
		v.Shows("Streak: 1 day")
		v.Press("esc")
		v.Shows("Solved · streak 1")
		v.Press("c")
		v.Shows(`Gemfall Puzzle 2000-01-01(?s:.*)★★★ \d moves · 0 undos`)
	})
}

func TestEnterAfterMidnightStartsThePuzzleOnTheScreen(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		a.RestartAfter(cabinet.Day - time.Second)
		v := a.Visit(a.Player("ada"), 80, 24, "puzzle")
		v.Press("up")
		v.Wait(2 * time.Second)
		shown := v.Shows(`(\d Jan): (\w+)`)
		v.Press("enter")
		v.Shows("Puzzle of " + shown[1] + "(?s:.*)" + shown[2])
	})
}

func TestAResetAsksBeforeItThrowsAwayGoodMoves(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		b, _ := puzzles.Open()
		p, _, _ := b.Find(48)
		proof, err := puzzle.Prove(p)
		if err != nil {
			t.Fatal(err)
		}
		v := a.Visit(a.Player("ada"), 80, 24, "puzzle", "48")
		enter(v, gemstest.NewTypist(p.Board), proof.Solution[0])
		v.Press("r", "left", "r")
		v.Shows(`Moves left +1(?s:.*)Press r again`)
		v.Press("r")
		v.Shows(`Moves left +2`)
	})
}

func TestEveryPuzzleFitsTheSmallestWindows(t *testing.T) {
	b, _ := puzzles.Open()
	for id := 1; id <= b.Len(); id++ {
		p, _, _ := b.Find(id)
		for _, room := range [][2]int{{40, 14}, {listWidth, 13}, {widePlay - panelWidth - 3, 18}} {
			if _, w, h := fit(term.Look{}, p.Board, room[0], room[1]); w > room[0] || h > room[1] {
				t.Errorf("puzzle %d takes %d×%d of %v", id, w, h, room)
			}
		}
	}
}

func TestACursorStepIsCheapAndStillnessIsFree(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "puzzle", "120")
		before := v.Written()
		v.Press("right")
		v.Wait(time.Minute)
		if v.Written() == before || v.Written()-before > 200 {
			t.Errorf("a step and a minute's thought took %d bytes", v.Written()-before)
		}
	})
}

func TestAPuzzleIsChosenAndSolvedByLinesAlone(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Player("ada"), "puzzle")
		r.Says(`Rainbows: 0 of 15 solved\n.*\n11\. Leaders`)
		r.Choose("Stripes: 0 of 15")
		r.Choose("Puzzle 48")
		r.Says(`Moves left: 2\. Pieces to clear: 6\.(?s:.*)Row 3: .*d3 `)
		r.Type("fire d3")
		r.Says("This can no longer be won")
		r.Says(`Row \d is empty`)
		r.Type("undo")
		for range 2 {
			r.Type("hint")
			r.Type("hint")
			r.Type(r.Says(`Try (.*)\.`)[1])
		}
		r.Says("Stripes: 1 of 15 solved")
	})
}

func TestAFingerChoosesASetAndThenAPuzzle(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		a.Look = screentest.Phone
		v := a.Visit(a.Player("ada"), screentest.PhoneWidth, screentest.PhoneHeight, "puzzle")
		v.Click(35, 3)
		v.Shows(`46\. `)
		v.Click(12, 8)
		v.Click(12, 8)
		v.Shows("Puzzle 48")
	})
}

func TestArrowsAloneReachTheLeaders(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "puzzle")
		v.Press(slices.Repeat([]string{"down"}, 8)...)
		v.Press("enter")
		v.Shows("Nobody is here yet")
	})
}
