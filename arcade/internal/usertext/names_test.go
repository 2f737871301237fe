package usertext

import (
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

func FuzzCleanName(f *testing.F) {
	for _, typed := range []string{
		"José李", "Jose\u0301", " Ada  L ", "Straße", "ｆｕｌｌ", "हिन्दी", "Οδυσσεύς", "İx", "ǅa", "pаypal", "a\x1b[2J", "a\u202eb", "\xff",
		"ab\u0344\u0344\u0344", "می\u200cخواهم", "ɢuest", "㎒x",
	} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := ParseName(typed)
		if err != nil {
			return
		}
		if again, err := ParseName(name); again != name {
			t.Errorf("%+q is accepted, but typed again gives %+q, %v", name, again, err)
		}
		if width := ansi.StringWidth(name); width < minNameWidth || width > MaxNameWidth {
			t.Errorf("%+q is %d cells wide", name, width)
		}
		if has(name, unicode.Cc) || has(name, unicode.Bidi_Control) {
			t.Errorf("%+q can command a terminal", name)
		}
		if NameKey(name) != NameKey(typed) {
			t.Errorf("%+q does not find the account %+q", typed, name)
		}
	})
}

func TestNames(t *testing.T) {
	for typed, want := range map[string]string{
		"José李": "José李", "Jose\u0301": "José", "  Ada   L  ": "Ada L", "李": "李", "Иван": "Иван", "हिन्दी": "हिन्दी", "ｆｕｌｌ": "full", "O'Brien": "O'Brien",
		"rock’n’roll": "rock'n'roll", "ルビー・スター": "ルビー・スター", "ﾙﾋﾞｰ･ｽﾀｰ": "ルビー・スター", "马克·吐温": "马克·吐温", "Jean–Luc": "Jean-Luc", "किरण": "किरण",
	} {
		if got, err := ParseName(typed); got != want {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
	for typed, why := range map[string]string{
		"": "2 to 16", "a": "2 to 16", strings.Repeat("李", 9): "not 18", "a\x1b[31mb": "control or escape", "a\u009bb": "control",
		"ab\n": "control", "a\u202eb": "direction", "a\u200bb": "invisible or unassigned characters (U+200B)", "a\u3164b": "invisible", "\xffab": "UTF-8",
		"pаypal": "mix Latin", "αda": "mix Latin", "ada [bot]": "not '['", "-ada": "starts with", "Guest-7": "guests", "ab😀": "not '😀'",
		"ab" + strings.Repeat("\u0301", 9): "combining",
	} {
		if _, err := ParseName(typed); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}
}
