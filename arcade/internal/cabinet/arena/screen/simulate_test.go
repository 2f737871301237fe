package screen

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/arena"
)

func TestSimulationCoversEveryMap(t *testing.T) {
	var out strings.Builder
	if err := simulate(cabinet.Simulation{Games: 2, Out: &out, Progress: io.Discard}); err != nil {
		t.Fatal(err)
	}
	for _, m := range arena.Maps() {
		for _, row := range []string{` +medium v easy( +\d+%){4}`, ` +hard v medium( +\d+%){4}`, `( +\d+%){6}`} {
			if !regexp.MustCompile(m.Name + row + ` +\d+ s\n`).MatchString(out.String()) {
				t.Errorf("no row like %q in\n%s", m.Name+row, &out)
			}
		}
	}
}
