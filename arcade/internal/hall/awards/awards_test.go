package awards_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/engine"
)

func TestBadgesAndTasksComeWithTheResult(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		veteran := a.Player("veteran")
		a.OK(veteran.Change(func(l *cabinet.Ledger) error { l.Set("sprint", cabinet.Score{Points: 3}); return nil }))
		if badges := veteran.Awards.Badges(); !badges[1].Earned() {
			a.Errorf("progress proves nothing: %+v", badges)
		}
		for _, want := range []string{"[Task done: Win All of today: +3 tickets New badge: Ranked New badge: Errand]", "[New badge: Twice]", "[]", "[Task done: Win All of today: +3 tickets]"} {
			if want == "[Task done: Win All of today: +3 tickets]" {
				a.Days(1)
			}
			if got := fmt.Sprint(a.Win(a.Player("ada"), "").Earned); got != want {
				a.Errorf("got %s, want %s", got, want)
			}
		}
	})
}

func TestBeatingARungOpensTheNext(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		relay, ada := a.Relay(), a.Player("ada")
		relay.Match.Ladder = []cabinet.Opponent{
			relay.PlainBot(engine.Easy),
			relay.PlainBot(engine.Medium),
			relay.PlainBot(engine.Hard),
		}
		a.Refused(ada.Matches.PlayBot(relay, 0, relay.Match.Rung(2)), "Quartz is locked; beat Pebble first")
		a.OK(ada.Matches.PlayBot(relay, 0, relay.Match.Rung(1)))
		a.Beat(ada)
		profile, _ := ada.Profile.Profile("")
		got := fmt.Sprint(ada.Awards.Ladder(relay), profile.Ladders)
		if got != "[{Pebble 900 beaten } {Quartz 1200 open } {Onyx 1500 locked }] map[Relay:Pebble]" {
			a.Errorf("got %s", got)
		}
	})
}

func TestTasksFollowThePlayerAndNeverComeTwiceRunning(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Config.Cabinets = nil
		for name := range strings.FieldsSeq("a b c d e f") {
			c := halltest.Sprint()
			c.Name, c.Tasks, c.Badges = name, nil, nil
			for i := range 4 {
				c.Tasks = append(c.Tasks, cabinet.Feat{ID: fmt.Sprint(name, i), Need: 9, Total: cabinet.Wins})
			}
			a.Config.Cabinets = append(a.Config.Cabinets, c)
		}
		a.Restart()
		ada := a.Player("ada")
		a.Play(ada, 3)(ada.Games.Start(a.Catalog.Cabinet("e"), "", ""))
		yesterday := ada.Awards.Tasks()
		for range 10 {
			a.Days(1)
			today, own := a.Player("ada").Awards.Tasks(), 0
			for _, task := range today {
				if task.Game == "e" {
					own++
				}
				if task.Tickets == 0 ||
					slices.ContainsFunc(yesterday, func(s awards.Standing) bool { return s.ID == task.ID }) {
					a.Errorf("%+v has no reward, or was in %+v", task, yesterday)
				}
			}
			if len(today) != 3 || own != 2 {
				a.Errorf("got %+v", today)
			}
			yesterday = today
		}
	})
}

func TestStreakCountsDaysInARow(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		var streaks []int
		for _, gap := range []int{0, 0, 1, 1, 2} {
			a.Days(gap)
			ada := a.Player("ada")
			a.Win(ada, "")
			streaks = append(streaks, ada.Awards.Day().Streak)
		}
		if !slices.Equal(streaks, []int{1, 1, 2, 3, 1}) {
			a.Errorf("got %v", streaks)
		}
	})
}

func TestYesterdaysLevelTicksNoTaskOfToday(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		plan := a.Sprint().Solo.Plan
		a.Sprint().Solo.Plan = func(l *cabinet.Ledger, level string) (cabinet.Plan, error) {
			p, err := plan(l, level)
			p.Day = l.Now.Truncate(cabinet.Day).Add(-cabinet.Day)
			return p, err
		}
		ada := a.Player("ada")
		a.Win(ada, "")
		if tasks := ada.Awards.Tasks(); len(tasks) != 1 || tasks[0].Done != 0 {
			a.Errorf("got %+v", tasks)
		}
	})
}

func TestBadgesWithinReachAreOfWhatWasPlayed(t *testing.T) {
	all := []awards.Standing{
		{ID: "first", Game: "a", Need: 1},
		{ID: "free", Game: "b", Done: 4, Need: 5},
		{ID: "far", Game: "c", Done: 1, Need: 9},
		{ID: "near", Game: "c", Done: 2, Need: 3},
		{ID: "earned", Game: "c", Done: 1, Need: 1},
	}
	for recent, want := range map[string]string{"": "first", "c": "near"} {
		if got := awards.WithinReach(all, strings.Fields(recent), 1); got[0].ID != want {
			t.Errorf("after playing %q: got %+v", recent, got)
		}
	}
}
