package campaign

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems/gemstest"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

func builtIn(tb testing.TB) []*tui.Cabinet {
	tb.Helper()
	cabinets, err := Cabinets("")
	if err != nil {
		tb.Fatal(err)
	}
	return cabinets
}

// veteran has won the first levels, with one, two and three stars in turn.
func veteran(t *testing.T, a *screentest.Arcade, name string, levels int) *hall.Visit {
	t.Helper()
	player := a.Player(name)
	err := player.Change(func(ledger *cabinet.Ledger) error {
		for i := range levels {
			ledger.Submit(
				campaign.LevelBoards.Board(i+1),
				cabinet.Score{Tier: campaign.WinTier, Points: 9000 + 750*i, Stars: 1 + i%3},
			)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return player
}

// table is a visit whose game in progress the test can see.
type table struct {
	*screentest.Visit
	spy *screentest.Spy
}

// spy makes the cabinets tell a table of each scene that they make.
func spy(cabinets []*tui.Cabinet) *table {
	t := new(table)
	for _, cabinet := range cabinets {
		newScene := cabinet.NewScene
		cabinet.NewScene = func(stage *tui.Stage) tui.Scene {
			t.spy = new(screentest.Spy)
			return t.spy.On(newScene(stage))
		}
	}
	return t
}

func (t *table) view() (view rules.View) {
	t.spy.Inspect(func(s tui.Scene) { view = s.(*scene).view })
	return view
}

// makeMove types the move that a hint would give.
func (t *table) makeMove() {
	move, _ := t.view().Suggest()
	var at match3.Pos
	t.spy.Inspect(func(s tui.Scene) { at = s.(*scene).board.Cursor() })
	t.Press(gemstest.NewTypist(t.view().Grid).From(at).Keys(move))
	t.Wait(match3.Pace.Duration())
}

// finish plays until the game is over, skips its finale and waits for the stars.
func (t *table) finish() {
	for range 200 {
		if screen := t.String(); strings.Contains(screen, "enter skip") {
			t.Press("enter")
			break
		} else if strings.Contains(screen, "esc back") {
			break
		}
		t.makeMove()
	}
	t.Wait(2 * time.Second)
}

func (t *table) hides(tb testing.TB, pattern string) {
	tb.Helper()
	if regexp.MustCompile(pattern).MatchString(t.String()) {
		tb.Errorf("want no %s on the screen:\n%s", pattern, t)
	}
}
