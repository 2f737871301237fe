package home

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/unicode/norm"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

type regions interface {
	Regions() []string
	SetRegion(string) error
}

func newRegionPicker(s *tui.Session, regions regions) *regionPicker {
	r := &regionPicker{session: s, regions: regions, filter: tui.NewField(40, "")}
	r.search()
	r.menu.Cursor = max(slices.Index(r.found, s.Progress().Region()), 0)
	return r
}

type regionPicker struct {
	session *tui.Session
	regions regions
	filter  tui.Field
	found   []string
	menu    tui.Menu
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
	typed := searchable(r.filter.Text())
	for _, region := range append([]string{""}, r.regions.Regions()...) {
		// Its English name finds it too, for a player who cannot type their own script here.
		names := r.session.Say(words.Lookup(region)) + "\n" + region
		if at := strings.Index(searchable(names), typed); at == 0 {
			starting = append(starting, region)
		} else if at > 0 {
			holding = append(holding, region)
		}
	}
	r.found, r.menu = slices.Concat(starting, holding), tui.Menu{}
}

func (r *regionPicker) items() (items []tui.Item) {
	s := r.session
	own := s.Progress().Region()
	for _, region := range r.found {
		item := tui.Item{Label: cmp.Or(words.Lookup(region), "No region"), Do: func() tea.Cmd {
			return s.Await(func() error { return r.regions.SetRegion(region) }, s.Pop)
		}}
		if region == own {
			item.Value = "yours"
		}
		items = append(items, item)
	}
	return items
}

func (r *regionPicker) Update(msg tea.Msg) tea.Cmd {
	if r.filter.Update(msg) {
		r.search()
		return nil
	}
	return r.menu.Update(msg, r.items())
}

func (r *regionPicker) Chrome() tui.Chrome {
	return tui.Chrome{
		Title:  "Region",
		Typing: true,
		Keys: []tui.Key{
			{Name: "enter", Does: "choose"},
			{Name: "a-z", Does: "search"},
			{Name: tui.UpDown, Does: "move"},
		},
	}
}

func (r *regionPicker) Draw(c term.Canvas) {
	inside := tui.Card(tui.Starry(c, tui.DialogWidth+2, 30), "Play for a region", tui.Line)
	tui.Speak(c, "Give its name, or the first letters.")
	r.filter.Draw(tui.Rows(inside, 0, 1))
	list, items := tui.Rows(inside, 2, inside.H-2), r.items()
	if c.Look().Spoken && r.filter.Text() == "" { // nobody can listen to all of them
		items = items[:1]
	}
	if len(items) == 0 {
		tui.Empty(list, "No region matches", "Try fewer letters.")
	}
	r.menu.Draw(list, items)
}
