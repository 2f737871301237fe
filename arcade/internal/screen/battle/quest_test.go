package battle

import (
	"slices"
	"strings"
	"testing"
	"time"

	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

func TestANewcomerWinsTheFirstStageAndWalksOn(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "quest")
		v.GoldenSizes("map")
		v.Press("right", "enter")
		v.Shows("Win stage 1 first")
		v.Press("left", "enter", "enter", "?")
		v.GoldenSizes("help")
		v.Press("esc")
		v.GoldenSizes("lesson")
		v.Press("1")
		v.Shows("Fireball needs 6 fire rage, and you have 0")

		newAutopilot(t, a, v).until(`\+70 experience: now level 2(?s:.*)into 1 diamond(?s:.*)Travel on`)
		v.Wait(time.Second)
		v.Press("enter")
		v.Wait(time.Second)
		v.Shows(`\[ 2\](?s:.*)2  Grumpcap`)
		career := careerOf(t, v.Player)
		v.Press("$", "down", "down", "enter", "y")
		v.Shows("You have learnt Spring")
		total, _ := v.Player.Progress().Best(battles.QuestName)
		if total.Stars != career.Stars[0] || total.Points != 1000*career.Diamonds+career.Coins {
			t.Errorf("the quest board has %+v for the career %+v", total, career)
		}
	})
}

func TestTravellingOnLeadsToTheBossThoughTheNextChapterIsOpen(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(veteran(t, a.Player("ada"), 8), 80, 24, "quest")
		for _, next := range []string{"9  Hoot the Hexer", "10  Rootbeard", "11  Pinch"} {
			v.Press("enter", "enter")
			newAutopilot(t, a, v).until(`Travel on`)
			v.Wait(time.Second)
			v.Press("enter")
			v.Wait(time.Second)
			v.Shows(next)
		}
	})
}

func TestTheFirstStageExplainsRageBeforeItUsesTheWord(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "quest", "1")
		for _, window := range [][2]int{{80, 24}, {40, 20}, {200, 55}} {
			v.Resize(window[0], window[1])
			v.Shows(`(?s)fill.+meters.+with.+rage`)
			if n := strings.Count(v.String(), "rage"); n != 1 {
				t.Errorf("rage is named %d times in\n%s", n, v)
			}
		}
	})
}

func TestShoppingAndCarrying(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(veteran(t, a.Player("ada"), 30), 80, 24, "quest")
		v.Press("enter")
		v.GoldenSizes("briefing")
		v.Press("down", "space")
		v.Shows("Every slot is taken")
		v.Press("down", "enter", "up", "space", "$", "down")
		v.GoldenSizes("shop")
		v.Press("enter")
		v.Shows("Spend 2 diamonds on level 2 of Mend")
		v.Press("n", "enter", "y", "enter", "y", "enter")
		v.Shows("the price is 4, and you have 0")
		career := careerOf(t, v.Player)
		want := []string{"fireball", "gold_rush", "cinders", "stoneskin", "mend"}
		if !slices.Equal(career.Carried, want) || career.Skills["mend"] != 3 {
			t.Errorf("want %q carried and Mend at level 3, got %+v", want, career)
		}
	})
}

func TestABossFightSurvivesADroppedConnection(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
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
		if _, foot, _ := strings.Cut(before, "Your turn"); !strings.HasSuffix(v.String(), foot) {
			t.Errorf("left\n%s\nand came back to\n%s", before, v)
		}
	})
}

func TestTheProfileShowsTheCareer(t *testing.T) {
	progress := veteran(t, halltest.Open(t, battles.Quest()).Player("ada"), 2).Progress()
	got := words.Join("|", questDetails(progress)[:3]...).String()
	if want := "Level 20, 5,000 experience|5 diamonds|Mend, level 1"; got != want {
		t.Errorf("the profile shows %q, want %q", got, want)
	}
}

func TestATauntIsWrappedEvenly(t *testing.T) {
	got := wrapEvenly("Every colour bows to me. So will you.", 34)
	if want := []string{"Every colour bows", "to me. So will you."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADefeatShowsItsBestMoments(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		player := veteran(t, a.Player("ada"), 30)
		edit(t, player, func(c *battle.Career) error { c.Experience = 0; return nil })
		v := a.Visit(player, 80, 24, "quest", "30")
		newAutopilot(t, a, v).until(`Hardest hit +\d+`)
		v.Shows(` 0/200`)
	})
}

func TestEveryStageAndSkillCanBeReadInEachLanguage(t *testing.T) {
	chinese, _ := words.Tagged("zh-Hans")
	for _, language := range []*words.Language{nil, chinese} {
		screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
			a.Look.Language = language
			for _, size := range [][2]int{{80, 24}, {40, 20}} {
				v := a.Visit(veteran(t, a.Player("ada"), battle.Stages), size[0], size[1], "quest")
				press := func(key string) {
					v.Press(key)
					if _, lost := v.Frame(); lost != nil {
						t.Errorf("%q in\n%s", lost, v)
					}
				}
				for range battle.Stages {
					press("enter")
					v.Press("esc")
					press("left")
				}
				v.Press("$")
				for range len(allElements) * (skillsPerElement + 1) { // which meets each row in each column
					v.Press("right")
					press("down")
				}
			}
		})
	}
}
