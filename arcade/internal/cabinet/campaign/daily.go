package campaign

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

// The Daily's boards.
const (
	DailyBoard     cabinet.BoardName = "daily"
	YesterdayBoard cabinet.BoardName = "daily:yesterday"
)

// Practice is the level that plays today's board again. A [Date] plays a past day's.
const Practice = "practice"

// Daily returns the Daily challenge.
func Daily() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name: "daily", Title: "Daily", Rules: campaign.Rules,
		Solo: &cabinet.Solo{Plan: planDaily, Settle: settleDaily},
		Boards: []cabinet.Board{
			{Name: DailyBoard, Title: "Daily", Period: cabinet.Day},
			{Name: YesterdayBoard, Title: "Daily, yesterday", Period: cabinet.Day, Previous: DailyBoard},
		},
		SumUp: sumUp, Review: coach.Solo.Review, Badges: dailyBadges, Tasks: dailyTasks, Simulate: simulateWeek,
	}
}

func dailyConfig(ledger *cabinet.Ledger, day time.Time) campaign.Config {
	return campaign.WeekdayConfig(ledger.SeedOn("daily", day), day.Weekday())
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
	plan := cabinet.Plan{Config: dailyConfig(ledger, ledger.Now), Private: true, Sealed: midnight, Again: practiseAgain}
	switch {
	case err != nil:
		return plan, err
	case diary.Played(ledger.Now):
		plan.Level, plan.Title = Practice, practiceTitle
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
	dailyStake    = words.Fixed("daily.stake", "This is today's one ranked attempt. If you give up, its score so far stands.")
)

func planPastDay(ledger *cabinet.Ledger, date string) (cabinet.Plan, error) {
	switch day, err := time.Parse(time.DateOnly, date); {
	case err != nil:
		return cabinet.Plan{}, words.Errorf("the Daily has no level %.20q; give %s or a date such as %s", date, Practice, Date(ledger.Now.Add(-cabinet.Day)))
	case day.After(ledger.Now):
		return cabinet.Plan{}, words.Errorf("the Daily of %s is still to come", date)
	case ledger.Now.Truncate(cabinet.Day).Sub(day) > CalendarDays*cabinet.Day:
		return cabinet.Plan{}, words.Errorf("the Daily goes back %d days, and %s is earlier", CalendarDays, date)
	default:
		return cabinet.Plan{Config: dailyConfig(ledger, day), Level: date, Title: pastTitle.With(0, date)}, nil
	}
}

func settleDaily(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	story, receipt := facts.Detail.(story), cabinet.Receipt{Headline: praise(facts)}
	switch plan.Level {
	case "":
	case Practice:
		receipt.Lines = []words.Text{"Practice is not ranked"}
		return receipt
	default:
		receipt.Lines = []words.Text{"Past days are not ranked"}
		return receipt
	}
	ledger.Submit(DailyBoard, cabinet.Score{Points: facts.Score, Stars: facts.Stars})
	diary, err := ReadDiary(ledger.Progress)
	if err != nil {
		ledger.Fail(err)
		return receipt
	}
	result := words.Format("%s %d", words.StarRating(facts.Stars), facts.Score)
	if !ledger.Guest() {
		result = words.Format("%s · streak %d", result, diary.Streak)
		receipt.Lines = []words.Text{words.Format("Streak: %s", words.Plural(diary.Streak, "%d day", "%d days"))}
	}
	receipt.Share = []words.Text{words.Format("Gemfall Daily %s", Date(ledger.Now)), result, words.Verbatim(story.sparkline())}
	diary.Share, diary.Stars[Date(ledger.Now)] = receipt.Share, facts.Stars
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
