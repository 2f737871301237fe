package catalog

import (
	"maps"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/storage"
)

// Revised says that some of a cabinet's levels are not as they were last served, in this run or an earlier one.
type Revised struct {
	Cabinet string
	// Changed names the boards of the levels that are in another edition, and Removed the former boards of those gone.
	Changed, Removed []string
}

// lastServed has each cabinet's levels as they were last served, by their names.
var lastServed = storage.NewTable[map[string]servedLevel]("served")

type servedLevel struct {
	Board   string `json:"board"`
	Edition string `json:"edition"`
}

// noteServed stores a cabinet's levels, and reports whether any that it had before has changed or gone.
func noteServed(tx *storage.Tx, c *cabinet.Cabinet) (revised Revised, ok bool) {
	key, now := storage.Key{Name: c.Name}, map[string]servedLevel{}
	before, _ := lastServed.Get(tx, key)
	revised.Cabinet = c.Name
	for _, board := range c.Boards {
		if board.Level == (cabinet.Level{}) {
			continue
		}
		name := board.Level.Name()
		now[name] = servedLevel{string(board.Name), board.Level.Edition}
		if old, had := before[name]; had && old.Edition != board.Level.Edition {
			revised.Changed = append(revised.Changed, string(board.Name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if _, still := now[name]; !still {
			revised.Removed = append(revised.Removed, before[name].Board)
		}
	}
	if !maps.Equal(before, now) {
		lastServed.Put(tx, key, now)
	}
	return revised, revised.Changed != nil || revised.Removed != nil
}
