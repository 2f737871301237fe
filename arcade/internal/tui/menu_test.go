package tui

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/term"
)

func TestALongLabelGetsASpareRowOnATouchScreen(t *testing.T) {
	items := []Item{{Label: "Set off a chain of four in the campaign", Value: "0/4"}, {Label: "Daily"}}
	for rows, want := range map[int][]string{2: {"…", "Daily"}, 3: {"0/4", "campaign", "Daily"}} {
		c := new(term.Frame).Begin(40, rows, term.Look{Touch: true}, time.Time{}, Plain)
		new(Menu).Draw(c, items)
		for y, text := range want {
			if row := rowText(c, y); !strings.Contains(row, text) {
				t.Errorf("row %d of %d is %q, without %q", y, rows, row, text)
			}
		}
	}
}
