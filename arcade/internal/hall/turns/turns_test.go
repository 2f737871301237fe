package turns_test

import (
	"encoding/json"
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade/internal/cabinet"
	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/engine"
	"gemfall/engine/battle"
	"gemfall/storage"
)

// turnTime is short, since even a fake clock has to run the hall's chores.
const turnTime = 20 * time.Minute

// arcade has a short Duel, and two players.
type arcade struct {
	halltest.Test
	ada, bob *hall.Visit
}

func run(t *testing.T, test func(*arcade)) {
	synctest.Test(t, func(t *testing.T) {
		duel, config := battles.Duel(), battle.NewUntimedDuel()
		config.Fighters[0].MaxHealth, config.Fighters[1].MaxHealth = 150, 150
		duel.Match.Slow.Config, duel.Match.Slow.TurnTime = config, turnTime
		a := &arcade{Test: halltest.Test{Arcade: halltest.Open(t, halltest.Sprint(), duel), T: t}}
		a.connect()
		test(a)
	})
}

func (a *arcade) connect() { a.ada, a.bob = a.Player("ada"), a.Player("bob") }

func (a *arcade) restartAfter(d time.Duration) {
	a.RestartAfter(d)
	a.Wait(0)
	a.connect()
}

func (a *arcade) challenge(v *hall.Visit, name string) (code string) {
	a.Helper()
	game, err := v.Turns.Challenge(name)
	a.OK(err)
	return game.Code
}

func (a *arcade) sit(v *hall.Visit, code string) *play.Viewer {
	a.Helper()
	a.OK(v.Turns.Accept(code))
	viewer, err := v.Turns.Sit(code)
	a.OK(err)
	return viewer
}

func (a *arcade) find(v *hall.Visit, code string) turns.Game {
	a.Helper()
	game, err := v.Turns.Find(code)
	a.OK(err)
	return game
}

// visit makes the given moves or else plays a whole turn, and leaves.
func (a *arcade) visit(v *hall.Visit, code string, moves ...string) {
	a.Helper()
	viewer := a.sit(v, code)
	for _, move := range moves {
		a.OK(viewer.Play(move))
	}
	for _, legal := viewer.Turn(); moves == nil && len(legal) > 0; _, legal = viewer.Turn() {
		a.OK(viewer.Play(legal[0]))
	}
	viewer.Leave()
	a.Wait(0)
}

// begin returns a game of Ada's against Bob whose fight has begun.
func (a *arcade) begin() (code string) {
	code = a.challenge(a.ada, "bob")
	a.visit(a.ada, code, "ready")
	a.visit(a.bob, code, "ready")
	return code
}

func (a *arcade) moverAndWaiter(code string) (mover, waiter *hall.Visit) {
	if a.find(a.ada, code).Yours {
		return a.ada, a.bob
	}
	return a.bob, a.ada
}

func (a *arcade) ended(v *hall.Visit, code, verdict string, reason engine.Reason) {
	a.Helper()
	if r := a.find(v, code).Result; r == nil || r.Verdict != verdict || r.Reason != reason {
		a.Errorf("%s has the result %+v, want %s by %s", v.Account.Name(), r, verdict, reason)
	}
	if slices.ContainsFunc(v.Turns.Turns(), func(g turns.Game) bool { return g.Code == code }) {
		a.Errorf("%s still has the game", v.Account.Name())
	}
}

func TestAGameIsPlayedTurnByTurnAcrossRestarts(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.challenge(a.ada, "bob")
		a.Inbox(a.bob, "ada challenges you to a Slow Duel")
		a.Refused(halltest.Err(a.bob.Turns.Sit(code)), "not been accepted")
		a.visit(a.ada, code)
		a.visit(a.bob, code, "ready")
		for turn := 0; a.find(a.ada, code).State != turns.Over; turn++ {
			mover, waiter := a.moverAndWaiter(code)
			a.Inbox(waiter, "")
			if turn > 0 {
				a.Inbox(mover, "It is your turn against "+waiter.Account.Name()+" in a Slow Duel")
			}
			a.visit(mover, code)
			if turn < 3 {
				a.restartAfter(time.Hour)
			}
		}
		winner, loser := a.ada, a.bob
		if !a.find(a.ada, code).Result.Won {
			winner, loser = loser, winner
		}
		a.ended(winner, code, "won", engine.Knockout)
		a.ended(loser, code, "lost", engine.Knockout)
		a.Inbox(loser, "You lost your Slow Duel against "+winner.Account.Name())
		a.OK(loser.Turns.MarkSeen(code))
		a.Inbox(loser, "")
		played, err := loser.Replays.Open(a.find(loser, code).Result.Replay)
		a.OK(err)
		match, err := battle.Duel.Replay(played.Record)
		a.OK(err)
		if !slices.Equal(match.Status().Outcome.Results, played.Outcome.Results) {
			a.Errorf("the replay gives %v, and says %v", match.Status().Outcome, played.Outcome)
		}
		if record, _ := winner.Friends.Record(loser.Account.Name(), played.Cabinet); record.Won != 1 {
			a.Errorf("the winner's record is %+v", record)
		}
	})
}

func TestWaitingGamesHoldNoGoroutine(t *testing.T) {
	run(t, func(a *arcade) {
		a.Wait(0)
		before := runtime.NumGoroutine()
		for range 5 {
			a.begin()
		}
		if games := a.Operator().Status().Games; games != 0 || runtime.NumGoroutine() > before {
			a.Errorf("%d games run, and %d goroutines for %d", games, runtime.NumGoroutine(), before)
		}
	})
}

func TestBothPlayLiveAndANewerVisitTakesTheSeat(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.begin()
		mover, waiter := a.moverAndWaiter(code)
		first, other := a.sit(mover, code), a.sit(waiter, code)
		_, legal := first.Turn()
		second := a.sit(a.Player(mover.Account.Name()), code)
		a.Refused(first.Play(legal[0]), "no seat")
		a.OK(second.Play(legal[0]))
		if frame, _, _ := other.Next(); frame.Moves != 3 || len(frame.Events) == 0 || !frame.Seated[second.Seat] {
			a.Errorf("the rival saw %d moves and %d events", frame.Moves, len(frame.Events))
		}
	})
}

func TestArrivingShowsTheRivalsLastTurn(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.begin()
		first, second := a.moverAndWaiter(code)
		a.visit(first, code)
		viewer := a.sit(first, code)
		left, _ := viewer.Turn()
		viewer.Leave()
		a.visit(second, code)
		viewer = a.sit(first, code)
		found, _ := viewer.Turn()
		steps, err := viewer.LastTurn()
		a.OK(err)
		text := func(view engine.View) string { text, _ := json.Marshal(view); return string(text) }
		if len(steps) < 2 || text(steps[0].View) != text(left) || text(steps[len(steps)-1].View) != text(found) {
			a.Errorf("%d steps do not lead from the game as it was left to the game as it is", len(steps))
		}
	})
}

func TestLongThoughtIsCutFromTheReplay(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.challenge(a.ada, "bob")
		viewer := a.sit(a.ada, code)
		a.Wait(10 * time.Minute)
		a.OK(viewer.Play("ready"))
		if at := a.sit(a.ada, code).Found().Inputs[0].At; at != 4*engine.Second {
			a.Errorf("the move is at %d ms", at)
		}
	})
}

func TestTimeRunsOutOnlyWhileTheArcadeIsUp(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.begin()
		a.Wait(turnTime - 5*time.Minute)
		a.restartAfter(30 * cabinet.Day)
		if left := time.Until(a.find(a.ada, code).Due); left != 5*time.Minute {
			a.Fatalf("%s is left after an outage", left)
		}
		mover, waiter := a.moverAndWaiter(code)
		watching := a.sit(waiter, code)
		a.Wait(4 * time.Minute)
		if a.find(mover, code).State != turns.Playing {
			a.Fatal("the game ended early")
		}
		a.Wait(2 * time.Minute)
		a.ended(mover, code, "lost", engine.TimeUp)
		a.ended(waiter, code, "won", engine.TimeUp)
		if frame, _, _ := watching.Next(); frame.Outcome == nil || watching.Receipt().Reason != engine.TimeUp {
			a.Error("the player who was there was not shown the result")
		}
	})
}

func TestChangingOnesMindEarnsNoNewTurn(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.challenge(a.ada, "bob")
		a.visit(a.bob, code, "ready")
		a.Wait(turnTime - time.Minute)
		a.visit(a.ada, code, "pick gale", "drop gale")
		if left := time.Until(a.find(a.ada, code).Due); left != 10*time.Minute {
			a.Errorf("%s is left", left)
		}
	})
}

func TestGamesThatNobodyPlaysAreCalledOff(t *testing.T) {
	run(t, func(a *arcade) {
		a.challenge(a.ada, "bob")
		a.OK(a.Player("eve").Turns.Accept(a.challenge(a.bob, "eve")))
		a.Wait(turnTime + turns.Every)
		for _, v := range []*hall.Visit{a.ada, a.bob, a.Player("eve")} {
			a.Inbox(v, "Your Slow Duel was called off before it began")
			if len(v.Turns.Turns())+len(v.Turns.Finished()) > 0 {
				a.Errorf("%s still has a game", v.Account.Name())
			}
		}
	})
}

func TestEachWayOutEndsAGameCleanly(t *testing.T) {
	for name, way := range map[string]struct {
		leave            func(a *arcade, code string) error
		declined, beaten string
	}{
		"resign": {
			func(a *arcade, code string) error { return a.bob.Turns.Resign(code) },
			"bob has declined your Slow Duel", "You won your Slow Duel against bob",
		},
		"block": {
			func(a *arcade, _ string) error { return a.bob.Friends.Block("ada") },
			"bob has declined your Slow Duel", "You won your Slow Duel against bob",
		},
		"ban": {
			func(a *arcade, _ string) error {
				return halltest.Err(a.Operator().Ban(moderation.BanRequest{Target: "bob", Reason: "rude"}))
			},
			"Your Slow Duel was called off before it began", "Your rival has left, which ends your Slow Duel",
		},
		"delete": {
			func(a *arcade, _ string) error { return a.bob.Account.Delete() },
			"Your Slow Duel was called off before it began", "Your rival has left, which ends your Slow Duel",
		},
	} {
		t.Run(name+" a challenge", func(t *testing.T) {
			run(t, func(a *arcade) {
				code := a.challenge(a.ada, "bob")
				viewer := a.sit(a.ada, code)
				a.OK(way.leave(a, code))
				a.Inbox(a.ada, way.declined)
				a.Refused(viewer.Play("ready"), "ended")
				a.Refused(halltest.Err(a.ada.Turns.Find(code)), "no slow game")
			})
		})
		t.Run(name+" a game", func(t *testing.T) {
			run(t, func(a *arcade) {
				code := a.begin()
				a.OK(way.leave(a, code))
				a.Inbox(a.ada, way.beaten)
				a.ended(a.ada, code, "won", engine.Forfeited)
				a.OK(halltest.Err(a.Replay(a.find(a.ada, code).Result.Replay)))
			})
		})
	}
}

func TestAWithdrawnChallengeLeavesNoLetter(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.challenge(a.ada, "bob")
		a.Refused(a.sit(a.ada, code).Play(engine.Forfeit), "not been accepted")
		a.OK(a.ada.Turns.Resign(code))
		a.Inbox(a.ada, "")
		a.Inbox(a.bob, "")
		a.Refused(a.bob.Turns.Accept(code), "no slow game")
	})
}

func TestAnOpenChallengeGoesToWhoeverComesFirst(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.challenge(a.ada, "")
		a.sit(a.ada, code)
		robot := a.Player("robot")
		a.OK(robot.Account.BecomeBot())
		a.Refused(robot.Turns.Accept(code), "bots keep to bots")
		a.Refused(a.Key("").Turns.Accept(code), "a guest has none")
		a.OK(a.Player("eve").Turns.Resign(code)) // which a passer-by cannot do for others
		if seats := a.sit(a.bob, strings.ToLower(code)).Game.Seats(); seats[1].Name != "bob" {
			a.Errorf("the seats are %v", seats)
		}
		a.Refused(a.Player("eve").Turns.Accept(code), "no slow game")
		a.Refused(a.Player("eve").Turns.Resign(code), "no slow game")
	})
}

func TestChallengesThatAreRefused(t *testing.T) {
	run(t, func(a *arcade) {
		refused := func(v *hall.Visit, name, why string) {
			a.Helper()
			a.Refused(halltest.Err(v.Turns.Challenge(name)), why)
		}
		eve := a.Player("eve")
		refused(a.Key(""), "bob", "a guest has none")
		refused(a.ada, "ada", "that is you")
		refused(a.ada, "nobody", "no player")
		a.OK(eve.Friends.Block("ada"))
		refused(a.ada, "eve", "cannot be reached")
		refused(eve, "ada", "you have blocked")
		for i := range turns.MaxGames {
			code := a.challenge(a.ada, "bob")
			if i == 0 {
				refused(a.ada, "bob", "yet to answer")
			}
			a.OK(a.bob.Turns.Accept(code))
		}
		refused(a.ada, "", "at most 20")
		refused(eve, "bob", "bob has 20")
		a.Refused(a.bob.Turns.Accept(a.challenge(eve, "")), "at most 20")
		a.OK(a.bob.Friends.Block("ada"))
		a.challenge(eve, "bob")
	})
}

func TestBecomingABotCallsAGameWithAPersonOff(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.begin()
		a.OK(a.bob.Account.BecomeBot())
		a.Refused(a.bob.Turns.Accept(code), "no slow game")
	})
}

func TestNobodyLearnsTheSeedOrTheRivalsPicks(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.challenge(a.ada, "bob")
		a.visit(a.bob, code, "pick meltdown")
		viewer := a.sit(a.ada, code)
		a.OK(viewer.Play("pick thorns"))
		export := a.Export(a.ada)
		if strings.Contains(export, viewer.Found().Seed.String()) || strings.Contains(export, "meltdown") ||
			!strings.Contains(export, "pick thorns") {
			a.Errorf("the export is %s", export)
		}
		a.Refused(halltest.Err(a.Replay(viewer.Game.ID)), "no replay")
		eve := a.Player("eve")
		if _, err := eve.Matches.Watch("bob"); !errors.Is(err, play.ErrNotPlaying) {
			a.Errorf("watching someone who is away gives %v", err)
		}
		watcher, err := a.bob.Matches.Watch("ada")
		a.OK(err)
		if frame, _, _ := watcher.Next(); len(frame.View.(battle.View).Draft.Picked) > 0 {
			a.Error("a watcher sees the picks")
		}
		settings := a.bob.Account.Current().Settings
		settings.NoWatchers = true
		a.OK(a.bob.Account.SetSettings(settings))
		a.Refused(halltest.Err(eve.Matches.Watch("ada")), "turned watching off")
	})
}

func TestAGameWaitsWhileItsCabinetIsNotServed(t *testing.T) {
	run(t, func(a *arcade) {
		code, all := a.begin(), a.Config.Cabinets
		a.Config.Cabinets = all[:1]
		a.restartAfter(0)
		a.Refused(a.ada.Turns.Accept(code), "the game is kept")
		a.Refused(halltest.Err(a.ada.Turns.Challenge("bob")), "no game that can be played slowly")
		a.Wait(2 * turnTime)
		a.Config.Cabinets = all
		a.restartAfter(0)
		if game := a.find(a.ada, code); game.State != turns.Playing || time.Until(game.Due) != turnTime {
			a.Errorf("the game is %+v", game)
		}
	})
}

func TestDrainingWaitsForNoSlowGame(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.begin()
		mover, _ := a.moverAndWaiter(code)
		viewer := a.sit(mover, code)
		a.OK(a.Operator().Drain(a.Context()))
		_, legal := viewer.Turn()
		a.OK(viewer.Play(legal[0]))
	})
}

// edit changes a row as it is stored.
func edit[V any](a *arcade, table, code string, change func(*V)) {
	rows, key := storage.NewTable[V](table), storage.Key{Name: code}
	a.OK(halltest.Err(a.Config.Store.Update(func(tx *storage.Tx) error {
		row, _ := rows.Get(tx, key)
		change(&row)
		rows.Put(tx, key, row)
		return nil
	})))
}

func TestAnEndThatACrashCutShortIsFinishedOnce(t *testing.T) {
	for _, recorded := range []bool{false, true} {
		run(t, func(a *arcade) {
			code := a.begin()
			mover, _ := a.moverAndWaiter(code)
			viewer := a.sit(mover, code)
			edit(a, "slow-games", code, func(g *map[string]any) {
				(*g)["end"] = map[string]any{"loser": 1, "reason": "time-up"}
			})
			_, legal := viewer.Turn()
			a.Refused(viewer.Play(legal[0]), "has been decided")
			if recorded {
				edit(a, "slow-records", code, func(r *engine.Record) {
					r.Inputs = append(r.Inputs, engine.Input{At: r.End, Seat: 1, Move: engine.Forfeit})
				})
			}
			a.restartAfter(0)
			a.restartAfter(0)
			a.ended(a.ada, code, "won", engine.TimeUp)
			if played := a.ada.Account.Current().Played; played != 1 {
				a.Errorf("it counts as %d games", played)
			}
		})
	}
}

func TestAGameThatCannotBePlayedIsSetAside(t *testing.T) {
	run(t, func(a *arcade) {
		code := a.begin()
		edit(a, "slow-records", code, func(r *engine.Record) { r.Version = 999 })
		a.Refused(halltest.Err(a.ada.Turns.Sit(code)), "set aside")
		if aside := a.Operator().Status().SetAside; aside != 2 || len(a.bob.Turns.Turns()) > 0 {
			a.Errorf("%d are set aside, and Bob has %v", aside, a.bob.Turns.Turns())
		}
	})
}
