package screen

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/tui/tuitest"
	"gemfall/engine/battle"
)

func TestANewcomerWinsTheFirstStageAndWalksOn(t *testing.T) {
	tuitest.Run(t, Cabinets(), func(t *testing.T, a *tuitest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "quest")
		v.GoldenSizes("map")
		v.Press("right", "enter")
		v.Shows("Win stage 1 first")
		v.Press("left", "enter", "enter")
		v.GoldenSizes("lesson")
		v.Press("1")
		v.Shows("Fireball needs 6 fire rage, and you have 0")

		newAutopilot(t, a, v).until(`\+70 experience(?s:.*)\+1 ◆(?s:.*)level 2(?s:.*)Travel on`)
		v.Press("enter")
		v.Wait(time.Second)
		v.Shows(`\[ 2\](?s:.*)2  Grumpcap`)
		career := careerOf(t, v.Player)
		if total, _ := v.Player.Progress().Best(questName); total.Stars != career.Stars[0] || total.Points != 1000*career.Diamonds+career.Coins {
			t.Errorf("the quest board has %+v for the career %+v", total, career)
		}
	})
}

func TestShoppingAndCarrying(t *testing.T) {
	tuitest.Run(t, Cabinets(), func(t *testing.T, a *tuitest.Arcade) {
		v := a.Visit(veteran(t, a.Player("ada"), 30), 80, 24, "quest")
		v.Press("enter")
		v.GoldenSizes("briefing")
		v.Press("space")
		v.Shows("All 5 slots are taken")
		v.Press("down", "space", "up", "space", "s", "down")
		v.GoldenSizes("shop")
		v.Press("enter", "enter", "enter")
		v.Shows("That costs 4 diamonds and you have 0")
		career := careerOf(t, v.Player)
		if want := []string{"fireball", "gold_rush", "cinders", "stoneskin", "mend"}; !slices.Equal(career.Carried, want) || career.Skills["mend"] != 3 {
			t.Errorf("want %q carried and Mend at level 3, got %+v", want, career)
		}
	})
}

func TestABossFightSurvivesADroppedConnection(t *testing.T) {
	tuitest.Run(t, Cabinets(), func(t *testing.T, a *tuitest.Arcade) {
		v := a.Visit(veteran(t, a.Player("ada"), 30), 80, 24, "quest", "30")
		pilot := newAutopilot(t, a, v)
		pilot.until(`Casts \w+!`)
		pilot.until(`(bleed|regen) \d(?s:.*)Your turn`)
		v.Wait(5 * time.Second)
		v.GoldenSizes("battle")
		before := v.String()
		v.Press("tab")
		v.Shows(`Skills of Old Furnace(?s:.*)Meltdown`)
		v.Drop()

		v = a.Visit(a.Player("ada"), 80, 24, "quest")
		v.Press("enter")
		// The cursor is the screen's own, so only the rows below the board must match.
		if _, tray, _ := strings.Cut(before, "Your turn"); !strings.HasSuffix(v.String(), tray) {
			t.Errorf("left\n%s\nand came back to\n%s", before, v)
		}
	})
}

func TestQuestScreensSurviveAMonkey(t *testing.T) {
	tuitest.Run(t, Cabinets(), func(t *testing.T, a *tuitest.Arcade) {
		a.Visit(veteran(t, a.Player("ada"), battle.Stages), 80, 24, "quest").Monkey(1, 120)
		a.Visit(a.Player("bob"), 80, 24, "quest", "1").Monkey(2, 120)
	})
}

func TestTwoConnectionsCannotSpendOneDiamondTwice(t *testing.T) {
	a := halltest.Open(t, questCabinet())
	edit(t, a.Player("ada"), func(c *battle.Career) error { c.Diamonds = 2; return nil })
	var bought atomic.Int32
	var group sync.WaitGroup
	for _, ware := range []string{"mend", "spring", "stoneskin", "fireball"} {
		player := a.Player("ada")
		group.Go(func() {
			buy := func(c *battle.Career) error { return c.Buy(ware) }
			if player.Change(func(l *cabinet.Ledger) error { return changeCareer(l, buy) }) == nil {
				bought.Add(1)
			}
		})
	}
	group.Wait()
	if left := careerOf(t, a.Player("ada")).Diamonds; bought.Load() != 1 || left != 0 {
		t.Errorf("two diamonds made %d purchases and left %d", bought.Load(), left)
	}
}

func TestOnlyOpenStagesStartAndQuittingEarnsNothing(t *testing.T) {
	cabinet := questCabinet()
	player := halltest.Open(t, cabinet).Player("ada")
	for level, want := range map[string]string{"2": "win stage 1 first", "41": "stages 1 to 40", "one": "a stage is a number"} {
		if _, err := player.Start(cabinet, level); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("stage %q: got %v, want %q", level, err, want)
		}
	}
	if game, err := player.Start(cabinet, ""); err != nil || game.Plan.Level != "1" {
		t.Fatalf("the next stage is %+v, error %v", game, err)
	}
	if err := player.Games.Abandon(a.Cabinets()[0], play.AnyGame); err != nil {
		t.Fatal(err)
	}
	if _, ranked := player.Progress().Best(questName); ranked || careerOf(t, player).Experience > 0 {
		t.Errorf("quitting left the career %+v, ranked: %t", careerOf(t, player), ranked)
	}
}

func TestSkillsAndProfileShowTheCareer(t *testing.T) {
	progress := veteran(t, halltest.Open(t, questCabinet()).Player("ada"), 2).Progress()
	listed, err := listSkills(progress, 0)
	if err != nil {
		t.Fatal(err)
	}
	lines := listed.([]skillLine)
	if len(lines) != 24 || lines[0].Level != 0 || lines[1] != (skillLine{"mend", "Mend", "water", false, 1, 4, false, "Heal 122; 20% regen"}) {
		t.Errorf("skills lists %+v", lines)
	}
	if got, want := questDetails(progress)[:3], []string{"Level 20, 5,000 experience", "5 diamonds, 0 coins", "Mend, level 1"}; !slices.Equal(got, want) {
		t.Errorf("the profile shows %q, want %q", got, want)
	}
}

func TestSpoilsGroupThousandsAsTheScoreDoes(t *testing.T) {
	if got, want := spoilsLines(battle.Spoils{Experience: 444, Coins: 3325}, 20), []string{"+444 experience, +3,325 coins"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestATauntIsWrappedEvenly(t *testing.T) {
	if got, want := wrapEvenly("Every colour bows to me. So will you.", 34), []string{"Every colour bows", "to me. So will you."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
