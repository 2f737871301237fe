package campaign

import (
	"strconv"
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
)

func TestAnyKeyDismissesTheOpeningAndAMoveKeyPlays(t *testing.T) {
	// The cursor starts on b2, which makes a line when it goes right.
	cabinets, err := cabinetsWith(t, `<level id="2" time="60" colours="7" targetScore="5000"><board>
		g y r p
		o r b w
		g y r p
		b o w b
	</board></level>`)
	if err != nil {
		t.Fatal(err)
	}
	v := spy(cabinets)
	screentest.Run(t, cabinets, func(t *testing.T, a *screentest.Arcade) {
		for i, key := range []string{"enter", "space", "esc", "m", "z", "left", "\x1b[<0;40;12M\x1b[<0;40;12m", "d"} {
			v.Visit = a.Visit(a.Player("player"+strconv.Itoa(i)), 80, 24, "campaign", "2")
			v.Wait(2 * time.Minute)
			v.Shows(`5,000(?s:.*)have 60 seconds from your first move`)
			v.Press(key)
			v.Wait(100 * time.Millisecond)
			v.hides(t, "Press any key|put back|Paused")
			if view := v.view(); !view.CanShuffle || view.ClockWaits != (key != "d") {
				t.Errorf("after %q: %+v", key, view)
			}
		}
		v.Wait(time.Second)
		v.Shows(`to go +4,900`)
		v.Wait(61 * time.Second)
		v.Shows("Time is up")
	})
}

func TestBlitzCatchesFire(t *testing.T) {
	play(t, func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("ada"), 80, 24, "blitz")
		v.Press("enter")
		v.Wait(3 * time.Second)
		for range 15 {
			v.makeMove()
		}
		v.hides(t, "FIRE")
		v.makeMove()
		v.Shows(`ON FIRE! +×5`)
		v.Resize(40, 20)
		v.Shows(`ON FIRE! +×5`)
		v.Wait(4 * time.Second)
		v.Shows(`Speed +×1`)
	})
}

func TestCalendarShowsTheStreakAndPlaysPastDays(t *testing.T) {
	play(t, func(_ *testing.T, a *screentest.Arcade, v *table) {
		for range 3 {
			time.Sleep(24 * time.Hour)
			v.Visit = a.Visit(a.Player("ada"), 80, 24, "daily")
			v.Press("enter")
			v.finish()
			v.Press("esc")
		}
		v.Press("down", "down", "enter")
		v.GoldenSizes("calendar")
		v.Shows(`Streak 3 days(?s:.*)2✓(?s:.*)3✓.*4✓`)
		v.Press("up", "right", "right", "enter")
		v.Shows(`Daily of 29 Dec(?s:.*)Relic Wednesday(?s:.*)\+1,000 each`)
		v.finish()
		v.Shows("Past days are not ranked")
	})
}

func TestAGuestIsNotToldOfARank(t *testing.T) {
	play(t, func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Key(""), 80, 24, "daily")
		v.Shows(`Play today's board +not ranked`)
		v.hides(t, `  ranked|Streak`)
	})
}

func TestEnterDuringTheCountSelectsNoGem(t *testing.T) {
	play(t, func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("ada"), 80, 24, "blitz")
		v.Press("enter", "enter")
		v.Wait(3 * time.Second)
		v.hides(t, "put back")
		v.Press("enter")
		v.Shows("put back")
	})
}
