package match3_test

import (
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// drawLatest is [draw] under the newest rules, with seekers that want the kinds.
func drawLatest(t *testing.T, text string, wanted ...match3.Kind) *match3.Board {
	t.Helper()
	grid := parse(t, text)
	for row, cells := range grid {
		for col, cell := range cells {
			if cell.Kind == match3.Empty {
				cells[col].Kind, cells[col].Colour = match3.Gem, match3.Blue+match3.Colour((2*row+col)%5)
			}
		}
	}
	options := match3.Options{Version: match3.Version, Colours: 7, Seekers: true}
	for _, kind := range wanted {
		options.Wanted.Kinds[kind] = true
	}
	board, err := match3.Restore(grid, options, engine.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// Each case shows the board before a move and after its first step, with x for a gap.
func TestNewPiecesBreakAsDescribed(t *testing.T) {
	for _, c := range []struct{ name, move, drawing string }{
		{"a square makes a seeker", "swap c2 b2", `
			r r . .  >  x x  . .
			r . r .  >  x r? . .
			. . . .  >  . .  . .
			. . . .  >  . .  . .`},
		{"a seeker flies to what is wanted", "fire b2", `
			. .  . .  >  . x . .
			. r? . 1  >  x x x 1
			. .  . .  >  . x . .
			. .  . A  >  . . . x`},
		{"a seeker carries a stripe to where it does most", "swap a1 b1", `
			r? g- . .  >  x x x .
			.  .  . A  >  . x . A
			A  .  A .  >  x x x x
			.  .  . A  >  . . . A`},
		{"a seeker takes a short fuse first", "fire a1", `
			r? . . g!3  >  x x . x
			.  . . g!4  >  x . . g!4
			.  . . .    >  . . . .
			.  . . A    >  . . . A`},
		{"a line breaks its own colour's crate, and no armour", "swap d2 c2", `
			r= g= A .  >  x g= A .
			r  r  . r  >  x x  x .
			.  .  . .  >  . .  . .
			.  .  . .  >  . .  . .`},
		{"a blast breaks armour, and no colour crate or gate", "fire a1", `
			r- r= A2 G  >  x r= A G
			.  .  .  .  >  . .  . .
			.  .  .  .  >  . .  . .
			.  .  .  .  >  . .  . .`},
		{"a key takes a layer off every gate", "swap d1 c1", `
			rk r . r   >  x x x .
			.  . . .   >  . . . .
			.  . . .   >  . . . .
			G  . . G3  >  x . . G2`},
		{"carpet spreads along a line, but not onto ice", "swap d1 c1", `
			r: r~ . r  >  x: x x: .
			.  .  . .  >  .  . .  .
			.  .  . .  >  .  . .  .
			.  .  . .  >  .  . .  .`},
		{"carpet spreads with a blast that starts on it", "fire a2", `
			.   . . .  >  .  .  . .
			r-: . 2 .  >  x: x: 1 x:
			.   . . .  >  .  .  . .
			.   . . .  >  .  .  . .`},
	} {
		before, after := sideBySide(c.drawing)
		_, cleared := playUntil[match3.Cleared](t, drawLatest(t, before, match3.Armour), c.move)
		if got := sketch(cleared); got != after {
			t.Errorf("%s: got\n%s\nwant\n%s", c.name, got, after)
		}
	}
}

func TestPiecesActAfterAMove(t *testing.T) {
	board := drawLatest(t, `
		r   r  .  r   gx
		Fk  .  .  .   .
		1}  2} 3} g!2 .
		.   .  .  .   _
		.   .  .  .   rx`)
	sum, _ := play(t, board, "swap d1 c1")
	grid := board.Grid()
	if got := grid[2][0].String() + grid[2][1].String() + grid[2][2].String(); got != "3}1}2}" {
		t.Errorf("the conveyor holds %s", got)
	}
	if sum.Escaped != 1 || !grid[0][4].Plain() || grid[2][4].Kind != match3.Butterfly {
		t.Errorf("%d butterflies escaped, leaving\n%s", sum.Escaped, grid)
	}
	if got := slices.Collect(board.Deadlines(match3.Butterfly)); !slices.Equal(got, []int{3}) {
		t.Errorf("the butterfly has %v moves left", got)
	}
	if sum.Burnt != 0 || grid[2][3].String() != "g!1" || grid[0][0].Kind != match3.Key {
		t.Errorf("no fuse of 1 at d3, or no key at a1, on\n%s", grid)
	}
}

func TestPiecesFallThroughAPortal(t *testing.T) {
	board := drawLatest(t, `
		.   . _ .e1
		.   . _ .
		1   . _ .
		2i1 . _ r|`)
	_, after := playUntil[match3.Fell](t, board, "fire d4")
	if got := after[3][3].String() + after[2][3].String(); got != "21" {
		t.Errorf("the crates are not at the foot of the last column:\n%s", after)
	}
	if depth := board.Depth(pos{Row: 3, Col: 3}); depth != 7 {
		t.Errorf("that foot is %d deep", depth)
	}
}

func TestImpossibleLayoutsAreRefused(t *testing.T) {
	for top, want := range map[string]string{
		".i1 . . .":        "the portal at a1 has no other end",
		".i1 .i1 .e1 .":    "the portal at b1 has the number of an earlier one",
		".i . . .":         "portal takes a number from 1 to 9",
		".} . . .":         "the conveyor at a1 leads to no other cell",
		".} .} .{ .":       "two conveyors run into b1",
		"M} .} . .":        `'}' cannot follow "M"`,
		"G2 rk . .":        "too few keys to open the gate at a1",
		"r!0 . . .":        "the fuse at a1 has already burnt down",
		"r!100 . . .":      "fuse takes a number from 1 to 99",
		"A3 . . .":         "armour takes a number from 1 to 2",
		"F . . .":          "a generator is followed by what it gives",
		".~: . . .":        `':' cannot follow ".~"`,
		"rkx . . .":        `'x' cannot follow "rk"`,
		"r r . .\nr r . .": "the gem at a1 is already in a line",

		".e1 . . .\n.i1 . . .": "portals lead in a circle",
	} {
		grid, err := match3.ParseGrid(top + strings.Repeat("\n. . . .", 3))
		if err == nil {
			_, err = match3.Deal(grid, match3.Options{Version: 2, Colours: 5, Seekers: true}, engine.SeedOf(1))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", top, err, want)
		}
	}
}

func TestVersionOneHasNoLaterPiece(t *testing.T) {
	_, err := match3.Deal(parse(t, "A...\n....\n....\n...."), match3.Options{Version: 1, Colours: 5}, engine.SeedOf(1))
	if err == nil || err.Error() != "board rules version 1 has no armour" {
		t.Errorf("got %v", err)
	}
}

func TestEveryKindIsWrittenAndNamedInItsOwnWay(t *testing.T) {
	for _, kind := range match3.Kinds() {
		sample := kind.Sample()
		if read := parse(t, sample.String()); !sample.Has(kind) || read[0][0] != sample {
			t.Errorf("%s is written as %s, which reads as %+v", kind, sample, read[0][0])
		}
		var named match3.Kind
		if err := named.UnmarshalText([]byte(kind.String())); err != nil || named != kind {
			t.Errorf("%s reads as %s: %v", kind, named, err)
		}
	}
}
