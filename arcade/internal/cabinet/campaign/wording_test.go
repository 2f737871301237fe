package campaign

import (
	"strings"
	"testing"

	"gemfall/engine/campaign"
)

func levelWith(texts string) string {
	return `<levels><level id="1" name="Pond" moves="9" rows="6" cols="6" targetScore="100">` + "\n" +
		texts + `</level></levels>`
}

func TestATranslationKeepsALevelsEdition(t *testing.T) {
	editions := map[string]bool{}
	for _, texts := range []string{"", `<text lang="zh" name="池塘" tip="小心。"/>`} {
		levels, err := campaign.Load(strings.NewReader(levelWith(texts)))
		if err != nil {
			t.Fatal(err)
		}
		editions[Edition(levels[0])] = true
	}
	if len(editions) != 1 {
		t.Errorf("the editions are %v", editions)
	}
}

func TestCheckNamesMistakesInTranslations(t *testing.T) {
	for texts, want := range map[string]string{
		`<text name="池塘"/>`:                                        `line 2: level 1: <text>: lang: "" is no language tag`,
		`<text lang="Chinese" name="池塘"/>`:                         `lang: "Chinese" is no language tag`,
		`<text lang="zh"/>`:                                        "it translates nothing",
		`<text lang="zh" title="池塘"/>`:                             "title: unknown attribute",
		`<text lang="zh">池塘</text>`:                                "unexpected text",
		`<text lang="zh" tip="&#x202e;"/>`:                         "tip: it holds the control character",
		`<text lang="zh" name="` + strings.Repeat("塘", 25) + `"/>`: "name: it has 25 characters",
		`<text lang="zh" name="一"/><text lang="ZH" name="二"/>`:     "already has a text in ZH",
		`<text lang="zh" name="一"/><text lang="zh-CN" name="二"/>`:  "warning: zh and zh-CN are both read as zh-Hans",
		`<text lang="tlh" name="ngeng"/>`:                          "warning: the arcade does not speak tlh",
		`<text lang="zh" boss="鸭王"/>`:                              "warning: the text in zh names a boss",
	} {
		var out strings.Builder
		if err := check("pond.xml", strings.NewReader(levelWith(texts)), &out); err != nil {
			out.WriteString(err.Error())
		}
		if !strings.Contains(out.String(), want) {
			t.Errorf("%s: want %q in %q", texts, want, out.String())
		}
	}
}
