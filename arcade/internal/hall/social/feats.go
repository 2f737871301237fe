package social

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
)

const (
	badgeSave, taskSave = "badges", "tasks"
	tasksPerDay         = 3
)

// Standing is how far a player has come with a badge or a task.
type Standing struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Done int    `json:"done"`
	Need int    `json:"need"`
	Does string `json:"does"`
	// Game is the cabinet's name, or "" for the whole arcade.
	Game string `json:"game"`
}

// Earned reports whether it has been reached.
func (s Standing) Earned() bool { return s.Done >= s.Need }

func standing(f cabinet.Feat, game string, done int) Standing {
	return Standing{f.ID, f.Name.String(), min(done, f.Need), f.Need, f.Does.String(), game}
}

func tasksDone(p cabinet.Progress) int {
	var t taskSheet
	_ = p.Load(taskSave, &t) // settling a game reports what cannot be read
	return t.Total
}

var arcadeBadges = []cabinet.Feat{
	{ID: "tasks.first", Name: "Errand", Does: "Finish a daily task", Need: 1, Proved: tasksDone},
	{ID: "tasks.regular", Name: "Regular", Does: "Finish 20 daily tasks", Need: 20, Proved: tasksDone},
	{ID: "tasks.fixture", Name: "Part of the place", Does: "Finish 100 daily tasks", Need: 100, Proved: tasksDone},
	{ID: "contest.podium", Name: "On the podium", Does: "Come in a contest's first three", Need: 1, Proved: func(p cabinet.Progress) int { return podiumsOf(p).Places }},
	{ID: "contest.win", Name: "Crowned", Does: "Win a contest", Need: 1, Proved: func(p cabinet.Progress) int { return podiumsOf(p).Wins }},
}

func proved(f cabinet.Feat, p cabinet.Progress) int {
	if f.Proved == nil {
		return 0
	}
	return min(f.Proved(p), f.Need)
}

// Badges lists every badge, in the order of the cabinets.
func Badges(p cabinet.Progress, cabinets []*cabinet.Cabinet) (badges []Standing) {
	var done map[string]int
	_ = p.Load(badgeSave, &done) // settling a game reports what cannot be read
	for _, c := range append(slices.Clip(cabinets), &cabinet.Cabinet{Badges: arcadeBadges}) {
		for _, f := range c.Badges {
			badges = append(badges, standing(f, c.Name, max(done[f.ID], proved(f, p))))
		}
	}
	return badges
}

// Award is the [result.Settler] of badges.
func Award(g *result.Game) {
	if g.Plan.Borrowed() {
		return
	}
	for seat := range g.Players {
		done := map[string]int{}
		seat.Ledger.Fail(seat.Ledger.Load(badgeSave, &done))
		for _, f := range slices.Concat(g.Cabinet.Badges, arcadeBadges) {
			before := done[f.ID]
			if before >= f.Need {
				continue
			}
			if now := max(f.After(before, seat.Facts), proved(f, seat.Ledger.Progress)); now > 0 {
				if done[f.ID] = now; now >= f.Need {
					seat.Receipt.Earned = append(seat.Receipt.Earned, words.Format("New badge: %s", f.Name))
				}
			}
		}
		seat.Ledger.Save(badgeSave, done)
	}
}

// taskSheet is what is saved of a player's tasks. Those of a day are fixed by its first game.
type taskSheet struct {
	Day   string         `json:"day"`
	Done  map[string]int `json:"done"`
	Total int            `json:"total"`
}

// todaysTasks draws a day's tasks if they are not yet fixed. The lot is the same
// for everybody, so that friends share those that they can all do.
func todaysTasks(p cabinet.Progress, cabinets []*cabinet.Cabinet) (t taskSheet, err error) {
	day := p.Now.Format(time.DateOnly)
	if err = p.Load(taskSave, &t); t.Day == day {
		return t, err
	}
	lot := func(name string) uint64 {
		sum := sha256.Sum256([]byte(day + name))
		return binary.BigEndian.Uint64(sum[:])
	}
	t.Day, t.Done = day, map[string]int{}
	for _, c := range slices.SortedFunc(slices.Values(cabinets), func(a, b *cabinet.Cabinet) int { return cmp.Compare(lot(a.Name), lot(b.Name)) }) {
		possible := slices.DeleteFunc(slices.Clone(c.Tasks), func(f cabinet.Feat) bool { return f.Possible != nil && !f.Possible(p) })
		if len(possible) > 0 {
			t.Done[slices.MinFunc(possible, func(a, b cabinet.Feat) int { return cmp.Compare(lot(a.ID), lot(b.ID)) }).ID] = 0
		}
		if len(t.Done) == tasksPerDay {
			break
		}
	}
	return t, err
}

// Tasks lists a player's tasks for today.
func Tasks(p cabinet.Progress, cabinets []*cabinet.Cabinet) []Standing {
	t, _ := todaysTasks(p, cabinets) // settling a game reports what cannot be read
	tasks := []Standing{}
	for _, c := range cabinets {
		for _, f := range c.Tasks {
			if done, drawn := t.Done[f.ID]; drawn {
				tasks = append(tasks, standing(f, c.Name, done))
			}
		}
	}
	return tasks
}

// DoTasks is the [result.Settler] of tasks. It comes before a cabinet's own, so
// that what the game unlocks cannot change the tasks that the player was shown.
func (s *Service) DoTasks(g *result.Game) {
	if g.Plan.Borrowed() {
		return
	}
	for seat := range g.Players {
		today := seat.Ledger.Progress
		today.Now = g.Ended
		t, err := todaysTasks(today, s.config.Cabinets())
		seat.Ledger.Fail(err)
		for _, f := range g.Cabinet.Tasks {
			if before, drawn := t.Done[f.ID]; drawn && before < f.Need {
				if t.Done[f.ID] = f.After(before, seat.Facts); t.Done[f.ID] >= f.Need {
					t.Total, seat.Receipt.Earned = t.Total+1, append(seat.Receipt.Earned, words.Format("Task done: %s", f.Name))
				}
			}
		}
		seat.Ledger.Save(taskSave, t)
	}
}
