package versus

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/tui/tuitest"
)

const (
	widestName = "李李李李李李李李"
	countdown  = 3 * time.Second
)

// await lets time pass in small steps until the screen matches, and returns the groups.
func await(v *tuitest.Visit, pattern string) []string {
	const step = 100 * time.Millisecond
	re := regexp.MustCompile(pattern)
	for waited := time.Duration(0); waited < 2*time.Minute && !re.MatchString(v.String()); waited += step {
		v.Wait(step)
	}
	return v.Shows(pattern)
}

// meet starts a match between ada and a friend, with some bots.
func meet(a *tuitest.Arcade, bots int) (ada, friend *tuitest.Visit) {
	ada = a.Visit(a.Player("ada"), 80, 24, "versus")
	ada.Press("down", "down", "enter", "enter")
	friend = a.Visit(a.Player(widestName), 80, 24, "join", ada.Shows(`join (\w{8})`)[1])
	for range bots {
		ada.Press("b")
	}
	friend.Press("r")
	ada.Press("r")
	ada.Wait(countdown)
	return ada, friend
}

func TestAnIdlePlayerIsBuriedAndTheReplayAgrees(t *testing.T) {
	tuitest.Run(t, Cabinets(), func(_ *testing.T, a *tuitest.Arcade) {
		ada := a.Visit(a.Player("ada"), 80, 24, "versus")
		ada.Press("down", "right", "right", "enter")
		stones := await(ada, `▼(\d+) in 3 s`)[1]
		ada.Shows(" ■" + stones + " ")
		ada.Wait(time.Second)
		ada.GoldenSizes("incoming")
		await(ada, `in 1 s`)
		await(ada, `Stones █+.* `+stones+`/26`)
		await(ada, `Buried, 2nd`)
		ada.GoldenSizes("buried")
		score := await(ada, `(?s)Knockout.*1st +Onyx \[bot\] +([\d,]+)`)[1]
		ada.Press("v", "up", "up", "up")
		await(ada, `(?s)Replay: .*Knockout.*1st +Onyx \[bot\] +`+score)
	})
}

// sweep tries swaps to the right all over the board until the screen matches.
func sweep(v *tuitest.Visit, pattern string) []string {
	re := regexp.MustCompile(pattern)
	for i := 0; i < 400 && !re.MatchString(v.String()); i++ {
		v.Press(strings.Repeat("h", 7) + strings.Repeat("k", 7) + strings.Repeat("l", i%7) + strings.Repeat("j", i/7%8) + "d")
		v.Wait(200 * time.Millisecond)
	}
	return v.Shows(pattern)
}

func TestFriendsAttackAndOneLeaves(t *testing.T) {
	tuitest.Run(t, Cabinets(), func(_ *testing.T, a *tuitest.Arcade) {
		ada, friend := meet(a, 0)
		ada.GoldenSizes("start")
		stones := sweep(ada, `▼(\d+) `)[1]
		friend.Shows(`▼` + stones + ` in 3 s`)

		friend.Press("space")
		friend.Shows("esc put back")
		friend.Press("esc")
		friend.Shows("space select")
		friend.Press("esc", "q")
		await(ada, `(?s)Forfeit.*1st +ada`)
	})
}

func TestAttackingCancelsTheQueue(t *testing.T) {
	tuitest.Run(t, Cabinets(), func(_ *testing.T, a *tuitest.Arcade) {
		ada := a.Visit(a.Player("ada"), 80, 24, "versus")
		ada.Press("down", "right", "right", "enter")
		sweep(ada, `Blocked \d+`)
	})
}

func TestHintFrenzyAndDraw(t *testing.T) {
	tuitest.Run(t, Cabinets(), func(t *testing.T, a *tuitest.Arcade) {
		ada, friend := meet(a, 0)
		ada.Press("t", "t")
		ada.Shows(`(?s)Next hint in 10 s.*[▶▼]`)
		if strings.ContainsAny(friend.String(), "▶▼") {
			t.Errorf("the opponent sees the hint:\n%s", friend)
		}
		ada.Wait(85 * time.Second)
		ada.Shows("Frenzy in 5")
		ada.Wait(5 * time.Second)
		ada.Shows("FRENZY ×2")
		ada.Wait(30 * time.Second)
		friend.Shows(`(?s)Draw.*Time is up`)
	})
}

func TestFourPlayersAndAWatcher(t *testing.T) {
	tuitest.Run(t, Cabinets(), func(_ *testing.T, a *tuitest.Arcade) {
		ada, friend := meet(a, 2)
		watcher := a.Visit(a.Player("cy"), 80, 24, "watch", "ada")
		ada.Shows("▶李")
		ada.Wait(20 * time.Second)
		friend.Press("esc", "q")
		ada.Shows("Left, 4th")
		ada.Shows("▶Quartz")
		ada.GoldenSizes("four")
		watcher.GoldenSizes("watching")
	})
}

func TestMonkey(t *testing.T) {
	tuitest.Run(t, Cabinets(), func(_ *testing.T, a *tuitest.Arcade) {
		ada, _ := meet(a, 2)
		ada.Monkey(1, 300)
	})
}
