package battle

import (
	"maps"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

func edit(t *testing.T, player *hall.Visit, change func(*battle.Career) error) {
	t.Helper()
	if err := player.Change(func(l *cabinet.Ledger) error { return ChangeCareer(l, change) }); err != nil {
		t.Fatal(err)
	}
}

func careerOf(t *testing.T, player *hall.Visit) battle.Career {
	t.Helper()
	career, err := LoadCareer(player.Progress())
	if err != nil {
		t.Fatal(err)
	}
	return career
}

func TestTwoConnectionsCannotSpendOneDiamondTwice(t *testing.T) {
	a := halltest.Open(t, Quest())
	edit(t, a.Player("ada"), func(c *battle.Career) error { c.Diamonds = 4; return nil })
	var bought atomic.Int32
	var group sync.WaitGroup
	for range 4 {
		player := a.Player("ada")
		group.Go(func() {
			buy := func(c *battle.Career) error { return c.Buy(battle.Slot) }
			if player.Change(func(l *cabinet.Ledger) error { return ChangeCareer(l, buy) }) == nil {
				bought.Add(1)
			}
		})
	}
	group.Wait()
	if left := careerOf(t, a.Player("ada")).Diamonds; bought.Load() != 1 || left != 0 {
		t.Errorf("the price of one slot made %d purchases and left %d", bought.Load(), left)
	}
}

func TestOnlyOpenStagesStartAndQuittingEarnsNothing(t *testing.T) {
	quest := Quest()
	player := halltest.Open(t, quest).Player("ada")
	for level, want := range map[string]string{"2": "win stage 1 first", "41": "stages 1 to 40", "one": "a stage is a number"} {
		if _, err := player.Games.Start(quest, level, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("stage %q: got %v, want %q", level, err, want)
		}
	}
	game, err := player.Games.Start(quest, "", "")
	if err != nil {
		t.Fatal(err)
	}
	if err := player.Games.Abandon(quest, game); err != nil {
		t.Fatal(err)
	}
	if _, ranked := player.Progress().Best(QuestName); ranked || careerOf(t, player).Experience > 0 {
		t.Errorf("quitting left the career %+v, ranked: %t", careerOf(t, player), ranked)
	}
}

func TestSpoilsGroupThousandsAsTheScoreDoes(t *testing.T) {
	if got, want := words.Join("|", spoilsLines(battle.Spoils{Experience: 444, Coins: 3325}, 20)...).String(), "+444 experience, +3,325 coins"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSkillsListsTheCareer(t *testing.T) {
	player := halltest.Open(t, Quest()).Player("ada")
	edit(t, player, func(c *battle.Career) error { c.Experience, c.Skills["mend"] = 5000, 1; return nil })
	listed, err := listSkills(player.Progress(), 0)
	if err != nil {
		t.Fatal(err)
	}
	lines := listed.([]skillLine)
	if len(lines) != 24 || lines[0].Level != 0 || lines[1] != (skillLine{"mend", "Mend", "water", false, 1, 4, false, "Heal 122; 20% regen"}) {
		t.Errorf("skills lists %+v", lines)
	}
}

func TestALossSaysHowNearItWas(t *testing.T) {
	var receipt cabinet.Receipt
	err := halltest.Open(t, Quest()).Player("ada").Change(func(l *cabinet.Ledger) error {
		receipt = settleStage(l, cabinet.Plan{}, cabinet.Facts{Result: engine.Result{Score: 30}, Detail: ending{stage: 1, short: 1204}})
		return nil
	})
	if err != nil || receipt.Shortfall != "1,204 damage short" || receipt.Onward != "" {
		t.Errorf("the receipt is %+v, error %v", receipt, err)
	}
}

func TestACareerProvesItsBadges(t *testing.T) {
	player := halltest.Open(t, Quest()).Player("ada")
	edit(t, player, func(c *battle.Career) error {
		copy(c.Stars[:], []int{3, 2, 1})
		c.Skills["mend"] = 4
		return nil
	})
	got := map[string]int{}
	for _, badge := range questBadges {
		if badge.Proved != nil {
			got[badge.ID] = badge.Proved(player.Progress())
		}
	}
	want := map[string]int{"quest.first": 3, "quest.boss": 0, "quest.king": 3, "quest.stars": 6, "quest.master": 4, "quest.skills": 2}
	if !maps.Equal(got, want) {
		t.Errorf("proved %v, want %v", got, want)
	}
}
