package campaign

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
)

func TestSimulateReportsEveryLevelAndMode(t *testing.T) {
	var out strings.Builder
	for _, c := range []*cabinet.Cabinet{builtIn(t).Cabinet(), Daily()} {
		if err := c.Simulate(cabinet.Simulation{Games: 1, Out: &out, Progress: io.Discard}); err != nil {
			t.Fatal(err)
		}
	}
	for _, want := range []string{
		`Seconds a move: random 3.0 casual 2.5 look-ahead 1.5`,
		`(?m)^1 +First Sparkle +score +90 s +100% +100% +100% `,
		`(?m)^60 +The Summit +boss +\d+ moves( +(0%|100%|-)){6} +hard$`,
		`The casual bot wins \d+% of its games on the first 5 levels`,
		`Of its \d+ losses in all, \d+% are near misses`,
		`(?m)^100% \|█.*\n(.*\n){4} +\+-------!-B-`,
		`(?m)^Blitz( +\d{4,}){3}$`,
		`(?m)^Frosty Monday( +\d{4,}){3}.*% +0\n(.*% +0\n){5}Firework Sunday`,
	} {
		if !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("no %s in\n%s", want, &out)
		}
	}
}

func TestOneLevelGivesItsRowOfTheWholeTable(t *testing.T) {
	rows := func(level string) (found []string) {
		var out strings.Builder
		err := builtIn(t)[10:13].simulate(cabinet.Simulation{Games: 5, Level: level, Out: &out, Progress: io.Discard})
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range regexp.MustCompile(`(?m)^1\d .*% +-$`).FindAllString(out.String(), -1) {
			found = append(found, strings.Join(strings.Fields(row), " "))
		}
		return found
	}
	if all, one := rows(""), rows("12"); len(all) != 3 || len(one) != 1 || one[0] != all[1] {
		t.Errorf("got %q of %q", one, all)
	}
}
