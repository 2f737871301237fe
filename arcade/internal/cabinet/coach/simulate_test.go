package coach

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/versus"
)

func TestAccuracyOrdersTheBotsAndTheBestMovesWin(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	levels = slices.DeleteFunc(levels, func(level campaign.Level) bool { return !level.Hard })
	var out strings.Builder
	if err := Simulate(cabinet.Simulation{Games: 3, Out: &out, Progress: io.Discard}, levels[:3]); err != nil {
		t.Fatal(err)
	}
	var accuracy, won [len(pupils)]int
	for i, row := range strings.Split(out.String(), "\n")[1 : 1+len(pupils)] {
		var above string
		_, err := fmt.Sscanf(strings.TrimPrefix(row, pupils[i]), "%d %s %d%%", &accuracy[i], &above, &won[i])
		if err != nil {
			t.Fatalf("%q: %v", row, err)
		}
	}
	if accuracy[0]+10 > accuracy[1] || accuracy[1]+10 > accuracy[2] || accuracy[3] < 95 || won[3] <= won[1] {
		t.Errorf("got\n%s", &out)
	}
}

func TestAccuracyOrdersVersusBotsWhateverTheirPace(t *testing.T) {
	match, err := versus.Rules.Start(engine.SeedOf(1), 3, versus.Config{Seconds: 60, Colours: 6})
	if err != nil {
		t.Fatal(err)
	}
	taste, rng := versus.Taste{Attack: 200, Dig: 100}, engine.NewRand(engine.SeedOf(2))
	match.PlayOut([]engine.Bot{
		versus.Style{Pace: 1000, Notices: 1}.NewBot(rng),
		versus.Style{Pace: 2000, Notices: 8, Taste: taste}.NewBot(rng),
		versus.Style{Pace: 3000, Notices: 99, Foresight: 2, Taste: taste}.NewBot(rng),
	}, engine.Never)
	var got [3]int
	for seat := range got {
		got[seat] = review(t, Versus, match.Record(), engine.Seat(seat)).Accuracy
	}
	if got[0]+10 > got[1] || got[1]+10 > got[2] {
		t.Errorf("accuracies %v", got)
	}
}
