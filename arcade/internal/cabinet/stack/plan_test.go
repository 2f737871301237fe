package stack

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/engine"
	"gemfall/engine/stack"
)

func rowsCalled(names ...string) (levels Levels) {
	for _, name := range names {
		pile := row("aaa")
		pile.Name = name
		levels = append(levels, pile)
	}
	return levels
}

// withLedger hands a test a new player's ledger.
func withLedger(t *testing.T, levels Levels, test func(*cabinet.Ledger)) {
	t.Helper()
	err := halltest.Open(t, levels.Cabinet()).Player("ada").Change(func(ledger *cabinet.Ledger) error {
		test(ledger)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAPlanMeansTheSameMapAfterTheListChanges(t *testing.T) {
	before, after := rowsCalled("2", "daily"), rowsCalled("new", "2", "daily")
	withLedger(t, after, func(ledger *cabinet.Ledger) {
		saved, err := before.plan(ledger, "1")
		if err != nil {
			t.Fatal(err)
		}
		receipt := after.settle(ledger, saved, factsOf(t, before[0], 0))
		if cleared(ledger.Progress, 1) || !cleared(ledger.Progress, 2) {
			t.Error("the win went to the level that now has the old number")
		}
		for level, want := range map[string]string{
			saved.Level:  "Stack 2: 2",
			receipt.Next: "Stack 3: daily",
			"":           "Stack 3: daily",
			"1":          "Stack 1: new",
		} {
			plan, err := after.plan(ledger, level)
			if err != nil || plan.Title.String() != want {
				t.Errorf("%q plans %q, want %q: %v", level, plan.Title, want, err)
			}
		}
		_, err = rowsCalled("new").plan(ledger, saved.Level)
		if err == nil || err.Error() != `Stack has no map called "2"` {
			t.Errorf("a map that is gone: got %v", err)
		}
	})
}

func TestARecordTellsItsLevel(t *testing.T) {
	levels := Levels(stack.Maps())
	boards := levels.boards()
	last := boards[len(boards)-1].Level
	config, err := json.Marshal(levels[len(levels)-1])
	if err != nil {
		t.Fatal(err)
	}
	if got, err := levelOf(config); err != nil || got != last || got.ID != "The Mountain" {
		t.Errorf("got %+v, want %+v: %v", got, last, err)
	}
	// Scores are stored under the edition, so a new field of a map must leave it alone.
	if got := identity(row("aaa")).Edition; got != "e4a9403c8fb1" {
		t.Errorf("the edition is now %s", got)
	}
}

func TestADailyPileBelongsToItsDay(t *testing.T) {
	levels := rowsCalled("one")
	withLedger(t, levels, func(ledger *cabinet.Ledger) {
		midnight := time.Date(2030, time.March, 5, 0, 0, 0, 0, time.UTC)
		ledger.Now = midnight.Add(-time.Second)
		shown, err := levels.plan(ledger, "daily")
		if err != nil || shown.Level != "daily:2030-03-04" || !shown.Day.Equal(midnight.Add(-cabinet.Day)) {
			t.Fatalf("got %+v, %v", shown, err)
		}
		levels.settle(ledger, shown, factsOf(t, levels[0], 0))
		if !clearedDaily(ledger.Progress) {
			t.Error("a cleared pile is not done")
		}
		ledger.Now = midnight
		for _, level := range []string{shown.Level, "daily:2030-03-06"} {
			if _, err := levels.plan(ledger, level); err == nil || !strings.Contains(err.Error(), "Mar is closed") {
				t.Errorf("%s: got %v", level, err)
			}
		}
		if clearedDaily(ledger.Progress) {
			t.Error("yesterday's pile counts for today")
		}
	})
}

func TestAMapIsNoDailyPileByItsName(t *testing.T) {
	pile := stack.Daily(engine.Seed{})
	if !pile.Daily || factsOf(t, rowsCalled(pile.Name)[0], 0).Counts[countDailies] != 0 {
		t.Error("the name decides")
	}
}

func TestPhrasesListWhatIsLookedUp(t *testing.T) {
	listed := Levels{}.Cabinet().Phrases
	for _, phrase := range []string{"Daily pile", "The Mountain", "undo works once a game"} {
		if !slices.Contains(listed, phrase) {
			t.Errorf("%q is missing", phrase)
		}
	}
}
