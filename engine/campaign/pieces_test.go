package campaign_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/enginetest"
	"gemfall/engine/match3"
)

func startBoard(t *testing.T, goals, board string) *engine.Match {
	t.Helper()
	levels := load(t, `<levels><level id="1" colours="7" moves="9">`+goals+`<board>`+board+`</board></level></levels>`)
	return start(t, campaign.LevelConfig(levels[0]), 1)
}

// everything returns a level with every piece of version 3, and one with every act.
func everything(t testing.TB) []campaign.Level {
	t.Helper()
	file, err := os.Open("testdata/everything.xml")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	levels, err := campaign.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	return levels
}

func TestFusesAndButterfliesCanLoseALevel(t *testing.T) {
	const far, near = `<goal type="score" count="9000"/>`, `<goal type="score" count="100"/>`
	const all, one = `<goal type="butterflies"/>`, `<goal type="butterflies" count="1"/>`
	for _, c := range []struct {
		goals, top, bottom string
		want               engine.Reason
	}{
		{far, "r", "o!1", engine.FuseBurnt},
		{far, "r", "o!2", ""},
		{near, "r", "o!1", engine.LevelComplete},
		{all, "r", "ox", ""},
		{all, "r wx", "ox", engine.ButterflyLeft},
		{all, "r wx", "o", engine.ButterflyLeft},
		{one, "r wx", "ox", ""},
		{one, "r wx", "o", engine.ButterflyLeft},
		{one, "r wx", "Fx", ""},
		{far, "r wx", "o", ""},
	} {
		if c.top == "r" {
			c.top = "r w"
		}
		match := startBoard(t, c.goals, "r r b "+c.top+"\nw y p o b\ng g w g y\nb y p b "+c.bottom)
		play(t, match, matching)
		var got engine.Reason
		if outcome := match.Status().Outcome; outcome != nil {
			got = outcome.Reason
		}
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestSpecialsCountAsTheyAreMadeAndFired(t *testing.T) {
	match := startBoard(t, `<goal type="specials" count="5"/><goal type="blasts" count="5"/>`, `
		r r  b r
		w y  r o
		g g  w g
		b y- p o`)
	play(t, match, "swap c2 c1")
	if goals := view(match).Goals; goals[0].Done != 1 || goals[1].Done != 0 {
		t.Errorf("after four in a line: %+v", goals)
	}
	play(t, match, "fire b4")
	if goals := view(match).Goals; goals[1].Done != 1 {
		t.Errorf("after firing: %+v", goals)
	}
}

// Each board offers a line of five, and a line of three that the goal needs.
func TestBotsAndHintsKnowWhatEachPieceAsksFor(t *testing.T) {
	for _, c := range []struct{ goal, bottom string }{
		{`<goal type="score" count="90000"/>`, "g!1 g o g w"},
		{`<goal type="butterflies"/>`, "gx g o g w"},
		{`<goal type="colour crates"/>`, "g g o g w\ng= _ _ _ _"},
		{`<goal type="ice"/>`, "gk g o g w\nG~ _ _ _ _"},
		{`<goal type="carpet" count="2"/>`, "g: g o g w"},
		{`<goal type="keys" count="1"/>`, "g g o g w\nFk _ _ _ _"},
		{`<boss health="3"><weak to="gems" colour="green"/><act do="shuffle"/></boss>`, "g g o g w"},
	} {
		v := view(startBoard(t, c.goal, "r r b r r\nw y r o b\ny p w p y\n"+c.bottom))
		if hint, _ := v.Suggest(); hint.String() != "swap c4 d4" {
			t.Errorf("%s with %q: the hint is %s", c.goal, c.bottom, hint)
		}
	}
}

func TestAidIsAHeadStartThatEarnsNoStar(t *testing.T) {
	level := load(t, `<levels><level id="1" rows="8" cols="8" moves="10" targetScore="50"/></levels>`)[0]
	match := start(t, campaign.AidedConfig(level), 1)
	v := view(match)
	want := []match3.Kind{match3.Bomb, match3.Rainbow, match3.Seeker}
	if !v.Aided || v.MovesLeft != 15 || !slices.Equal(v.Grid.Kinds(), want) {
		t.Errorf("got %d moves on\n%s", v.MovesLeft, v.Grid)
	}
	play(t, match, match.Legal(0)[0])
	if result := match.Status().Outcome.Results[0]; !result.Won || result.Stars != 0 {
		t.Errorf("got %+v", result)
	}
}

func TestEarlierVersionsRefuseWhatCameLater(t *testing.T) {
	for _, level := range everything(t) {
		record := start(t, campaign.LevelConfig(level), 1).Record()
		record.Version = 2
		if _, err := campaign.Rules.Replay(record); err == nil || !strings.Contains(err.Error(), "version") {
			t.Errorf("%s under version 2: %v", level.Name, err)
		}
	}
}

func TestEverythingConforms(t *testing.T) {
	for _, level := range everything(t) {
		t.Run(level.Name, func(t *testing.T) { enginetest.Run(t, campaign.Rules, 1, campaign.AidedConfig(level)) })
	}
}

func FuzzFight(f *testing.F) {
	enginetest.Fuzz(f, campaign.Rules, 1, campaign.AidedConfig(everything(f)[1]))
}

// A change to these digests is a change of the rules, and needs a new version.
func TestVersionThreePlaysAsRecorded(t *testing.T) {
	for i, want := range []string{"6fdbe154571a4bd3", "13d3e5c606cfa811"} {
		course := sha256.New()
		for seed := range uint64(10) {
			record := start(t, campaign.AidedConfig(everything(t)[i]), seed).Record()
			record.Version = 3
			match, err := campaign.Rules.Replay(record)
			if err != nil {
				t.Fatal(err)
			}
			for rng := engine.NewRand(engine.SeedOf(seed)); match.Status().Outcome == nil; {
				legal := match.Legal(0)
				play(t, match, legal[rng.IntN(len(legal))])
				fmt.Fprintln(course, view(match).Grid, view(match).Score, view(match).Goals[0].Done)
			}
			_ = json.NewEncoder(course).Encode(match.Status().Outcome) // a hash takes all that is written
		}
		if got := fmt.Sprintf("%x", course.Sum(nil)[:8]); got != want {
			t.Errorf("level %d plays as %s, not %s", i+1, got, want)
		}
	}
}
