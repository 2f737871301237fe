package campaign

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/campaign"
)

func (p *player) win(id, stars int) {
	p.ledger().Submit(LevelBoards.Board(id), cabinet.Score{Tier: WinTier, Points: 1000, Stars: stars})
}

func TestHelpComesAfterThreeLossesAndRanksNowhere(t *testing.T) {
	const level = `rows="8" cols="8" moves="1" targetScore="1500" colours="7"/>`
	const text = `<levels><level id="1" ` + level + `<level id="2" ` + level + `</levels>`
	file, err := campaign.Load(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	p, levels := newPlayer(t), Levels(file)
	c := levels.Cabinet()
	for _, want := range []string{"", "", "1+help"} {
		if _, err := c.Solo.Plan(p.ledger(), HelpedLevel(1)); err == nil {
			t.Fatal("help is given early")
		}
		if facts, receipt := p.play(c, "1"); facts.Won || receipt.Next != want {
			t.Fatalf("won %t, and offered %q for %q", facts.Won, receipt.Next, want)
		}
	}
	plan := p.plan(c, HelpedLevel(1))
	if !levels.Trail(p.ledger().Progress).At(0).Help || plan.Board != "" || c.Solo.Race(plan.Level) != cabinet.NoRace {
		t.Errorf("help is planned as %+v", plan)
	}
	before := levels.Standing(p.ledger().Progress).Total
	facts, receipt := p.play(c, plan.Level)
	trail := levels.Trail(p.ledger().Progress)
	if !facts.Won || receipt.Next != "2" || trail.At(0).State != Passed || trail.At(0).Help ||
		trail.At(1).State != Open {
		t.Errorf("won %t, with %+v and %+v", facts.Won, receipt, trail)
	}
	if ranked, _ := p.ledger().Ranked("level:1"); ranked.Tier == WinTier {
		t.Errorf("the win ranks as %+v", ranked)
	}
	if total := levels.Standing(p.ledger().Progress).Total; total.Beats(before) || total.Stars > 0 {
		t.Errorf("the total rose from %+v to %+v", before, total)
	}
}

func TestANewEarlyLevelLocksNothing(t *testing.T) {
	p, levels := newPlayer(t), builtIn(t)[:6]
	p.win(1, 1)
	p.win(4, 1)
	var states []State
	trail := levels.Trail(p.ledger().Progress)
	for i := range levels {
		stop := trail.At(i)
		states = append(states, stop.State)
	}
	if !slices.Equal(states, []State{Passed, Open, Open, Passed, Open, Locked}) || trail.Frontier() != 4 {
		t.Errorf("got %v, with the frontier at %d", states, trail.Frontier())
	}
}

func TestWhoeverFinishedSixtyLevelsKeepsTheirBadgesAndGoesOn(t *testing.T) {
	p, levels := newPlayer(t), builtIn(t)
	for id := 1; id <= 60; id++ {
		p.win(id, 3)
	}
	var held []string
	for _, badge := range levels.badges() {
		if badge.Proved != nil && badge.Proved(p.ledger().Progress) >= badge.Need {
			held = append(held, strings.TrimPrefix(badge.ID, "campaign."))
		}
	}
	if want := []string{"first", "ten", "stars", "all", "all-stars", "hard"}; !slices.Equal(held, want) {
		t.Errorf("got %v, want %v", held, want)
	}
	if next := p.plan(levels.Cabinet(), "").Level; next != "61" {
		t.Errorf("the next level is %s", next)
	}
}

func TestAnEditionFollowsTheRulesAndNotTheWords(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*campaign.Level)
		same   bool
	}{
		"words":   {func(l *campaign.Level) { l.Name, l.Tip, l.World, l.Hard = "New", "New.", 3, true }, true},
		"face":    {func(l *campaign.Level) { l.Boss.Name, l.Boss.Face = "New", "owl" }, true},
		"stars":   {func(l *campaign.Level) { l.ThreeStars++ }, false},
		"seekers": {func(l *campaign.Level) { l.Seekers = false }, false},
		"act":     {func(l *campaign.Level) { l.Boss.Acts[0].After++ }, false},
	} {
		level := builtIn(t)[9]
		before := identity(level)
		c.change(&level)
		if reflect.DeepEqual(identity(level), before) != c.same {
			t.Errorf("a change of %s: want the same edition to be %t", name, c.same)
		}
	}
}
