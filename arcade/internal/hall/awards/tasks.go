package awards

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
)

const (
	tasksPerDay = 3
	// favourites is how many of the cabinets played last all tasks but one come from.
	favourites = 3
)

// drawTasks picks a day's tasks: two from what the player plays, and one from anywhere
// once they have found their feet. The lot is the same for everybody, so that friends
// who play the same games share them.
func drawTasks(p cabinet.Progress, cabinets []*cabinet.Cabinet) map[string]int {
	day := p.Now.Format(time.DateOnly)
	lot := func(name string) uint64 {
		sum := sha256.Sum256([]byte(day + name))
		return binary.BigEndian.Uint64(sum[:])
	}
	recent := p.RecentCabinets()
	recent = recent[:min(len(recent), favourites)]
	var familiar, others [][]string
	for _, c := range cabinets {
		ids := tasksOpen(c, p)
		slices.SortFunc(ids, func(a, b string) int { return cmp.Compare(lot(a), lot(b)) })
		switch {
		case len(ids) == 0:
		case slices.Contains(recent, c.Name), len(recent) == 0 && c == cabinets[0]:
			familiar = append(familiar, ids)
		default:
			others = append(others, ids)
		}
	}
	first, rest := inTurn(familiar, lot), inTurn(others, lot)
	own := min(len(first), tasksPerDay-1)
	if len(recent) == 0 {
		own = len(first)
	}
	tasks := map[string]int{}
	for _, id := range slices.Concat(first[:own], rest, first[own:]) {
		if len(tasks) < tasksPerDay {
			tasks[id] = 0
		}
	}
	return tasks
}

// tasksOpen lists those of a cabinet's tasks that the player can do. Half of them come on
// even days and half on odd ones, so that none can come two days running.
func tasksOpen(c *cabinet.Cabinet, p cabinet.Progress) (ids []string) {
	day := int(p.Now.Unix() / int64(cabinet.Day.Seconds()))
	for i, f := range c.Tasks {
		if (i+day)%2 == 1 && (f.Possible == nil || f.Possible(p)) {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

// inTurn takes each cabinet's first task, then each one's second, and so on.
func inTurn(lists [][]string, lot func(string) uint64) (ids []string) {
	slices.SortFunc(lists, func(a, b []string) int { return cmp.Compare(lot(a[0]), lot(b[0])) })
	for round := range tasksPerDay {
		for _, list := range lists {
			if round < len(list) {
				ids = append(ids, list[round])
			}
		}
	}
	return ids
}
