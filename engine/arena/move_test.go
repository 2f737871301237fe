package arena

import (
	"reflect"
	"strings"
	"testing"

	"gemfall/engine"
)

func TestOnePressIsOneStepAndOneIsBuffered(t *testing.T) {
	s := newScene(t, `1.....2`)
	s.press(1, "right", "right")
	s.expect(`.1....2`)
	s.refuse(1, "right", "already going")
	equal(t, "may move in mid-step", s.Status().MayMove[0], false)
	s.pass(150)
	s.expect(`.1....2`)
	s.pass(engine.Second)
	s.expect(`..1...2`)
	equal(t, "legal", strings.Join(s.Legal(0), " "), "right left bubble wait")
}

func TestTheLatestPressTakesTheBuffer(t *testing.T) {
	s := newScene(t, `
		1..
		..2`)
	s.press(1, "right", "right", "down")
	s.pass(engine.Second)
	s.expect(`
		...
		.12`)
}

func TestAHeldKeyStopsWhenLetGo(t *testing.T) {
	s := newScene(t, `1.......2`)
	for range 24 { // 720 ms of repeats, in which four steps begin
		_, _ = s.Play(0, "hold right")
		s.pass(30)
	}
	s.expect(`....1...2`)
	s.pass(engine.Second)
	s.expect(`....1...2`)
}

func TestAHeldKeyIsBufferedOnlyIfItsNextRepeatWouldBeLate(t *testing.T) {
	s := newScene(t, `1.......2`)
	s.press(1, "right")
	s.pass(90)
	s.refuse(1, "hold right 100", "already going")
	s.pass(10)
	s.refuse(1, "hold right", "already going")
	s.press(1, "hold right 100")
	s.pass(engine.Second)
	s.expect(`..1.....2`)
}

func TestVersion1KnowsNoTimedHoldAndCountsEveryMove(t *testing.T) {
	for version, moves := range map[int]int{1: 2, 2: 1} {
		record := engine.Record{Game: Rules.Name, Setup: newScene(t, `12`).Record().Setup, End: readyTime}
		record.Version = version
		match, err := Rules.Replay(record)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = match.Try(0, "wait")
		_, _ = match.Try(0, "wait")
		equal(t, "moves recorded", len(match.Record().Inputs), moves)
		_, err = match.Play(0, "hold right 100")
		equal(t, "a timed hold is accepted", err == nil, version == 2)
	}
}

func TestLeavingOutIdleMovesChangesNoGame(t *testing.T) {
	moves := []string{
		"up", "down", "left", "right", "bubble", "bubble", "wait", "wait", "run left", "hold up 80", "walk 7 7",
	}
	idled := map[string]bool{}
	for n := range uint64(6) {
		live, _ := botMatch(t, n, engine.Easy, engine.Easy, engine.Easy)
		rng := engine.NewRand(engine.SeedOf(n))
		for ; live.Status().Outcome == nil; live.Advance(live.Now() + engine.Millis(rng.IntN(20))) {
			move, recorded := moves[rng.IntN(len(moves))], len(live.Record().Inputs)
			if v := live.View(0).(View); v.Round == maxRounds && v.Phase == Over || v.Players[0].Wins == RoundsToWin {
				move = engine.Forfeit
			}
			if _, err := live.Try(engine.Seat(rng.IntN(3)), move); err == nil && len(live.Record().Inputs) == recorded {
				idled[move] = true
			}
		}
		again, err := Rules.Replay(live.Record())
		if err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(again, live) {
			t.Errorf("game %d replays to\n%+v\nnot\n%+v", n, again.View(0), live.View(0))
		}
	}
	equal(t, "kinds of move left out", len(idled), 3)
}

func TestABubbleWaitsBehindABufferedStep(t *testing.T) {
	s := newScene(t, `1....2`)
	s.press(1, "right", "right", "bubble")
	s.pass(200)
	s.press(1, "right")
	s.pass(200)
	s.expect(`..o1.2`)
}

func TestARunEndsAtAWallWaterOrTheNextKey(t *testing.T) {
	for key, want := range map[string]string{
		"run right": `.....1+2`, "up": `..1...+2`, "left": `.1....+2`, "bubble": `..1...+2`, "wait": `..1...+2`,
	} {
		s := newScene(t, `1.....+2`)
		s.press(1, "run right")
		s.pass(250)
		if key != "run right" {
			s.press(1, key)
		}
		s.pass(engine.Second)
		s.expect(want)
	}
	s := newScene(t, `1....#2`)
	s.plant(4, 0, 1, tick)
	s.press(1, "run right")
	s.pass(600)
	s.expect(`..1~~#2`)
}

func TestShoesQuickenARunExactly(t *testing.T) {
	for speed, step := range map[int]engine.Millis{1: 200, 2: 175, 3: 150, 4: 125} {
		s := newScene(t, `1............2`)
		s.player(1).Speed = speed
		s.press(1, "run right")
		s.pass(8 * step)
		equal(t, "cells covered", s.player(1).X, 9)
	}
}

func TestAClickWalksThereOrAsNearAsItCan(t *testing.T) {
	s := newScene(t, `
		1#..+2
		.#.###
		......`)
	s.press(1, "walk 5 2")
	s.pass(3 * engine.Second)
	equal(t, "cell", s.player(1).Cell, Cell{5, 2})
	s.press(1, "walk 4 0")
	s.pass(3 * engine.Second)
	s.expect(`
		.#.1+2
		.#.###
		......`)
}

func TestAWalkEndsWhenItsWayIsCut(t *testing.T) {
	s := newScene(t, `1....#2`)
	s.press(1, "walk 4 0")
	s.plant(3, 0, 1, Fuse)
	s.pass(engine.Second)
	s.expect(`.1.o.#2`)
	equal(t, "may move", s.Status().MayMove[0], true)
}

func TestWaitingRestsButHoldsUpNoStep(t *testing.T) {
	s := newScene(t, `1.2`)
	s.press(1, "wait")
	equal(t, "may move while resting", s.Status().MayMove[0], false)
	s.pass(restTime)
	equal(t, "may move afterwards", s.Status().MayMove[0], true)
	s.press(1, "wait", "right")
	s.expect(`.12`)
}

func TestBadMovesNameTheCause(t *testing.T) {
	s := newScene(t, `1.2`)
	for move, reason := range map[string]string{
		"run": "no move", "run north": "no move", "bubble 2": "no move",
		"walk 15 0": "0 to 14", "walk 1": "X Y", "up": "blocked",
		"hold north": "no direction", "hold right 151": "0 to 150 ms", "hold right soon": "0 to 150 ms",
	} {
		s.refuse(1, move, reason)
	}
}

func TestAFloodOfMovesHarmsOnlyItsSender(t *testing.T) {
	s := newScene(t, `1.2`)
	s.press(1, "right")
	for i := range maxMoves - 1 {
		s.press(1, directions[1+i%2*2].name)
	}
	s.pass(engine.Second)
	s.refuse(1, "bubble", "at most")
	equal(t, "may move", s.Status().MayMove, [engine.MaxSeats]bool{false, true})
	s.press(2, "left")
}
