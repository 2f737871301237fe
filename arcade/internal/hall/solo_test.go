package hall_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/engine"
	"gemfall/storage"
)

func TestBestsAndTies(t *testing.T) {
	run(t, func(a arcade) {
		loser := a.Player("loser")
		a.Step(a.Begin(loser, ""), 2)
		a.ok(loser.Games.Abandon(a.Cabinets()[0], play.AnyGame))
		slow := a.Begin(a.Player("slow"), "")
		a.wait(59 * time.Second)
		a.Step(slow, 3)
		a.Win(a.Player("first"), "")
		if receipt := a.Win(a.Player("second"), ""); receipt.Rank != 2 || receipt.Of != 4 || !receipt.NewBest {
			a.Errorf("got %+v", receipt)
		}
		if a.Win(a.Player("first"), "").NewBest || a.Win(a.Key(""), "").Rank != 0 {
			a.Error("an equal score was a new best, or a guest was ranked")
		}
		a.top("sprint", "first second slow loser")
		if a.wait(3 * time.Second); !slices.Contains(a.Overview().News, "first took first place on Sprint") {
			a.Errorf("the news is %q", a.Overview().News)
		}
	})
}

func TestGameResumesExactly(t *testing.T) {
	for name, interrupt := range map[string]func(arcade, *play.Viewer){
		"at once":         func(_ arcade, v *play.Viewer) { v.Leave() },
		"after an hour":   func(a arcade, v *play.Viewer) { v.Leave(); a.wait(time.Hour) },
		"after a restart": func(a arcade, _ *play.Viewer) { a.days(1) },
		"still connected": func(arcade, *play.Viewer) {},
	} {
		run(t, func(a arcade) {
			viewer := a.Begin(a.Player("ada"), "")
			a.Step(viewer, 2)
			a.wait(7 * time.Second)
			interrupt(a, viewer)
			ada := a.Player("ada")
			a.refused(errOf(ada.Games.Start(a.Cabinets()[0], "locked", play.AnyGame)), "locked")
			game, err := ada.Games.Resume(a.Cabinets()[0])
			a.ok(err)
			viewer, err = ada.Games.Sit(game)
			a.ok(err)
			if frame, _, _ := viewer.Next(); !frame.Paused || frame.View.([]int)[0] != 2 || frame.Clock(time.Now()) != 7*engine.Second {
				a.Errorf("%s: got %+v", name, frame)
			}
		})
	}
}

func TestDailyAttemptIsSealedAndClosesWithTheDay(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob := a.Player("ada"), a.Player("bob")
		replay := a.Win(ada, "ranked").Replay
		a.Step(a.Begin(bob, "ranked"), 1)
		a.refused(errOf(ada.Watch("bob")), "nobody may watch")
		a.refused(errOf(a.Replay(replay)), "opens when its day has closed")
		for _, player := range []*hall.Visit{ada, bob} {
			if text := a.export(player); strings.Contains(text, "seed") {
				a.Errorf("the export gives a seed away: %s", text)
			}
		}
		a.days(1)
		a.ok(errOf(a.Replay(replay)))
		a.wait(0)
		a.refused(errOf(a.Player("bob").Games.Resume(a.Cabinets()[0])), "no unfinished game")
		a.top("today", "")
		a.top("yesterday", "ada bob")
	})
}

func TestAttemptThatWasLeftCountsAtMidnight(t *testing.T) {
	run(t, func(a arcade) {
		a.RestartAfter(cabinet.Day - 5*time.Minute)
		for name, level := range map[string]string{"ada": "ranked", "bob": ""} {
			player := a.Player(name)
			viewer := a.Begin(player, level)
			a.Step(viewer, 1)
			viewer.Leave()
			player.Close()
		}
		a.wait(6 * time.Minute)
		a.top("yesterday", "ada")
		a.ok(errOf(a.Player("bob").Games.Resume(a.Cabinets()[0])))
	})
}

func TestDaySeedIsSharedButSecret(t *testing.T) {
	seedOf := func(p *hall.Visit) (seed engine.Seed) {
		_ = p.Change(func(l *cabinet.Ledger) error { seed = l.DaySeed("daily"); return nil })
		return seed
	}
	var elsewhere engine.Seed
	run(t, func(a arcade) { elsewhere = seedOf(a.Key("")) })
	run(t, func(a arcade) {
		today := seedOf(a.Player("ada"))
		a.Restart()
		same := seedOf(a.Key(""))
		if a.days(1); today != same || today == elsewhere || today == seedOf(a.Key("")) {
			a.Error("the seed must follow from the day and the arcade's secret alone")
		}
	})
}

func TestOnlyBestsAndRecentReplaysAreKept(t *testing.T) {
	run(t, func(a arcade) {
		ada := a.Player("ada")
		var replays []string
		for range 22 {
			replays = append(replays, a.Win(ada, "").Replay)
		}
		a.ok(errors.Join(errOf(a.Replay(replays[0])), errOf(a.Replay(replays[2]))))
		a.refused(errOf(a.Replay(replays[1])), "there is no replay")
	})
}

func TestOneCoinIsSpentOnce(t *testing.T) {
	run(t, func(a arcade) {
		a.Win(a.Player("ada"), "")
		var bought atomic.Int32
		var group sync.WaitGroup
		for range 8 {
			visit := a.Player("ada")
			group.Go(func() {
				err := visit.Change(func(l *cabinet.Ledger) error {
					coins := 0
					if l.Fail(l.Load("coins", &coins)); coins == 0 {
						return errors.New("no coin")
					}
					l.Save("coins", coins-1)
					return nil
				})
				if err == nil {
					bought.Add(1)
				}
			})
		}
		if group.Wait(); bought.Load() != 1 {
			a.Errorf("one coin bought %d things", bought.Load())
		}
	})
}

func TestWatchingCanBeTurnedOff(t *testing.T) {
	run(t, func(a arcade) {
		ada, guest := a.Player("Ada"), a.Key("")
		a.Begin(ada, "")
		watcher, err := guest.Watch("ADA")
		a.ok(errors.Join(err, ada.Account.SetSettings(cabinet.Settings{NoWatchers: true})))
		_, _, err = watcher.Next()
		a.refused(err, "turned watching off")
		a.refused(errOf(guest.Watch("ada")), "turned watching off")
	})
}

func TestStarsStayWithTheRegionThatWonThem(t *testing.T) {
	run(t, func(a arcade) {
		ada := a.Player("ada")
		a.refused(ada.SetRegion("Atlantis"), "no region")
		for _, region := range []string{"Japan", "Kenya", "Kenya", ""} {
			a.ok(ada.SetRegion(region))
			a.Win(ada, "")
		}
		a.top("regions", "Kenya Japan")
		if n := len(a.Boards.Regions()); n < 240 || n > 260 {
			a.Errorf("there are %d countries: %q", n, a.Boards.Regions())
		}
	})
}

func TestRegionLists(t *testing.T) {
	got, err := ranking.ReadRegions(strings.NewReader("\ufeff# offices\r\n Lyon \r\n\r\n北京\rLyon"))
	if err != nil || !slices.Equal(got, []string{"Lyon", "北京"}) {
		t.Errorf("got %q, %v", got, err)
	}
	for text, want := range map[string]string{"a\nK\xf6ln": "line 2 is not UTF-8", "a\x1b[2J": "line 1: a region cannot hold control", "#": "no region"} {
		arcade{T: t}.refused(errOf(ranking.ReadRegions(strings.NewReader(text))), want)
	}
}

func TestDropWhileAGameStartsLeavesOneGame(t *testing.T) {
	run(t, func(a arcade) {
		dropped, sprint := a.Player("ada"), a.Cabinets()[0]
		plan := sprint.Solo.Plan
		sprint.Solo.Plan = func(l *cabinet.Ledger, level string) (cabinet.Plan, error) {
			sprint.Solo.Plan = plan
			dropped.Close()
			return plan(l, level)
		}
		started, err := dropped.Games.Start(sprint, "", play.AnyGame)
		a.ok(err)
		if resumed, err := a.Player("ada").Games.Resume(a.Cabinets()[0]); resumed != started {
			a.Errorf("the same game runs in a second room (%v)", err)
		}
		a.refused(errOf(dropped.Games.Start(sprint, "", play.AnyGame)), "canceled")
	})
}

func TestGameThatIsBeingPutAwayIsStillGivenUp(t *testing.T) {
	run(t, func(a arcade) {
		admin := a.admin()
		for range 20 { // the room picks at random between the stop and the forfeit
			a.Begin(a.Player("ada"), "")
			a.ok(admin.Kick("ada"))
			ada := a.Player("ada")
			a.ok(ada.Games.Abandon(a.Cabinets()[0], play.AnyGame))
			a.refused(errOf(ada.Games.Resume(a.Cabinets()[0])), "no unfinished game")
		}
	})
}

func TestGuestsGameEndsWithTheVisit(t *testing.T) {
	run(t, func(a arcade) {
		guest := a.Key("")
		a.Begin(guest, "").Leave()
		guest.Close()
		if a.wait(0); a.admin().Status().Games != 0 {
			a.Error("a game is waiting for a guest, who cannot come back")
		}
	})
}

func TestGuestSeesAResultWhileNothingCanBeSaved(t *testing.T) {
	run(t, func(a arcade) {
		viewer := a.Begin(a.Key(""), "")
		a.ok(a.Config.Store.Close())
		a.Step(viewer, 3)
		a.wait(0)
		if frame, _, _ := viewer.Next(); frame.Outcome == nil {
			a.Errorf("got %+v", frame)
		}
	})
}

// fillDisk makes results of the first cabinet fail to be stored, until room is made.
func (a arcade) fillDisk() (makeRoom func()) {
	var emptied atomic.Bool
	solo := a.Cabinets()[0].Solo
	settle := solo.Settle
	solo.Settle = func(l *cabinet.Ledger, plan cabinet.Plan, game cabinet.Facts) cabinet.Receipt {
		if !emptied.Load() {
			l.Fail(storage.ErrWrite)
		}
		return settle(l, plan, game)
	}
	return func() { emptied.Store(true) }
}

func TestFullDiskAtMidnightLosesNoAttempt(t *testing.T) {
	run(t, func(a arcade) {
		makeRoom := a.fillDisk()
		a.RestartAfter(cabinet.Day - 5*time.Minute)
		a.Begin(a.Player("ada"), "ranked").Leave()
		a.Begin(a.Player("bob"), "ranked").Leave()
		a.wait(5*time.Minute + 20*time.Second)
		makeRoom()
		if a.wait(time.Minute); len(a.rows("yesterday", false)) != 2 {
			a.Errorf("got %+v", a.rows("yesterday", false))
		}
	})
}

func TestTheDaysWinnersArePosted(t *testing.T) {
	run(t, func(a arcade) {
		posts := make(chan string, 10)
		a.Config.Post = func(event, text string) { posts <- event + ": " + text }
		a.RestartAfter(cabinet.Day - time.Minute)
		a.Win(a.Player("ada"), "ranked")
		if got := <-posts + "; " + <-posts; got != "record: ada took first place on Today; daily_winners: Yesterday's Today: 1st ada (3)" {
			a.Error(got)
		}
	})
}

func TestBoardsOnScreenTurnOverAtMidnight(t *testing.T) {
	run(t, func(a arcade) {
		a.RestartAfter(cabinet.Day - time.Minute)
		ada := a.Player("ada")
		var notices atomic.Int32
		ada.Inbox().Listen(func() { notices.Add(1) })
		a.wait(30 * time.Second) // for her own arrival to be told
		notices.Store(0)
		ada.Follow(true)
		a.wait(29 * time.Second)
		before := notices.Load()
		if a.wait(3 * time.Second); before != 0 || notices.Load() == 0 {
			a.Errorf("got %d notices before midnight, and %d by just after", before, notices.Load())
		}
	})
}

// A nearly full disk still takes the few pages of the store's own probe.
func TestUnhealthyWhileAResultWaits(t *testing.T) {
	run(t, func(a arcade) {
		makeRoom := a.fillDisk()
		a.Step(a.Begin(a.Player("ada"), ""), 3)
		a.Step(a.Begin(a.Player("bob"), ""), 3)
		a.wait(time.Minute)
		a.refused(a.Health(), "2 finished games")
		a.ok(a.admin().Kick("bob"))
		a.wait(0)
		makeRoom()
		a.wait(time.Minute)
		a.ok(a.Health())
	})
}

func TestClockWaitsForAPlayerWhoDroppedAtTheStart(t *testing.T) {
	run(t, func(a arcade) {
		dropped := a.Player("ada")
		a.ok(errOf(dropped.Games.Start(a.Cabinets()[0], "", play.AnyGame)))
		dropped.Close()
		a.wait(time.Minute)
		ada := a.Player("ada")
		game, err := ada.Games.Resume(a.Cabinets()[0])
		a.ok(err)
		viewer, err := ada.Games.Sit(game)
		a.ok(err)
		if frame, _, _ := viewer.Next(); frame.Clock(time.Now()) != 0 {
			a.Errorf("%d ms ran with nobody there", frame.Clock(time.Now()))
		}
	})
}

func TestGameWhoseResultWaitsIsOver(t *testing.T) {
	run(t, func(a arcade) {
		makeRoom := a.fillDisk()
		ada := a.Player("ada")
		a.Begin(ada, "")
		a.refused(ada.Games.Abandon(a.Cabinets()[0], play.AnyGame), "game is over")
		a.refused(errOf(ada.Games.Resume(a.Cabinets()[0])), "game is over")
		a.refused(errOf(ada.Games.Start(a.Cabinets()[0], "", play.AnyGame)), "game is over")
		if games := ada.Games.Unfinished(); games != nil {
			a.Errorf("%v is offered", games)
		}
		makeRoom()
		a.Begin(ada, "")
	})
}

func TestGameThatCanNeverBeSettledIsSetAside(t *testing.T) {
	for name, fault := range map[string]func(*cabinet.Ledger){
		"error": func(l *cabinet.Ledger) { l.Fail(errors.New("on purpose")) },
		"panic": func(*cabinet.Ledger) { panic("on purpose") },
	} {
		run(t, func(a arcade) {
			solo := a.Cabinets()[0].Solo
			settle := solo.Settle
			solo.Settle = func(l *cabinet.Ledger, _ cabinet.Plan, _ cabinet.Facts) cabinet.Receipt {
				fault(l)
				return cabinet.Receipt{}
			}
			viewer := a.Begin(a.Player("ada"), "")
			a.Step(viewer, 3)
			a.wait(0)
			_, _, err := viewer.Next()
			a.refused(err, "set aside")
			solo.Settle = settle
			a.Restart()
			ada := a.Player("ada")
			if status := a.admin().Status(); status.SetAside != 1 || a.Win(ada, "").Rank != 1 || !strings.Contains(a.export(ada), `"set_aside":[{"title":"Sprint"`) {
				a.Errorf("%s: got %+v and %s", name, status, a.export(ada))
			}
		})
	}
}

func TestOnlyTheNamedGameIsGivenUp(t *testing.T) {
	run(t, func(a arcade) {
		ada, sprint := a.Player("ada"), a.Cabinets()[0]
		shown := a.Begin(ada, "").Game.ID
		newer := a.Begin(a.Player("ada"), "").Game.ID
		a.refused(ada.Games.Abandon(sprint, shown), "a different game")
		a.refused(errOf(ada.Games.Start(sprint, "", shown)), "a different game")
		if games := ada.Games.Unfinished(); len(games) != 1 || games[0].ID != newer {
			a.Errorf("got %+v", games)
		}
	})
}

func TestEachCabinetKeepsAnUnfinishedGame(t *testing.T) {
	run(t, func(a arcade) {
		other := halltest.Sprint()
		other.Name, other.Boards = "dash", nil
		a.Config.Cabinets = append(a.Config.Cabinets, other)
		a.Restart()
		a.Step(a.Begin(a.Player("ada"), ""), 2)
		a.wait(time.Second)
		a.ok(errOf(a.Player("ada").Games.Start(other, "", "")))
		a.Restart()
		if games := a.Player("ada").Games.Unfinished(); len(games) != 2 || games[0].Cabinet != other {
			a.Errorf("got %+v", games)
		}
	})
}
