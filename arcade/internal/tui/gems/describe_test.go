package gems

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
)

func gridOf(tb testing.TB, text string) match3.Grid {
	tb.Helper()
	grid, err := match3.ParseGrid(text)
	if err != nil {
		tb.Fatal(err)
	}
	return grid
}

func TestEveryPieceIsDescribedInItsOwnWords(t *testing.T) {
	owners := map[string]string{}
	for name, cell := range specimens() {
		said := Theme{}.Describe(cell).String()
		if said == "" || strings.Contains(said, "%") || owners[said] != "" {
			t.Errorf("%s is described as %q, and so is %q", name, said, owners[said])
		}
		owners[said] = name
	}
}

func TestQuestionsAboutTheBoard(t *testing.T) {
	var board Board
	board.Show(gridOf(t, `
		r   g-   b~  2
		y+  b!3  _   @
		r~  G2   rk  Fx
		g}  y}   p:  #`), nil)
	const size = "The board has columns a to d and rows 1 to 4."
	for question, want := range map[string]string{
		"row 1":    "Row 1: a heart, b square row stripe, c triangle on ice, d crate with 2 left.",
		"r 2":      "Row 2: a chained diamond, b triangle fuse with 3 left, c hole, d rainbow.",
		"column d": "Column d: 1 crate with 2 left, 2 rainbow, 3 generator of butterflies, 4 wall.",
		"a4":       "a4: square on conveyor going right. Above: heart on ice. Right: diamond on conveyor going right.",
		"near c1":  "c1: triangle on ice. Left: square row stripe. Right: crate with 2 left.",
		"c2":       "c2 is not on the board. " + size,
		"h9":       "h9 is not on the board. " + size,
		"row 5":    size,
		"row 0":    size,
		"row":      size,
		"column e": size,
		"column é": size,
	} {
		if got, ok := board.Answer(strings.Fields(question)); !ok || got.String() != want {
			t.Errorf("%s: got %q, want %q", question, got, want)
		}
	}
	if got, _ := board.Answer([]string{"specials"}); !strings.Contains(got.String(), "\nIce: c1, a3.\n") {
		t.Errorf("the ice is not one line of:\n%s", got)
	}
	if got, _ := board.Answer([]string{"board"}); strings.Count(got.String(), "\nRow ") != 4 {
		t.Errorf("the board is:\n%s", got)
	}
	for _, move := range []string{"swap a1 b1", "fire b1", "goals"} {
		if got, ok := board.Answer(strings.Fields(move)); ok {
			t.Errorf("%s is answered with %q", move, got)
		}
	}
}

func TestDangersAreShortFusesAndButterfliesAboutToLeave(t *testing.T) {
	var board Board
	board.Show(gridOf(t, `
		_   gx+ b   y
		rx  b!9 gx  r
		b   g   y!2 g
		g   y   r   b`), nil)
	if got, want := board.Dangers().String(), "Urgent: a2 heart butterfly, c3 diamond fuse with 2 left."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := newRig(t, opening).Dangers(); got != "" {
		t.Errorf("plain gems are %q", got)
	}
}

func TestAMoveIsToldMostImportantFirst(t *testing.T) {
	const board = `
		b!2 y   p   o   y
		y   p   r   b   g
		r   r   g   r   y
		1   y~  p   o   b`
	for move, want := range map[string][]string{
		"swap a2 b2": {"That makes no line, so nothing moved."},
		"swap c2 c3": {
			"Last move for a fuse!",
			"The move breaks 1 crate, clears 4 hearts, for 200 points.",
			"New at c3: heart column stripe.",
			"Columns that changed: a, b, c, d.",
		},
	} {
		rules, err := match3.Restore(gridOf(t, board), match3.Options{Version: 2, Colours: 6}, engine.Seed{1})
		parsed, _ := match3.ParseMove(move)
		if err != nil {
			t.Fatal(err)
		}
		var log match3.Log
		rules.Play(parsed, &log)
		var got []string
		for _, line := range (Theme{}).Narrate(log) {
			got = append(got, line.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", move, got, want)
		}
	}
}

// A player who cannot see keeps the board in mind by the accounts alone.
func TestAccountsPlaceNewSpecialsAndNameEveryChangedColumn(t *testing.T) {
	rules, err := match3.Restore(gridOf(t, opening), match3.Options{Version: 2, Colours: 6}, engine.Seed{1})
	if err != nil {
		t.Fatal(err)
	}
	newSpecial, placed := regexp.MustCompile(`New at (\w+): (.*)\.`), 0
	for range 200 {
		var log match3.Log
		before := rules.Grid()
		move, _ := rules.Hint()
		rules.Play(move, &log)
		after, said := rules.Grid(), words.Join("\n", Theme{}.Narrate(log)...).String()
		for _, made := range newSpecial.FindAllStringSubmatch(said, -1) {
			placed++
			if p, _ := match3.ParsePos(made[1]); (Theme{}).piece(after.At(p)).String() != made[2] {
				t.Fatalf("%s is not so on:\n%s", made[0], after)
			}
		}
		_, columns, _ := strings.Cut(said, "Columns that changed: ")
		for p, cell := range cellsOf(after) {
			if cell != before.At(p) && !strings.Contains(columns, columnName(p.Col)) &&
				!strings.Contains(said, "reshuffled") {
				t.Fatalf("%s changed, but the account is:\n%s", p, said)
			}
		}
	}
	if placed == 0 {
		t.Error("no special was made")
	}
}
