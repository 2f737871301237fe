package home_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
)

func TestAReaderHearsTheNameBeforeTheChoices(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Key("SHA256:new"))
		r.Says(`It is now: \w+\n1\. `)
		r.Type("Grace")
		r.Says(`^Your name is Grace\.`)
	})
}

func TestAReaderChoosesByName(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Player("ada"))
		r.Type("99")
		r.Says(`^There is no choice 99\.`)
		r.Type("SETTINGS")
		r.Says(`Screen reader on every visit: off(?s:.*)Delete the account\n\d+\. Back`)
		r.Type("region")
		r.Says(`1\. No region: yours\n2\. Back`)
		r.Type("icel")
		r.Says(`Region: Iceland`)
		if said := r.Type("quit"); said != "" {
			t.Errorf("quit is answered with %q", said)
		}
	})
}

func TestAReaderHearsLeadersTenAtATime(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		for i := range 11 {
			v := a.Visit(a.Player(fmt.Sprint("rival", i)), 40, 20, "sprint", "1")
			finish(v, 3)
		}
		r := a.Reader(a.Player("ada"))
		r.Wait(5 * time.Minute)
		r.Type("leaders")
		r.Says(`You are not on this board yet\n1\. 1st, rival\d+, .*Score \d(?s:.*)\n10\. 10th.*\nThe list goes on`)
		r.Type("more")
		r.Choose("11th")
		r.Type("profile")
		r.Says(`Recent games\n\d+\. .*: won, Score [\d,]+, 5 minutes ago`)
		if strings.Contains(r.Answer, ":,") {
			t.Errorf("a gap is spoken in:\n%s", r.Answer)
		}
	})
}

func TestAReaderHearsWhatEarnsABadge(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Player("ada"))
		r.Type("badges")
		r.Type("all")
		r.Says(`(?m)^\d+\. [^:]+: .+\. 0 of \d+$`)
	})
}
