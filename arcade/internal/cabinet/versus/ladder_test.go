package versus

import (
	"slices"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
)

func TestABeginnerBeatsTheFirstRung(t *testing.T) { wantWins(t, beginner, onRung(0), 100, 65, 100) }

func TestTheTopRungBeatsAScriptAtUnderHalfItsPace(t *testing.T) {
	top := len(rungs) - 1
	if pace := rungs[top].play.Pace; pace < engine.Second {
		t.Errorf("it moves every %d ms", pace)
	}
	wantWins(t, onRung(top), script, 20, 18, 20)
}

// Thinking is costly, so the upper steps are measured together. The simulation measures each.
func TestEachRungIsAStepUp(t *testing.T) {
	const cheapGames, costlyGames = 150, 8
	wins, games := 0, 0
	for i := 1; i < len(rungs); i++ {
		if rungs[i].play.Foresight == 0 {
			wantWins(t, onRung(i), onRung(i-1), cheapGames, cheapGames*60/100, cheapGames*80/100)
			continue
		}
		won, err := countWins(quiet, costlyGames, onRung(i), onRung(i-1))
		if err != nil {
			t.Fatal(err)
		}
		wins, games = wins+won, games+costlyGames
	}
	if wins < games*60/100 || wins > games*80/100 {
		t.Errorf("the upper rungs won %d of %d against those below", wins, games)
	}
}

func TestTheLaddersWordsFit(t *testing.T) {
	for i, o := range ladder() {
		if len(o.Name) > 10 || len(o.Style.String()) > 34 ||
			max(len(o.Greeting.String()), len(o.Beaten.String())) > 60 ||
			i > 0 && o.Rating <= rungs[i-1].rating {
			t.Errorf("got %+v", o)
		}
	}
	for _, feat := range slices.Concat(badges, tasks) {
		if len(feat.Name.String()) > 18 || len(feat.Does.String()) > 50 {
			t.Errorf("got %+v", feat)
		}
		if feat.Best == cabinet.Rung && !strings.Contains(feat.Does.String(), "the bot "+rungs[feat.Need-1].name) {
			t.Errorf("%s asks for %s", feat.ID, rungs[feat.Need-1].name)
		}
	}
}
