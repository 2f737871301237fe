package term

import (
	"strings"
	"testing"
)

// terminfoColors is what `tput -T NAME colors` says with ncurses 6.4.
var terminfoColors = map[string]int{
	"xterm":                 8,
	"xterm-color":           8,
	"xterm-16color":         16,
	"xterm-256color":        256,
	"xterm-direct":          16777216,
	"xterm-mono":            0,
	"vte":                   8,
	"vte-256color":          256,
	"vte-direct":            16777216,
	"gnome-256color":        256,
	"konsole":               8,
	"konsole-256color":      256,
	"konsole-direct":        16777216,
	"nsterm":                256,
	"nsterm-16color":        16,
	"nsterm-256color":       256,
	"nsterm-direct":         16777216,
	"putty":                 8,
	"putty-256color":        256,
	"putty-m1":              8,
	"screen":                8,
	"screen-256color":       256,
	"screen.xterm-256color": 256,
	"tmux":                  8,
	"tmux-256color":         256,
	"tmux-direct":           16777216,
	"rxvt":                  8,
	"rxvt-unicode":          88,
	"rxvt-unicode-256color": 256,
	"linux":                 8,
	"linux-m":               0,
	"st":                    8,
	"st-256color":           256,
	"alacritty":             256,
	"kitty":                 256,
	"mintty":                256,
	"ms-terminal":           256,
	"iTerm2.app":            256,
	"Eterm":                 8,
	"ansi":                  8,
	"cygwin":                8,
	"vt52":                  0,
	"vt100":                 0,
	"vt220":                 0,
	"vt320":                 0,
	"dumb":                  0,
	"sun":                   0,
	"sun-color":             8,
	"mlterm":                8,
	"terminator":            256,
	"terminology":           256,
	"vscode":                256,
	"hterm":                 8,
}

// outgrown are the terminals that show more than their entry says.
var outgrown = map[string]Depth{
	"xterm":       Colors256,
	"putty":       Colors256,
	"putty-m1":    Colors256,
	"alacritty":   TrueColor,
	"foot":        TrueColor,
	"kitty":       TrueColor,
	"xterm-kitty": TrueColor,
}

func TestDetectionAgreesWithTerminfo(t *testing.T) {
	for name, colors := range terminfoColors {
		want, ok := outgrown[name]
		if !ok {
			want = map[int]Depth{0: Mono, 8: Colors16, 16: Colors16, 88: Colors16, 256: Colors256, 1 << 24: TrueColor}[colors]
		}
		if got := Detect(name, nil); got.Depth != want || got.ASCII && colors > 0 {
			t.Errorf("%s has %d colours, and got %+v", name, colors, got)
		}
	}
}

func TestLocaleChoosesASCII(t *testing.T) {
	for environ, want := range map[string]bool{
		"": false, "LANG=en_GB.UTF-8": false, "LANG=C.utf8": false, "LC_CTYPE=UTF-8": false, "LANG=sr_RS.UTF-8@latin": false, "LANG=C LC_CTYPE=ja_JP.UTF-8": false,
		"LANG=en_IN": false, "LANG=vi_VN": false, "LANG=sr_RS@latin": false, "LANG=en_US": true, "LANG=ru_RU": true,
		"LANG=C": true, "LANG=POSIX": true, "LANG=ja_JP.eucJP": true, "LANG=de_DE@euro": true, "LANG=en_US.UTF-8 LC_ALL=C": true,
	} {
		if got := Detect("xterm-256color", strings.Fields(environ)); got.ASCII != want || got.Depth != Colors256 {
			t.Errorf("%s: got %+v", environ, got)
		}
	}
}
