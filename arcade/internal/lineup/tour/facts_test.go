package tour

import (
	"regexp"
	"strings"
	"testing"

	"gemfall/arcade/internal/screen/screentest"
)

// A game that is summed up as it is played earns the same as one that is played again for it, as after a restart.
func TestAnObservedGameEarnsWhatAReplayedOneDoes(t *testing.T) {
	observed, replayed := cabinets(t), cabinets(t)
	for _, c := range replayed {
		c.NewObserver = nil
	}
	for _, m := range modes {
		if m.slow {
			continue // it is always played again
		}
		t.Run(m.command, func(t *testing.T) {
			var with, without string
			screentest.Run(t, observed, func(t *testing.T, a *screentest.Arcade) { with = earnings(trial{t, a, m}) })
			screentest.Run(t, replayed, func(t *testing.T, a *screentest.Arcade) { without = earnings(trial{t, a, m}) })
			if with != without {
				t.Errorf("observed:\n%s\nreplayed:\n%s", with, without)
			}
		})
	}
}

// earnings plays a few moves, and returns all that is then stored about the player.
func earnings(a trial) string {
	ada, seat := a.underWay()
	for range 4 {
		a.move(seat)
	}
	_ = seat.Play("forfeit") // unless it is over already
	a.letBotsFinish()
	var export strings.Builder
	a.ok(ada.Profile.Export(&export))
	return regexp.MustCompile(`"order":\d+`).ReplaceAllString(export.String(), "") // it only counts writes
}
