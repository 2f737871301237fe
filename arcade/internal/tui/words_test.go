package tui

import "testing"

func TestFitNameKeepsABotsMark(t *testing.T) {
	for _, c := range []struct {
		label string
		width int
		want  string
	}{
		{"Quartz [bot]", 12, "Quartz [bot]"},
		{"Quartz [bot]", 10, "Qua… [bot]"},
		{"Quartz [bot]", 7, "Qu… bot"},
		{"Wilhelmina", 7, "Wilhel…"},
	} {
		if got := FitName(c.label, c.width); got != c.want {
			t.Errorf("FitName(%q, %d) = %q, want %q", c.label, c.width, got, c.want)
		}
	}
}
