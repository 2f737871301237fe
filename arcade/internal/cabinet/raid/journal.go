package raid

import (
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/raid"
)

// journal is what is saved of a player's raids.
type journal struct {
	// Tries counts those begun on Day.
	Day   string `json:"day"`
	Tries int    `json:"tries"`
	// Weeks has the start of each in which the player did damage.
	Weeks []time.Time `json:"weeks,omitempty"`
	// Hits counts the tries that did damage, and Best is the most that one did.
	Hits int `json:"hits,omitempty"`
	Best int `json:"best,omitempty"`
}

func readJournal(progress cabinet.Progress) (j journal, err error) {
	err = progress.Load(Name, &j)
	return j, err
}

// journalOf takes one that cannot be read as empty. Starting a try reports it.
func journalOf(progress cabinet.Progress) journal {
	j, _ := readJournal(progress)
	return j
}

// triesLeft gives none back if the clock is set back.
func (j *journal) triesLeft(now time.Time) int {
	if j.Day < now.Format(time.DateOnly) {
		return cabinet.RaidTries
	}
	return max(cabinet.RaidTries-j.Tries, 0)
}

func (j *journal) spendTry(now time.Time) {
	if today := now.Format(time.DateOnly); j.Day < today {
		j.Day, j.Tries = today, 0
	}
	j.Tries++
}

func (j *journal) noteHit(began time.Time, damage int) {
	j.Hits++
	j.Best = max(j.Best, damage)
	if week := cabinet.WeekOf(began); !slices.ContainsFunc(j.Weeks, week.Equal) {
		j.Weeks = append(j.Weeks, week)
	}
}

// TriesLeft counts those that a player can still begin today. A guest has none, but a
// key that is yet to be given a name has all that its account will.
func TriesLeft(progress cabinet.Progress) int {
	if progress.Guest() && progress.Name() != "" {
		return 0
	}
	j := journalOf(progress)
	return j.triesLeft(progress.Now)
}

// Trophy is a boss that fell in a week when the player had hurt it.
type Trophy struct {
	Week time.Time
	Boss raid.Boss
}

// Trophies lists a player's, oldest first. They follow from the raids, and so nothing
// needs to be handed out when a boss falls, however many took part. It reads the database.
func Trophies(progress cabinet.Progress) (trophies []Trophy) {
	for _, week := range journalOf(progress).Weeks {
		if fight, ok := progress.Raid(week); ok && fight.Fallen() {
			trophies = append(trophies, Trophy{week, raid.BossOf(fight.Boss)})
		}
	}
	return trophies
}
