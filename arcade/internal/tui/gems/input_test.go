package gems

import (
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"

	"gemfall/engine/match3"
)

func press(code rune) tea.Msg { return tea.KeyPressMsg{Code: code} }

// mouseAt points at a cell of the board that [TestInput] draws.
func mouseAt(row, col int) tea.Mouse {
	return tea.Mouse{X: 29 + 5*col + 2, Y: 8 + 2*row, Button: tea.MouseLeft}
}

func click(row, col int) []tea.Msg {
	return []tea.Msg{tea.MouseClickMsg(mouseAt(row, col)), tea.MouseReleaseMsg(mouseAt(row, col))}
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
	grab := tea.MouseClickMsg(mouseAt(2, 2))
	for name, test := range map[string]struct {
		msgs []tea.Msg
		want []string
	}{
		"wasd":                   {keys('w', 'a', 's', 'd'), []string{"swap b2 b1", "swap b2 a2", "swap b2 b3", "swap b2 c2"}},
		"caps lock":              {[]tea.Msg{press('L'), tea.KeyPressMsg{Code: 's', Text: "S", Mod: tea.ModShift}}, []string{"swap c2 c3"}},
		"ctrl is not ours":       {[]tea.Msg{tea.KeyPressMsg{Code: 'd', Mod: tea.ModCtrl}}, nil},
		"select and direction":   {keys(tea.KeyDown, tea.KeyEnter, 'h', 'h'), []string{"swap b3 a3"}},
		"the edge stops both":    {keys('k', 'k', 'k', 'w', 's'), []string{"swap b1 b2"}},
		"twice puts a gem back":  {keys(' ', ' ', 'l'), nil},
		"esc puts it back":       {keys(' ', tea.KeyEscape, 'l'), nil},
		"twice fires a special":  {keys('k', 'l', ' ', ' '), []string{"fire c1"}},
		"click and click beside": {append(click(3, 0), click(3, 1)...), []string{"swap a4 b4"}},
		"click far reselects":    {slices.Concat(click(3, 0), click(1, 3), click(2, 3)), []string{"swap d2 d3"}},
		"double click fires":     {append(click(0, 2), click(0, 2)...), []string{"fire c1"}},
		"a drag swaps once": {
			[]tea.Msg{grab, tea.MouseMotionMsg(mouseAt(2, 1)), tea.MouseMotionMsg(mouseAt(2, 0)), tea.MouseReleaseMsg(mouseAt(2, 0))},
			[]string{"swap c3 b3"},
		},
		"a drag without motion": {[]tea.Msg{grab, tea.MouseReleaseMsg(mouseAt(-3, 3))}, []string{"swap c3 c2"}},
		"a click off the board": {append(click(0, 0), click(-1, 0)...), nil},
	} {
		r := newRig(t, grid)
		r.frame()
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
