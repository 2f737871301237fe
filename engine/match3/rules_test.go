package match3_test

import (
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

func parse(t testing.TB, text string) match3.Grid {
	t.Helper()
	grid, err := match3.ParseGrid(text)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

// draw builds a board whose dots are filler: gems that make no line and no
// move, in colours that the tests keep off their own gems (red and green).
func draw(t testing.TB, text string, prisms bool) *match3.Board {
	t.Helper()
	grid := parse(t, text)
	for row, cells := range grid {
		for col, cell := range cells {
			if cell.Kind == match3.Empty {
				cells[col].Kind, cells[col].Colour = match3.Gem, match3.Blue+match3.Colour((2*row+col)%5)
			}
		}
	}
	board, err := match3.Restore(grid, match3.Options{Colours: 7, Prisms: prisms}, engine.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// sketch writes a grid with filler as dots and gaps as x.
func sketch(grid match3.Grid) string {
	return strings.NewReplacer(".", "x", "b", ".", "y", ".", "p", ".", "o", ".", "w", ".").Replace(grid.String())
}

func play(t testing.TB, board *match3.Board, text string) (match3.Summary, match3.Log) {
	t.Helper()
	move, err := match3.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	var log match3.Log
	shown := board.Grid()
	sum := board.Play(move, &log)
	for _, event := range log {
		event.(match3.Event).Apply(shown)
	}
	if !shown.Equal(board.Grid()) {
		t.Fatalf("the events give\n%s\nnot\n%s", shown, board.Grid())
	}
	return sum, log
}

// playUntil makes a move, and returns its first event of a type with the grid just after that.
func playUntil[E match3.Event](t testing.TB, board *match3.Board, move string) (E, match3.Grid) {
	t.Helper()
	start := board.Grid()
	_, log := play(t, board, move)
	return first[E](t, log), gridAfter[E](t, start, log)
}

// gridAfter returns what a grid has become after the first event of a type.
func gridAfter[E match3.Event](t testing.TB, start match3.Grid, log match3.Log) match3.Grid {
	t.Helper()
	grid := match3.NewGrid(start.Rows(), start.Cols())
	grid.CopyFrom(start)
	for _, event := range log {
		event.(match3.Event).Apply(grid)
		if _, found := event.(E); found {
			return grid
		}
	}
	t.Fatalf("no %T among %d events", *new(E), len(log))
	return nil
}

func first[E any](t testing.TB, log match3.Log) E {
	t.Helper()
	for _, event := range log {
		if e, ok := event.(E); ok {
			return e
		}
	}
	var none E
	t.Fatalf("no %T among %d events", none, len(log))
	return none
}

// sideBySide splits a drawing into the boards left and right of its arrows.
func sideBySide(text string) (before, after string) {
	var left, right []string
	for line := range strings.Lines(strings.TrimSpace(text)) {
		l, r, _ := strings.Cut(line, ">")
		left, right = append(left, l), append(right, strings.Join(strings.Fields(r), " "))
	}
	return strings.Join(left, "\n"), strings.Join(right, "\n")
}

// Each drawing shows a board before the move, and after the move's first step has cleared.
var firstSteps = []struct {
	name, move string
	points     int
	drawing    string
}{
	{"three in a line", "swap c1 c2", 100, `
		. . r .  >  . . . .
		r r . .  >  x x x .
		. . . .  >  . . . .
		. . . .  >  . . . .`},
	{"an up-or-down swap leaves a column stripe where it landed", "swap b1 b2", 200, `
		. r . .  >  . .  . .
		r . r r  >  x r| x x
		. . . .  >  . .  . .
		. . . .  >  . .  . .`},
	{"a sideways swap leaves a row stripe, also for the gem swapped back", "swap a3 b3", 200, `
		r . . .  >  x  . . .
		r . . .  >  x  . . .
		. r . .  >  r- . . .
		r . . .  >  x  . . .`},
	{"an L leaves a bomb", "swap a4 a3", 200, `
		r . . .  >  x  . . .
		r . . .  >  x  . . .
		. r r .  >  r* x x .
		r . . .  >  .  . . .`},
	{"five with a tail leaves only a rainbow", "swap c1 c2", 400, `
		. . r . .  >  . . . . .
		r r . r r  >  x x @ x x
		. . r . .  >  . . x . .
		. . r . .  >  . . x . .`},
	{"a matched stripe fires, and the new one survives it", "swap b1 b2", 250, `
		. r . .  .  >  . .  . . .
		r . r r- .  >  x r| x x x
		. . . .  .  >  . .  . . .
		. . . .  .  >  . .  . . .`},
	{"blasts set off specials and count each gem once", "fire a1", 550, `
		r- . . g|  >  x x x x
		.  . . .   >  . . . x
		.  . . .   >  . . x x
		.  . . r*  >  . . x x
		.  . . .   >  . . x x`},
	{"a rainbow takes the colour it is swapped with", "swap a1 b1", 200, `
		@ g . .  >  x x . .
		. . . g  >  . . . x
		r . . .  >  r . . .
		. g . .  >  . x . .`},
	{"a rainbow fired in place takes the commonest colour", "fire a1", 350, `
		@ r . r  >  x x . x
		r . g .  >  x . g .
		. r . r  >  . x . x
		r . g .  >  x . g .`},
	{"stripe and stripe", "swap b2 c2", 350, `
		. .  .  .  >  . . x .
		. r- g- .  >  x x x x
		. .  .  .  >  . . x .
		. .  .  .  >  . . x .`},
	{"stripe and bomb", "swap b3 c3", 1050, `
		. .  .  . .  >  . x x x .
		. .  .  . .  >  x x x x x
		. r* g| . .  >  x x x x x
		. .  .  . .  >  x x x x x
		. .  .  . .  >  . x x x .`},
	{"bomb and bomb", "swap a2 b2", 800, `
		.  .  . . .  >  x x x x .
		r* g* . . .  >  x x x x .
		.  .  . . .  >  x x x x .
		.  .  . . .  >  x x x x .
		.  .  . . .  >  . . . . .`},
	{"rainbow and bomb", "swap a1 b1", 400, `
		@ r* . . .  >  x x . . .
		. .  . . .  >  x x . . .
		. .  . . .  >  . . . x x
		. .  . . r  >  . . . x x`},
	{"rainbow and stripe", "swap a1 b1", 350, `
		@ r- . .  >  x x x x
		. .  . .  >  . . . x
		. .  . .  >  . . . x
		. .  . r  >  . . . x`},
	{"rainbow and rainbow spare only what is tough", "swap a1 b1", 600, `
		@ @ . $   >  x x x $
		. . . .   >  x x x x
		. # . r+  >  x # x r
		. . . 3   >  x x x 2`},
	{"blockers beside lines lose one layer however many touch them", "swap a4 a3", 200, `
		r 1 . .  >  x  x . .
		r 3 . 1  >  x  2 . 1
		. r r S  >  r* x x x
		r M 1 .  >  .  x x .`},
	{"a blast breaks only the crates that it hits, and passes walls", "fire a2", 100, `
		1  . . . .  >  1 . . . .
		r- # 2 _ .  >  x # 1 _ x
		.  . . . .  >  . . . . .
		.  . . . .  >  . . . . .`},
	{"ice melts, also under a new special", "swap b1 b2", 200, `
		.~ r  .   .  >  .~ .  .  .
		r~ .~ r~~ r  >  x  r| x~ x
		.  .  .   .  >  .  .  .  .
		.  .  .   .  >  .  .  .  .`},
	{"a line frees a chained special without firing it", "swap c1 c2", 100, `
		.    . r .  >  .   . . .
		r|+~ r . .  >  r|~ x x .
		.    . . .  >  .   . . .
		.    . . .  >  .   . . .`},
	{"a relic swapped to the bottom leaves", "swap a3 a4", 100, `
		. . . .  >  . . . .
		. . . .  >  . . . .
		$ r r .  >  x x x .
		r . . .  >  x . . .`},
	{"with prisms, five leaves a prism", "swap c1 c2", 300, `
		. . r . .  >  . . . . .
		r r . r r  >  x x % x x
		. . . . .  >  . . . . .
		. . . . .  >  . . . . .`},
	{"with prisms, an L leaves nothing", "swap a4 a3", 200, `
		r . . .  >  x . . .
		r . . .  >  x . . .
		. r r .  >  x x x .
		r . . .  >  . . . .`},
	{"with prisms, one serves two colours at once", "swap c1 c2", 200, `
		. . % . .  >  . . . . .
		r r . g g  >  x x x x x
		. . . . .  >  . . . . .
		. . . . .  >  . . . . .`},
}

func TestFirstStep(t *testing.T) {
	for _, test := range firstSteps {
		t.Run(test.name, func(t *testing.T) {
			before, want := sideBySide(test.drawing)
			board := draw(t, before, strings.HasPrefix(test.name, "with prisms"))
			step, after := playUntil[match3.Cleared](t, board, test.move)
			if got := sketch(after); got != want || step.Points != test.points {
				t.Errorf("scored %d and left\n%s\nwant %d and\n%s", step.Points, got, test.points, want)
			}
		})
	}
}

func TestCascadeScoresByStepAndStripesAlongItsLine(t *testing.T) {
	board := draw(t, `
		. . . . .
		. . . . .
		. . g g .
		g g r r .
		. . . . r`, false)
	board.SetMultiplier(3)
	_, log := play(t, board, "swap e5 e4")
	step := first[match3.Cleared](t, log[2:])
	want := match3.Placed{
		Pos:  match3.Pos{Row: 3, Col: 2},
		Cell: match3.Cell{Kind: match3.RowStripe, Colour: match3.Green},
	}
	if step.Step != 2 || step.Points != 200*2*3 || !slices.Equal(step.Made, []match3.Placed{want}) {
		t.Errorf("step %d scored %d and made %v", step.Step, step.Points, step.Made)
	}
}

func TestSwapsThatBounce(t *testing.T) {
	board := draw(t, `
		r r 1 r
		. . . .
		g g . g+
		@ # . _`, false)
	before := *board
	for _, move := range []string{"swap a1 a2", "swap a1 b1", "swap d1 c1", "swap d3 c3", "swap a4 b4", "swap c4 d4"} {
		sum, log := play(t, board, move)
		first[match3.Bounced](t, log)
		if sum != (match3.Summary{}) || len(log) != 1 || *board != before {
			t.Errorf("%s did more than bounce", move)
		}
	}
}

func TestPiecesSlideRoundWallsAndPastWhatIsFixed(t *testing.T) {
	board := draw(t, `
		. . . . g
		. # r . _
		. . . . M
		. . . . r+
		. . . . .`, false)
	var log match3.Log
	board.Destroy([]match3.Pos{{Row: 2, Col: 1}, {Row: 4, Col: 4}}, &log)
	var got []string
	for _, fall := range first[match3.Fell](t, log).Falls {
		var path []string
		for _, p := range fall.Path {
			path = append(path, p.String())
		}
		got = append(got, strings.Join(path, " "))
	}
	if want := []string{"e1 e2 e3 e4 e5", "c2 b3", "c1 c2", "e0 e1", "c0 c1"}; !slices.Equal(got, want) {
		t.Errorf("the paths are %q, want %q", got, want)
	}
}

func TestMossSpreadsOnlyWhenNoneIsCleared(t *testing.T) {
	const text = `
		r r . r . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . g g . g
		. . . M M . .`
	for move, want := range map[string]int{"swap d1 c1": 3, "swap g6 f6": 0} {
		board := draw(t, text, false)
		play(t, board, move)
		if board.Count(match3.Moss) != want {
			t.Errorf("%s left %d moss, want %d", move, board.Count(match3.Moss), want)
		}
	}
}

func TestRelicLeavesWhenItLands(t *testing.T) {
	board := draw(t, `
		. $  . .
		. .  . .
		. r| . .
		. _  . .`, false)
	if sum, _ := play(t, board, "fire b3"); sum.Removed[match3.Relic] != 1 || board.Count(match3.Relic) != 0 {
		t.Errorf("collected %d relics and left\n%s", sum.Removed[match3.Relic], board.Grid())
	}
}
