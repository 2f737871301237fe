package battle

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
)

func wantReport(t *testing.T, simulate func(cabinet.Simulation) error, games int, patterns ...string) {
	t.Helper()
	var out strings.Builder
	if err := simulate(cabinet.Simulation{Games: games, Out: &out, Progress: io.Discard}); err != nil {
		t.Fatal(err)
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(out.String()) {
			t.Errorf("no %q in\n%s", pattern, &out)
		}
	}
}

func TestAShopperFinishesTheQuestAndAMiserStalls(t *testing.T) {
	wantReport(t, simulateQuest, 1, `40 +The Prism King`, `shops +1 +100% +40\.0 +[12]\.\d`, `never buys +1 +0%`)
}

func TestTheDuelSimulationGivesEveryElementEqualPlay(t *testing.T) {
	wantReport(t, simulateDuel, 2, `water +12 `, `fire +12 `, `wind +12 `, `earth +12 `,
		`first mover +48 +[3-6]\d%`, `Regent +(50|100)%`)
}
