package zen

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/play"
	"gemfall/engine"
	"gemfall/engine/zen"
)

// wander makes so many moves, or fewer if the stretch ends, and returns the journey before and after.
func wander(t *testing.T, viewer *play.Viewer, moves int) (before, after zen.Journey) {
	t.Helper()
	view, legal := viewer.Turn()
	before, after = view.(zen.View).Journey, view.(zen.View).Journey
	for ; moves > 0 && len(legal) > 0; moves-- {
		if err := viewer.Play(legal[len(legal)-1]); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		frame, _, _ := viewer.Next()
		after = frame.View.(zen.View).Journey
		_, legal = viewer.Turn()
	}
	return before, after
}

func TestALongJourneyStoresNoMoreThanAShortOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := halltest.Open(t, Cabinet())
		ada := a.Player("ada")
		var journey zen.Journey
		for stretch := range 12 {
			viewer := a.Begin(ada, "")
			before, after := wander(t, viewer, 50)
			receipt := viewer.Receipt()
			if !receipt.Continue || receipt.Replay != "" || stretch > 0 && !reflect.DeepEqual(before, journey) {
				t.Fatalf("stretch %d began at %+v after %+v, and ended with %+v", stretch, before, journey, receipt)
			}
			journey = after
		}
		var saved json.RawMessage
		err := ada.Progress().Load(saveName, &saved)
		best, _ := ada.Progress().Best(Board)
		if err != nil || best.Points != journey.Score || len(saved) > 400 {
			t.Errorf("%d of %d points rank, and %d bytes are saved: %v", best.Points, journey.Score, len(saved), err)
		}
	})
}

func TestGivingUpAndRestartingLoseNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := halltest.Open(t, Cabinet())
		_, left := wander(t, a.Begin(a.Player("ada"), ""), 2)
		a.Restart()
		viewer := a.Begin(a.Player("ada"), "") // gives up the stretch that was under way
		if found, _ := wander(t, viewer, 0); left.Moves == 0 || !reflect.DeepEqual(found, left) {
			t.Errorf("left %+v, and found %+v", left, found)
		}
		err := viewer.Play(engine.Forfeit)
		synctest.Wait()
		if err != nil || viewer.Receipt().Continue {
			t.Errorf("a forfeit goes on: %v", err)
		}
	})
}

func TestAStretchIsSettledOnTheMoveThatCompletesATask(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := halltest.Open(t, Cabinet())
		var morning, now zen.Journey
		for day := range 2 {
			ada := a.Player("ada")
			movesDone, pointsDone := false, false
			for !movesDone || !pointsDone {
				viewer := a.Begin(ada, "")
				for !viewer.Receipt().Continue {
					_, now = wander(t, viewer, 1)
					byMoves := !movesDone && now.Moves-morning.Moves >= taskMoves
					byPoints := !pointsDone && now.Score-morning.Score >= taskPoints
					if (byMoves || byPoints) && !viewer.Receipt().Continue {
						t.Fatalf("day %d: a task is done at %+v, and the stretch goes on", day, now)
					}
					movesDone, pointsDone = movesDone || byMoves, pointsDone || byPoints
				}
			}
			morning = now
			a.RestartAfter(cabinet.Day)
		}
	})
}

func TestAnOldEntryCarriesOnAndAStruckOneStartsFromNothing(t *testing.T) {
	const oldScore = 50_000
	for name, c := range map[string]struct {
		strike func(*moderation.Operator) error
		lost   int
	}{
		"nothing":     {func(*moderation.Operator) error { return nil }, 0},
		"purge":       {func(admin *moderation.Operator) error { return admin.Purge("ada") }, oldScore},
		"reset-board": {func(admin *moderation.Operator) error { return admin.ResetBoard(Board) }, oldScore},
	} {
		synctest.Test(t, func(t *testing.T) {
			a := halltest.Open(t, Cabinet())
			ada := a.Player("ada")
			err := ada.Change(func(ledger *cabinet.Ledger) error {
				ledger.Save(saveName, zen.Journey{Score: oldScore, Moves: 90})
				ledger.Set(Board, cabinet.Score{Points: oldScore})
				return nil
			})
			admin := a.Operator()
			if err := errors.Join(err, c.strike(admin)); err != nil {
				t.Fatal(err)
			}
			_, after := wander(t, a.Begin(ada, ""), 50)
			row, _, _ := ada.Progress().Standing(Board)
			if row.Score != after.Score-c.lost || LevelOf(ada.Progress()) != zen.LevelAt(after.Score) {
				t.Errorf("after %s, %d of %d points rank", name, row.Score, after.Score)
			}
		})
	}
}

func TestFactsCountTheStretchAlone(t *testing.T) {
	game, _ := zen.Rules.Start(engine.SeedOf(1), 1, zen.Journey{Score: 4000, Moves: 700})
	game.PlayOut([]engine.Bot{zen.Rules.NewBot(engine.Easy, engine.NewRand(engine.SeedOf(1)))}, engine.Never)
	facts := Cabinet().FactsOf(game)[0]
	want := map[string]int{
		cabinet.Points: facts.Score - 4000, moves: len(game.Record().Inputs),
		level: 3, longestChain: game.View(0).(zen.View).LongestChain,
	}
	if !reflect.DeepEqual(facts.Counts, want) {
		t.Errorf("got %v, want %v", facts.Counts, want)
	}
}

func TestZenHasNoLevelToChoose(t *testing.T) {
	c := Cabinet()
	_, err := halltest.Open(t, c).Player("ada").Games.Start(c, "3", "")
	if err == nil || !strings.Contains(err.Error(), "where you left it") {
		t.Errorf("got %v", err)
	}
}
