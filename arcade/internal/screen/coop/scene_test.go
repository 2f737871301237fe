package coop_test

import (
	"testing"
	"time"

	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/screen/coop"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

func run(t *testing.T, test func(*testing.T, *screentest.Arcade)) {
	const levels = "testdata/levels.xml"
	solo, err := campaign.Cabinets(levels)
	if err != nil {
		t.Fatal(err)
	}
	together, err := coop.Cabinet(levels, solo[0])
	if err != nil {
		t.Fatal(err)
	}
	screentest.Run(t, []*tui.Cabinet{solo[0], together}, test)
}

// pair has two players begin the first level, in a room that others may watch.
func pair(a *screentest.Arcade) (ada, bob *screentest.Visit) {
	ada = a.Visit(a.Player("ada"), 80, 24, "friends")
	ada.Press("r", "enter")
	bob = a.Visit(a.Player("bob"), 80, 24, "join", ada.Shows(`join (\w{8})`)[1])
	ada.Press("r")
	bob.Press("r")
	ada.Wait(4 * time.Second)
	return ada, bob
}

// toStripe are the keys that lead from the middle of the first board to the swap that makes a stripe.
var toStripe = []string{"down", "down", "left", "s"}

func TestFriendsPointMakeAGiftAndWin(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		ada, bob := pair(a)
		watcher := a.Visit(a.Key(""), 80, 24, "watch", "bob")
		bob.Press(toStripe...)
		bob.Shows("ada's turn(?s:.*)You are pointing at a move for ada")
		watcher.Shows("bob points at a move")
		ada.GoldenSizes("pointed")
		ada.Press("g")
		ada.Wait(3 * time.Second)
		bob.GoldenSizes("gift")
		bob.Press("down", "space", "space")
		ada.Shows("Gift! Bigger blast!")
		ada.Wait(20 * time.Second)
		bob.Golden("won")
		watcher.Shows("The end(?s:.*)Score")
		bob.Press("enter")
		ada.Shows("bob is ready to play on")
		ada.Press("enter")
		ada.Shows("Co-op level 2")
		bob.Press("esc", "q", "esc", "p")
		bob.Shows(`★ 3 ada \+ bob`)
	})
}

func TestTheTeamIsToldOfAMissedTurnAndOfALeaver(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		ada, bob := pair(a)
		ada.Wait(50 * time.Second)
		ada.Shows(`YOUR TURN +0:\d\d`)
		ada.Wait(10 * time.Second)
		bob.Shows("YOUR TURN(?s:.*)ada ran out of time")
		ada.Press("esc")
		ada.Shows("A bot takes")
		ada.Press("q")
		bob.Shows(`ada \[bot\](?s:.*)ada has left`)
	})
}

func TestEachPlayerReadsTheirOwnLanguage(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		ada := a.Visit(a.Player("ada"), 80, 24, "coop")
		ada.Press("enter")
		a.Look.Language, _ = words.Tagged("zh-Hans")
		bob := a.Visit(a.Player("bob"), 80, 24, "join", ada.Shows(`join (\w{8})`)[1])
		ada.Press("r")
		ada.Shows("host ready")
		bob.Shows("房主 已准备(?s:.*)大家都在等你")
		bob.Press("r")
		ada.Wait(4 * time.Second)
		ada.Shows("Co-op level 1(?s:.*)YOUR TURN")
		bob.Shows("合作第 1 关(?s:.*)轮到 ada")
		ada.Wait(time.Minute)
		ada.Shows("ada ran out of time")
		bob.Shows("ada 超时了")
	})
}

func TestARoomNeedsNoLetterKeys(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "coop")
		v.Press("enter", "up", "enter", "你好", "enter")
		v.Shows("ada: 你好")
	})
}

func TestTheMenuOffersOnlyTheLevelsReached(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "coop", "2")
		v.Shows("not reached level 2")
		v.Press("down", "down", "right")
		v.GoldenSizes("menu")
		v.Press("enter")
		v.Shows("Reached: 1 of 2")
	})
}

func TestFriendsAndTodayLeadToIt(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		for page, keys := range map[string][]string{"friends": {"c"}, "today": {"end", "enter"}} {
			v := a.Visit(a.Key(""), 80, 24, page)
			v.Press(keys...)
			v.Shows("Play with friends")
		}
	})
}
