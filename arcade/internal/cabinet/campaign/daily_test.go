package campaign

import (
	"reflect"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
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
	moves, sum := facts.Detail.(summary).moves, 0
	for _, points := range moves {
		sum += points
	}
	if sum != facts.Score || facts.Counts[bountyPaid] == 0 || len([]rune(receipt.Share[2].String())) != 30 {
		t.Errorf("%v for a score of %d, shared as %q", moves, facts.Score, receipt.Share)
	}
}

func TestTheDiaryStoresFactsAndReadsOldShareLines(t *testing.T) {
	p := newPlayer(t)
	p.account.Saves[diaryName] = []byte(`{"day":"2030-01-07","streak":4,"longest":4,
		"share":["Gemfall Daily 2030-01-07","★★☆ 21,450 · streak 4","▁▃▅█"]}`)
	want := &DailyResult{Points: 21_450, Stars: 2, Streak: 4, Bars: []int{1, 3, 5, 8}}
	d := p.diary()
	shared := words.Join("|", d.Share()...).String()
	const lines = "Gemfall Daily 2030-01-07|★★☆ 21,450 · streak 4|▁▃▅█"
	if !reflect.DeepEqual(d.Result, want) || shared != lines {
		t.Errorf("got %+v, shared as %s", d.Result, shared)
	}
	p.now = p.now.Add(cabinet.Day)
	_, receipt := p.play(Daily(), "")
	saved := string(p.account.Saves[diaryName])
	if strings.Contains(saved, "Daily") || strings.Contains(saved, "share") {
		t.Errorf("saved %s", saved)
	}
	if got := p.diary().Share(); !reflect.DeepEqual(got, receipt.Share) {
		t.Errorf("the diary shares %q, and the card %q", got, receipt.Share)
	}
}

func TestPlayingAgainAfterMidnightSpendsNothingOfTheNewDay(t *testing.T) {
	p, daily := newPlayer(t), Daily().Solo.Daily
	monday := p.now.Truncate(cabinet.Day)
	ranked := p.plan(Daily(), daily.Level(p.now))
	practice := p.plan(Daily(), ranked.Level)
	if ranked.Board != DailyBoard || practice.Board != "" || !ranked.Day.Equal(monday) {
		t.Errorf("got %+v, then %+v", ranked, practice)
	}
	p.now = p.now.Add(cabinet.Day)
	for _, earlier := range []cabinet.Plan{ranked, practice} {
		again := p.plan(Daily(), earlier.Level)
		if again.Board != "" || !again.Day.Equal(monday) || !reflect.DeepEqual(again.Config, earlier.Config) {
			t.Errorf("again after midnight is %+v", again)
		}
	}
	if p.diary().Played(p.now) || daily.Done(p.ledger().Progress) {
		t.Error("Tuesday's ranked attempt is spent")
	}
	p.play(Daily(), daily.Level(p.now))
	if !daily.Done(p.ledger().Progress) || daily.Streak(p.ledger().Progress) != 2 {
		t.Errorf("after Tuesday's attempt: %+v", p.diary())
	}
}

func TestAPastDayIsThatDaysBoardAndChangesNothing(t *testing.T) {
	p := newPlayer(t)
	date, then := Date(p.now), p.plan(Daily(), "").Config.(campaign.Config)
	p = newPlayer(t)
	p.now = p.now.Add(CalendarDays * cabinet.Day)
	plan := p.plan(Daily(), date)
	if !reflect.DeepEqual(plan.Config, then) || plan.Board != "" || then.Level.Name != "Frosty Monday" {
		t.Errorf("got %+v, want %+v", plan, then)
	}
	p.play(Daily(), date)
	if len(p.account.Scores)+len(p.account.Saves) > 0 {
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
	d := p.diary()
	if d.Streak != 1 || d.Longest != 54 || len(d.Stars) != CalendarDays || d.Played(p.now.Add(-cabinet.Day)) {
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
		if strings.Contains(stake.String(), "ranked") != told ||
			strings.Contains(receipt.Share[1].String(), "streak") != told {
			t.Errorf("account %d: %q and %q", id, stake, receipt.Share)
		}
	}
}
