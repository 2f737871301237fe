package screen

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

const (
	dailyBoard     = "daily"
	yesterdayBoard = "daily:yesterday"
	practiceLevel  = "practice"
)

var dailyBackend = &cabinet.Cabinet{
	Name: "daily", Title: "Daily", Rules: campaign.Rules,
	SumUp: func(game *engine.Match, seats []cabinet.Facts) { seats[0].Detail = game },
	Solo:  &cabinet.Solo{Plan: planDaily, Settle: settleDaily},
	Boards: []cabinet.Board{
		{Name: dailyBoard, Title: "Daily", Period: cabinet.Day},
		{Name: yesterdayBoard, Title: "Daily, yesterday", Period: cabinet.Day, Previous: dailyBoard},
	},
}

// diary is what is saved of one player's Daily challenges.
type diary struct {
	// Day is the date of the last ranked attempt, and Streak the run of days up to it.
	Day     string `json:"day"`
	Streak  int    `json:"streak"`
	Longest int    `json:"longest"`
	// Share is that attempt's result, once it has one.
	Share []string `json:"share,omitempty"`
}

func dateOf(t time.Time) string { return t.UTC().Format(time.DateOnly) }

func readDiary(progress cabinet.Progress) (d diary, err error) {
	err = progress.Load(dailyBoard, &d)
	return d, err
}

func (d diary) played(now time.Time) bool { return d.Day == dateOf(now) }

// streak is the run of days that can still be continued.
func (d diary) streak(now time.Time) int {
	if d.played(now) || d.played(now.Add(-cabinet.Day)) {
		return d.Streak
	}
	return 0
}

// planDaily spends the ranked attempt as the game starts, so that leaving a bad
// game does not give it back. Practice is kept from view like the ranked game,
// since it shows the same opening board.
func planDaily(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	d, err := readDiary(ledger.Progress)
	midnight := cabinet.PeriodEnd(ledger.Now, cabinet.Day)
	plan := cabinet.Plan{Config: campaign.DailyConfig(ledger.DaySeed(dailyBoard)), Private: true, Sealed: midnight}
	switch {
	case err != nil:
		return plan, err
	case level != "" && level != practiceLevel:
		return plan, fmt.Errorf("the Daily has no level %.20q", level)
	case d.played(ledger.Now):
		plan.Level, plan.Title = practiceLevel, "Daily practice"
		return plan, nil
	case level == practiceLevel:
		return plan, errors.New("practice opens after today's ranked attempt")
	}
	streak := d.streak(ledger.Now) + 1
	ledger.Save(dailyBoard, diary{Day: dateOf(ledger.Now), Streak: streak, Longest: max(d.Longest, streak)})
	plan.Title, plan.Board, plan.Closes = "Daily", dailyBoard, midnight
	return plan, nil
}

func settleDaily(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	game := facts.Detail.(*engine.Match)
	if plan.Level == practiceLevel {
		return cabinet.Receipt{Headline: "Done!", Lines: []string{"Practice is not ranked"}}
	}
	result := game.Status().Outcome.Results[0]
	ledger.Submit(dailyBoard, cabinet.Score{Points: result.Score, Stars: result.Stars})
	d, err := readDiary(ledger.Progress)
	ledger.Fail(err)
	d.Share = []string{
		"Gemfall Daily " + dateOf(ledger.Now),
		cabinet.StarRating(result.Stars) + " " + cabinet.Number(result.Score) + " · streak " + cabinet.Number(d.Streak),
		sparkline(pointsByMove(game.Record())),
	}
	ledger.Save(dailyBoard, d)
	return cabinet.Receipt{Headline: "Done!", Lines: []string{"Streak: " + cabinet.Count(d.Streak, "day"), "Press c to share your result"}, Share: d.Share}
}

// pointsByMove plays a game again to see what each move scored.
func pointsByMove(record engine.Record) (points []int) {
	game, err := campaign.Rules.Rewind(record)
	if err != nil {
		return nil
	}
	total := 0
	for _, in := range record.Inputs {
		game.Advance(in.At)
		if _, err := game.Play(in.Seat, in.Move); err != nil {
			break
		}
		if score := game.View(0).(campaign.View).Score; score > total {
			points, total = append(points, score-total), score
		}
	}
	return points
}

// sparkline shows how a game went and gives none of its moves away. Its scale is
// fixed, so that friends can compare theirs.
func sparkline(points []int) string {
	bars, steps := []rune("▁▂▃▄▅▆▇█"), []int{100, 250, 450, 700, 1100, 1700, 2600}
	line := make([]rune, len(points))
	for i, p := range points {
		height, _ := slices.BinarySearch(steps, p)
		line[i] = bars[height]
	}
	return string(line)
}
