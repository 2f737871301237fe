package campaign

import (
	"slices"
	"testing"
)

func TestChartFollowsTheScoreBothWaysWithinItsBound(t *testing.T) {
	var h chart
	for score := range 100 {
		h.note(score, score+1)
		h.note(score+1, score+1)
	}
	if len(h) != chartMoves || h[len(h)-1] != 99 {
		t.Fatalf("got %v", h)
	}
	h.note(100, 66)
	if !slices.Equal(h, chart{64, 65}) {
		t.Errorf("after seeking back: %v", h)
	}
}
