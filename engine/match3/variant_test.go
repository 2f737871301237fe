package match3_test

import (
	"slices"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

func drawVariant(t *testing.T, text string, variant match3.Variant) *match3.Board {
	t.Helper()
	options := match3.Options{Version: 2, Colours: 7, Variant: &variant}
	board, err := match3.Restore(draw(t, text, false).Grid(), options, engine.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

const lineAndStripe = `
	. . .  . .
	r r .  . .
	. . r  . .
	. . .  . .
	. . g- . .`

func TestModsChangeWhatAStepDoes(t *testing.T) {
	shapes := func(c match3.Cause) bool { return c.Fired == match3.Empty }
	stripes := func(c match3.Cause) bool { return c.Fired == match3.RowStripe }
	column := []match3.Strike{{Kind: match3.ColumnBlast}}
	rowsBeside := []match3.Strike{
		{Kind: match3.RowBlast, Offset: match3.Pos{Row: -1}},
		{Kind: match3.RowBlast, Offset: match3.Pos{Row: 1}},
	}
	for _, test := range []struct {
		mod        match3.Mod
		move       string
		gems, made int
	}{
		{match3.Mod{Name: "leaves", When: shapes, Leaves: match3.Bomb}, "swap c3 c2", 3, 1},
		{match3.Mod{Name: "line strikes", When: shapes, Strikes: column}, "swap c3 c2", 7, 0},
		{match3.Mod{Name: "line sends", When: shapes, Flights: 1}, "swap c3 c2", 4, 0},
		{match3.Mod{Name: "stripe strikes", When: stripes, Strikes: column}, "fire c5", 9, 0},
		{match3.Mod{Name: "off the board", When: stripes, Strikes: rowsBeside}, "fire c5", 10, 0},
	} {
		board := drawVariant(t, lineAndStripe, match3.Variant{Mods: []match3.Mod{test.mod}})
		_, log := play(t, board, test.move)
		step := first[match3.Cleared](t, log)
		if len(step.Gems) != test.gems || len(step.Made) != test.made || !slices.Contains(step.Mods, test.mod.Name) {
			t.Errorf("%s cleared %d, made %d and named %q", test.mod.Name, len(step.Gems), len(step.Made), step.Mods)
		}
	}
}

func TestASpecialGoesOffAgainOnlyOnce(t *testing.T) {
	again := match3.Mod{Name: "again", When: func(c match3.Cause) bool { return c.Fired.Fires() }, Again: true}
	_, log := play(t, drawVariant(t, lineAndStripe, match3.Variant{Mods: []match3.Mod{again}}), "fire c5")
	var steps []int
	for _, event := range log {
		if step, ok := event.(match3.Cleared); ok && len(step.Blasts) > 0 {
			steps = append(steps, step.Step)
		}
	}
	if !slices.Equal(steps, []int{1, 2}) {
		t.Errorf("there were blasts in steps %v, want 1 and 2", steps)
	}
}

func TestGemsFallUpward(t *testing.T) {
	fell, after := playUntil[match3.Fell](t, drawVariant(t, lineAndStripe, match3.Variant{Upward: true}), "swap c3 c2")
	if got := after.At(match3.Pos{Row: 3, Col: 2}).Kind; got != match3.RowStripe {
		t.Errorf("the stripe did not rise:\n%s", after)
	}
	for _, fall := range fell.Falls {
		if len(fall.Path) != 2 || fall.Path[1].Row != fall.Path[0].Row-1 {
			t.Errorf("a gem went %v, want one row up", fall.Path)
		}
	}
}

func TestImpossibleVariantsAreRefused(t *testing.T) {
	always := func(match3.Cause) bool { return true }
	walled := parse(t, "....\n....\n.#..\n....")
	for _, variant := range []match3.Variant{
		{Upward: true},
		{Mods: []match3.Mod{{Name: "no cause"}}},
		{Mods: []match3.Mod{{When: always, Leaves: match3.Crate}}},
	} {
		if _, err := match3.Deal(walled, match3.Options{Colours: 5, Variant: &variant}, engine.SeedOf(1)); err == nil {
			t.Errorf("%+v was accepted", variant)
		}
	}
}
