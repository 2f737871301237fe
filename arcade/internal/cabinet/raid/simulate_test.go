package raid

import (
	"io"
	"slices"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/raid"
)

func TestBossesFallOnAboutTheSixthDay(t *testing.T) {
	played, err := playTries(cabinet.Simulation{Games: 30, Progress: io.Discard}, engine.Medium)
	if err != nil {
		t.Fatal(err)
	}
	for boss, phases := range played {
		for phase, games := range phases {
			if usual := mean(games); usual < raid.UsualDamage*4/5 || usual > raid.UsualDamage*6/5 {
				t.Errorf("a casual try at %s in phase %d deals %d", boss, phase+1, usual)
			}
		}
	}
	for _, history := range [][]int{{3}, {1, 1, 1, 1}, {3, 3, 3, 3}, {30, 30, 30}, {300, 300}} {
		if days := daysOfFall(played, history, 30); days[len(days)/2] != 6 {
			t.Errorf("with %v players the boss fell on the days %v", history, days)
		}
	}
	if days := daysOfFall(played, []int{300, 300, 3, 3}, 30); days[len(days)*2/3] == escaped {
		t.Errorf("a week after the crowd had left, the boss fell on the days %v", days)
	}
	for _, history := range [][]int{{30}, {300}, {1, 1, 300}} {
		if days := daysOfFall(played, history, 30); days[0] < 3 || slices.Max(days) == escaped {
			t.Errorf("with %v players the boss fell on the days %v", history, days)
		}
	}
}

func TestARaidThatOpensLateIsSmallerAndAnEmptyWeekTellsNothing(t *testing.T) {
	rules, monday := raiding(), time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
	whole, sunday := rules.Open(monday, nil), rules.Open(monday.AddDate(0, 0, 6), nil)
	if whole.Health != 30_800 || sunday.Health != whole.Health/7 || sunday.Ends() != whole.Ends() {
		t.Errorf("Monday opens %+v, and Sunday %+v", whole, sunday)
	}
	busy := whole
	busy.Days = [7]int{4000, 4000, 4000, 4000, 4000, 4000, 4000}
	if next := rules.Open(monday.AddDate(0, 0, 14), []cabinet.Raid{whole, busy}); next.Health != 22_000 {
		t.Errorf("4,000 a day is followed by %+v", next)
	}
}
