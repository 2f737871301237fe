package play_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/play"
	"gemfall/engine"
)

func TestGameResumesExactly(t *testing.T) {
	for name, interrupt := range map[string]func(halltest.Test, *play.Viewer){
		"at once":         func(_ halltest.Test, v *play.Viewer) { v.Leave() },
		"after an hour":   func(a halltest.Test, v *play.Viewer) { v.Leave(); a.Wait(time.Hour) },
		"after a restart": func(a halltest.Test, _ *play.Viewer) { a.Days(1) },
		"still connected": func(halltest.Test, *play.Viewer) {},
	} {
		halltest.Run(t, func(a halltest.Test) {
			viewer := a.Begin(a.Player("ada"), "")
			a.Step(viewer, 2)
			a.Wait(7 * time.Second)
			interrupt(a, viewer)
			ada := a.Player("ada")
			a.Refused(halltest.Err(ada.Games.Start(a.Sprint(), "locked", play.AnyGame)), "locked")
			game, err := ada.Games.Resume(a.Sprint())
			a.OK(err)
			viewer, err = ada.Games.Sit(game)
			a.OK(err)
			frame, _, _ := viewer.Next()
			if !frame.Paused || frame.View.([]int)[0] != 2 || frame.Clock(time.Now()) != 7*engine.Second {
				a.Errorf("%s: got %+v", name, frame)
			}
		})
	}
}

func TestDailyAttemptIsSealedAndClosesWithTheDay(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob := a.Player("ada"), a.Player("bob")
		replay := a.Win(ada, "ranked").Replay
		a.Step(a.Begin(bob, "ranked"), 1)
		a.Refused(halltest.Err(ada.Matches.Watch("bob")), "nobody may watch")
		a.Refused(halltest.Err(a.Replay(replay)), "opens when its day has closed")
		for _, player := range []*hall.Visit{ada, bob} {
			if text := a.Export(player); strings.Contains(text, "seed") {
				a.Errorf("the export gives a seed away: %s", text)
			}
		}
		a.Days(1)
		a.OK(halltest.Err(a.Replay(replay)))
		a.Wait(0)
		a.Refused(halltest.Err(a.Player("bob").Games.Resume(a.Sprint())), "no unfinished game")
		a.Top("today", "")
		a.Top("yesterday", "ada bob")
	})
}

func TestAttemptThatWasLeftCountsAtMidnight(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.RestartAfter(cabinet.Day - 5*time.Minute)
		for name, level := range map[string]string{"ada": "ranked", "bob": ""} {
			player := a.Player(name)
			viewer := a.Begin(player, level)
			a.Step(viewer, 1)
			viewer.Leave()
			player.Close()
		}
		a.Wait(6 * time.Minute)
		a.Top("yesterday", "ada")
		a.OK(halltest.Err(a.Player("bob").Games.Resume(a.Sprint())))
	})
}

func TestWatchingCanBeTurnedOff(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, guest := a.Player("Ada"), a.Key("")
		a.Begin(ada, "")
		watcher, err := guest.Matches.Watch("ADA")
		a.OK(errors.Join(err, ada.Account.SetSettings(cabinet.Settings{NoWatchers: true})))
		_, _, err = watcher.Next()
		a.Refused(err, "turned watching off")
		a.Refused(halltest.Err(guest.Matches.Watch("ada")), "turned watching off")
	})
}

func TestDropWhileAGameStartsLeavesOneGame(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		dropped, sprint := a.Player("ada"), a.Sprint()
		plan := sprint.Solo.Plan
		sprint.Solo.Plan = func(l *cabinet.Ledger, level string) (cabinet.Plan, error) {
			sprint.Solo.Plan = plan
			dropped.Close()
			return plan(l, level)
		}
		started, err := dropped.Games.Start(sprint, "", play.AnyGame)
		a.OK(err)
		if resumed, err := a.Player("ada").Games.Resume(a.Sprint()); resumed != started {
			a.Errorf("the same game runs in a second room (%v)", err)
		}
		a.Refused(halltest.Err(dropped.Games.Start(sprint, "", play.AnyGame)), "canceled")
	})
}

func TestGameThatIsBeingPutAwayIsStillGivenUp(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		admin := a.Operator()
		for range 20 { // the room picks at random between the stop and the forfeit
			a.Begin(a.Player("ada"), "")
			a.OK(admin.Kick("ada"))
			ada := a.Player("ada")
			a.OK(ada.Games.Abandon(a.Sprint(), play.AnyGame))
			a.Refused(halltest.Err(ada.Games.Resume(a.Sprint())), "no unfinished game")
		}
	})
}

func TestGuestsGameEndsWithTheVisit(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		guest := a.Key("")
		a.Begin(guest, "").Leave()
		guest.Close()
		a.Wait(0)
		if a.Operator().Status().Games != 0 {
			a.Error("a game is waiting for a guest, who cannot come back")
		}
	})
}

func TestGuestSeesAResultWhileNothingCanBeSaved(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		viewer := a.Begin(a.Key(""), "")
		a.OK(a.Config.Store.Close())
		a.Step(viewer, 3)
		a.Wait(0)
		if frame, _, _ := viewer.Next(); frame.Outcome == nil {
			a.Errorf("got %+v", frame)
		}
	})
}

func TestFullDiskAtMidnightLosesNoAttempt(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		makeRoom := a.FillDisk()
		a.RestartAfter(cabinet.Day - 5*time.Minute)
		a.Begin(a.Player("ada"), "ranked").Leave()
		a.Begin(a.Player("bob"), "ranked").Leave()
		a.Wait(5*time.Minute + 20*time.Second)
		makeRoom()
		a.Wait(time.Minute)
		if len(a.Rows("yesterday", false)) != 2 {
			a.Errorf("got %+v", a.Rows("yesterday", false))
		}
	})
}

// A nearly full disk still takes the few pages of the store's own probe.
func TestUnhealthyWhileAResultWaits(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		makeRoom := a.FillDisk()
		a.Step(a.Begin(a.Player("ada"), ""), 3)
		a.Step(a.Begin(a.Player("bob"), ""), 3)
		a.Wait(time.Minute)
		a.Refused(a.Health(), "2 finished games")
		a.OK(a.Operator().Kick("bob"))
		a.Wait(0)
		makeRoom()
		a.Wait(time.Minute)
		a.OK(a.Health())
	})
}

func TestClockWaitsForAPlayerWhoDroppedAtTheStart(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		dropped := a.Player("ada")
		a.OK(halltest.Err(dropped.Games.Start(a.Sprint(), "", play.AnyGame)))
		dropped.Close()
		a.Wait(time.Minute)
		ada := a.Player("ada")
		game, err := ada.Games.Resume(a.Sprint())
		a.OK(err)
		viewer, err := ada.Games.Sit(game)
		a.OK(err)
		if frame, _, _ := viewer.Next(); frame.Clock(time.Now()) != 0 {
			a.Errorf("%d ms ran with nobody there", frame.Clock(time.Now()))
		}
	})
}

func TestGameWhoseResultWaitsIsOver(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		makeRoom := a.FillDisk()
		ada := a.Player("ada")
		a.Begin(ada, "")
		a.Refused(ada.Games.Abandon(a.Sprint(), play.AnyGame), "game is over")
		a.Refused(halltest.Err(ada.Games.Resume(a.Sprint())), "game is over")
		a.Refused(halltest.Err(ada.Games.Start(a.Sprint(), "", play.AnyGame)), "game is over")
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
		halltest.Run(t, func(a halltest.Test) {
			solo := a.Sprint().Solo
			settle := solo.Settle
			solo.Settle = func(l *cabinet.Ledger, _ cabinet.Plan, _ cabinet.Facts) cabinet.Receipt {
				fault(l)
				return cabinet.Receipt{}
			}
			viewer := a.Begin(a.Player("ada"), "")
			a.Step(viewer, 3)
			a.Wait(0)
			_, _, err := viewer.Next()
			a.Refused(err, "set aside")
			solo.Settle = settle
			a.Restart()
			ada := a.Player("ada")
			status := a.Operator().Status()
			if status.SetAside != 1 || a.Win(ada, "").Rank != 1 ||
				!strings.Contains(a.Export(ada), `"set_aside":[{"title":"Sprint"`) {
				a.Errorf("%s: got %+v and %s", name, status, a.Export(ada))
			}
		})
	}
}

func TestOnlyTheNamedGameIsGivenUp(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, sprint := a.Player("ada"), a.Sprint()
		shown := a.Begin(ada, "").Game.ID
		newer := a.Begin(a.Player("ada"), "").Game.ID
		a.Refused(ada.Games.Abandon(sprint, shown), "a different game")
		a.Refused(halltest.Err(ada.Games.Start(sprint, "", shown)), "a different game")
		if games := ada.Games.Unfinished(); len(games) != 1 || games[0].ID != newer {
			a.Errorf("got %+v", games)
		}
	})
}

func TestEachCabinetKeepsAnUnfinishedGame(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		other := halltest.Sprint()
		other.Name, other.Boards = "dash", nil
		a.Config.Cabinets = append(a.Config.Cabinets, other)
		a.Restart()
		a.Step(a.Begin(a.Player("ada"), ""), 2)
		a.Wait(time.Second)
		a.OK(halltest.Err(a.Player("ada").Games.Start(other, "", "")))
		a.Restart()
		if games := a.Player("ada").Games.Unfinished(); len(games) != 2 || games[0].Cabinet != other {
			a.Errorf("got %+v", games)
		}
	})
}

// plannedWith changes every plan of the toy solo game.
func plannedWith(a halltest.Test, change func(*cabinet.Plan)) {
	plan := a.Sprint().Solo.Plan
	a.Sprint().Solo.Plan = func(l *cabinet.Ledger, level string) (cabinet.Plan, error) {
		p, err := plan(l, level)
		change(&p)
		return p, err
	}
}

func TestNoClockStartsBeforeItsFirstFrame(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		plannedWith(a, func(p *cabinet.Plan) { p.NoPause, p.CountsIn = true, true })
		ada := a.Player("ada")
		game, err := ada.Games.Start(a.Sprint(), "", "")
		a.OK(err)
		a.Wait(9 * time.Second)
		viewer, err := ada.Games.Sit(game)
		a.OK(err)
		frame, _, _ := viewer.Next()
		if frame.Clock(time.Now()) != 0 || frame.Countdown(time.Now()) != a.Config.Countdown {
			a.Errorf("got %+v", frame)
		}
	})
}

func TestGameThatMidnightEndedSaysSo(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.RestartAfter(cabinet.Day - 10*time.Second)
		viewer := a.Begin(a.Player("ada"), "ranked")
		a.Step(viewer, 1)
		a.Wait(20 * time.Second)
		if reason := viewer.Receipt().Reason; reason != engine.Closed {
			a.Errorf("got %q", reason)
		}
	})
}

func TestEndlessGameStopsWithAVisitThatNeverShowedIt(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		plannedWith(a, func(p *cabinet.Plan) { p.Endless = true })
		ada := a.Player("ada")
		a.Begin(ada, "")
		ada.Close()
		a.Wait(0)
		if games := a.Operator().Status().Games; games != 0 {
			a.Errorf("%d games run on", games)
		}
	})
}
