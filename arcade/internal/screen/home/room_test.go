package home_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/screen/screentest"
)

const widestName = "李李李李李李李李"

func TestFriendsPlayInARoom(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		host := a.Visit(a.Player("ada"), 80, 24, "relay")
		host.GoldenSizes("match-menu")
		host.Press("down", "down", "enter")
		host.GoldenSizes("room-form")
		host.Press("enter")
		code := host.Shows(`ssh -t arcade.example -p 2222 join (\w{8})`)[1]

		friend := a.Visit(a.Player(widestName), 80, 24, "join", strings.ToLower(code))
		friend.Press("/", "good luck, and may the best of us win", "enter", "r")
		host.GoldenSizes("room")
		watcher := a.Visit(a.Key(""), 80, 24)
		watcher.Press("esc", "f", "r")
		watcher.GoldenSizes("lobby")

		host.Press("m", "enter")
		if strings.Contains(host.String(), "good luck") {
			t.Errorf("a muted line still shows:\n%s", host)
		}
		host.Press("r", "s")
		host.Shows("the clock is not running")
		watcher.Wait(3 * time.Second)
		watcher.Press("enter")
		host.Shows("1 watching")
		finish(friend, 3)
		host.GoldenSizes("match-result")
		watcher.Shows("1st +" + widestName)
		friend.Press("enter")
		friend.Shows("ready ★1")
		host.Press("enter")
		friend.Shows(`steps \[0 0\]`)
		watcher.Wait(3 * time.Second)
		watcher.Shows(`Watching(?s:.*)steps \[0 0\]`)
	})
}

func TestDroppedPlayerIsPutStraightBack(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		ada, bob := a.Visit(a.Player("ada"), 80, 24, "relay"), a.Visit(a.Player("bob"), 80, 24, "relay")
		ada.Press("enter")
		bob.Press("enter")
		bob.Wait(3 * time.Second)
		bob.Press("s")
		bob.Drop()
		ada.Wait(10 * time.Second)
		ada.Shows("bob dropped: 20 s")
		bob = a.Visit(a.Player("bob"), 80, 24)
		bob.Press("s")
		ada.Shows(`steps \[0 2\]`)
		bob.Drop()
		ada.Wait(hall.Grace)
		ada.Shows(`Forfeit(?s:.*)Not rated: nothing was played`)
	})
}

func TestNoMatchStartsUnseen(t *testing.T) {
	for name, keys := range map[string][]string{"help": {"?"}, "dialog": {"m"}, "help over a dialog": {"m", "?"}} {
		t.Run(name, func(t *testing.T) {
			run(t, func(_ *testing.T, a *screentest.Arcade) {
				host := a.Visit(a.Player("ada"), 80, 24, "relay")
				host.Press("down", "down", "enter", "enter")
				friend := a.Visit(a.Player("bob"), 80, 24, "join", host.Shows(`join (\w{8})`)[1])
				host.Press("r")
				host.Press(keys...)
				friend.Press("r")
				host.Shows("steps")
			})
		})
	}
}

func TestHelpGivesWayToAQuickMatchAndWarnsDuringIt(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		ada, bob := a.Visit(a.Player("ada"), 80, 24, "relay"), a.Visit(a.Player("bob"), 80, 24, "relay")
		ada.Press("enter", "?")
		ada.Shows("Everywhere")
		bob.Press("enter")
		ada.Wait(3 * time.Second)
		ada.Shows("steps")
		ada.Press("?")
		ada.Shows("The game goes on")
	})
}

func TestDesertedQuickMatchOffersAnother(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		ada, bob := a.Visit(a.Player("ada"), 80, 24, "relay"), a.Visit(a.Player("bob"), 80, 24, "relay")
		ada.Press("enter")
		bob.Press("enter")
		bob.Wait(3 * time.Second)
		bob.Press("esc", "q")
		ada.Wait(time.Second)
		ada.Press("esc")
		ada.Shows("Your opponent has left(?s:.*)Find another opponent")
		ada.Press("enter")
		ada.Shows("Looking for an opponent")
	})
}

func TestQuickMatchOffersABot(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "relay")
		v.Press("enter")
		v.GoldenSizes("seeking")
		v.Press("enter")
		v.Wait(7 * time.Second)
		v.Shows(`1st +Pebble \[bot\]`)
	})
}

func TestRandomInputBreaksNoSharedScreen(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		for seed, player := range []*hall.Visit{a.Player("ada"), a.Key(""), a.Key("SHA256:new"), a.Player("ada")} {
			a.Visit(player, 80, 24).Monkey(uint64(seed), 300)
		}
	})
}

func TestNewerConnectionTakesTheSearchOver(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		old, v := a.Visit(a.Player("ada"), 80, 24, "relay"), a.Visit(a.Player("ada"), 80, 24, "relay")
		old.Press("enter")
		v.Press("enter")
		old.Shows("search goes on in your newer connection")
		v.Shows("Looking for an opponent")
	})
}

func TestRenamedPlayerStaysMuted(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		host := a.Visit(a.Player("ada"), 80, 24, "relay")
		host.Press("down", "down", "enter", "enter")
		pest := a.Visit(a.Player("bob"), 80, 24, "join", host.Shows(`join (\w{8})`)[1])
		host.Press("m", "enter")
		err := errors.Join(a.Player("bob").Account.SetName("rob"), a.Player("ada").Account.SetName("eve"))
		if err != nil {
			t.Fatal(err)
		}
		pest.Press("/", "me again", "enter")
		if strings.Contains(host.String(), "me again") {
			t.Errorf("a muted player is heard:\n%s", host)
		}
		host.Shows(`Relay: eve(?s:.*)rob`)
	})
}
