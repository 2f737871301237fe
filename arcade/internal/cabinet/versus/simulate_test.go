package versus

import (
	"io"
	"slices"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
)

var quiet = cabinet.Simulation{Progress: io.Discard}

func TestARowAddsUpItsMatches(t *testing.T) {
	l := lineUp{options()[0], []player{ofStrength(engine.Hard), ofStrength(engine.Easy)}}
	got := l.row([]ending{
		{winner: 0, knockout: true, length: 30_000, moves: 20}, {winner: 0, length: 120_000, moves: 100},
		{winner: 1, knockout: true, length: 90_000, moves: 60}, {winner: -1, length: 120_000, moves: 60},
	}, 3)
	want := []string{"Standard", "hard v easy", "50%", "25%", "-", "25%", "50%", "90 s", "20"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The matches are seeded, so the figures change only if the rules or the bots do.
func TestSimulationPrintsTheSameFiguresEverywhere(t *testing.T) {
	var out strings.Builder
	run := cabinet.Simulation{Games: 20, Out: &out, Progress: io.Discard}
	medium := ofStrength(engine.Medium)
	lineUps := []lineUp{{options()[1], []player{ofStrength(engine.Hard), medium}}, alike(options()[0], 3, medium)}
	if err := tabulate(run, lineUps, "1", "2", "3"); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"Sprint hard v medium 90% 10% - 0% 80% 36 s 25",
		"Standard 3 medium 45% 20% 35% 0% 35% 115 s 20",
	} {
		if !strings.Contains(strings.Join(strings.Fields(out.String()), " "), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}

func TestSimulationCoversEverySetUpAndRung(t *testing.T) {
	var out strings.Builder
	if err := simulate(cabinet.Simulation{Games: 1, Out: &out, Progress: io.Discard}); err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(out.String()), " ")
	wants := []string{"Standard 4 medium", script.name + " 100% 100% 100% 100% 0%"}
	for _, setUp := range SetUps {
		wants = append(wants, setUp.Name.String()+" medium v easy", setUp.Name.String()+" hard v medium")
	}
	for _, r := range rungs {
		wants = append(wants, r.name)
	}
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}

func wantWins(t *testing.T, first, second player, games, least, most int) {
	t.Helper()
	if wins, err := countWins(quiet, games, first, second); err != nil || wins < least || wins > most {
		t.Errorf("%s beat %s in %d of %d, want %d to %d (%v)", first.name, second.name, wins, games, least, most, err)
	}
}

func TestMashingKeysLosesToTheEasyBot(t *testing.T) {
	for _, masher := range mashers {
		wantWins(t, masher, ofStrength(engine.Easy), 40, 0, 4)
	}
}
