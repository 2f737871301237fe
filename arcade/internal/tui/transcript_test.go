package tui

import (
	"strings"
	"testing"

	"gemfall/arcade/internal/term"
)

func TestSymbolsAreSaidAsWords(t *testing.T) {
	for text, want := range map[string]string{
		"★☆☆ Best 17,800":         "1 star, Best 17,800",
		"Furrows: ★★★.":           "Furrows: 3 stars.",
		"★ 9/360":                 "9 of 360 stars",
		"Perks found, 0/42: more": "Perks found, 0 out of 42: more",
		"Digger  1,200/5,000":     "Digger, 1,200 out of 5,000",
		"http://host/7/12":        "http://host/7/12",
		"Level 5:   won":          "Level 5: won",
	} {
		if got := strings.Join(speakable(term.Look{}, text), "\n"); got != want {
			t.Errorf("%q is said as %q, want %q", text, got, want)
		}
	}
}

func TestOnlyAnUnambiguousNameChooses(t *testing.T) {
	var p page
	for _, label := range []string{"List: Liked", "List: Hard", "Yes, give up", "Fight!", "语言：中文"} {
		p.choices = append(p.choices, choice{label: label})
	}
	for name, want := range map[string]int{"list": -1, "list: hard": 1, "yes": 2, "fight": 3, "语言": 4, "ye": -1, "": -1} {
		if got := p.choiceNamed(name); got != want {
			t.Errorf("%q chooses %d, want %d", name, got, want)
		}
	}
}
