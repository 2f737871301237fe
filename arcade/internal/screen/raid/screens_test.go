package raid

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/screentest"
	rules "gemfall/engine/raid"
)

// run holds a raid on its second day, against the health that three regulars who deal usualDamage would meet.
func run(t *testing.T, usualDamage int, test func(*testing.T, *screentest.Arcade)) {
	cabinets := Cabinets()
	cabinets[0].Raiding.UsualDamage = usualDamage
	screentest.Run(t, cabinets, func(t *testing.T, a *screentest.Arcade) {
		a.RestartAfter(time.Until(cabinet.PeriodEnd(time.Now(), cabinet.Week)))
		time.Sleep(time.Second)
		a.RestartAfter(cabinet.Day)
		test(t, a)
	})
}

// hit plays a try away from any screen.
func hit(t *testing.T, a *screentest.Arcade, name string) {
	viewer := a.Begin(a.Player(name), "")
	for frame, _, err := viewer.Next(); err == nil && !frame.Over; frame, _, err = viewer.Next() {
		move, _ := frame.View.(rules.View).Suggest()
		if err := viewer.Play(move.String()); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Millisecond)
	}
}

func TestThePageFollowsTheFightToItsEnd(t *testing.T) {
	run(t, 80, func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "raid")
		v.GoldenSizes("new")
		for _, name := range []string{"ada", "WWWWWWWWWWWWWWWW", "李李李李李李李李"} {
			hit(t, a, name)
		}
		v.Wait(10 * time.Second)
		v.GoldenSizes("underway")
		sent := v.Written()
		v.Wait(20 * time.Second)
		if v.Written() != sent {
			t.Errorf("a still page sent %d bytes", v.Written()-sent)
		}
		v.Resize(160, 50)
		v.Golden("underway")
		for i := 0; ; i++ {
			if status, _ := v.Player.Raid.Own(); status.Left == 0 {
				break
			}
			hit(t, a, fmt.Sprint("raider", i))
		}
		v.Wait(10 * time.Second)
		v.GoldenSizes("won")
		v.Press("enter")
		v.Shows("Replay")
	})
}

func TestEnterLeadsThroughTheDaysTries(t *testing.T) {
	run(t, rules.UsualDamage, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "raid")
		v.Press("enter")
		v.GoldenSizes("try")
		v.Press("p", "r")
		v.Shows("the try is spent")
		v.Press("y", "p", "r", "y")
		v.Shows("Raid, try 3")
		v.Press("p", "down", "down", "down", "down", "enter")
		v.Shows(`New tries in 2\d h(?s:.*)Resume Raid, try 3`)
		v.Press("enter", "p", "q", "y")
		v.Shows(`▸ Practise`)
		v.Press("esc")
		v.Shows("Friends")
	})
}

func TestAGuestPractisesAndANewcomerIsAskedForAName(t *testing.T) {
	run(t, rules.UsualDamage, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Key(""), 80, 24, "raid")
		v.Shows("Guests can only practise")
		v.Press("enter")
		v.Shows("Raid practice")

		v = a.Visit(a.Key("SHA256:new"), 80, 24, "raid")
		v.Press("\x15", "e", "v", "e", "enter")
		v.Shows("3 tries left today")
	})
}

func TestFriendsAndTodayLeadToTheRaid(t *testing.T) {
	run(t, rules.UsualDamage, func(_ *testing.T, a *screentest.Arcade) {
		for screen, keys := range map[string][]string{"friends": {"w"}, "today": {"end", "enter"}} {
			v := a.Visit(a.Player("ada"), 80, 24, screen)
			v.Shows("100% left, 3 tries")
			v.Press(keys...)
			v.Shows("Attack!")
		}
	})
}

func TestAReaderFightsATryByLinesAlone(t *testing.T) {
	run(t, rules.UsualDamage, func(t *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Player("ada"), "raid")
		r.Says(`has [\d,]+ of [\d,]+ health(?s:.*)3 tries left today(?s:.*)Hurt it with`)
		r.Choose("Attack")
		for range 30 {
			r.Type("hint")
			if r.Type(r.Says(`Try (.*)\.`)[1]); strings.Contains(r.Answer, "Back to the raid") {
				break
			}
			if strings.Contains(r.Answer, "points") {
				t.Errorf("points count for nothing, and yet: %s", r.Answer)
			}
		}
		r.Says("The boss has")
		r.Type("back")
		r.Says(`2 tries left today(?s:.*)Who helped: ada`)
	})
}
