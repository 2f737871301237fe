package contests_test

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/storage"
)

func hold(a halltest.Test, game, level string) error {
	now := time.Now()
	err := a.Operator().CreateContest(
		contests.Schedule{Name: "cup", Game: game, Level: level, Starts: now, Ends: now.Add(time.Minute)},
	)
	a.Wait(5 * time.Second)
	return err
}

func TestContestHoldsItsEdition(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		serve := func(level string) {
			a.OK(a.SetContent(catalog.Content{Cabinets: []*cabinet.Cabinet{halltest.Trail(level)}}))
		}
		serve("hill:3")
		a.OK(hold(a, "trail", "1"))
		serve("hill:2")
		ada, bob := a.Player("ada"), a.Player("bob")
		a.Play(ada, 3)(ada.Contests.Enter("cup", ""))
		a.Play(bob, 2)(bob.Games.Start(a.Sprint(), "1", ""))
		a.Top("contest:cup", "ada")
		a.Top("leg:1", "bob")
	})
}

func TestWinnersWaitForTheLastGames(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.OK(hold(a, "sprint", ""))
		makeRoom := a.FillDisk()
		ada := a.Player("ada")
		a.Step(a.Begin(ada, ""), 3)
		a.Wait(2 * time.Minute)
		if strings.Contains(a.News(), "has ended") {
			a.Errorf("the news is %q", a.News())
		}
		makeRoom()
		a.Wait(time.Minute)
		if !strings.Contains(a.News(), "cup has ended: 1st ada") || len(ada.Friends.Inbox()) != 1 {
			a.Errorf("got %q and %+v", a.News(), ada.Friends.Inbox())
		}
	})
}

func TestOneDaysLevelIsNoContest(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) { a.Refused(hold(a, "sprint", "ranked"), "belongs to one day") })
}

func TestArcadeHoldsAContestEachWeek(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Config.WeeklyContest = true
		a.Restart()
		a.Win(a.Player("ada"), "")
		a.Top("contest:weekly", "ada")
		a.Days(7)
		a.Wait(10 * time.Second)
		a.Top("contest:weekly", "")
		a.Inbox(a.Player("ada"), "You came 1st in the contest weekly")
		a.OK(a.Operator().CancelContest("weekly"))
		a.Wait(10 * time.Second)
		if list := a.Contests.List(); len(list) != 0 {
			a.Errorf("got %+v", list)
		}
	})
}

func TestEarlierReleasesContestOnADailyLevelEndsWithItsBoard(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		old := map[string]any{"name": "cup", "game": "sprint", "level": "ranked", "state": "started"}
		old["starts"], old["ends"] = time.Now(), time.Now().Add(time.Hour)
		a.OK(halltest.Err(a.Config.Store.Update(func(tx *storage.Tx) error {
			storage.NewTable[any]("contests").Put(tx, storage.Key{Name: "cup"}, old)
			return nil
		})))
		a.Restart()
		a.Top("contest:cup", "")
		if list := a.Contests.List(); len(list) != 0 {
			a.Errorf("got %+v", list)
		}
	})
}
