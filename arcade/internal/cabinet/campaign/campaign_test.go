package campaign

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

func TestALossSaysHowNearItWasAndStillCountsInTheTotal(t *testing.T) {
	p, c := newPlayer(t), drawn(t, `moves="1" type="crates"`)
	facts, receipt := p.play(c, "1", "swap d1 c1")
	c.Solo.Recount(p.ledger())
	total, _ := p.ledger().Best(TotalBoard)
	if receipt.Shortfall.String() != "1 crate left" || total != (cabinet.Score{Points: 100}) {
		t.Errorf("got %q and a total of %+v", receipt.Shortfall, total)
	}
	want := []cabinet.Moment{{Label: "Best move", Value: words.Verbatim("100")}}
	if !slices.Equal(facts.Moments, want) || facts.Counts[cratesBroken] != 1 {
		t.Errorf("got %v and %v", facts.Moments, facts.Counts)
	}
	if best, _ := p.ledger().Best("level:1"); best.Tier >= c.Boards[1].WinTier {
		t.Errorf("%+v would show as a record", best)
	}
}

func TestShortfall(t *testing.T) {
	goal := func(kind campaign.GoalKind, done, need int) campaign.Progress {
		return campaign.Progress{Kind: kind, Done: done, Need: need}
	}
	for want, goals := range map[string][]campaign.Progress{
		"1,250 points short": {goal(campaign.ScoreGoal, 750, 2000), goal(campaign.IceGoal, 4, 4)},
		"5 gems left":        {goal(campaign.GemsGoal, 8, 10), goal(campaign.GemsGoal, 7, 10)},
		"61% of the way":     {goal(campaign.GemsGoal, 9, 10), goal(campaign.CratesGoal, 1, 3)},
		"50% of the way":     {goal(campaign.IceGoal, 10, 40), goal(campaign.RelicsGoal, 3, 4), goal(campaign.MossGoal, 10, 20)},
	} {
		if got := shortfall(goals).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryGoalSaysWhatWasLeft(t *testing.T) {
	for _, kind := range campaign.GoalKinds() {
		got := shortfall([]campaign.Progress{{Kind: kind, Done: 3, Need: 30}}).String()
		if !strings.HasPrefix(got, "27 ") {
			t.Errorf("%s: got %q", kind, got)
		}
	}
}

func TestAFinaleIsNoBestMove(t *testing.T) {
	for attributes, lastMove := range map[string]int{`moves="9" targetScore="100"`: 0, `moves="1" targetScore="100"`: 1} {
		facts, receipt := newPlayer(t).play(drawn(t, attributes), "", "swap d1 c1")
		c := facts.Counts
		if c[bestMove] != 100 || c[gemsCleared] != 3 || c[combos] != 0 || c[lastMoveWins] != lastMove {
			t.Errorf("%s: got %v", attributes, c)
		}
		if !slices.Contains(receipt.Lines, "You have finished the campaign!") {
			t.Errorf("%s: got %q", attributes, receipt.Lines)
		}
	}
}

func TestHighlights(t *testing.T) {
	chain, plain := match3.Cleared{Step: 4}, match3.Cleared{Step: 3}
	pair := match3.Swapped{Move: match3.Move{To: match3.Pos{Col: 1}}, Specials: true}
	if !Highlight([]engine.Event{chain}) || !Highlight([]engine.Event{pair}) ||
		Highlight([]engine.Event{plain, campaign.Finale{}, chain}) {
		t.Error("want a chain of four and a pair of specials, but no finale")
	}
}

func TestRacesKeepStepByTheLevelsLimit(t *testing.T) {
	race := builtIn(t).Cabinet().Solo.Race
	if race("1") != cabinet.ByTime || race("3") != cabinet.ByMove || race("121") != cabinet.NoRace {
		t.Errorf("got %v, %v and %v", race("1"), race("3"), race("121"))
	}
}

func TestAPreviewOpensEveryLevel(t *testing.T) {
	ledger, solo := newPlayer(t).ledger(), builtIn(t).Cabinet().Solo
	if _, err := solo.Plan(ledger, "60"); err == nil {
		t.Error("the last level is open to a newcomer")
	}
	ledger.OpenEverything()
	if _, err := solo.Plan(ledger, "60"); err != nil {
		t.Error(err)
	}
}

func TestLevelQuery(t *testing.T) {
	levels := builtIn(t)
	got, err := levels.describe(cabinet.Progress{}, 2)
	if sheet, _ := got.(levelDescription); err != nil || sheet.ID != 2 || sheet.Type != "crates" || sheet.PlanNum != 6 {
		t.Errorf("got %+v, %v", got, err)
	}
	got, _ = levels.describe(cabinet.Progress{}, 10)
	const boss = `"pieces":["seeker","crate"],"goals":["boss"],"boss":"Gruff the Mole"`
	if text, _ := json.Marshal(got); !strings.Contains(string(text), boss) {
		t.Errorf("got %s", text)
	}
	_, refusal := levels.describe(cabinet.Progress{}, 121)
	if refusal == nil || !strings.Contains(refusal.Error(), "the last 120") {
		t.Errorf("level 121: %v", refusal)
	}
}

func TestAnUntouchedBlitzEarnsNothing(t *testing.T) {
	p := newPlayer(t)
	facts, receipt := p.play(Blitz(), "", campaign.Hint)
	if facts.Won || facts.Counts[cabinet.Games] != 0 || len(p.account.Scores) > 0 || receipt.Headline != "No score" {
		t.Errorf("got %+v, %+v and %v", facts, receipt, p.account.Scores)
	}
}

// One good game of each cabinet finishes or advances every task, and proves the first badges.
func TestFeatsFitTheirScreensAndCanBeEarned(t *testing.T) {
	p, ids, earned := newPlayer(t), map[string]bool{}, []string{}
	for _, c := range []*cabinet.Cabinet{builtIn(t).Cabinet(), Daily(), Blitz()} {
		facts, _ := p.play(c, "")
		for _, task := range c.Tasks {
			if task.After(0, facts) == 0 && (task.Possible == nil || task.Possible(p.ledger().Progress)) {
				t.Errorf("%s has not moved after %v", task.ID, facts.Counts)
			}
		}
		for _, badge := range c.Badges {
			if badge.After(0, facts) == badge.Need ||
				badge.Proved != nil && badge.Proved(p.ledger().Progress) >= badge.Need {
				earned = append(earned, badge.ID)
			}
		}
		for _, f := range slices.Concat(c.Badges, c.Tasks) {
			if ids[f.ID] || utf8.RuneCountInString(f.Name.String()) > 18 ||
				utf8.RuneCountInString(f.Does.String()) > 50 {
				t.Errorf("%s comes twice or is too long", f.ID)
			}
			ids[f.ID] = true
		}
	}
	for id, want := range map[string]bool{"campaign.cascade": true, "campaign.first": true, "blitz.speed": true, "campaign.ten": false, "daily.three": false} {
		if slices.Contains(earned, id) != want {
			t.Errorf("%s: want %t, with %v earned", id, want, earned)
		}
	}
}
