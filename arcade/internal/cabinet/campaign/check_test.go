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

func TestCheckWarnsOfFreeStarsAndFarGoals(t *testing.T) {
	for level, want := range map[string]string{
		`targetScore="1000" twoStars="500" threeStars="600">`:                        "threeStars is 600, not above the target of 1,000, so every win earns three stars\n",
		`targetScore="1000" twoStars="1000" threeStars="9000">`:                      "twoStars is 1,000, not above the target of 1,000, so every win earns two stars or more\n",
		`targetScore="1000" twoStars="1001" threeStars="9000">`:                      "",
		`type="crates" planNum="1" targetScore="9000" twoStars="5" threeStars="60">`: "",
		`targetScore="9000000">`:                                                     "no bot comes near the goal to score 9,000,000 points: the best of 15 games reached ",
		`targetScore="100"><goal type="gems" colour="red" count="5000"/>`:            "no bot comes near the goal to collect 5,000 red gems: ",
	} {
		var out strings.Builder
		err := check(
			"a.xml",
			strings.NewReader(`<levels><level id="1" rows="8" cols="8" moves="10" `+level+`</level></levels>`),
			&out,
		)
		_, got, _ := strings.Cut(out.String(), "level 1: warning: ")
		if err != nil || !strings.HasPrefix(got, want) || strings.Count(got, "\n") != min(len(want), 1) {
			t.Errorf("%s: got %q, %v", level, &out, err)
		}
	}
}

func TestBuiltInLevelsEarnNoWarning(t *testing.T) {
	for _, level := range builtIn(t) {
		if text := report(level); strings.Contains(text, "warning") {
			t.Error(text)
		}
	}
}
