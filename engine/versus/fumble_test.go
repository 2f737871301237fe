package versus

import (
	"testing"

	"gemfall/engine/match3"
)

// misses makes n swaps that bounce, at the pace of moves.
func (s scene) misses(n int) {
	s.t.Helper()
	for range n {
		s.lay(0, arsenal)
		s.play(0, "swap a1 a2")
		s.Advance(s.Now() + match3.Pace)
	}
}

func TestEveryThirdMissInARowCostsAStone(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	s.misses(2)
	equal(t, "queue after two misses", s.player(0).Queued(), 0)
	s.misses(4)
	equal(t, "queue after six", s.player(0).Incoming, []Volley{{0, 1, 3400}, {0, 1, 4000}})
	s.Advance(4000)
	equal(t, "stones", s.player(0).Stones, 2)
	equal(t, "stones that the opponent sent", s.player(1).Sent, 0)
}

func TestALineForgivesMisses(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	s.misses(2)
	s.strike(0)
	s.Advance(s.Now() + match3.Pace)
	s.misses(2)
	equal(t, "queue", s.player(0).Queued(), 0)
}
