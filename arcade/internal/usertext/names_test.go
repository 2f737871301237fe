package usertext

import (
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
		name, err := Name(typed)
		if err != nil {
			return
		}
		if again, err := Name(name); again != name {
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
