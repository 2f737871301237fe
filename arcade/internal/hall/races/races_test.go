package races_test

import (
	"errors"
	"strings"
	"testing"

	"gemfall/arcade/internal/hall/halltest"
)

func TestOnlyTheFirstRunOfARaceCounts(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada := a.Player("ada")
		a.Player("bob")
		a.Refused(halltest.Err(ada.Races.Challenge(a.Win(ada, "ranked").Replay, "")), "opens when its day has closed")
		replay := a.Win(ada, "").Replay
		race, err := ada.Races.Challenge(replay, "bob")
		if again, _ := ada.Races.Challenge(replay, ""); err != nil || again != race {
			a.Fatalf("got %+v, %v, and then %+v", race, err, again)
		}
		a.Restart()
		bob := a.Player("bob")
		a.Inbox(bob, "ada challenges you to beat 3 on Sprint")
		a.Race(bob, strings.ToLower(race.Code), 1)
		a.Race(bob, race.Code, 3)
		a.Race(a.Key(""), race.Code, 3)
		a.Race(a.Player("eve"), race.Code, 2)
		a.Top(race.Board, "ada bob eve")
		a.Top("sprint", "ada")
		a.Inbox(
			a.Player("ada"),
			"eve did not beat your challenge on Sprint, with 0|bob did not beat your challenge on Sprint, with 0",
		)
		if badges := bob.Awards.Badges(); badges[0].Done != 0 {
			a.Errorf("a race counted for %+v", badges[0])
		}
	})
}

func TestRaceKeepsItsReplayForThirtyDaysAfterItsLastRun(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada := a.Player("ada")
		a.Win(ada, "")
		replay := a.Win(ada, "").Replay
		race, err := ada.Races.Challenge(replay, "")
		for a.OK(err); ada.Account.Current().Played < 25; {
			a.Win(ada, "")
		}
		a.Days(29)
		a.Race(a.Player("bob"), race.Code, 1)
		a.Days(29)
		a.OK(halltest.Err(a.Replay(replay)))
		a.Days(1)
		a.Wait(0)
		a.Refused(halltest.Err(a.Replay(replay)), "no replay")
		a.Refused(halltest.Err(a.Player("bob").Races.Course(race.Code)), "no race has that code")
	})
}

func TestRaceCannotBeRehearsed(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob := a.Player("ada"), a.Player("bob")
		replay := a.Win(ada, "").Replay
		race, err := ada.Races.Challenge(replay, "")
		rehearsal, rehearsalErr := bob.Races.Challenge(replay, "")
		a.OK(errors.Join(err, rehearsalErr))
		for range 2 {
			if course, _ := bob.Races.Course(race.Code); !course.Ranks {
				a.Error("looking at a race spent its run")
			}
		}
		a.Race(bob, rehearsal.Code, 1)
		receipt := a.Race(bob, race.Code, 3)
		if rows := a.Rows(race.Board, false); !receipt.Repeat || len(rows) != 2 || rows[1].Score != 0 {
			a.Errorf("got %+v and %+v", receipt, rows)
		}
	})
}

func TestRunsOutlastTheRacesMaker(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada := a.Player("ada")
		race, err := ada.Races.Challenge(a.Win(ada, "").Replay, "")
		a.OK(err)
		a.Race(a.Player("bob"), race.Code, 3)
		a.OK(ada.Account.Delete())
		a.Race(a.Player("eve"), race.Code, 1)
		a.Top(race.Board, "bob eve")
		a.Refused(halltest.Err(a.Replay(race.Replay)), "no replay")
	})
}

func TestPlayingOnFromAGameShowsItsBoard(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob := a.Player("ada"), a.Player("bob")
		race, err := ada.Races.Challenge(a.Win(ada, "").Replay, "")
		a.OK(err)
		course, err := bob.Races.Course(race.Code)
		a.OK(errors.Join(err, halltest.Err(bob.Replays.TryFrom(course.Ghost, 1, ""))))
		course, _ = bob.Races.Course(race.Code)
		if course.Ranks {
			a.Error("a ranked run is promised")
		}
	})
}

func TestAPurgedScoreChallengesNobody(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob := a.Player("ada"), a.Player("bob")
		replay := a.Win(ada, "").Replay
		a.OK(halltest.Err(ada.Races.Challenge(replay, "")))
		a.OK(a.Operator().Purge("ada"))
		a.Refused(halltest.Err(ada.Races.Challenge(replay, "bob")), "no longer kept")
		a.Inbox(bob, "")
	})
}
