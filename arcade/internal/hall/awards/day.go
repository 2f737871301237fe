package awards

import (
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
)

// What a day earns, in tickets. They are never spent, and unlock avatars.
const (
	ticketsPerTask  = 1
	TicketsPerDaily = 1
	TicketsForAll   = 3
)

const daySave = "tasks"

// savedDay is what is kept of a player's latest day. Its tasks are fixed by its first game.
type savedDay struct {
	Day  string         `json:"day"`
	Done map[string]int `json:"done"`
	// Dailies names the cabinets whose daily level has earned its ticket, and Finished says that the whole day has.
	Dailies  []string `json:"dailies,omitempty"`
	Finished bool     `json:"finished,omitempty"`

	// Total counts the tasks of all days, and Tickets those that came from anything else.
	Total   int `json:"total"`
	Tickets int `json:"tickets,omitempty"`
	// Streak counts the days in a row, up to StreakDay, on which something was done.
	Streak    int    `json:"streak,omitempty"`
	StreakDay string `json:"streak_day,omitempty"`
}

func date(t time.Time) string { return t.Format(time.DateOnly) }

func tasksDone(p cabinet.Progress) int {
	var saved savedDay
	_ = p.Load(daySave, &saved) // settling a game reports what cannot be read
	return saved.Total
}

// openDay returns the day of a player's progress, with its tasks drawn if they are not yet fixed.
func (s Service) openDay(p cabinet.Progress) (saved savedDay, err error) {
	err = p.Load(daySave, &saved)
	if saved.Day < date(p.Now) {
		saved.Day, saved.Done = date(p.Now), drawTasks(p, s.cabinets())
		saved.Dailies, saved.Finished = nil, false
	}
	if saved.StreakDay == "" {
		s.adoptStreak(&saved, p)
	} else if saved.StreakDay < date(p.Now.Add(-cabinet.Day)) {
		saved.Streak = 0
	}
	return saved, err
}

// adoptStreak starts from the longest that a cabinet has counted by itself.
func (s Service) adoptStreak(saved *savedDay, p cabinet.Progress) {
	for _, c := range s.withDailies() {
		daily := c.Solo.Daily
		if daily.Streak == nil || daily.Streak(p) <= saved.Streak {
			continue
		}
		saved.Streak, saved.StreakDay = daily.Streak(p), date(p.Now.Add(-cabinet.Day))
		if daily.Done(p) {
			saved.StreakDay = date(p.Now)
		}
	}
}

func (s Service) withDailies() []*cabinet.Cabinet {
	return slices.DeleteFunc(slices.Clone(s.cabinets()), func(c *cabinet.Cabinet) bool {
		return c.Solo == nil || c.Solo.Daily == nil
	})
}

// Day is a player's day so far.
type Day struct {
	Date    time.Time
	Dailies []Daily
	Tasks   []Standing
	// Streak counts the days in a row on which something was done, and KeptToday says that today is one.
	Streak    int
	KeptToday bool
	// Tickets counts those of all days.
	Tickets int
}

// Daily is one cabinet's level of the day.
type Daily struct {
	Game, Level string
	Title       words.Text
	Done        bool
	// Lasting marks one that stays for longer than the day.
	Lasting bool
}

// Left counts the daily levels and tasks that are not done yet, and will be gone tomorrow.
func (d Day) Left() (n int) {
	for _, daily := range d.Dailies {
		if !daily.Done && !daily.Lasting {
			n++
		}
	}
	return n + len(slices.DeleteFunc(slices.Clone(d.Tasks), Standing.Earned))
}

// Size counts the daily levels and tasks that will be gone tomorrow, done or not.
func (d Day) Size() int {
	return len(
		d.Tasks,
	) + len(
		slices.DeleteFunc(slices.Clone(d.Dailies), func(daily Daily) bool { return daily.Lasting }),
	)
}

// DayOf returns a player's day so far.
func (s Service) DayOf(p cabinet.Progress) Day {
	saved, _ := s.openDay(p) // settling a game reports what cannot be read
	return s.describe(saved, p)
}

func (s Service) describe(saved savedDay, p cabinet.Progress) Day {
	day := Day{
		Date:      p.Now.Truncate(cabinet.Day),
		Tasks:     []Standing{},
		Streak:    saved.Streak,
		KeptToday: saved.StreakDay == saved.Day,
		Tickets:   saved.Total*ticketsPerTask + saved.Tickets,
	}
	for _, c := range s.withDailies() {
		daily := c.Solo.Daily
		day.Dailies = append(day.Dailies, Daily{
			Game:    c.Name,
			Level:   daily.Level(day.Date),
			Title:   daily.Title,
			Done:    daily.Done(p),
			Lasting: daily.Period > cabinet.Day,
		})
	}
	for _, c := range s.cabinets() {
		for _, f := range c.Tasks {
			if done, drawn := saved.Done[f.ID]; drawn {
				task := standing(f, c.Name, done)
				task.Tickets = ticketsPerTask
				day.Tasks = append(day.Tasks, task)
			}
		}
	}
	return day
}

// settleDay counts a game for the day on which it ended or, if it is a daily level
// that was begun on its own day, for that. Tasks are drawn from the progress that the
// game found, so that what it unlocks cannot change those that the player was shown.
func (s Service) settleDay(g *result.Game, seat *result.Seat, facts cabinet.Facts) {
	before, after := seat.Before, seat.After
	if g.Plan.Day.IsZero() {
		before.Now, after.Now = g.Ended, g.Ended
	} else if date(g.Plan.Day) != date(g.Started) {
		return
	}
	saved, err := s.openDay(before)
	seat.Ledger.Fail(err)
	if saved.Day != date(before.Now) {
		return // a later day has begun
	}
	earned := len(seat.Receipt.Earned)
	earn := func(text words.Text) { seat.Receipt.Earned = append(seat.Receipt.Earned, text) }
	for _, f := range g.Cabinet.Tasks {
		if done, drawn := saved.Done[f.ID]; drawn && done < f.Need {
			saved.Done[f.ID] = f.After(done, facts)
			if saved.Done[f.ID] >= f.Need {
				saved.Total++
				earn(words.Format("Task done: %s", f.Name))
			}
		}
	}
	day := s.describe(saved, after)
	for _, daily := range day.Dailies {
		if daily.Game != g.Cabinet.Name || !daily.Done || facts.Moves == 0 {
			continue
		}
		paid := slices.Contains(saved.Dailies, daily.Game) || daily.Lasting && g.Cabinet.Solo.Daily.Done(before)
		if !paid {
			saved.Dailies, saved.Tickets = append(saved.Dailies, daily.Game), saved.Tickets+TicketsPerDaily
			earn(words.Plural(TicketsPerDaily, "Done for today: +%d ticket", "Done for today: +%d tickets"))
		}
	}
	if len(seat.Receipt.Earned) > earned && saved.StreakDay != saved.Day {
		saved.Streak, saved.StreakDay = saved.Streak+1, saved.Day
	}
	if len(seat.Receipt.Earned) > earned && day.Left() == 0 && !saved.Finished {
		saved.Finished, saved.Tickets = true, saved.Tickets+TicketsForAll
		earn(words.Plural(TicketsForAll, "All of today: +%d ticket", "All of today: +%d tickets"))
	}
	seat.Ledger.Save(daySave, saved)
}
