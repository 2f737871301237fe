package puzzle

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	puzzles "gemfall/arcade/internal/cabinet/puzzle"
	"gemfall/arcade/internal/screen/screentest"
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

// enter makes a move with the keys, from the top left of the shape.
func enter(v *screentest.Visit, p puzzle.Puzzle, move match3.Move) {
	left := 0
	for inPadding(p.Board, match3.Pos{Row: move.From.Row, Col: left}) {
		left++
	}
	v.Press(strings.Repeat("hk", match3.MaxSide))
	v.Press(strings.Repeat("l", move.From.Col-left) + strings.Repeat("j", move.From.Row-topRow(p.Board)))
	keys := map[match3.Pos]string{{}: "  ", {Row: -1}: "w", {Row: 1}: "s", {Col: -1}: "a", {Col: 1}: "d"}
	v.Press(keys[match3.Pos{Row: move.To.Row - move.From.Row, Col: move.To.Col - move.From.Col}])
	v.Wait(5 * time.Second)
}

func TestFirstPuzzleFromPageToNext(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "puzzle")
		v.GoldenSizes("page")
		v.Press("enter")
		v.GoldenSizes("first")
		v.Press("t")
		v.Shows(`Worth +★★☆(?s:.*)Swap the marked`)
		v.Press("s")
		v.Wait(3 * time.Second)
		v.Shows(`Lines: 1 of 15 solved(?s:.*)Hints +1`)
		v.Press("esc")
		v.Shows(`★ 2/360(?s:.*)Lines +2\[○\](?s:.*)2\. Bench`)
		v.Press("left")
		v.Shows(`worth ★★☆(?s:.*)8\s+Jan`)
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
		enter(v, p, early)
		v.Shows(`Moves left +1(?s:.*)no longer(?s:.*)Undo 1 move`)
		v.GoldenSizes("lost")
		v.Press("t")
		v.Shows("undo first")
		v.Press("u")
		v.Shows(`Moves left +2(?s:.*)To clear +6(?s:.*)★★★(?s:.*)A stripe clears`)

		enter(v, p, early)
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
		for _, move := range proof.Solution {
			enter(v, p, move)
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
		enter(v, p, proof.Solution[0])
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
			if _, w, h := fit(p.Board, room[0], room[1]); w > room[0] || h > room[1] {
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
		if v.Wait(time.Minute); v.Written() == before || v.Written()-before > 200 {
			t.Errorf("a step and a minute's thought took %d bytes", v.Written()-before)
		}
	})
}
