package screen

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/engine/arena"
)

func TestKeysBecomeMoves(t *testing.T) {
	up, capital := tea.KeyPressMsg{Code: tea.KeyUp}, tea.KeyPressMsg{Code: 'w', Text: "W", Mod: tea.ModShift}
	shiftUp, r := tea.KeyPressMsg{Code: tea.KeyUp, Mod: tea.ModShift}, tea.KeyPressMsg{Code: 'r', Text: "r"}
	for _, test := range []struct {
		keys []tea.KeyPressMsg
		gap  time.Duration
		want string
	}{
		{[]tea.KeyPressMsg{up, up, up, up}, 120 * time.Millisecond, "up,up,up,up"},
		{[]tea.KeyPressMsg{up, up, up, up}, 30 * time.Millisecond, "up,up,hold up,hold up"},
		{[]tea.KeyPressMsg{r, capital, r, shiftUp}, time.Second, ",up,run up,run up"},
	} {
		var c controls
		var moves []string
		for i, key := range test.keys {
			moves = append(moves, c.move(key, arena.Cell{}, time.Unix(0, 0).Add(time.Duration(i)*test.gap)))
		}
		if got := strings.Join(moves, ","); got != test.want {
			t.Errorf("%v, %v apart: got %q, want %q", test.keys, test.gap, got, test.want)
		}
	}
}
