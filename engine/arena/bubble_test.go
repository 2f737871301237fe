package arena

import (
	"testing"

	"gemfall/engine"
)

func TestWaterStopsAtSolidsAndBreaksOneCrate(t *testing.T) {
	s := newScene(t, `
		1..+...
		...+...
		.#.....
		.......
		......2`)
	s.plant(3, 2, 2, Fuse)
	s.pass(Fuse - tick)
	equal(t, "wet cells before the burst", len(s.view().Water), 0)
	s.pass(WaterTime)
	s.expect(`
		1..+...
		...~...
		.#~~~~.
		...~...
		...~..2`)
	s.pass(tick)
	s.expect(`
		1..+...
		.......
		.#.....
		.......
		......2`)
}

func TestAChainBurstsAtOnce(t *testing.T) {
	s := newScene(t, `
		.....1
		......
		..++.2`)
	s.plant(2, 1, 3, Fuse) // the crate below stops this one and the next alike
	s.plant(2, 0, 2, Fuse)
	s.plant(0, 0, 2, tick)
	s.plant(4, 2, 1, Fuse)
	s.pass(tick)
	s.expect(`
		~~~~~1
		~~~~~~
		~.~+o2`)
}

func TestOneChainBreaksOneCrateOfARow(t *testing.T) {
	s := newScene(t, `..++#12`)
	s.plant(1, 0, 4, tick)
	s.plant(0, 0, 4, tick)
	s.pass(tick)
	s.expect(`~~~+#12`)
}

func TestABubbleBlocksEvenItsOwnerOnceLeft(t *testing.T) {
	s := newScene(t, `21..`)
	s.press(1, "bubble", "right")
	s.pass(200)
	s.expect(`2o1.`)
	s.refuse(1, "left", "blocked")
	s.refuse(2, "right", "blocked")
	s.refuse(1, "bubble", "in use")
}

func TestTwoPlayersEnterOneCell(t *testing.T) {
	s := newScene(t, `1p2`)
	s.press(2, "left")
	s.press(1, "right")
	s.pass(tick)
	equal(t, "cells", s.player(1).Cell, s.player(2).Cell)
	equal(t, "reaches", [2]int{s.player(1).Reach, s.player(2).Reach}, [2]int{3, 3})
	s.press(1, "bubble")
	s.refuse(2, "bubble", "here already")
}

func TestThePartingGift(t *testing.T) {
	s := newScene(t, `
		.2....#1
		#.#####3`)
	s.player(2).Reach = 3
	s.plant(0, 0, 1, tick)
	s.pass(tick)
	s.expect(`
		~o....#1
		#.#####3`)
	equal(t, "player 2", s.player(2).State, Soaked)
	equal(t, "player 1's tally", s.player(1).Tally, Tally{Soaks: 1})
	s.refuse(2, "right", "you are out")
	s.pass(Fuse)
	s.expect(`
		~~~~~.#1
		#~#####3`)
}

func TestTwoGiftsOnOneCellLeaveTheLonger(t *testing.T) {
	s := newScene(t, `.34....#12`)
	s.player(4).Reach = 4
	s.press(4, "left")
	s.plant(0, 0, 1, tick)
	s.pass(tick + Fuse)
	s.expect(`~~~~~~.#12`)
}

func TestSteppingIntoWaterPutsAPlayerOut(t *testing.T) {
	s := newScene(t, `..1#2`)
	s.plant(0, 0, 1, tick)
	s.pass(2 * tick)
	s.press(1, "left")
	s.pass(tick)
	equal(t, "tally", s.player(1).Tally, Tally{Slips: 1})
}

func TestItemsAreUncoveredThenWashedAway(t *testing.T) {
	s := newScene(t, `b.+#12`)
	s.game.terrain.items[0] = only(Cell{2, 0})
	s.plant(1, 0, 1, 2*tick)
	s.pass(tick)
	s.expect(`bo+#12`)
	s.pass(tick + WaterTime)
	s.expect(`..s#12`)
}

func TestItemsHaveCaps(t *testing.T) {
	s := newScene(t, `
		1ssssbbbbbppppp
		2##############`)
	s.press(1, "run right")
	s.pass(3 * engine.Second)
	p := s.player(1)
	equal(t, "powers", [3]int{p.Speed, p.Bubbles, p.Reach}, [3]int{MaxSpeed, MaxBubbles, MaxReach})
	s.expect(`
		..............1
		2##############`)
}
