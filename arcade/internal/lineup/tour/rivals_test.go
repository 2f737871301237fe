package tour

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
)

// blitz swaps blindly until the game is over.
func blitz(v *screentest.Visit) {
	dice := rand.New(rand.NewPCG(1, 2))
	v.Wait(4 * time.Second)
	for end := time.Now().Add(time.Minute); time.Now().Before(end); {
		v.Wait(400 * time.Millisecond)
		if strings.Contains(v.String(), "You win") {
			break
		}
		v.Press([]string{"up", "down", "left", "right"}[dice.IntN(4)], []string{"w", "s", "a", "d"}[dice.IntN(4)])
	}
	v.Wait(5 * time.Second)
}

func TestANewcomerRacesFromOneLineAndRacesBack(t *testing.T) {
	screentest.Run(t, cabinets(t), func(t *testing.T, a *screentest.Arcade) {
		eve := a.Visit(a.Player("eve"), 80, 24, "blitz")
		eve.Press("enter")
		blitz(eve)
		if strings.Contains(eve.String(), "x challenge") || strings.Contains(eve.String(), "e review") {
			t.Errorf("a first game offers too much:\n%s", eve)
		}
		follow(eve, "enter blitz! x")
		code := eve.Shows(`race\s+(\w{6})`)[1]
		eve.Drop()

		ada := a.Visit(a.Key("SHA256:new"), 80, 24, "race", code)
		ada.Press("enter")
		ada.Wait(time.Hour)
		ada.Shows("first run counts")
		ada.Press("enter")
		ada.Shows(`Race: Blitz(?s:.*)eve`)
		blitz(ada)
		ada.Shows(`The ghost scored [1-9](?s:.*)Race back`)
		if _, ranked := ada.Player.Progress().Best("blitz"); ranked {
			t.Error("a race touched Blitz's own board")
		}
		ada.Press("n")
		ada.Shows("eve has your challenge")

		eve = a.Visit(a.Player("eve"), 80, 24)
		eve.Shows(`Waiting for you: 2(?s:.*)ada challenges you`)
		eve.Press("d", "enter", "enter")
		eve.Shows(`Race: Blitz(?s:.*)ada`)
	})
}

func TestAReviewLeadsBackIntoTheGame(t *testing.T) {
	screentest.Run(t, cabinets(t), func(_ *testing.T, a *screentest.Arcade) {
		for game, keys := range map[string][]string{"blitz": {"enter"}, "versus": {"down", "enter"}} {
			v := a.Visit(a.Key(""), 80, 24, game)
			v.Press(keys...)
			follow(v, "blitz! r blitz! e")
			v.Shows("Review")
			v.Press("enter")
			v.Shows("Unranked: ")
			v.Press("esc", "q", "y")
			v.Shows("Review")
		}
	})
}

func TestAReplaySeeksByKeyAndMouse(t *testing.T) {
	screentest.Run(t, cabinets(t), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "blitz")
		v.Press("enter")
		blitz(v)
		v.Press("v", "space", "5")
		at := v.Shows(`(\d+)/(\d+)\n`)
		moves, _ := strconv.Atoi(at[2])
		v.Shows(fmt.Sprintf(` %d/%d\n`, moves/2, moves))
		v.Wait(time.Second)
		half := v.String()
		v.Press("right", "right", "left", "left")
		v.Wait(time.Second)
		if v.String() != half {
			t.Errorf("two steps on and back led from\n%s\nto\n%s", half, v)
		}
		v.Click(len("   Replay: ada, Blitz  "), 0)
		v.Shows(` 0/`)
	})
}

func TestTheLadderAndTheLooksStartLocked(t *testing.T) {
	screentest.Run(t, cabinets(t), func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "duel")
		v.Press("end", "up", "enter")
		v.GoldenSizes("ladder")
		v.Press("up", "enter")
		v.Shows("is locked; beat")
		v.Press("esc", "esc", "a")
		v.GoldenSizes("badges")
		v.Press("a", "down", "enter")
		v.Shows("That takes 2 badges, and you have 0")
	})
}

func TestEveryCabinetHasThingsToEarn(t *testing.T) {
	ids := map[string]bool{}
	for _, c := range cabinets(t) {
		if c.Format != nil { // players' own levels earn nothing
			continue
		}
		if len(c.Badges) == 0 || len(c.Tasks) == 0 ||
			c.Rated() && (len(c.Match.Ladder) < 8 || len(c.Faces) != len(c.Match.Ladder)) {
			t.Errorf("%s lacks badges, tasks or a ladder with faces", c.Name)
		}
		for _, feat := range slices.Concat(c.Badges, c.Tasks) {
			if ids[feat.ID] || feat.Need < 1 || term.Width(feat.Name.String()) > 18 {
				t.Errorf("%s is there twice, needs nothing or has too long a name", feat.ID)
			}
			ids[feat.ID] = true
		}
		for _, badge := range c.Badges {
			if ids[badge.Name.String()] {
				t.Errorf("two badges are called %s", badge.Name)
			}
			ids[badge.Name.String()] = true
		}
	}
}

func TestAnInvitationInterruptsNoGame(t *testing.T) {
	screentest.Run(t, cabinets(t), func(t *testing.T, a *screentest.Arcade) {
		bob, ada := a.Visit(a.Player("bob"), 80, 24, "campaign", "1"), a.Visit(a.Player("ada"), 80, 24)
		ada.Wait(3 * time.Second)
		before := bob.String()
		ada.Press("f", "end", "x", "enter")
		ada.Shows("bob is invited")
		if bob.String() != before {
			t.Errorf("the game was interrupted:\n%s", bob)
		}
		bob.Press("esc", "esc", "q", "esc")
		bob.Shows("ada invites you to a Duel match")
		bob.Press("f", "enter")
		ada.Shows(`bob`)
		bob.Shows("I am ready")
	})
}

func TestEscAfterALadderMatchReturnsToTheLadder(t *testing.T) {
	screentest.Run(t, cabinets(t), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "versus")
		follow(v, "end up enter")
		ladder := v.Showing()
		follow(v, "enter 5m 1s esc")
		if v.Showing() != ladder || !strings.Contains(ladder, "ladder") {
			t.Errorf("got %s, want %s", v.Showing(), ladder)
		}
	})
}

func TestAWonContestLevelOffersItselfAgain(t *testing.T) {
	screentest.Run(t, cabinets(t), func(t *testing.T, a *screentest.Arcade) {
		cup := contests.Schedule{
			Name:   "cup",
			Game:   "campaign",
			Level:  "1",
			Starts: time.Now(),
			Ends:   time.Now().Add(time.Hour),
		}
		if err := a.Operator().CreateContest(cup); err != nil {
			t.Fatal(err)
		}
		v := a.Visit(a.Player("ada"), 80, 24, "contest", "cup")
		follow(v, "enter enter blitz!")
		v.Shows(`You win(?s:.*)▸ Play again`)
	})
}
