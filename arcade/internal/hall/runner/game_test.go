package runner

import (
	"cmp"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gemfall/engine"
	"gemfall/engine/enginetest"
)

const grace = 30 * time.Second

type memo struct {
	saved   atomic.Pointer[engine.Record]
	failing atomic.Bool
}

func (m *memo) Save(record engine.Record) { m.saved.Store(&record) }

func (m *memo) Finish(*engine.Match) error {
	if m.failing.Load() {
		return errors.New("the disk is full")
	}
	return nil
}

// inGame runs a test on a toy race, with the first seat taken.
func inGame(t *testing.T, seats, goal int, config Config, test func(*testing.T, *Game, *Viewer, *memo)) {
	synctest.Test(t, func(t *testing.T) {
		journal := new(memo)
		if config.Match == nil {
			config.Match, _ = enginetest.Race.Start(
				engine.Seed{},
				seats,
				enginetest.RaceConfig{Goal: goal, Limit: 600 * engine.Second},
			)
		}
		config.Journal, config.Grace, config.Log = journal, grace, cmp.Or(config.Log, slog.New(slog.DiscardHandler))
		config.OnTick, config.OnMove = func(time.Duration) {}, func() {}
		config.OnEnd = func() {}
		g := New(config)
		go g.Run()
		defer func() {
			g.Stop()
			time.Sleep(time.Hour)
		}()
		viewer, err := g.Sit(0, func() {})
		if err != nil {
			t.Fatal(err)
		}
		test(t, g, viewer, journal)
	})
}

func after(d time.Duration, v *Viewer) (Frame, error) {
	time.Sleep(d)
	synctest.Wait()
	frame, _, err := v.Next()
	return frame, err
}

func TestOutcomeWaitsForTheJournal(t *testing.T) {
	var log strings.Builder
	inGame(
		t,
		1,
		1,
		Config{Log: slog.New(slog.NewTextHandler(&log, nil))},
		func(t *testing.T, _ *Game, v *Viewer, journal *memo) {
			journal.failing.Store(true)
			_ = v.Play("step")
			if frame, err := after(time.Minute, v); frame.Outcome != nil || !frame.Unsaved || err != nil {
				t.Errorf("while saving fails: %+v, %v", frame, err)
			}
			journal.failing.Store(false)
			if frame, err := after(retryFinish, v); frame.Outcome == nil || frame.Unsaved || !errors.Is(err, ErrEnded) {
				t.Errorf("once it works: %+v, %v", frame, err)
			}
		},
	)
	if lines := strings.Count(log.String(), "\n"); lines != 1 {
		t.Errorf("one failure filled %d lines of the log", lines)
	}
}

func TestLeavingPausesAndThenPutsAway(t *testing.T) {
	inGame(t, 1, 9, Config{Pausable: true}, func(t *testing.T, g *Game, v *Viewer, journal *memo) {
		time.Sleep(5 * time.Second)
		v.Leave()
		<-g.Done()
		if end := journal.saved.Load().End; end != 5*engine.Second || !errors.Is(g.Err(), ErrPutAway) {
			t.Errorf("saved at %d ms, with %v", end, g.Err())
		}
	})
}

func TestViewerWhoNeverLooksDelaysNobody(t *testing.T) {
	inGame(t, 1, 9999, Config{}, func(t *testing.T, g *Game, v *Viewer, _ *memo) {
		watcher, _ := g.Watch(func() {})
		if watcher.Play("step") == nil {
			t.Error("a watcher moved")
		}
		start := time.Now()
		for range 3 * maxEvents {
			_ = v.Play("step")
		}
		waited := time.Since(start)
		frame, _ := after(time.Second, watcher)
		if waited != 0 || !slices.Equal(frame.View.([]int), []int{3 * maxEvents}) || len(frame.Events) > maxEvents ||
			frame.Watchers != 1 {
			t.Errorf(
				"the player waited %v, and the watcher has %v with %d events",
				waited,
				frame.View,
				len(frame.Events),
			)
		}
	})
}

type botFunc func() (string, engine.Millis)

func (f botFunc) Choose(engine.View) (string, engine.Millis) { return f() }

func TestBadBotsHarmOnlyThemselves(t *testing.T) {
	slow := botFunc(func() (string, engine.Millis) { time.Sleep(time.Minute); return "step", 0 })
	broken := botFunc(func() (string, engine.Millis) { panic("on purpose") })
	wrong := botFunc(func() (string, engine.Millis) { return "fly", 0 })
	inGame(
		t,
		4,
		9,
		Config{Bots: [4]engine.Bot{1: slow, 2: broken, 3: wrong}},
		func(t *testing.T, _ *Game, v *Viewer, _ *memo) {
			err := v.Play("step")
			if frame, _ := after(time.Second, v); err != nil || !slices.Equal(frame.View.([]int), []int{1, 0, -1, 0}) {
				t.Errorf("got %v, %v", frame.View, err)
			}
		},
	)
}

type explosive struct{ engine.Game }

func (explosive) Apply(engine.Input) ([]engine.Event, error) { panic("on purpose") }

func TestPanicEndsOnlyItsRoom(t *testing.T) {
	rules := enginetest.Race
	rules.New = func(setup engine.Setup) (engine.Game, error) {
		game, err := enginetest.Race.New(setup)
		return explosive{game}, err
	}
	match, _ := rules.Start(engine.Seed{}, 1, enginetest.RaceConfig{Goal: 1, Limit: engine.Never})
	inGame(t, 1, 1, Config{Match: match}, func(t *testing.T, _ *Game, v *Viewer, _ *memo) {
		_ = v.Play("step")
		if _, err := after(0, v); !errors.Is(err, errCrashed) {
			t.Errorf("got %v", err)
		}
	})
}

func TestCountdownHoldsTheClockAndTheMoves(t *testing.T) {
	inGame(t, 2, 9, Config{Countdown: 3 * time.Second}, func(t *testing.T, _ *Game, v *Viewer, _ *memo) {
		if frame, _ := after(2*time.Second, v); frame.MayMove || v.Play("step") == nil {
			t.Error("a move was possible during the countdown")
		}
		if frame, _ := after(2*time.Second, v); !frame.MayMove || frame.Clock(time.Now()) != engine.Second {
			t.Errorf("after it: %+v", frame)
		}
		if frame, _ := after(grace, v); frame.Outcome == nil || !frame.Outcome.Results[0].Won {
			t.Errorf("an empty seat did not forfeit: %+v", frame)
		}
	})
}

// brittle is a game whose clock has a fault.
type brittle struct{ engine.Game }

func (b brittle) Apply(in engine.Input) ([]engine.Event, error) {
	switch in.Move {
	case engine.Tick:
		panic("on purpose")
	case "dawdle":
		time.Sleep(time.Minute)
		return nil, nil
	}
	return b.Game.Apply(in)
}

func TestPanicReleasesWhoeverWaitsForTheRoom(t *testing.T) {
	rules := enginetest.Race
	rules.New = func(setup engine.Setup) (engine.Game, error) {
		game, err := enginetest.Race.New(setup)
		return brittle{game}, err
	}
	for range 20 { // the game picks at random between its timer and a caller
		match, _ := rules.Start(engine.Seed{}, 1, enginetest.RaceConfig{Goal: 9, Limit: engine.Second})
		inGame(t, 1, 9, Config{Match: match}, func(t *testing.T, _ *Game, v *Viewer, _ *memo) {
			go func() { _ = v.Play("dawdle") }()
			synctest.Wait()
			if err := v.Play("step"); !errors.Is(err, ErrEnded) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestStopEndsARoomThatCannotSave(t *testing.T) {
	for range 20 { // the game picks at random between its timer and the stop
		inGame(t, 1, 9, Config{}, func(t *testing.T, g *Game, _ *Viewer, journal *memo) {
			journal.failing.Store(true)
			g.call(func() {
				time.Sleep(time.Hour) // the game runs out just as the stop comes
				g.Stop()
			})
			time.Sleep(time.Second)
			saved := journal.saved.Load()
			if !errors.Is(g.Err(), ErrStopped) || saved == nil || saved.End != 600*engine.Second {
				t.Fatalf("the game has ended with %v, and saved %+v", g.Err(), saved)
			}
		})
	}
}

func TestCrowdDoesNotHoldUpTheEnd(t *testing.T) {
	inGame(t, 1, 2, Config{}, func(t *testing.T, g *Game, v *Viewer, _ *memo) {
		var last *Viewer
		for range 500 {
			last, _ = g.Watch(func() {})
		}
		_, _ = v.Play("step"), v.Play("step")
		start := time.Now()
		<-g.Done()
		frame, _, err := last.Next()
		if time.Since(start) > 2*watcherGap || frame.Outcome == nil || !errors.Is(err, ErrEnded) {
			t.Errorf("after %v the last watcher has %+v, %v", time.Since(start), frame, err)
		}
	})
}

func TestOverflowedMailboxDeliversNoEvents(t *testing.T) {
	box := mailbox{notify: func() {}}
	for range maxEvents + 10 {
		box.put(Frame{Events: []engine.Event{"step"}})
	}
	late, _, _ := box.take()
	box.put(Frame{Events: []engine.Event{"step"}})
	if next, _, _ := box.take(); len(late.Events) != 0 || len(next.Events) != 1 {
		t.Errorf("got %d events after falling behind, and then %d", len(late.Events), len(next.Events))
	}
}
