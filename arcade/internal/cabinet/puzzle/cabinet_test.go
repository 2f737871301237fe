package puzzle

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
	"gemfall/engine/puzzle"
	"gemfall/storage"
)

func open(t *testing.T) *Book {
	t.Helper()
	b, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func winningMoves(t *testing.T, p puzzle.Puzzle) (moves []string) {
	t.Helper()
	proof, err := puzzle.Prove(p)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range proof.Solution {
		moves = append(moves, move.String())
	}
	return moves
}

// solve makes the first moves given, which must leave the board as it began, and then solves it.
func solve(t *testing.T, a *halltest.Arcade, player *hall.Visit, level string, first ...string) cabinet.Receipt {
	t.Helper()
	viewer := a.Begin(player, level)
	seen, _ := viewer.Turn()
	view := seen.(puzzle.View)
	for _, move := range append(first, winningMoves(t, puzzle.Puzzle{Moves: view.Moves, Board: view.Grid})...) {
		if err := viewer.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	synctest.Wait()
	return viewer.Receipt()
}

func TestTheBoardSumsTheBestStarsOfEachPuzzle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := open(t)
		a := halltest.Open(t, b.Cabinet())
		ada := a.Player("ada")
		for _, c := range []struct {
			level string
			first []string
			stars int
			next  string
		}{
			{"", []string{puzzle.Hint}, 2, "2"},
			{"120", nil, 5, "2"},
			{"120", []string{puzzle.Hint}, 5, "2"},
			{"1", nil, 5, "2"},
			{"", nil, 8, "3"},
			{todayLevel, nil, 8, ""},
		} {
			receipt := solve(t, a, ada, c.level, c.first...)
			if best, _ := ada.Progress().Best(Board); best.Points != c.stars || receipt.Next != c.next {
				t.Errorf("%+v: %d stars, and next %q", c, best.Points, receipt.Next)
			}
		}
		if err := a.Begin(ada, "7").Play(engine.Forfeit); err != nil {
			t.Fatal(err)
		}
		a.Restart()
		rows, _ := b.list(a.Player("ada").Progress(), 0)
		solved := slices.DeleteFunc(rows.([]entry), func(e entry) bool { return !e.Solved })
		if len(solved) != 3 || solved[2] != (entry{120, "Rainbows", "Temple", 8, true, 3}) {
			t.Errorf("solved %+v", solved)
		}
	})
}

func TestAStruckTotalStartsFromNothingAndTheStarsStay(t *testing.T) {
	for name, strike := range map[string]func(*moderation.Operator) error{
		"purge":       func(admin *moderation.Operator) error { return admin.Purge("ada") },
		"reset-board": func(admin *moderation.Operator) error { return admin.ResetBoard(Board) },
	} {
		synctest.Test(t, func(t *testing.T) {
			a := halltest.Open(t, open(t).Cabinet())
			ada := a.Player("ada")
			solve(t, a, ada, "1")
			admin := a.Operator()
			if err := strike(admin); err != nil {
				t.Fatal(err)
			}
			solve(t, a, ada, "1")
			if row, _, ranked := ada.Progress().Standing(Board); ranked {
				t.Errorf("after %s, old stars came back: %+v", name, row)
			}
			solve(t, a, ada, "2", puzzle.Hint)
			row, _, _ := ada.Progress().Standing(Board)
			if marks, _ := ReadMarks(ada.Progress()); row.Score != 2 || marks.Total() != 5 {
				t.Errorf("after %s, %d of %d stars rank", name, row.Score, marks.Total())
			}
		})
	}
}

func TestTheEntryOfAnEarlierReleaseCarriesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := open(t).Cabinet()
		a := halltest.Open(t, c)
		ada := a.Player("ada")
		err := ada.Change(func(ledger *cabinet.Ledger) error {
			ledger.Save(saveName, json.RawMessage(`{"stars":{"1":2,"2":3}}`))
			ledger.Set(Board, cabinet.Score{Points: 5})
			return nil
		})
		solve(t, a, ada, "1")
		if row, _, _ := ada.Progress().Standing(Board); err != nil || row.Score != 6 {
			t.Errorf("got %+v, %v", row, err)
		}
	})
}

// begin starts a level in place of any other, and returns how it opens.
func begin(a *halltest.Arcade, level string) puzzle.View {
	view, _ := a.Begin(a.Player("ada"), level).Turn()
	return view.(puzzle.View)
}

func TestAHintStillCostsItsStarOnTheNextTry(t *testing.T) {
	for name, endTry := range map[string]func(*testing.T, *halltest.Arcade, string){
		"starting again": func(*testing.T, *halltest.Arcade, string) {},
		"another puzzle": func(_ *testing.T, a *halltest.Arcade, _ string) { begin(a, "9") },
		"reconnecting":   func(_ *testing.T, a *halltest.Arcade, _ string) { a.Restart() },
		"solving it":     func(t *testing.T, a *halltest.Arcade, level string) { solve(t, a, a.Player("ada"), level) },
	} {
		for first, second := range map[string]string{"7": "07", todayLevel: "2000-01-01"} {
			synctest.Test(t, func(t *testing.T) {
				a := halltest.Open(t, open(t).Cabinet())
				if err := a.Begin(a.Player("ada"), first).Play(puzzle.Hint); err != nil {
					t.Fatal(err)
				}
				endTry(t, a, first)
				if view := begin(a, second); view.Stars != 2 || view.Hint == nil {
					t.Errorf("after %s, puzzle %s opens as %+v", name, second, view)
				}
			})
		}
	}
}

func TestAHintsStarCanBeWonBackAfterAWeek(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := halltest.Open(t, open(t).Cabinet())
		solve(t, a, a.Player("ada"), "7", puzzle.Hint)
		for _, c := range []struct {
			wait  time.Duration
			stars int
		}{{cabinet.Week - time.Minute, 2}, {time.Minute, 3}} {
			a.RestartAfter(c.wait)
			solve(t, a, a.Player("ada"), "7")
			if best, _ := a.Player("ada").Progress().Best(Board); best.Points != c.stars {
				t.Errorf("got %d stars, want %d", best.Points, c.stars)
			}
		}
	})
}

func TestADaysPuzzleBelongsToTheDayThatNamesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := open(t).Cabinet()
		a := halltest.Open(t, c)
		shown := c.Solo.Daily.Level(time.Now())
		a.RestartAfter(cabinet.Day + time.Minute)
		ada := a.Player("ada")
		if plan := a.Begin(ada, shown).Game.Plan; DailyLevel(plan.Day) != "2000-01-01" || plan.Level != shown {
			t.Errorf("planned %+v", plan)
		}
		share := solve(t, a, ada, shown).Share
		if !strings.Contains(share[0].String(), "2000-01-01") || c.Solo.Daily.Done(ada.Progress()) {
			t.Errorf("yesterday's puzzle shared %q, or counted for today", share)
		}
		lines := solve(t, a, ada, todayLevel).Lines
		if lines[0].String() != "Streak: 2 days" || !c.Solo.Daily.Done(ada.Progress()) {
			t.Errorf("today's puzzle gave %q, or is not done", lines)
		}

		a.RestartAfter(streakGrace)
		if late := solve(t, a, a.Player("bob"), shown); late.Share != nil {
			t.Errorf("a missed day was made up for: %+v", late)
		}
		for _, level := range []string{"1999-12-31", "2000-01-03"} {
			_, err := a.Player("bob").Games.Start(c, level, play.AnyGame)
			if err == nil || !strings.Contains(err.Error(), level+" is not open") {
				t.Errorf("%s: %v", level, err)
			}
		}
	})
}

func TestTheShareLinesOfAnOldSaveAreReadAndNotWrittenBack(t *testing.T) {
	account := &storage.Account{Saves: map[string]json.RawMessage{saveName: []byte(`{"stars":{"1":3},
		"day":10957,"streak":4,"share":["Gemfall Puzzle 2000-01-01: Rabbit","★★☆ 6 moves · 1 undo · streak 4"]}`)}}
	marks, err := ReadMarks(cabinet.NewProgress(nil, account, time.Time{}))
	const want = "Gemfall Puzzle 2000-01-01: Rabbit / ★★☆ 6 moves · 1 undo · streak 4"
	if got := words.Join(" / ", marks.Share()...).String(); err != nil || got != want || marks.Total() != 3 {
		t.Errorf("got %q from %+v, %v", got, marks, err)
	}
	if text, _ := json.Marshal(marks); strings.Contains(string(text), "Gemfall") {
		t.Errorf("saved %s", text)
	}
}

func TestEveryNameIsListedForTranslators(t *testing.T) {
	b := open(t)
	phrases := b.Cabinet().Phrases
	for _, set := range b.Sets {
		for _, p := range set.Puzzles {
			for _, text := range []string{set.Name, set.Idea, p.Name} {
				if !slices.Contains(phrases, text) {
					t.Errorf("%q is missing", text)
				}
			}
		}
	}
}

func TestUnknownPuzzlesAreRefused(t *testing.T) {
	c := open(t).Cabinet()
	ada := halltest.Open(t, c).Player("ada")
	for _, level := range []string{"0", "-1", "121", "one", "99999999999999999999"} {
		_, err := ada.Games.Start(c, level, play.AnyGame)
		if err == nil || !strings.Contains(err.Error(), "1 to 120, or daily") {
			t.Errorf("%s: %v", level, err)
		}
	}
}

func TestNextPrefersTheUnsolvedAndThenMissingStars(t *testing.T) {
	b, marks := open(t), Marks{Stars: map[int]int{}}
	for id := 1; id <= b.Len(); id++ {
		marks.Stars[id] = puzzle.MaxStars
	}
	allWon := b.Next(marks, 120)
	marks.Stars[60] = 0
	oneShort := b.Next(marks, 50)
	delete(marks.Stars, 5)
	if oneUnsolved := b.Next(marks, 50); allWon != 1 || oneShort != 60 || oneUnsolved != 5 {
		t.Errorf("got %d, %d and %d", allWon, oneShort, oneUnsolved)
	}
}

func TestTheDaysFirstSolutionIsSharedAndMakesAStreak(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := open(t)
		a := halltest.Open(t, b.Cabinet())
		first := solve(t, a, a.Player("ada"), todayLevel, puzzle.Hint).Share
		if len(first) < 2 || !strings.HasPrefix(first[0].String(), "Gemfall Puzzle 2000-01-01: ") ||
			!strings.HasPrefix(first[1].String(), "★★☆") {
			t.Fatalf("shared %q", first)
		}
		if again := solve(t, a, a.Player("ada"), todayLevel).Share; !slices.Equal(again, first) {
			t.Errorf("a second solution shared %q", again)
		}
		if other := solve(t, a, a.Player("bob"), todayLevel).Share; other[0] != first[0] {
			t.Errorf("another player got %q", other)
		}
		for _, c := range []struct {
			days   time.Duration
			streak string
		}{{1, "streak 2"}, {2, "streak 1"}} {
			a.RestartAfter(c.days * cabinet.Day)
			share := solve(t, a, a.Player("ada"), todayLevel).Share
			if !strings.HasSuffix(share[1].String(), c.streak) {
				t.Errorf("after %d days: %q", int(c.days), share)
			}
		}
		proved := map[string]int{}
		solve(t, a, a.Player("ada"), "16", puzzle.Hint)
		for _, badge := range b.badges() {
			if badge.Proved != nil {
				proved[badge.ID] = badge.Proved(a.Player("ada").Progress())
			}
		}
		want := map[string]int{"puzzle.set": 1, "puzzle.streak": 2, "puzzle.all": 1, "puzzle.stars": 2}
		if !reflect.DeepEqual(proved, want) {
			t.Errorf("proved %v", proved)
		}
	})
}

func TestOnlyAnUnaidedFirstTryIsFlawless(t *testing.T) {
	b := open(t)
	p, _, _ := b.Find(45)
	moves := winningMoves(t, p)
	for _, c := range []struct {
		first []string
		want  int
	}{{nil, 6}, {[]string{puzzle.Hint}, 0}, {[]string{moves[0], puzzle.Undo}, 0}} {
		game, _ := puzzle.Rules.Start(engine.Seed{}, 1, p)
		for _, move := range append(c.first, moves...) {
			if _, err := game.Play(0, move); err != nil {
				t.Fatal(err)
			}
		}
		got := b.Cabinet().FactsOf(game)[0].Counts
		if got[flawlessMoves] != c.want || got[cabinet.Wins] != 1 || got[dailies] != 0 {
			t.Errorf("after %q: %v", c.first, got)
		}
	}
}

func TestSimulateProvesEveryPuzzleOrFails(t *testing.T) {
	stuck, _ := match3.ParseGrid("....\n....\n....\nrrgr")
	for want, spoil := range map[string]func(sets []puzzle.Set){
		"": func([]puzzle.Set) {},
		"Gravity, puzzle 2 of 15 (Stuck): the puzzle has no solution": func(sets []puzzle.Set) {
			sets[1].Puzzles[1] = puzzle.Puzzle{Name: "Stuck", Moves: 2, Board: stuck}
		},
		"of random plays win": func(sets []puzzle.Set) { sets[4].Puzzles[0] = sets[0].Puzzles[0] },
		"greedy play wins": func(sets []puzzle.Set) {
			sets[0].Puzzles, sets[0].MostRandomWins = sets[0].Puzzles[3:4], puzzle.Certain-1
		},
	} {
		b := open(t)
		spoil(b.Sets)
		var out, progress strings.Builder
		var err error
		synctest.Test(t, func(*testing.T) {
			err = b.simulate(cabinet.Simulation{Games: 1, Out: &out, Progress: &progress})
		})
		rows := strings.Count(out.String(), "loses") + strings.Count(out.String(), "wins")
		if want == "" && (err != nil || rows != 120) {
			t.Errorf("%v:\n%s", err, &out)
		}
		if want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
