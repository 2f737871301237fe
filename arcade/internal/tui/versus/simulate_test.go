package versus

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"gemfall/arcade/internal/sim"
)

func TestSimulationCoversEveryOptionAndSeat(t *testing.T) {
	var out strings.Builder
	if err := simulate(sim.Run{Games: 2, Out: &out, Progress: io.Discard}); err != nil {
		t.Fatal(err)
	}
	rows := []string{`Standard +3 medium( +\d+%){3} +-( +\d+%){2}`, `Standard +4 medium( +\d+%){6}`}
	for _, option := range options() {
		rows = append(rows, option.Name+` +medium v easy( +\d+%){4}`, option.Name+` +hard v medium( +\d+%){4}`)
	}
	for _, row := range rows {
		if !regexp.MustCompile(row + ` +\d+ s +\d+\n`).MatchString(out.String()) {
			t.Errorf("no row like %q in\n%s", row, &out)
		}
	}
}
