package battle

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"gemfall/engine"
)

func TestSettlingPaysAndKeepsTheBest(t *testing.T) {
	c := NewCareer()
	c.Coins = 900
	experience := StageAt(9).Experience
	got := c.Settle(9, engine.Result{Won: true, Score: 1250, Stars: 3})
	if want := (Reward{experience, 1250, 2, 1}); got != want {
		t.Errorf("a win brought %+v, want %+v", got, want)
	}
	if got := c.Settle(9, engine.Result{Score: 50}); got.Experience != experience/4 {
		t.Errorf("a defeat taught %d, want %d", got.Experience, experience/4)
	}
	if got := c.Settle(9, engine.Result{}); got != (Reward{}) {
		t.Errorf("giving up brought %+v", got)
	}
	if c.Coins != 200 || c.Diamonds != 2 || c.Stars[8] != 3 {
		t.Errorf("the career is %+v", c)
	}
	if hero := c.Hero(); hero.Attack != 12 || hero.MaxHealth != 270 {
		t.Errorf("the hero of level 3 is %+v", hero)
	}
}

func TestStagesOpenInTurnAndChaptersByStars(t *testing.T) {
	c := NewCareer()
	wantError(t, c.Locked(2), "win stage 1 first")
	wantError(t, c.Locked(0), "stages 1 to 40")
	copy(c.Stars[:], []int{3, 2, 2, 2, 2, 2, 2, 1, 1, 1})
	_, err := c.Battle(11)
	wantError(t, err, "7 so far")
	c.Stars[9] = 2
	if err := c.Locked(11); err != nil {
		t.Errorf("with eight stages of two stars: %v", err)
	}
}

func TestTheNextStageSkipsNothing(t *testing.T) {
	won := func(stars, stages int) []int { return slices.Repeat([]int{stars}, stages) }
	for name, tc := range map[string]struct {
		stars []int
		want  int
	}{
		"a new career":                {nil, 1},
		"the next chapter has opened": {won(2, 8), 9},
		"the boss is left":            {won(2, 9), 10},
		"the boss is beaten":          {won(2, 10), 11},
		"the gate is closed":          {slices.Concat(won(3, 12), won(1, 8)), 13},
		"the player chose to go on":   {slices.Concat(won(2, 8), won(0, 2), won(1, 3)), 14},
		"a stage was left out":        {slices.Concat(won(2, 9), won(0, 1), won(2, 30)), 10},
		"only stars are left":         {slices.Concat(won(3, 4), won(2, 36)), 5},
		"nothing is left":             {won(3, Stages), Stages},
	} {
		c := NewCareer()
		copy(c.Stars[:], tc.stars)
		if got := c.NextStage(); got != tc.want || c.Locked(got) != nil {
			t.Errorf("%s: stage %d is next, want %d", name, got, tc.want)
		}
	}
}

func TestTheShopTakesDiamondsOrChangesNothing(t *testing.T) {
	c := NewCareer()
	c.Diamonds = 1
	wantError(t, c.Buy("mend"), "the price is 2, and you have 1")
	wantError(t, c.Buy("wish"), "has no")
	c.Diamonds = 0
	if !reflect.DeepEqual(c, NewCareer()) {
		t.Errorf("refusals left %+v", c)
	}
	c.Diamonds = 100
	for ware, times := range map[string]int{"mend": MaxSkillLevel, Slot: MaxSlots - firstSlots} {
		for range times {
			if err := c.Buy(ware); err != nil {
				t.Fatal(err)
			}
		}
	}
	wantError(t, c.Buy("mend"), "highest level")
	wantError(t, c.Buy(Slot), "every slot")
	want := 100 - (2 + 2 + 3 + 4 + 5) - (4 + 8 + 12)
	if c.Diamonds != want || c.Hero().Skills[1] != skillAt("mend", 5) {
		t.Errorf("want %d diamonds and Mend carried at level 5, got %+v", want, c)
	}
}

func TestOnlyOwnedSkillsAreCarriedAndOnlySoMany(t *testing.T) {
	c := NewCareer()
	c.Skills["mend"], c.Skills["dew"] = 1, 1
	wantError(t, c.Carry([]string{"gale"}), "do not own")
	wantError(t, c.Carry([]string{"mend", "mend"}), "only once")
	wantError(t, c.Carry([]string{"mend", "dew", "fireball"}), "slot is taken")
	if err := c.Carry([]string{"dew", "mend"}); err != nil || !slices.Equal(c.Carried, []string{"dew", "mend"}) {
		t.Errorf("carried %q, error %v", c.Carried, err)
	}
}

func TestACareerSurvivesJSON(t *testing.T) {
	c := NewCareer()
	c.Settle(1, engine.Result{Won: true, Score: 1100, Stars: 2})
	text, err := json.Marshal(c)
	if err != nil {
		t.Fatal(err)
	}
	var back Career
	if err := json.Unmarshal(text, &back); err != nil || !reflect.DeepEqual(back, c) {
		t.Errorf("%s came back as %+v, error %v", text, back, err)
	}
}

func TestTheFirstWinBuysASkillOfAnyElement(t *testing.T) {
	for e := range Element(elements) {
		c := NewCareer()
		c.Settle(1, engine.Result{Won: true, Score: StageAt(1).Bounty, Stars: 1})
		bought := slices.ContainsFunc(Skills(1), func(s Skill) bool { return s.Element == e && c.Buy(s.ID) == nil })
		if !bought || len(c.Carried) != 2 {
			t.Errorf("with %s in mind, the first diamond left %+v", e, c)
		}
	}
}
