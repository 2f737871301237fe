package gems

import (
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/match3"
)

func press(code rune) tea.Msg { return tea.KeyPressMsg{Code: code} }

// mouseAt points at a cell of a medium board.
func mouseAt(action tui.PointerAction, row, col int) tea.Msg {
	return tui.Pointer{Action: action, X: 1 + 5*col + 2, Y: 1 + 2*row, Target: Medium}
}

func click(row, col int) []tea.Msg {
	return []tea.Msg{mouseAt(tui.Press, row, col), mouseAt(tui.Release, row, col)}
}

func keys(codes ...rune) (msgs []tea.Msg) {
	for _, code := range codes {
		msgs = append(msgs, press(code))
	}
	return msgs
}

func TestInput(t *testing.T) {
	const grid = `
	r g b- y
	g b y r
	b y r g
	y r g b`
	grab := mouseAt(tui.Press, 2, 2)
	for name, test := range map[string]struct {
		msgs []tea.Msg
		want []string
	}{
		"wasd":                   {keys('w', 'a', 's', 'd'), []string{"swap b2 b1", "swap b2 a2", "swap b2 b3", "swap b2 c2"}},
		"caps lock":              {[]tea.Msg{press('L'), tea.KeyPressMsg{Code: 's', Text: "S", Mod: tea.ModShift}}, []string{"swap c2 c3"}},
		"ctrl is not ours":       {[]tea.Msg{tea.KeyPressMsg{Code: 'd', Mod: tea.ModCtrl}}, nil},
		"select and direction":   {keys(tea.KeyDown, tea.KeyEnter, 'h', 'h'), []string{"swap b3 a3"}},
		"the edge stops a swap":  {keys('k', 'w', 's'), []string{"swap b1 b2"}},
		"twice puts a gem back":  {keys(' ', ' ', 'l'), nil},
		"esc puts it back":       {keys(' ', tea.KeyEscape, 'l'), nil},
		"twice fires a special":  {keys('k', 'l', ' ', ' '), []string{"fire c1"}},
		"click and click beside": {append(click(3, 0), click(3, 1)...), []string{"swap a4 b4"}},
		"click far reselects":    {slices.Concat(click(3, 0), click(1, 3), click(2, 3)), []string{"swap d2 d3"}},
		"double click fires":     {append(click(0, 2), click(0, 2)...), []string{"fire c1"}},
		"a drag swaps once": {
			[]tea.Msg{grab, mouseAt(tui.Drag, 2, 1), mouseAt(tui.Drag, 2, 0), mouseAt(tui.Release, 2, 0)},
			[]string{"swap c3 b3"},
		},
		"a drag without motion": {[]tea.Msg{grab, mouseAt(tui.Release, -3, 3)}, []string{"swap c3 c2"}},
		"a click off the board": {append(click(0, 0), click(-1, 0)...), nil},
	} {
		r := newRig(t, grid)
		var got []string
		for _, msg := range test.msgs {
			if move, _ := r.Handle(msg); move != "" {
				got = append(got, move)
			}
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestEscIsLeftToTheScreenUnlessSomethingIsSelected(t *testing.T) {
	r := newRig(t, opening)
	r.Handle(press(' '))
	for _, want := range []bool{true, false} {
		if _, used := r.Handle(press(tea.KeyEscape)); used != want {
			t.Errorf("used is %v, want %v", used, want)
		}
	}
	if want := (match3.Pos{Row: 3, Col: 3}); r.Cursor() != want {
		t.Errorf("the cursor went to %v", r.Cursor())
	}
}

func TestEveryCellOfAPieceIsClickedAsThatPiece(t *testing.T) {
	b := boardOf(t, opening)
	for size := Compact; size < sizes; size++ {
		_, c := drawn(b, term.Look{}, size)
		field, tracked := tui.Playfield(c)
		if !tracked {
			t.Fatal("the board is not tracked")
		}
		for _, p := range []match3.Pos{{}, {Row: 3, Col: 5}, {Row: 7, Col: 7}} {
			r := (&stage{metrics: metricsOf[size]}).rect(p)
			for i := range r.W * r.H {
				b.SetCursor(match3.Pos{Row: 1, Col: 1})
				b.Handle(tui.Pointer{X: 1 + r.X + i%r.W - field.X, Y: 1 + r.Y + i/r.W - field.Y, Target: size})
				if b.Cursor() != p {
					t.Fatalf("size %d: a click on %v went to %v", size, p, b.Cursor())
				}
			}
		}
	}
}
