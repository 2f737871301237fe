package campaign_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf "golang.org/x/text/encoding/unicode"

	"gemfall/engine/campaign"
)

func load(t *testing.T, text string) []campaign.Level {
	t.Helper()
	levels, err := campaign.Load(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return levels
}

func TestEstablishedForm(t *testing.T) {
	for attributes, want := range map[string]string{
		`type="1" planNum="6" targetScore="0"`:        "crates 6 0: Break all crates in 60 seconds",
		`type="0" planNum="6" targetScore="500"`:      "crates 6 500: Break all crates in 60 seconds",
		`type="1" planNum="0" targetScore="500"`:      "score 0 500: Score 500 points in 60 seconds",
		`type="Score" planNum="6" targetScore="500"`:  "score 6 500: Score 500 points in 60 seconds",
		`type="crates" planNum="6" targetScore="500"`: "crates 6 500: Break all crates in 60 seconds",
	} {
		l := load(t, `<levels><level id="1" rows="8" cols="8" time="60" `+attributes+`/></levels>`)[0]
		got := fmt.Sprintf("%s %d %d: %s", l.Type(), l.Crates(), l.TargetScore, l.Objective())
		if got != want || l.Colours != 4 {
			t.Errorf("%s: got %q with %d colours, want %q", attributes, got, l.Colours, want)
		}
	}
	l := load(t, `<levels><level id="1" rows="4" cols="5" time="60" planNum="7"/></levels>`)[0]
	if got := l.Board.String(); got != ". . . . .\n. . . . .\n1 1 . . .\n1 1 1 1 1" {
		t.Errorf("the crates are stacked as\n%s", got)
	}
}

const cleanFile = `<levels>
<level id="2" name="第二关" rows="8" cols="8" time="60" planNum="6"/>
<level id="70" moves="20" colours="5" targetScore="900">
<goal type="gems" colour="red" count="30"/>
<board>
. . . .
. 2 .~ .
. . . .
_ . . _
</board>
</level>
</levels>`

func TestFilesAsPeopleSaveThem(t *testing.T) {
	encode := func(e encoding.Encoding, declared string) string {
		text, err := e.NewEncoder().String(`<?xml version="1.0" encoding="` + declared + `"?>` + "\n" + cleanFile)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanFile) }
	lines := strings.SplitAfter(cleanFile, "\n")
	want := load(t, cleanFile)
	if got := want[1].Objective(); got != "Collect 30 red gems and score 900 points in 20 moves" ||
		want[1].Type() != "mixed" {
		t.Errorf("the clean file asks: %s", got)
	}
	for name, text := range map[string]string{
		"BOM":                "\ufeff" + cleanFile,
		"GBK":                encode(simplifiedchinese.GBK, "GBK"),
		"GB2312":             encode(simplifiedchinese.GBK, "gb2312"),
		"UTF-16":             encode(utf.UTF16(utf.LittleEndian, utf.UseBOM), "UTF-16"),
		"GBK saved as UTF-8": encode(utf.UTF8BOM, "GBK"),
		"CRLF":               edit("\n", "\r\n"),
		"CR":                 edit("\n", "\r"),
		"comments":           edit(">\n", "><!-- a\nnote -->\n", "_ . . _", "_ . <!-- here --> . _"),
		"spaces in numbers":  edit(`"60"`, `" 60 "`, `"8"`, "'\t8\u00a0'"),
		"tight rows":         edit(". 2 .~ .", "\n\t.2.~.\n"),
		"CDATA":              edit("<board>", "<board><![CDATA[", "</board>", "]]></board>"),
		"American spelling":  edit("colour", "color"),
		"namespaces":         edit("<levels>", `<levels xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="l.xsd">`),
		"out of order":       strings.Replace(edit(lines[1], ""), "</levels>", lines[1]+"</levels>", 1),
	} {
		if got, err := campaign.Load(strings.NewReader(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, test := range [][3]string{
		{`id="70"`, `id="2"`, "line 3: level 2: id: duplicate of the level on line 2"},
		{`id="70"`, ``, "line 3: level: id: it is missing"},
		{`planNum="6"`, ``, "line 2: level 2: targetScore: the level has no goal"},
		{`planNum="6"`, `type="crates"`, "line 2: level 2: planNum: the level has no goal"},
		{`planNum="6"`, `planNum="65"`, "line 2: level 2: planNum: 65 crates do not fit in 64 free cells"},
		{`planNum="6"`, `planNum="62"`, "line 2: level 2: planNum: with 62 crates, the board leaves no room for a move"},
		{`planNum="6"`, `planNum="-1"`, "line 2: level 2: planNum: -1 is out of range"},
		{`planNum="6"`, "\n\nplannum='6'", "line 4: level 2: plannum: unknown attribute; write it as planNum"},
		{`planNum="6"`, `planNum="6" type="jelly"`, `line 2: level 2: type: "jelly" is not a goal`},
		{`rows="8"`, "\nrows='13'\n", "line 3: level 2: rows: 13 is out of range: give 4 to 12"},
		{`rows="8"`, `rows="8" rows="9"`, "line 2: level 2: rows: it is given twice"},
		{`time="60"`, `time="1:00"`, `line 2: level 2: time: "1:00" is not a whole number`},
		{`time="60"`, `time="99999999999"`, `line 2: level 2: time: "99999999999" is out of range`},
		{`time="60"`, ``, "line 2: level 2: time: the level has no limit"},
		{`time="60"`, `time="60" moves="9"`, "line 2: level 2: moves: a level is limited by time or by moves"},
		{`time="60"`, `time="60" twoStars="9"`, "line 2: level 2: threeStars: give a score above that of twoStars"},
		{`第二关`, "\u202eevil", "line 2: level 2: name: it holds the control character U+202E"},
		{`第二关`, "\xb5\xda", "line 2: bad XML: invalid UTF-8; save the file as UTF-8"},
		{`第二关`, "Salt & Pepper", "line 2: bad XML: invalid character entity & (no semicolon); write a plain & as &amp;"},
		{`"8"`, "“8”", "line 2: bad XML: unquoted or missing attribute value in element; put each value in straight quotes"},
		{`<board>`, "<!-- ---- --><board>", "line 5: level 70: bad XML: invalid sequence '--' not allowed in comments"},
		{`type="gems"`, ``, "line 4: level 70: <goal>: type: it is missing: give score, gems,"},
		{`colours="5"`, "\ncolors='8'", "line 4: level 70: colours: 8 is out of range"},
		{`colours="5"`, `rows="5"`, "line 3: level 70: rows: it says 5, but the board is drawn with 4"},
		{`colour="red"`, `colour="pink"`, `line 4: level 70: <goal>: colour: "pink" is not one of red,`},
		{`colour="red"`, `colour="white"`, "line 4: level 70: <goal>: colour: white is not among the level's 5 colours"},
		{`count=`, `cuont=`, "line 4: level 70: <goal>: cuont: unknown attribute; the attributes here are type, colour, count"},
		{`<board>`, `<goal type="moss"/><board>`, "line 5: level 70: <goal>: type: the goal is to clear all moss, but the board has none"},
		{`<goal `, `<gaol `, `line 4: level 70: unexpected element "gaol": expected <board> or <goal>`},
		{`<board>`, ``, `line 6: level 70: unexpected text`},
		{`. 2 .~ .`, "<!--\n-->\n. 4 . .", "line 9: level 70: <board>: row 2: '4' is not a board symbol"},
		{`. 2 .~ .`, `# # . .`, "line 8: level 70: <board>: row 3: walls keep gems from ever reaching a3"},
		{`</levels>`, ``, "line 12: bad XML: unexpected EOF"},
		{`</levels>`, `</levels><levels/>`, "line 12: a file has only one <levels>"},
		{`<levels>`, `<?xml version="1.0" encoding="klingon"?><levels>`, "unsupported charset: 'klingon'"},
		{`<levels>`, `<?xml version="1.0" encoding="utf-16"?><levels>`, "line 1: bad XML: it declares utf-16 but is not saved that way"},
		{cleanFile, ``, "no <levels>"},
		{cleanFile, `<levels/>`, "no <level>"},
		{`</levels>`, strings.Repeat("<level/>", 999) + "</levels>", "at most 1,000 levels"},
		{`</levels>`, strings.Repeat(" ", 1<<20) + "</levels>", "at most 1 MB"},
	} {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			text := strings.ReplaceAll(strings.Replace(cleanFile, test[0], test[1], 1), "\n", ending)
			if _, err := campaign.Load(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), test[2]) {
				t.Errorf("with %.40q and lines ending in %q: got %v, want %q", test[1], ending, err, test[2])
			}
		}
	}
}

func TestEveryFaultyLevelIsReported(t *testing.T) {
	_, err := campaign.Load(strings.NewReader(strings.NewReplacer("time", "tiem", "moves", "mvoes").Replace(cleanFile)))
	got := fmt.Sprint(err)
	if !strings.Contains(got, "level 2: tiem") || !strings.Contains(got, "\nline 3: level 70: mvoes") {
		t.Errorf("got %s", got)
	}
}

// FuzzLoad checks that whatever loads can be played, and that errors are safe to print.
func FuzzLoad(f *testing.F) {
	f.Add(cleanFile)
	f.Add(
		`<?xml version="1.0" encoding="GBK"?><levels><level id="1" type="1" rows="8" cols="8" planNum="6" time="60"/></levels>`,
	)
	f.Fuzz(func(t *testing.T, text string) {
		levels, err := campaign.Load(strings.NewReader(text))
		if err != nil &&
			strings.ContainsFunc(err.Error(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("the error %q holds a control character", err)
		}
		for _, level := range levels {
			match := start(t, campaign.LevelConfig(level), 1)
			play(t, match, match.Legal(0)[0])
		}
	})
}
