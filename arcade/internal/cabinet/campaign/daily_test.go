package campaign

import (
	"reflect"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/storage"
)

func (p *player) diary() Diary {
	p.t.Helper()
	diary, err := ReadDiary(p.ledger().Progress)
	if err != nil {
		p.t.Fatal(err)
	}
	return diary
}

func TestADailysMovesAddUpToItsScore(t *testing.T) {
	facts, receipt := newPlayer(t).play(Daily(), "")
	moves, sum := facts.Detail.(story).moves, 0
	for _, points := range moves {
		sum += points
	}
	if sum != facts.Score || facts.Counts[bountyPaid] == 0 || len([]rune(receipt.Share[2])) != 30 {
		t.Errorf("%v for a score of %d, shared as %q", moves, facts.Score, receipt.Share)
	}
}

func TestSparkline(t *testing.T) {
	if got := (&story{moves: []int{100, 300, 1000, 50_000}}).sparkline(); got != "▁▃▅█" {
		t.Errorf("got %s", got)
	}
}

func TestAPastDayIsThatDaysBoardAndChangesNothing(t *testing.T) {
	p := newPlayer(t)
	date, then := Date(p.now), p.plan(Daily(), "").Config.(campaign.Config)
	p = newPlayer(t)
	p.now = p.now.Add(CalendarDays * cabinet.Day)
	if plan := p.plan(Daily(), date); !reflect.DeepEqual(plan.Config, then) || plan.Board != "" || then.Level.Name != "Frosty Monday" {
		t.Errorf("got %+v, want %+v", plan, then)
	}
	if p.play(Daily(), date); len(p.account.Scores)+len(p.account.Saves) > 0 {
		t.Errorf("it left %v and %v", p.account.Scores, p.account.Saves)
	}
	for level, want := range map[string]string{
		"2030-01-06": "goes back 35 days", "2030-02-12": "still to come", "2030-02-30": "has no level", Practice: "opens after",
	} {
		if _, err := Daily().Solo.Plan(p.ledger(), level); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", level, err, want)
		}
	}
}

func TestTheDiaryKeepsAStreakAndABoundedCalendar(t *testing.T) {
	p := newPlayer(t)
	p.account.Saves[diaryName] = []byte(`{"day":"2030-01-06","streak":3,"longest":9}`) // as the first release wrote it
	if d := p.diary(); len(d.Stars) != 3 || !d.Played(p.now.Add(-3*cabinet.Day)) || d.Played(p.now) {
		t.Errorf("an old streak shows as %v", d.Stars)
	}
	facts, _ := p.play(Daily(), "")
	if d := p.diary(); d.Streak != 4 || d.Longest != 9 || d.Stars["2030-01-07"] != facts.Stars {
		t.Errorf("got %+v", d)
	}
	for range 50 {
		p.now = p.now.Add(cabinet.Day)
		p.plan(Daily(), Date(p.now))
	}
	p.now = p.now.Add(2 * cabinet.Day)
	p.plan(Daily(), "")
	if d := p.diary(); d.Streak != 1 || d.Longest != 54 || len(d.Stars) != CalendarDays || d.Played(p.now.Add(-cabinet.Day)) {
		t.Errorf("after a day off: %+v", d)
	}
}

func TestOnlyAnAccountIsToldOfRankAndStreak(t *testing.T) {
	for id, told := range []bool{false, true} {
		p := newPlayer(t)
		p.account.ID = storage.AccountID(id)
		stake := p.plan(Daily(), "").Stake
		clear(p.account.Saves)
		_, receipt := p.play(Daily(), "", engine.Forfeit)
		if strings.Contains(stake.String(), "ranked") != told || strings.Contains(receipt.Share[1].String(), "streak") != told {
			t.Errorf("account %d: %q and %q", id, stake, receipt.Share)
		}
	}
}
