package campaign

import (
	"maps"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
)

// CalendarDays is how many days back a [Diary] remembers, and a Daily can be played.
const CalendarDays = 35

const diaryName = "daily"

// Diary is what is saved of one player's Daily challenges.
type Diary struct {
	// Day is the date of the last ranked attempt, and Streak the run of days up to it.
	Day     string `json:"day"`
	Streak  int    `json:"streak"`
	Longest int    `json:"longest"`
	// Result is that attempt's, once it has one.
	Result *DailyResult `json:"result,omitempty"`
	// Stars has the stars of each ranked attempt in the last [CalendarDays], by date.
	Stars map[string]int `json:"stars,omitempty"`
}

// Date names a UTC day, as a level of the Daily does.
func Date(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// ReadDiary returns an empty diary for a player who has none, and with any error.
func ReadDiary(progress cabinet.Progress) (Diary, error) {
	saved := struct {
		Diary
		OldShare []string `json:"share"`
	}{Diary: Diary{Stars: map[string]int{}}}
	if err := progress.Load(diaryName, &saved); err != nil {
		return Diary{}, err
	}
	d := saved.Diary
	if len(saved.OldShare) > 0 {
		d.Result = parseShare(saved.OldShare)
	}
	// A diary from before the calendar still proves the days of its streak.
	if last, err := time.Parse(time.DateOnly, d.Day); err == nil {
		for back := range min(d.Streak, CalendarDays+1) {
			date := Date(last.AddDate(0, 0, -back))
			d.Stars[date] = max(d.Stars[date], 0)
		}
	}
	return d, nil
}

// Share returns the lines to paste for the last ranked attempt, or nil while that has no result.
func (d Diary) Share() []words.Text {
	if d.Result == nil {
		return nil
	}
	return d.Result.share(d.Day)
}

// Played reports whether a day's ranked attempt was made.
func (d Diary) Played(day time.Time) bool {
	_, ok := d.Stars[Date(day)]
	return ok
}

// LiveStreak is the run of days that can still be continued.
func (d Diary) LiveStreak(now time.Time) int {
	if d.Day == Date(now) || d.Day == Date(now.Add(-cabinet.Day)) {
		return d.Streak
	}
	return 0
}

// begin enters today's ranked attempt, and forgets the days that have left the calendar.
func (d *Diary) begin(now time.Time) {
	d.Streak = d.LiveStreak(now) + 1
	d.Day, d.Longest, d.Result = Date(now), max(d.Longest, d.Streak), nil
	d.Stars[d.Day] = 0
	oldest := Date(now.Add(-CalendarDays * cabinet.Day))
	maps.DeleteFunc(d.Stars, func(date string, _ int) bool { return date < oldest })
}
