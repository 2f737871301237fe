package visit

import (
	"slices"
	"testing"
)

func TestSplitKeepsApostrophes(t *testing.T) {
	for line, want := range map[string][]string{
		`name O'Neil d'Arc`:           {"name", "O'Neil", "d'Arc"},
		`announce it's the bots' day`: {"announce", "it's", "the", "bots'", "day"},
		`ban "O'Neil d'Arc" 'a b'`:    {"ban", "O'Neil d'Arc", "a b"},
		`ban Ada\ L --reason='a b'`:   {"ban", "Ada L", "--reason=a b"},
		`name 'O'"'"'Neil'`:           {"name", "O'Neil"},
	} {
		if got := Split(line); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", line, got)
		}
	}
}
