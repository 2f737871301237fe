package arena

import (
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

func TestABubbleWaitsBehindABufferedStep(t *testing.T) {
	s := newScene(t, `1....2`)
	s.press(1, "right", "right", "bubble")
	s.pass(200)
	s.press(1, "right")
	s.pass(200)
	s.expect(`..o1.2`)
}

func TestARunEndsAtAWallWaterOrTheNextKey(t *testing.T) {
	for key, want := range map[string]string{"run right": `.....1+2`, "up": `..1...+2`, "left": `.1....+2`, "bubble": `..1...+2`, "wait": `..1...+2`} {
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
	for move, reason := range map[string]string{"run": "no move", "run north": "no move", "bubble 2": "no move", "walk 15 0": "0 to 14", "walk 1": "X Y", "up": "blocked"} {
		s.refuse(1, move, reason)
	}
}

func TestAFloodOfMovesHarmsOnlyItsSender(t *testing.T) {
	s := newScene(t, `1.2`)
	for range maxMoves {
		s.press(1, "wait")
	}
	s.pass(restTime)
	s.refuse(1, "wait", "at most")
	equal(t, "may move", s.Status().MayMove, [engine.MaxSeats]bool{false, true})
	s.press(2, "left")
}
