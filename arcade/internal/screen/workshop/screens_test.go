package workshop_test

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/screen/workshop"
	"gemfall/arcade/internal/tui"
	rules "gemfall/engine/campaign"
)

func run(t *testing.T, test func(*testing.T, *screentest.Arcade)) {
	cabinets, err := campaign.Cabinets("")
	if err != nil {
		t.Fatal(err)
	}
	screentest.Run(t, []*tui.Cabinet{cabinets[0], workshop.Cabinet(cabinets[0])}, test)
}

func press(v *screentest.Visit, keys string) { v.Press(strings.Fields(keys)...) }

// win plays a level that any move wins, by trying each swap along the rows.
func win(v *screentest.Visit) {
	v.Press("enter")
	for i := 0; i < 64 && !strings.Contains(v.String(), "skip"); i++ {
		v.Press("d", "s", []string{"right", "down", "left", "left", "up", "up", "right", "right"}[i%8])
	}
	v.Wait(time.Minute)
}

func boards(t *testing.T, player *hall.Visit) (drawings []string) {
	t.Helper()
	drafts, err := player.Workshop.Own()
	if err != nil {
		t.Fatal(err)
	}
	for _, draft := range drafts {
		drawings = append(drawings, strings.ReplaceAll(game.Decode(draft.Content).Board.String(), " ", ""))
	}
	return drawings
}

func TestFromAnEmptyBoardToAFriendsLike(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "workshop")
		v.GoldenSizes("empty")
		press(v, "enter g down down down down down enter 1 enter")
		v.Wait(time.Second)
		v.GoldenSizes("settings")
		press(v, "esc m m m up up up left left left [ [ space down ] ] space")
		v.Wait(time.Second)
		v.GoldenSizes("editor")

		press(v, "s Pond enter")
		v.Shows("Prove it first")
		press(v, "enter enter esc")
		v.Wait(time.Second)
		v.Shows("· draft")
		v.Press("r")
		win(v)
		v.Shows("Now it can be published")
		v.Press("enter")
		v.Shows("· proved")
		press(v, "s enter")
		code := v.Shows(`Pond: a Gemfall level by ada \(easy\)\s+ssh -t arcade.example -p 2222 workshop (\w+)`)[1]

		friend := a.Visit(a.Player("bob"), 80, 24, "workshop", code)
		win(friend)
		friend.Shows("First to win this level")
		friend.Press("+")
		friend.Shows("You like Pond, by ada")
		friend.Press("esc")
		friend.GoldenSizes("browser")
		press(friend, "m down down down enter")
		friend.Shows(`Pond +\w+ · draft`)
	})
}

func TestFaultShowsOnItsCellAndStopsARun(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "edit")
		press(v, "1 space right space right space down r")
		v.Wait(time.Minute)
		v.Shows("The gem at d4 is already in a line")
		v.Golden("fault")
		v.Press("u")
		v.Shows("Score 10,000 points. 20 moves.")
		press(v, "g down down right")
		v.Shows("Every win earns two stars or more")
	})
}

func TestAGoalOutOfReachIsWarnedOfWhileDrawing(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "edit")
		press(v, "g down down down down down enter \x15 900000 enter esc")
		v.Wait(time.Second)
		v.Shows(`Bots reach only [\d,]+/900,000 points`)
		v.Press("u")
		v.Wait(time.Second)
		if strings.Contains(v.String(), "Bots reach") {
			t.Errorf("the warning outlives its cause:\n%s", v)
		}
	})
}

func TestAPieceIsFoundByItsName(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "edit")
		press(v, "tab r e enter space tab k enter right space")
		v.Drop()
		if got := boards(t, a.Player("ada")); !strings.Contains(got[0], "...$gk...") {
			t.Errorf("got %q", got)
		}
	})
}

func TestOnlyAPassedCampaignLevelCanBeStartedFrom(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		ada := a.Player("ada")
		err := ada.Change(func(ledger *cabinet.Ledger) error {
			ledger.Submit("level:1", cabinet.Score{Tier: 1, Points: 1})
			ledger.Submit("level:2", cabinet.Score{Points: 1})
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		v := a.Visit(ada, 80, 24, "workshop")
		press(v, "n down down enter")
		plan, _ := a.Planner.PlanOpenly("campaign", "1")
		want := strings.ReplaceAll(plan.Config.(rules.Config).Level.Board.String(), " ", "")
		if got := boards(t, ada); len(got) != 1 || got[0] != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestADroppedConnectionKeepsTheLastStrokeAndNoBlankDraft(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		a.Visit(a.Player("ada"), 80, 24, "edit").Drop()
		v := a.Visit(a.Player("ada"), 80, 24, "edit")
		v.Press("\x1b[<0;8;4M\x1b[<32;23;4M\x1b[<0;23;4m") // a quick drag along the top row
		v.Drop()
		if got := boards(t, a.Player("ada")); len(got) != 1 || !strings.HasPrefix(got[0], ".~.~.~.~....\n") {
			t.Errorf("got %q", got)
		}
	})
}

func TestTwoEditorsOfOneLevelLoseNothing(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		first := a.Visit(a.Player("ada"), 80, 24, "edit")
		first.Press("space")
		first.Wait(time.Second)
		second := a.Visit(a.Player("ada"), 80, 24, "edit", first.Shows(`(\w+) · draft`)[1])
		press(first, "] space")
		first.Wait(time.Second)
		press(second, "[ space")
		second.Wait(time.Second)
		second.Shows("your version is now a new draft")
		got := boards(t, first.Player)
		if len(got) != 2 || !strings.Contains(got[0], "#") || !strings.Contains(got[1], "1") {
			t.Errorf("got %q", got)
		}
	})
}

func TestBotsAdviseAndABossIsMadeByItsForm(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "edit")
		press(v, "g down down down down down down down enter down down enter 5 enter")
		v.Wait(time.Second)
		v.Golden("boss")
		press(v, "esc esc o")
		limit := v.Shows(`Limit +(\d+ moves?)`)[1]
		v.Press("enter")
		v.Shows(`Beat the boss\. ` + limit)
	})
}

func TestAReaderFindsWinsAndLikesALevel(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		win := func(r *screentest.Reader) {
			r.Type("moves")
			r.Type(r.Says(`swap \w+ \w+`)[0])
		}
		ada := a.Player("ada")
		const file = `<levels><level id="1" name="Pond" rows="5" cols="5" moves="1" targetScore="1"/></levels>`
		if _, err := ada.Workshop.Import([]byte(file)); err != nil {
			t.Fatal(err)
		}
		maker := a.Reader(ada, "workshop")
		maker.Choose("List: Yours")
		maker.Choose("Pond, draft")
		maker.Choose("Test the draft")
		win(maker)
		for _, choice := range []string{"Back to the Workshop", "Pond, proved", "Publish it", "Publish"} {
			maker.Choose(choice)
		}

		r := a.Reader(a.Player("bob"), "workshop")
		r.Choose("Pond, by ada, easy")
		r.Choose("Play it")
		win(r)
		r.Says("First to win this level")
		r.Choose("Like")
		r.Says("You like Pond, by ada")
	})
}

func TestTheEditorNeedsNoLetterKeys(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "edit")
		press(v, "up up up up down enter")
		v.Shows("Goals and rules")
	})
}

func TestCarelessKeys(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		for seed, keys := range []string{"enter", "enter g", "enter g down down down down down down down enter", ""} {
			v := a.Visit(a.Player("ada"), 80, 24, "workshop")
			press(v, "tab "+keys)
			v.Monkey(uint64(seed), 120)
			v.Drop()
		}
	})
}
