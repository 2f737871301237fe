package screen

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
)

func TestSimulateReportsEveryLevelAndMode(t *testing.T) {
	var out strings.Builder
	if err := builtIn(t)[0].Simulate(cabinet.Simulation{Games: 1, Out: &out, Progress: io.Discard}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`Seconds a move: random 3.0 casual 2.5 look-ahead 1.5`,
		`(?m)^1 +First Sparkle +score +90 s +100% +100% +100% `,
		`(?m)^60 +The Summit +mixed +\d+ moves( +\d+%){4}$`,
		`(?m)^Blitz( +\d+){3}$`,
	} {
		if !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("no %s in\n%s", want, &out)
		}
	}
}
