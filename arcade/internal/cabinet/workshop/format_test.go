package workshop

import (
	"slices"
	"strings"
	"testing"
)

func TestTranslationsAreKeptCheckedAndMuted(t *testing.T) {
	const text = `<text lang="zh" name="池塘" tip="鸭 &amp; 鹅"/>`
	file := `<levels><level id="1" moves="9" rows="6" cols="6" targetScore="100">` + text + `</level></levels>`
	levels, err := format{}.Read([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	f, level := format{}, levels[0].Level
	if source := f.Write(levels[0]); !strings.Contains(source, text) {
		t.Errorf("the source is:\n%s", source)
	}
	if texts := f.Describe(level).Texts; !slices.Contains(texts, "池塘") || !slices.Contains(texts, "鸭 & 鹅") {
		t.Errorf("only %q would be checked", texts)
	}
	if muted := string(f.Unworded(level, "CODE")); strings.Contains(muted, "池塘") {
		t.Errorf("without its words it is:\n%s", muted)
	}
}
