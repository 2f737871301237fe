package words

import (
	"io/fs"
	"strings"
	"testing"
)

const polish = `msgid ""
msgstr ""
"Language: pl\n"
"X-Language-Name: Polski\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "%d move"
msgid_plural "%d moves"
msgstr[0] "%d ruch"
msgstr[1] "%d ruchy"
msgstr[2] "%d ruchów"

msgid "%s scored %d"
msgstr "%[2]d dla %[1]s"

msgid "%s won"
msgstr "%d wygrywa"

msgid "%s lost"
msgstr "%s przegrywa w 100%"

msgid "%s left"
msgstr "wychodzi"

msgid "Empty"
msgstr ""

msgid "50% more"
msgstr "50% więcej"
`

func TestAMissingOrFaultyEntryIsSaidInEnglish(t *testing.T) {
	l, faults := ParsePO([]byte(polish))
	if faults == nil || strings.Count(faults.Error(), "does not take") != 3 {
		t.Errorf("the faults are: %v", faults)
	}
	for text, want := range map[Text]string{
		Plural(1, "%d move", "%d moves"):    "1 ruch",
		Plural(22, "%d move", "%d moves"):   "22 ruchy",
		Plural(12, "%d move", "%d moves"):   "12 ruchów",
		Plural(2, "%d gem", "%d gems"):      "2 gems",
		Format("%s scored %d", "ada", 1200): "1,200 dla ada",
		Format("%s won", "ada"):             "ada won",
		Format("%s lost", "ada"):            "ada lost",
		Format("%s left", "ada"):            "ada left",
		"Empty":                             "Empty",
		"50% more":                          "50% więcej",
	} {
		if got := l.Say(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryLanguageFileIsFaultless(t *testing.T) {
	names, _ := fs.Glob(catalogs, "languages/*.po")
	for _, name := range names {
		text, _ := catalogs.ReadFile(name)
		if _, err := ParsePO(text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if len(names) == 0 || len(Languages()) != len(names)+1 {
		t.Errorf("%d files give %d languages", len(names), len(Languages()))
	}
}

func TestLocalesAndHeadersFindTheirLanguage(t *testing.T) {
	for wanted, want := range map[string]string{
		"zh_CN.UTF-8":                "zh-Hans",
		"zh_TW.Big5":                 "zh-Hans",
		"zh":                         "zh-Hans",
		"fr-CH, fr;q=0.9, zh;q=0.8":  "zh-Hans",
		"en-GB,en;q=0.9,zh-CN;q=0.8": "en",
		"en_US.UTF-8@euro":           "en",
		"fr_FR.UTF-8":                "",
		"C.UTF-8":                    "",
		"POSIX":                      "",
		"*":                          "",
		"":                           "",
	} {
		got := ""
		if l, ok := Match(wanted); ok {
			got = l.Tag()
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", wanted, got, want)
		}
	}
}

func TestAFileGivesItsOwnVersions(t *testing.T) {
	chinese, _ := Tagged("zh-Hans")
	text := Versions("Quiet Pond", map[string]string{"zh-CN": "静池", "tlh": "ngeng"})
	if text.String() != "Quiet Pond" || chinese.Say(text) != "静池" {
		t.Errorf("got %q and %q", text, chinese.Say(text))
	}
}

func TestCountriesNeedNoTranslator(t *testing.T) {
	chinese, _ := Tagged("zh-Hans")
	for region, want := range map[string]string{"Peru": "秘鲁", "Côte d’Ivoire": "科特迪瓦", "Floor 2": "Floor 2"} {
		if got := chinese.Say(Lookup(region)); got != want {
			t.Errorf("%s is said as %q, want %q", region, got, want)
		}
	}
}
