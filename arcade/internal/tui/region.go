package tui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/unicode/norm"

	"gemfall/arcade/internal/term"
)

// PickRegion lets the player choose the region that they play for.
func (s *Session) PickRegion() {
	r := &regionPicker{session: s, filter: field{limit: 40}}
	r.search()
	r.menu.Cursor = max(slices.Index(r.found, s.Player.Progress().Region()), 0)
	s.Push(r)
}

type regionPicker struct {
	session *Session
	filter  field
	found   []string
	menu    Menu
}

// searchable drops case and accents, so that any keyboard can find Türkiye.
func searchable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// search lists the regions that start with what has been typed, and then those that hold it.
func (r *regionPicker) search() {
	var starting, holding []string
	typed := searchable(r.filter.text)
	for _, region := range append([]string{""}, r.session.Hall().Regions()...) {
		if at := strings.Index(searchable(region), typed); at == 0 {
			starting = append(starting, region)
		} else if at > 0 {
			holding = append(holding, region)
		}
	}
	r.found, r.menu = slices.Concat(starting, holding), Menu{}
}

func (r *regionPicker) items() (items []Item) {
	s := r.session
	own := s.Player.Progress().Region()
	for _, region := range r.found {
		item := Item{Label: cmp.Or(region, "No region"), Do: func() {
			s.Await(func() error { return s.Player.SetRegion(region) }, s.Pop)
		}}
		if region == own {
			item.Value = "yours"
		}
		items = append(items, item)
	}
	return items
}

func (r *regionPicker) Update(msg tea.Msg) {
	if r.filter.update(msg) {
		r.search()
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
