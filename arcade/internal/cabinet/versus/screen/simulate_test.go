package screen

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/match3"
)

func TestSimulationCoversEveryOptionAndSeat(t *testing.T) {
	var out strings.Builder
	if err := simulate(cabinet.Simulation{Games: 2, Out: &out, Progress: io.Discard}); err != nil {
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

func TestMashingKeysLosesToTheEasyBot(t *testing.T) {
	for _, pace := range []engine.Millis{match3.Pace, engine.Second / 2, engine.Second} {
		if wins, err := masherWins(cabinet.Simulation{Games: 40, Progress: io.Discard}, pace, engine.Easy); err != nil || wins > 4 {
			t.Errorf("a swap every %d ms won %d of 40 matches (%v)", pace, wins, err)
		}
	}
}
