package arena

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
)

const (
	widestName = "李李李李李李李李"
	shiftDown  = "\x1b[1;2B"
)

// meet starts a quick match and waits until its first round is being played.
func meet(a *screentest.Arcade) (first, second *screentest.Visit) {
	first, second = a.Visit(a.Player("ada"), 80, 24, "arena"), a.Visit(a.Player(widestName), 80, 24, "arena")
	first.Press("enter")
	second.Press("enter")
	first.Wait(4 * time.Second)
	first.GoldenSizes("ready")
	first.Wait(time.Second)
	return first, second
}

func TestTwoPeoplePlayARatedMatch(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		ada, li := meet(a)
		watcher := a.Visit(a.Key(""), 80, 24, "watch", "ada")
		ada.Press("right", "D", "space", "left", "left")
		li.Press("space")
		ada.Wait(time.Second)
		ada.Press("down")
		ada.GoldenSizes("play")
		li.Resize(40, 20) // where the pieces are letters
		ada.Wait(600 * time.Millisecond)

		li.Shows(`~~~~xx`)
		if strings.Contains(li.String(), "soaked") {
			t.Errorf("the news came with the water, not after it:\n%s", li)
		}
		li.Wait(time.Second)
		li.Shows("Your own bubble soaked you")
		li.GoldenSizes("round-lost")
		ada.Shows("You take the round")
		watcher.Shows("ada takes the round")

		li.Wait(4 * time.Second)
		li.Press("space")
		li.Wait(3 * time.Second)
		ada.Shows("You take the match")
		ada.Wait(3 * time.Second)
		ada.Shows(`First to 2 rounds(?s:.*)Quickest round +0:02`)
		watcher.Shows(`1st +ada`)
	})
}

func TestADrawIsShownAsOne(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada, li := meet(a)
		ada.Wait(2*time.Minute - time.Second)
		ada.GoldenSizes("wall-warning")
		ada.Wait(2 * time.Second)
		li.Resize(40, 20)
		ada.Shows(`Nobody stayed dry`)
		li.Shows(`Nobody stayed dry(?s:.*)The walls caught you`)
	})
}

func TestRunningAndClicking(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada, _ := meet(a)
		ada.Resize(40, 20)
		ada.Press(shiftDown)
		ada.Wait(time.Second)
		ada.Shows(`│\^\^\[\]\[\]\[\]`) // two rows down, against a crate
		ada.Click(5, 2)
		ada.Wait(time.Second)
		ada.Shows(`│    \^\^\[\]`)
		ada.Click(5, 2)
		ada.Shows(`│\. \. \(\)\[\]`)
	})
}

func TestPlayingAloneIsOnThePracticeMap(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "arena")
		v.Press("down", "down", "enter", "down", "down", "right")
		v.Golden("preview")
		v.Press("esc", "up", "enter")
		v.Resize(40, 20)
		v.Shows(`\^\^ ◀ YOU `)
		v.Shows(`│  ##  ##  ##\[\]##\[\]##  ##  ##  │`)
	})
}

func TestAPhoneShowsTheMapOnAPageOfItsOwn(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		host := a.Visit(a.Player("ada"), 40, 20, "arena")
		host.Press("down", "down", "enter", "down", "down", "down", "down", "enter", "right")
		host.Golden("preview")
		host.Press("esc", "up", "up", "up", "up", "enter")
		friend := a.Visit(a.Player("bob"), 40, 20, "join", host.Shows(`join\s+(\w{8})`)[1])
		friend.Press("down", "enter", "right")
		friend.Shows(`╭─ Whirlpool ─+╮\s+│▙▟`)
		host.Press("down", "down", "enter", "right")
		friend.Shows(`╭─ Paddling Pool ─+╮\s+│▙▟`)
		friend.Press("esc", "r", "enter")
		host.Press("enter", "r")
		friend.Shows("YOU ▶")
	})
}

func TestAPlayerWhoIsOutPicksAWinner(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "arena")
		v.Press("down", "down", "enter", "enter", "+", "+", "+", "r")
		v.Wait(5 * time.Second)
		v.Press("space")
		v.Wait(6 * time.Second)
		v.Shows(`Who will win(?s:.*)arrows pick the winner`)
		v.Press("right")
		v.Shows(`╰ bot, your pick `)
	})
}

func TestRandomInputBreaksNothing(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "arena")
		v.Press("down", "down", "enter", "enter", "+", "+", "+", "r")
		v.Wait(5 * time.Second)
		v.Shows("Round 1")
		v.Monkey(1, 300)
	})
}
