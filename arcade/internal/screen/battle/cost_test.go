package battle

import (
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
)

func TestACursorStepIsSmallAndAStillBattleSendsNothing(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(veteran(t, a.Player("ada"), 30), 80, 24, "quest", "30")
		for _, window := range [][2]int{{40, 20}, {80, 24}, {120, 35}, {200, 55}} {
			v.Resize(window[0], window[1])
			v.Wait(5 * time.Second)
			before := v.Written()
			v.Wait(time.Minute)
			if v.Written() != before {
				t.Errorf("%v: a still minute sent %d bytes", window, v.Written()-before)
			}
			lap := []string{"left", "left", "up", "up", "right", "right", "down", "down"}
			v.Press(lap...) // a visit that has rested keeps no frame, so it sends more than what changed, once
			dearest := 0
			for _, key := range lap {
				before := v.Written()
				v.Press(key)
				dearest = max(dearest, v.Written()-before)
			}
			t.Logf("%v: %d bytes", window, dearest)
			if dearest == 0 || dearest > 200 {
				t.Errorf("%v: a step sent %d bytes", window, dearest)
			}
		}
	})
}
