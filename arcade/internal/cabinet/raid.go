package cabinet

import (
	"slices"
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Raiding makes a solo cabinet the week's raid. The score of each game that has a
// [Plan.Board] is damage, which comes off one health bar for the whole arcade.
type Raiding struct {
	// Bosses take turns, a week each.
	Bosses []RaidBoss
	// UsualDamage is that of a casual player's try.
	UsualDamage int
	// Board ranks a week's damage, and so lists those who have helped.
	Board Board
	// TriesLeft counts those that a player has not yet begun today.
	TriesLeft func(Progress) int
}

// RaidBoss is what the arcade knows of a boss.
type RaidBoss struct {
	ID     string
	Name   words.Text
	Phases [len(RaidMarks)]words.Text
}

// Boss finds a boss by its id, or returns the first.
func (r *Raiding) Boss(id string) RaidBoss {
	return r.Bosses[max(slices.IndexFunc(r.Bosses, func(b RaidBoss) bool { return b.ID == id }), 0)]
}

// RaidMarks are the percentages of its health at which each of a boss's phases ends.
var RaidMarks = [...]int{60, 25, 0}

const (
	// RaidTries is how many each player has in a day.
	RaidTries = 3
	// RaidWeeksHeeded is how many earlier weeks a boss's health follows.
	RaidWeeksHeeded = 3

	daysInWeek = 7
	// A week's boss has the health for five and a half days of the expected play, and so falls on the sixth.
	halfDaysToWin = 11
	// An arcade with no past expects the tries a day of three regulars who miss one, and the quietest expects two.
	firstTries, fewestTries = 3*RaidTries - 1, 2
	// A first day with crowdFactor times the expected damage makes the boss grow.
	crowdFactor = 2
)

// Raid is one week's fight. It is stored as JSON.
type Raid struct {
	Boss string `json:"boss"`
	// Opened is the start of its first day: a Monday, unless the arcade was not running then.
	Opened time.Time `json:"opened"`
	// Pace is the damage a day that its Health was made for.
	Pace   int `json:"pace"`
	Health int `json:"health"`
	// Days has the damage of each day, from Monday. It never adds up to more than Health.
	Days [daysInWeek]int `json:"days"`
	// Passed says who took the boss past each of the [RaidMarks] so far.
	Passed []Raider `json:"passed,omitempty"`
}

// Raider is a player whose try ended a phase.
type Raider struct {
	Account storage.AccountID `json:"account"`
	// Name is looked up for each reader. It is empty for someone who is gone, or off the raid's board.
	Name string `json:"-"`
}

// WeekOf returns the start of a moment's week.
func WeekOf(t time.Time) time.Time { return t.UTC().Truncate(Week) }

// dayOfWeek counts from Monday.
func dayOfWeek(t time.Time) int { return int(t.Sub(WeekOf(t)) / Day) }

// Open returns the raid that begins at a moment. earlier are those before it, the latest first.
func (r *Raiding) Open(now time.Time, earlier []Raid) Raid {
	week := int(WeekOf(now).Unix() / int64(Week.Seconds()))
	pace := r.expectedPace(earlier)
	return Raid{
		Boss:   r.Bosses[week%len(r.Bosses)].ID,
		Opened: now.UTC().Truncate(Day),
		Pace:   pace,
		Health: pace * halfDaysToWin * (daysInWeek - dayOfWeek(now)) / (2 * daysInWeek),
	}
}

// expectedPace evens out the luck of the last weeks, but stays near the latest, so that it soon
// follows an arcade that has grown or shrunk. A week in which nobody played tells nothing.
func (r *Raiding) expectedPace(earlier []Raid) int {
	var paces []int
	sum := 0
	for _, raid := range earlier {
		if pace := raid.actualPace(); pace > 0 && len(paces) < RaidWeeksHeeded {
			paces, sum = append(paces, pace), sum+pace
		}
	}
	if paces == nil {
		return firstTries * r.UsualDamage
	}
	latest := paces[0]
	pace := min(max(sum/len(paces), latest*9/10), latest*11/10)
	return max(pace, fewestTries*r.UsualDamage)
}

// actualPace is the damage a day for as long as the boss stood. The day of its
// fall was cut short, and so can only raise that.
func (r Raid) actualPace() int {
	first := dayOfWeek(r.Opened)
	if !r.Fallen() {
		return r.Dealt() / (daysInWeek - first)
	}
	last := daysInWeek - 1
	for last > first && r.Days[last] == 0 {
		last--
	}
	wholeDays := last - first
	return max(r.Dealt()/(wholeDays+1), (r.Dealt()-r.Days[last])/max(wholeDays, 1))
}

// Ends is when the week does.
func (r Raid) Ends() time.Time { return PeriodEnd(r.Opened, Week) }

// Dealt is all the damage so far.
func (r Raid) Dealt() (damage int) {
	for _, day := range r.Days {
		damage += day
	}
	return damage
}

// DealtOn is the damage of one of the raid's days.
func (r Raid) DealtOn(day time.Time) int { return r.Days[dayOfWeek(day)] }

// Left is the health that the boss still has.
func (r Raid) Left() int { return r.Health - r.Dealt() }

// PercentLeft rounds up, so that only a boss that has fallen has none.
func (r Raid) PercentLeft() int { return (100*r.Left() + r.Health - 1) / r.Health }

// Fallen reports whether the raid is won.
func (r Raid) Fallen() bool { return len(r.Passed) == len(RaidMarks) }

// Phase counts from 0. It never goes back, even if the boss grows.
func (r Raid) Phase() int { return min(len(r.Passed), len(RaidMarks)-1) }

// Hit takes the damage of a try, begun on a day of the raid's week, off the boss.
//
// No past can foretell a crowd. So while the first day's damage is far above the
// pace, the boss grows by half, and it cannot fall before others have had a turn.
func (r *Raid) Hit(by storage.AccountID, day time.Time, damage int) {
	today := dayOfWeek(day)
	damage = min(damage, r.Left())
	for today == dayOfWeek(r.Opened) && r.Days[today]+damage > crowdFactor*r.Pace {
		r.Pace += r.Pace / 2
		r.Health += r.Health / 2
	}
	r.Days[today] += damage
	for !r.Fallen() && 100*r.Left() <= RaidMarks[len(r.Passed)]*r.Health {
		r.Passed = append(slices.Clip(r.Passed), Raider{Account: by})
	}
}

// Raid returns the raid of a moment's week, as people fight it or, for a bot, as bots do.
// It reads the database.
func (p Progress) Raid(week time.Time) (Raid, bool) { return p.world.Raid(week, p.account.Bot) }
