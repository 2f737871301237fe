package match3_test

import (
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

func withoutRefills(t *testing.T, text string) *match3.Board {
	t.Helper()
	board, err := match3.Restore(parse(t, text), match3.Options{Colours: 7, NoRefill: true}, engine.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func TestNoRefill(t *testing.T) {
	for name, c := range map[string]struct {
		move, boards string
		falls        int
		deadEnd      bool
	}{
		"gems fall past holes and chains, and none drop in": {"swap c4 d4", `
			b y . .  >  . . . .
			_ p+ . . >  _ p+ . .
			y b b .  >  b y . .
			r r g r  >  y b b g`, 1, false},
		"a board without a move is not shuffled": {"swap c4 c3", `
			. . . .  >  . . . .
			. . . .  >  . . . .
			. . r .  >  . . . .
			r r g g+ >  . . g g+`, 1, true},
		"nothing falls, and moss stays put": {"fire a4", `
			. . . .  >  . . . .
			. . . .  >  . . . .
			r . g .  >  . . g .
			b| M g y* > . M g y*`, 0, false},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := sideBySide(c.boards)
			board := withoutRefills(t, before)
			sum, log := play(t, board, c.move)
			falls := 0
			for _, event := range log {
				if _, ok := event.(match3.Fell); ok {
					falls++
				}
			}
			if got := board.Grid().String(); got != after || falls != c.falls || sum.DeadEnd != c.deadEnd {
				t.Errorf("%d falls and dead end %t, leaving\n%s", falls, sum.DeadEnd, got)
			}
		})
	}
}

func TestFingerprintsDifferExactlyWhenBoardsDo(t *testing.T) {
	cells := strings.Fields(". r g r- r| r* r+ r~ r~~ .~ @ 1 2 S $")
	seen := map[uint64]string{}
	for _, one := range cells {
		for _, other := range cells {
			text := "....\n....\n....\n" + one + other + "by"
			hash := withoutRefills(t, text).Fingerprint()
			if twin, ok := seen[hash]; ok || hash != withoutRefills(t, text).Fingerprint() {
				t.Errorf("%q has the fingerprint of %q, or not always the same", text, twin)
			}
			seen[hash] = text
		}
	}
}
