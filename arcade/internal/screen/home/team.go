package home

import (
	"cmp"
	"slices"

	"gemfall/arcade/internal/screen/rooms"
	"gemfall/arcade/internal/tui"
)

// teamWay leads to the cabinet that is played as a team.
func (r *router) teamWay() (way, bool) {
	i := slices.IndexFunc(r.Cabinets(), func(c *tui.Cabinet) bool { return c.Rules.Team })
	if i < 0 {
		return way{}, false
	}
	cab := r.Cabinets()[i]
	state := cmp.Or(rooms.Crowd(r.visit.Overview.Overview(), cab), "one board, one team")
	return way{key: "c", label: cab.Title, state: state, route: tui.ToCabinet{Name: cab.Name}}, true
}
