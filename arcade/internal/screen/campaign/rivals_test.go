package campaign

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
	"gemfall/storage"
)

// The ghost stands on the player's opening board, but beside a boss there is room only for its score.
func TestARaceShowsTheGhostBesideTheGame(t *testing.T) {
	cabinets := builtIn(t)
	v, ghost := spy(cabinets), &tui.Ghost{Name: "bob"}
	for _, c := range cabinets {
		show := c.NewScene
		c.NewScene = func(stage *tui.Stage) tui.Scene {
			stage.Ghost = ghost
			return haunted{show(stage), ghost}
		}
	}
	screentest.Run(t, cabinets, func(t *testing.T, a *screentest.Arcade) {
		v.Visit = a.Visit(veteran(t, a, "ada", 59), 80, 24, "campaign", "60")
		v.Press("enter")
		v.GoldenSizes("race")
		v.Shows(`(?s)Health.*bob 50 .*▼ 50 behind`)

		v.Visit = a.Visit(a.Player("cy"), 80, 24, "blitz")
		v.Press("enter")
		v.Wait(3 * time.Second)
		v.makeMove()
		v.Wait(2 * time.Second)
		v.Shows(`(?s)Speed.*bob +50 .*(│(\S.){8}│.*){8}▲ ` + words.Number(v.view().Score-50) + ` ahead`)
	})
}

// haunted gives a ghost the player's board, and 50 points.
type haunted struct {
	tui.Scene
	ghost *tui.Ghost
}

func (h haunted) Show(view engine.View, events []engine.Event) {
	its := view.(rules.View)
	its.Score = 50
	h.ghost.View = its
	h.Scene.Show(view, events)
}

// friends is an arcade in which the player follows these accounts.
type friends struct {
	cabinet.World
	accounts []*storage.Account
}

func (f friends) Followed(*storage.Account) []*storage.Account { return f.accounts }

func (friends) Find(name cabinet.BoardName) (cabinet.Board, bool) {
	return cabinet.Board{Name: name}, true
}

func TestTheMapShowsHowFarFollowedPlayersHaveCome(t *testing.T) {
	var world friends
	for name, passed := range map[string]int{"bob": 2, "cy": 5, "di": 5, "eve": 22, "flo": 0, "gus": 0} {
		account := &storage.Account{Name: name, Scores: map[string]storage.Entry{}}
		for id := range passed {
			account.Scores["level:"+strconv.Itoa(id+1)] = storage.Entry{Score: storage.Score{Tier: campaign.WinTier}}
		}
		world.accounts = append(world.accounts, account)
	}
	levels, err := campaign.Load("")
	if err != nil {
		t.Fatal(err)
	}
	progress := cabinet.NewProgress(world, new(storage.Account), time.Time{})
	m := &levelMap{levels: levels, pages: pagesOf(levels), trail: levels.Trail(progress)}
	m.Update(m.findFollowed(progress)())
	c := new(term.Frame).Begin(tui.MinWidth, 12, term.Look{}, time.Time{}, tui.Plain)
	m.drawFollowed(c)
	trail := tui.Rows(c, 1, 11)
	m.drawTrail(trail, worldOf(1))

	if got, want := lastRow(tui.Rows(c, 0, 1)), "eve 23 · cy 6 · di 6 · bob 3 · +2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for level, want := range map[int]string{1: "2 here", 3: "bob", 6: "2 here"} {
		if got := lastRow(trail.Sub(stopAt(trail, level-1, levelsPerPage))); !strings.Contains(got, want) {
			t.Errorf("under level %d is %q, want %q", level, got, want)
		}
	}
}

func lastRow(c term.Canvas) string {
	row := make([]rune, c.W)
	for x := range row {
		row[x], _ = c.At(x, c.H-1)
	}
	return strings.TrimSpace(string(row))
}
