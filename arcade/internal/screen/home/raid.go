package home

import "gemfall/arcade/internal/tui"

// raidWay is the week's raid, if the arcade holds one.
func (r *router) raidWay() (way, bool) {
	status, held := r.visit.Raid.Own()
	return way{key: "w", label: "The week's raid", state: status.State(), route: tui.ToCabinet{Name: status.Game}}, held
}
