package campaign

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
)

// cabinetsWith loads a level file with the given content.
func cabinetsWith(t *testing.T, levels string) ([]*tui.Cabinet, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.xml")
	if err := os.WriteFile(path, []byte("<levels>"+levels+"</levels>"), 0o600); err != nil {
		t.Fatal(err)
	}
	return Cabinets(path)
}

func TestABadLevelFileIsNamed(t *testing.T) {
	_, err := cabinetsWith(t, `<level id="1" rows="99" cols="8" time="60" targetScore="100"/>`)
	if err == nil || !strings.Contains(err.Error(), "mine.xml") || !strings.Contains(err.Error(), "rows") {
		t.Errorf("got %v", err)
	}
}

func TestLevelsOpenInOrderAndAWinOutranksALoss(t *testing.T) {
	cabinets, err := cabinetsWith(t, `
		<level id="3" rows="8" cols="8" moves="9" targetScore="100"/>
		<level id="7" rows="8" cols="8" moves="1" targetScore="900000"/>
		<level id="9" rows="8" cols="8" moves="1" targetScore="100"/>`)
	if err != nil {
		t.Fatal(err)
	}
	v := spy(cabinets)
	screentest.Run(t, cabinets, func(t *testing.T, a *screentest.Arcade) {
		v.Visit = a.Visit(a.Player("ada"), 80, 24, "campaign", "7")
		v.Shows("Level 7 is locked; pass level 3 to open it")
		v.Press("enter")
		v.finish()
		v.Shows("Level 7 is open")
		won := v.view().Score
		v.Press("n")
		v.finish()
		v.Shows("Out of moves")
		v.hides(t, `Rank|1st|new best`)
		lost := v.view().Score
		v.Press("r", "enter")
		v.Shows("No record yet")
		v.hides(t, "Your best")

		progress := v.Player.Progress()
		listed, _ := cabinets[0].Queries[0].Run(progress, 0)
		got, _ := json.Marshal(listed)
		want := fmt.Sprintf(`[{"id":3,"name":"Level 3","state":"passed","stars":3,"best":%d},`+
			`{"id":7,"name":"Level 7","state":"open","stars":0,"best":%d},`+
			`{"id":9,"name":"Level 9","state":"locked","stars":0,"best":0}]`, won, lost)
		if string(got) != want {
			t.Errorf("levels: got %s, want %s", got, want)
		}
		total, _ := progress.Best(campaign.TotalBoard)
		if total != (cabinet.Score{Tier: 3, Points: won + lost, Stars: 3}) {
			t.Errorf("the total is %+v", total)
		}
		win, _ := progress.Best("level:3")
		if loss, _ := progress.Best("level:7"); win.Tier <= loss.Tier {
			t.Errorf("a win is %+v and a loss %+v", win, loss)
		}
	})
}

func TestDailyRanksOneAttemptAndCountsTheStreak(t *testing.T) {
	play(t, func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("ada"), 80, 24, "daily")
		v.Press("enter")
		opening := v.view().Grid.String()
		if _, err := a.Player("bob").Matches.Watch("ada"); err == nil {
			t.Error("the ranked attempt can be watched")
		}
		v.makeMove()
		ranked := v.view().Score
		v.Press("p", "r")
		v.Shows("Give up Daily")
		v.Press("down", "enter") // and start again as practice
		v.Shows("Daily practice")
		if again := v.view().Grid.String(); again != opening {
			t.Errorf("practice opens on\n%s\nnot\n%s", again, opening)
		}
		v.finish()
		v.Shows("Practice is not ranked")
		row, _ := a.Key("").Progress().Record(campaign.DailyBoard)
		if row.Score != ranked {
			t.Errorf("the board has %d, want the first attempt's %d", row.Score, ranked)
		}
		if _, err := a.Replay(row.Replay); err == nil {
			t.Error("today's replay is open")
		}
		v.Press("esc")

		for _, day := range []struct {
			after  time.Duration
			streak string
		}{{cabinet.Day, "2 days"}, {2 * cabinet.Day, "1 day"}} {
			v.Drop()
			time.Sleep(day.after)
			v.Visit = a.Visit(a.Player("ada"), 80, 24, "daily")
			v.Press("enter")
			if v.view().Grid.String() == opening {
				t.Error("a new day has the same board")
			}
			v.Press("p", "q", "down", "enter")
			v.Shows("Streak +" + day.streak)
		}
		if _, err := a.Replay(row.Replay); err != nil {
			t.Errorf("a past day's replay: %v", err)
		}
	})
}

func TestDailyScreenTurnsOverAtMidnight(t *testing.T) {
	play(t, func(_ *testing.T, a *screentest.Arcade, v *table) {
		time.Sleep(cabinet.Day - 2*time.Minute)
		v.Visit = a.Visit(a.Player("ada"), 80, 24, "daily")
		v.Press("enter", "p", "q", "down", "enter")
		v.Shows(`Next board in +0 h 02 min(?s:.*)Practise`)
		v.Wait(2 * time.Minute)
		v.Shows(`Streak +1 day(?s:.*)Play today's board`)
	})
}
