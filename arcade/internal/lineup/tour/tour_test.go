package tour

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/lineup"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
)

func cabinets(t *testing.T) []*tui.Cabinet {
	t.Helper()
	all, err := lineup.Cabinets("", "")
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestHome(t *testing.T) {
	screentest.Run(t, cabinets(t), func(t *testing.T, a *screentest.Arcade) {
		a.Visit(a.Player("李李李李李李李李"), 80, 24, "quest", "1")
		a.Visit(a.Player("bob"), 80, 24, "duel").Press("down", "down", "enter", "enter")
		v := a.Visit(a.Player("WWWWWWWWWWWWWWWW"), 80, 24)
		v.Wait(5 * time.Second)
		v.GoldenSizes("home")
		sent := v.Written()
		v.Wait(30 * time.Second)
		if v.Written() != sent {
			t.Errorf("a still home screen sent %d bytes", v.Written()-sent)
		}
		v.Resize(160, 50)
		v.Golden("home")
	})
}

func TestEveryGameIsThreeKeysFromHome(t *testing.T) {
	all := cabinets(t)
	screentest.Run(t, all, func(t *testing.T, a *screentest.Arcade) {
		var titles string
		for _, door := range "123456" {
			for _, place := range "123456" {
				v := a.Visit(a.Player("ada"), 80, 24)
				v.Press(string(door))
				if strings.Contains(v.Showing(), "doorPage") {
					v.Press(string(place))
				}
				titles += v.Showing() + "\n"
				v.Drop()
			}
		}
		for _, c := range all {
			if !strings.Contains(titles, " "+c.Title.String()) {
				t.Errorf("no door leads to %s", c.Title)
			}
		}
	})
}

func TestTodayAndFriends(t *testing.T) {
	screentest.Run(t, cabinets(t), func(t *testing.T, a *screentest.Arcade) {
		populate(t, a)
		a.Visit(a.Player("ada"), 80, 24, "today").GoldenSizes("today")
		a.Visit(a.Player("ada"), 80, 24, "friends").GoldenSizes("friends")
	})
}

func TestEveryGemGameHasTheSameKeys(t *testing.T) {
	for name, keys := range map[string][]string{
		"campaign": {"enter", "enter"}, "daily": {"enter", "enter"}, "blitz": {"enter"}, "quest": {"enter", "enter"},
		"versus": {"down", "enter"}, "duel": {"down", "enter"},
	} {
		t.Run(name, func(t *testing.T) {
			screentest.Run(t, cabinets(t), func(_ *testing.T, a *screentest.Arcade) {
				v := a.Visit(a.Player("ada"), 80, 24, name)
				v.Press(keys...)
				v.Wait(4 * time.Second)
				if name == "duel" {
					v.Press("enter")
					v.Wait(4 * time.Second)
				}
				const free = `arrows move  wasd swap  space select.* t hint`
				v.Shows(free)
				v.Press("space")
				v.Shows(`arrows swap`)
				v.Press("esc")
				v.Shows(free)
			})
		})
	}
}

func TestSmallestFooterSaysHowToPlayTheArena(t *testing.T) {
	screentest.Run(t, cabinets(t), func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), tui.MinWidth, tui.MinHeight, "arena")
		v.Press("down", "enter")
		v.Shows("arrows move  space bubble")
	})
}
