package versus

import (
	"testing"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

func TestNoSeatLooksLikeDangerOrAnotherIn16Colours(t *testing.T) {
	painted := func(color term.Color) string {
		var frame term.Frame
		frame.Begin(1, 1, term.Look{Depth: term.Colors16}, time.Time{}, tui.Plain).Set(0, 0, '─', term.Fg(color))
		return string(term.Paint(nil, &frame))
	}
	taken := map[string]bool{painted(tui.Red): true, painted(tui.Gold): true}
	for seat, color := range seatColors {
		if taken[painted(color)] {
			t.Errorf("seat %d is painted %q", seat, painted(color))
		}
		taken[painted(color)] = true
	}
}
