package stack

import (
	"strings"
	"testing"

	game "gemfall/arcade/internal/cabinet/stack"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/words"
	"gemfall/engine/stack"
)

func TestTheFirstLevelIsWonByLinesAlone(t *testing.T) {
	run(t, stack.Maps(), func(_ *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Player("ada"), "stack")
		r.Choose("Play: Level 1: First Steps")
		r.Says(`Clear all 18 tiles(?s:.*)The tray is empty(?s:.*)\w+ \d+, on 1 layer, partly showing: \w+`)
		for range 18 {
			r.Type("hint")
			r.Type("take " + r.Says(`\w+ (\d+) leads to a triple`)[1])
		}
		r.Says(`makes a triple, for 100 points(?s:.*)Pile cleared`)
	})
}

func TestAReaderUsesPropsAndTakesTilesByName(t *testing.T) {
	run(t, game.Levels{unwinnable}, func(_ *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Player("ada"), "stack", "1")
		r.Type("take 0")
		r.Says("No such tile is free")
		for range stack.TraySize {
			r.Type("free")
			r.Type(r.Says(`^(\w+) \d+, on \d+ layers\.\n$`)[1])
		}
		r.Says(`goes to the tray(?s:.*)Tray full(?s:.*)Tray, 7 of 7`)
		r.Choose("Undo")
		r.Says(`\w+ 14 goes back`)
		r.Type("hold")
		r.Says(`Set aside: \w+, \w+, \w+\.(?s:.*)\w+ 20, held(?s:.*)Props: shuffle\.`)
	})
}

func TestAFaceIsTakenByItsNameInTheReadersLanguage(t *testing.T) {
	run(t, game.Levels{oneHeap(1, 1, 1)}, func(_ *testing.T, a *screentest.Arcade) {
		a.Look.Language, _ = words.Tagged("zh-Hans")
		r := a.Reader(a.Player("ada"), "stack", "1")
		r.Type("take " + r.Says(`(?m)^(\p{Han}+) 2，`)[1])
		r.Says("1，共 7")
	})
}

// Changing a face that is not drawn must change nothing that is said.
func TestNoHiddenFaceIsSaid(t *testing.T) {
	said := func(s *scene) string { return words.Join("\n", s.sayFree(), s.sayCovered()).String() }
	for _, m := range []stack.Map{stack.Maps()[19], scattered(504, 1)} {
		s := sceneOf(played(t, m, 5))
		before, drawn := said(s), map[int]bool{}
		for _, tile := range s.pile {
			drawn[tile.ID] = true
		}
		for i, tile := range s.view.Pile {
			if !drawn[tile.ID] {
				s.view.Pile[i].Kind = 1 + tile.Kind%stack.MaxKinds
			}
		}
		s.Show(s.view, nil)
		if after := said(s); after != before || !strings.Contains(before, "partly showing") {
			t.Errorf("%s was\n%s\nand is\n%s", m.Name, before, after)
		}
	}
}
