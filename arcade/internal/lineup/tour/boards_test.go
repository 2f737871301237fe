package tour

import (
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/screentest"
)

func TestALeaderboardKeepsItsColumns(t *testing.T) {
	screentest.Run(t, cabinets(t), func(t *testing.T, a *screentest.Arcade) {
		for name, score := range map[string]cabinet.Score{
			"WWWWWWWWWWWWWWWW": {Points: 4_234_567, Stars: 180}, "李李李李李李李李": {Points: 846_913, Stars: 96}, "ada": {Points: 5029, Stars: 6},
		} {
			err := a.Player(name).Change(func(l *cabinet.Ledger) error { l.Set("campaign", score); return nil })
			if err != nil {
				t.Fatal(err)
			}
		}
		v := a.Visit(a.Player("ada"), 80, 24)
		v.Press("b")
		v.GoldenSizes("leaderboard")
	})
}

func TestTheRegionPickerFindsAndKeepsARegion(t *testing.T) {
	screentest.Run(t, cabinets(t), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "stack")
		v.Press("o", "south")
		v.Shows(`▸ South Africa(?s:.*)French Southern Territories`)
		v.Press("\x15", "aland", "enter", "o")
		v.Shows(`▸ Åland Islands +yours`)
		v.Press("enter")
		if v.Player.Progress().Region() != "Åland Islands" {
			t.Errorf("Enter alone changed the region to %q", v.Player.Progress().Region())
		}
	})
}

func TestOneKeyOpensTheLeadersOfEveryCabinet(t *testing.T) {
	all := cabinets(t)
	screentest.Run(t, all, func(_ *testing.T, a *screentest.Arcade) {
		for _, cab := range all {
			if len(cab.Boards) == 0 && cab.Match == nil {
				continue
			}
			v := a.Visit(a.Player("ada"), 80, 24, cab.Name)
			v.Press("b")
			v.Shows(`Leaders: everyone`)
		}
	})
}
