package arena

import (
	"testing"

	"gemfall/engine"
)

func TestAChainIsCreditedToWhoeverBeganIt(t *testing.T) {
	s := newScene(t, `
		+......+#1
		##.#2#####
		##3####4..`)
	s.plant(2, 0, 2, tick)
	s.plant(4, 0, 2, Fuse)
	s.plant(6, 0, 2, Fuse)
	s.game.bubbles[2].Owner = 3
	equal(t, "event", s.Advance(s.Now() + tick)[0], engine.Event(WentOut{}))
	equal(t, "the first's feats", s.player(1).Feats, Feats{Crates: 1, Chain: 3, Catch: 2})
	equal(t, "the last's feats", s.player(4).Feats, Feats{Crates: 1})
}

func TestOnlyALateStepIsAnEscape(t *testing.T) {
	for fuse, want := range map[engine.Millis]int{narrowEscape: 1, narrowEscape + tick: 0} {
		s := newScene(t, `.1#2 #p##`)
		s.plant(0, 0, 1, fuse)
		s.press(1, "down")
		s.pass(engine.Second)
		equal(t, "feats", s.player(1).Feats, Feats{Items: 1, Escapes: want, Chain: 1})
	}
}

func TestTheQuickestWinIsKeptFromRoundToRound(t *testing.T) {
	s := newScene(t, `1#2`)
	s.press(2, "bubble")
	s.pass(Fuse + overTime + readyTime + engine.Second)
	s.press(2, "bubble")
	s.pass(Fuse)
	equal(t, "wins", s.player(1).Wins, 2)
	equal(t, "quickest", s.player(1).Feats.Quickest, Fuse)
}
