package campaign

import (
	"strings"
	"testing"
)

func TestCheckSummarisesGoodFilesOnly(t *testing.T) {
	const file = `<levels>
		<level id="2" name="Two" type="score" rows="6" cols="9" colours="5" moves="20" targetScore="900"/>
		<level id="1" type="1" rows="8" cols="8" planNum="6" time="60" targetScore="0"/>
	</levels>`
	const want = "level 1 (Level 1): crates, 8x8, 4 colours. Break all crates in 60 seconds.\n" +
		"level 2 (Two): score, 6x9, 5 colours. Score 900 points in 20 moves.\n"
	var out strings.Builder
	if err := check("good.xml", strings.NewReader(file), &out); err != nil || out.String() != want {
		t.Errorf("got %q, %v", &out, err)
	}
	out.Reset()
	err := check("bad.xml", strings.NewReader(strings.Replace(file, `rows="8"`, `rows="13"`, 1)), &out)
	if err == nil || !strings.HasPrefix(err.Error(), "bad.xml: line 3: level 1: rows:") || out.Len() > 0 {
		t.Errorf("got %q, %v", &out, err)
	}
}
