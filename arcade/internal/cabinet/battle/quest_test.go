package battle

import (
	"errors"
	"maps"
	"reflect"
	"strconv"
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
	refusals := map[string]string{"2": "win stage 1 first", "41": "stages 1 to 40", "one": "a stage is a number"}
	for level, want := range refusals {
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

func settle(t *testing.T, player *hall.Visit, end ending, result engine.Result) (receipt cabinet.Receipt) {
	t.Helper()
	err := player.Change(func(l *cabinet.Ledger) error {
		receipt = settleStage(l, cabinet.Plan{}, cabinet.Facts{Result: result, Detail: end})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return receipt
}

// plan returns a stage's plan, as a contest asks for it if lent is set.
func plan(t *testing.T, player *hall.Visit, level string, lent bool) (p cabinet.Plan, err error) {
	t.Helper()
	trial := errors.New("only a trial")
	stored := player.Change(func(l *cabinet.Ledger) error {
		if lent {
			l.OpenEverything()
		}
		p, err = planStage(l, level)
		return trial
	})
	if !errors.Is(stored, trial) {
		t.Fatal(stored)
	}
	return p, err
}

func TestAReceiptSaysWhereTheCoinsWent(t *testing.T) {
	player := halltest.Open(t, Quest()).Player("ada")
	for _, tc := range []struct {
		result engine.Result
		want   string
	}{
		{engine.Result{}, ""},
		{engine.Result{Score: 30}, "+17 experience|30 coins gathered|970 more coins make a diamond"},
		{
			engine.Result{Won: true, Score: 1060, Stars: 3},
			"+70 experience: now level 2!|60 coins and a bounty of 1,000|Coins turn into 1 diamond ◆",
		},
	} {
		receipt := settle(t, player, ending{stage: 1}, tc.result)
		if got := words.Join("|", receipt.Lines...).String(); got != tc.want {
			t.Errorf("got %q, want %q", got, tc.want)
		}
	}
}

func TestContinueLeadsThroughEveryStage(t *testing.T) {
	player := halltest.Open(t, Quest()).Player("ada")
	for stage := 1; stage <= battle.Stages; stage++ {
		if p, err := plan(t, player, "", false); err != nil || p.Level != strconv.Itoa(stage) {
			t.Fatalf("Continue starts stage %q, want %d; error %v", p.Level, stage, err)
		}
		settle(t, player, ending{stage: stage}, engine.Result{Won: true, Score: 5000, Stars: 3})
	}
}

func TestAContestLendsEveryEntrantTheSameHero(t *testing.T) {
	arcade := halltest.Open(t, Quest())
	newcomer, veteran := arcade.Player("ada"), arcade.Player("bob")
	edit(t, veteran, func(c *battle.Career) error {
		c.Experience, c.Skills["fireball"] = 9000, battle.MaxSkillLevel
		return nil
	})
	for stage := 1; stage <= battle.Stages; stage++ {
		first, err := plan(t, newcomer, strconv.Itoa(stage), true)
		second, _ := plan(t, veteran, strconv.Itoa(stage), true)
		if err != nil || !reflect.DeepEqual(first, second) {
			t.Errorf("stage %d: %+v and %+v, error %v", stage, first, second, err)
		}
	}
	for _, level := range []string{"0", "41", "999999999999"} {
		if _, err := plan(t, newcomer, level, true); err == nil || !strings.Contains(err.Error(), "stages 1 to 40") {
			t.Errorf("stage %s: got %v", level, err)
		}
	}
}

func TestTheLentHeroIsAMatchForEveryBoss(t *testing.T) {
	const games = 20
	for stage := battle.StagesPerChapter; stage <= battle.Stages; stage += battle.StagesPerChapter {
		career, err := standardCareer(stage)
		if err != nil {
			t.Fatal(err)
		}
		config, err := career.Battle(stage)
		if err != nil {
			t.Fatal(err)
		}
		wins := 0
		for seed := range uint64(games) {
			bot := battle.Quest.NewBot(engine.Medium, engine.NewRand(engine.SeedOf(seed)))
			_, seats := playOut(t, Quest(), config, seed, bot, bot)
			wins += seats[0].Counts[cabinet.Wins]
		}
		if wins < games/4 || stage == battle.Stages && wins == games {
			t.Errorf("stage %d: the medium bot wins %d of %d", stage, wins, games)
		}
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
	mend := skillLine{"mend", "Mend", "water", false, 1, 4, false, lines[1].Effect}
	if len(lines) != 24 || lines[0].Level != 0 || lines[1] != mend || mend.Effect.String() != "Heal 122; 20% regen" {
		t.Errorf("skills lists %+v", lines)
	}
}

func TestALossSaysHowNearItWas(t *testing.T) {
	player := halltest.Open(t, Quest()).Player("ada")
	receipt := settle(t, player, ending{stage: 1, short: 1204}, engine.Result{Score: 30})
	if receipt.Shortfall.String() != "1,204 damage short" || receipt.Onward != "" {
		t.Errorf("the receipt is %+v", receipt)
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
	want := map[string]int{
		"quest.first": 3, "quest.boss": 0, "quest.king": 3, "quest.stars": 6, "quest.master": 4, "quest.skills": 2,
	}
	if !maps.Equal(got, want) {
		t.Errorf("proved %v, want %v", got, want)
	}
}
