package home

import (
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// way is a way to play together that has a page of its own, as a row of Friends.
type way struct {
	key string
	// label names it in up to 30 cells, and state says in as many what it is or how it stands.
	label, state words.Text
	// waits is true if it is the player's move there.
	waits bool
	route tui.Route
}

// ways lists those that this arcade has, as they stand now.
func (r *router) ways() (list []way) {
	finders := []func() (way, bool){
		// One to a line, in the order of the page.
		r.slowWay,
		r.teamWay,
		r.raidWay,
	}
	for _, find := range finders {
		if w, ok := find(); ok {
			list = append(list, w)
		}
	}
	return list
}
