package campaign

import (
	"slices"
	"testing"

	"gemfall/engine/match3"
)

// crossroads offers a line of four reds at the top, and a line of three blues by the crate.
const crossroads = `
	r r b r y o
	g b r p o g
	p g o y g p
	y o g p y o
	o p b o p y
	b b y 1 o g`

func TestWeighGoesByWhatIsAtStake(t *testing.T) {
	grid, err := match3.ParseGrid(crossroads)
	if err != nil {
		t.Fatal(err)
	}
	four := match3.Move{From: match3.Pos{Row: 1, Col: 2}, To: match3.Pos{Row: 0, Col: 2}}
	three := match3.Move{From: match3.Pos{Row: 4, Col: 2}, To: match3.Pos{Row: 5, Col: 2}}
	moves := []match3.Move{four, three}
	for name, c := range map[string]struct {
		mode Mode
		goal Progress
		want match3.Move
	}{
		"points":           {LevelMode, Progress{Kind: ScoreGoal, Need: 50_000}, four},
		"the last crate":   {LevelMode, Progress{Kind: CratesGoal, Need: 1}, three},
		"the last blues":   {LevelMode, Progress{Kind: GemsGoal, Colour: match3.Blue, Need: 3}, three},
		"the last reds":    {LevelMode, Progress{Kind: GemsGoal, Colour: match3.Red, Need: 4}, four},
		"a bounty is paid": {DailyMode, Progress{Kind: CratesGoal, Need: 1}, three},
	} {
		view := View{Mode: c.mode, Grid: grid, Colours: 6, MovesLeft: 10, Multiplier: 1, Goals: []Progress{c.goal}}
		if c.mode == DailyMode {
			view.Bounty = 5000
		}
		worths, _ := view.Weigh(moves, 3000)
		if got := moves[slices.Index(worths, slices.Max(worths))]; got != c.want {
			t.Errorf("%s: chose %s, by %v", name, got, worths)
		}
	}
}
