package tui

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
)

// PickRegion lets the player choose the region that they play for.
func (s *Session) PickRegion() { s.Push(&regionPicker{session: s, filter: field{limit: 40}}) }

type regionPicker struct {
	session *Session
	filter  field
	menu    Menu
}

func (r *regionPicker) items() (items []Item) {
	s := r.session
	for _, region := range append([]string{""}, s.Hall().Regions()...) {
		if strings.Contains(strings.ToLower(region), strings.ToLower(r.filter.text)) {
			items = append(items, Item{Label: cmp.Or(region, "No region"), Do: func() {
				s.Await(func() error { return s.Player.SetRegion(region) }, s.Pop)
			}})
		}
	}
	return items
}

func (r *regionPicker) Update(msg tea.Msg) {
	if r.filter.update(msg) {
		r.menu = Menu{}
	} else {
		r.menu.Update(msg, r.items())
	}
}

func (r *regionPicker) Chrome() Chrome {
	return Chrome{Title: "Region", Typing: true, Keys: []Key{{"enter", "choose"}, {"a-z", "search"}, {UpDown, "move"}}}
}

func (r *regionPicker) Draw(c term.Canvas) {
	inside := Card(starry(c, dialogWidth+2, 30), "Play for a region", Line)
	r.filter.draw(Rows(inside, 0, 1))
	list, items := Rows(inside, 2, inside.H-2), r.items()
	if len(items) == 0 {
		Empty(list, "No region matches", "Try fewer letters.")
	}
	r.menu.Draw(r.session, list, items)
}
