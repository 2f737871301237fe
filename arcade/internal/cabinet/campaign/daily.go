package campaign

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

// The Daily's boards.
const (
	DailyBoard     cabinet.BoardName = "daily"
	YesterdayBoard cabinet.BoardName = "daily:yesterday"
)

// Practice is a level that people can type, to play today's board again. Screens
// name a [Date] instead, which stays the same board when midnight passes.
const Practice = "practice"

// Daily returns the Daily challenge.
func Daily() *cabinet.Cabinet {
	var phrases []string
	for day := range time.Weekday(7) {
		phrases = append(phrases, phrasesOf(campaign.WeekdayConfig(engine.Seed{}, day).Level)...)
	}
	return &cabinet.Cabinet{
		Name:  "daily",
		Title: "Daily",
		Rules: campaign.Rules,
		Solo: &cabinet.Solo{
			Plan:   planDaily,
			Settle: settleDaily,
			Daily:  &cabinet.Daily{Title: "Daily", Level: Date, Done: dailyDone, Streak: liveStreak},
		},
		Boards: []cabinet.Board{
			{Name: DailyBoard, Title: "Daily", Period: cabinet.Day},
			{Name: YesterdayBoard, Title: "Daily, yesterday", Period: cabinet.Day, Previous: DailyBoard},
		},
		NewObserver: newObserver,
		SumUp:       sumUp,
		Review:      coach.Solo.Review,
		Badges:      dailyBadges,
		Tasks:       dailyTasks,
		Phrases:     phrases,
		Simulate:    simulateWeek,
	}
}

func dailyDone(progress cabinet.Progress) bool {
	diary, _ := ReadDiary(progress) // one that cannot be read shows nothing as done
	return diary.Day == Date(progress.Now) && diary.Result != nil
}

func liveStreak(progress cabinet.Progress) int {
	diary, _ := ReadDiary(progress) // one that cannot be read proves nothing
	return diary.LiveStreak(progress.Now)
}

// planDay sets up a day's board, unranked.
func planDay(ledger *cabinet.Ledger, day time.Time) cabinet.Plan {
	return cabinet.Plan{
		Config: campaign.WeekdayConfig(ledger.SeedOn("daily", day), day.Weekday()),
		Level:  Date(day),
		Day:    day.Truncate(cabinet.Day),
	}
}

// planDaily spends the ranked attempt as the game starts, so that leaving a bad
// game does not give it back. Practice is kept from view like the ranked game,
// since it shows the same opening board.
func planDaily(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	if level != "" && level != Practice && level != Date(ledger.Now) {
		return planPastDay(ledger, level)
	}
	diary, err := ReadDiary(ledger.Progress)
	midnight := cabinet.PeriodEnd(ledger.Now, cabinet.Day)
	plan := planDay(ledger, ledger.Now)
	plan.Private, plan.Sealed, plan.Again = true, midnight, practiseAgain
	switch {
	case err != nil:
		return plan, err
	case diary.Played(ledger.Now):
		plan.Title = practiceTitle
		return plan, nil
	case level == Practice:
		return plan, words.Error("practice opens after today's first attempt")
	}
	diary.begin(ledger.Now)
	ledger.Save(diaryName, diary)
	plan.Title, plan.Board, plan.Closes = dailyTitle, DailyBoard, midnight
	if !ledger.Guest() {
		plan.Stake = dailyStake
	}
	return plan, nil
}

var (
	dailyTitle    = words.Fixed("daily", "Daily")
	practiceTitle = words.Fixed("daily.practice", "Daily practice")
	pastTitle     = words.Define("daily.past", func(r words.Ref) words.Text {
		day, _ := time.Parse(time.DateOnly, r.Name) // planPastDay checked it
		return words.Format("Daily of %s", words.Date(day))
	})
	practiseAgain = words.Fixed("daily.again", "Practise")
	dailyStake    = words.Fixed("daily.stake",
		"This is today's one ranked attempt. If you give up, its score so far stands.")
)

func planPastDay(ledger *cabinet.Ledger, date string) (cabinet.Plan, error) {
	day, err := time.Parse(time.DateOnly, date)
	switch {
	case err != nil:
		yesterday := Date(ledger.Now.Add(-cabinet.Day))
		return cabinet.Plan{}, words.Errorf("the Daily has no level %.20q; give %s or a date such as %s",
			date, Practice, yesterday)
	case day.After(ledger.Now):
		return cabinet.Plan{}, words.Errorf("the Daily of %s is still to come", date)
	case ledger.Now.Truncate(cabinet.Day).Sub(day) > CalendarDays*cabinet.Day:
		return cabinet.Plan{}, words.Errorf("the Daily goes back %d days, and %s is earlier", CalendarDays, date)
	}
	plan := planDay(ledger, day)
	plan.Title = pastTitle.With(0, date)
	return plan, nil
}

func settleDaily(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	receipt := cabinet.Receipt{Headline: praise(facts)}
	switch {
	case plan.Board == "" && plan.Private:
		receipt.Lines = []words.Text{"Practice is not ranked"}
		return receipt
	case plan.Board == "":
		receipt.Lines = []words.Text{"Past days are not ranked"}
		return receipt
	}
	ledger.Submit(DailyBoard, cabinet.Score{Points: facts.Score, Stars: facts.Stars})
	diary, err := ReadDiary(ledger.Progress)
	if err != nil {
		ledger.Fail(err)
		return receipt
	}
	result := &DailyResult{Points: facts.Score, Stars: facts.Stars, Bars: facts.Detail.(summary).bars()}
	if !ledger.Guest() {
		result.Streak = diary.Streak
		receipt.Lines = []words.Text{words.Plural(diary.Streak, "Streak: %d day", "Streak: %d days")}
	}
	date := Date(ledger.Now)
	receipt.Share, diary.Stars[date] = result.share(date), facts.Stars
	if diary.Day == date { // or else the next day's attempt has begun meanwhile
		diary.Result = result
	}
	ledger.Save(diaryName, diary)
	return receipt
}

// praise heads the result of a game that is played for score, where nobody wins or loses.
func praise(facts cabinet.Facts) words.Text {
	if facts.Score == 0 {
		return "No score"
	}
	return [...]words.Text{"Stopped", "Done!", "Great!", "Superb!"}[facts.Stars]
}
