package tui

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
)

// settings changes the player's preferences, each of which takes effect at once.
type settings struct {
	session *Session
	menu    Menu
}

type choice struct{ value, label string }

var (
	colorChoices     = []choice{{"", "auto"}, {"true", "true colour"}, {"256", "256"}, {"16", "16"}, {"mono", "monochrome"}}
	characterChoices = []choice{{"", "auto"}, {"unicode", "Unicode"}, {"ascii", "ASCII"}}
)

// setting is an item with a line that explains it.
type setting struct {
	Item
	about string
}

func (p *settings) list() []setting {
	s := p.session
	values := s.Player.Settings()
	save := func() { s.Await(func() error { return s.Player.SetSettings(values) }, func() {}) }
	pick := func(label string, value *string, choices []choice, about string) setting {
		at := max(slices.IndexFunc(choices, func(c choice) bool { return c.value == *value }), 0)
		return setting{Item{Label: label, Value: choices[at].label, Adjust: func(by int) {
			*value = choices[Cycle(at, by, len(choices))].value
			save()
		}}, about}
	}
	toggle := func(label string, value *bool, on bool, about string) setting {
		return setting{Item{Label: label, Value: map[bool]string{true: "on", false: "off"}[*value == on], Adjust: func(int) {
			*value = !*value
			save()
		}}, about}
	}
	list := []setting{
		pick("Colours", &values.Colors, colorChoices, "SSH rarely says that a terminal has true colour, so try it here."),
		toggle("Colour-blind palette", &values.ColorBlind, true, "Colours that do not set red against green. Pieces differ in shape either way."),
		pick("Characters", &values.Characters, characterChoices, "Choose ASCII if the pictures look broken in your font."),
		toggle("Reduced motion", &values.Calm, true, "Pieces change place without sliding, falling or flashing."),
		toggle("Terminal bell", &values.Bell, true, "Rings when a match starts and when a game ends."),
		toggle("Hints when idle", &values.NoHints, false, "Points out a move when you have not made one for a while."),
		toggle("Let others watch", &values.NoWatchers, false, "Lets anyone watch your solo games."),
		{Item{Label: "Region", Value: cmp.Or(s.Player.Progress().Region(), "none"), Do: s.PickRegion}, "The region that your Stack stars count for."},
	}
	if s.Player.Guest() || s.Player.Name() == "" {
		return list
	}
	return append(list,
		setting{Item{Label: "Name", Value: s.Player.Name(), Do: p.rename}, "Your old name is kept from others for 30 days."},
		setting{Item{Label: "Link another key", Do: p.offerLink}, "Play this account from another computer."})
}

func (p *settings) items() (items []Item) {
	for _, setting := range p.list() {
		items = append(items, setting.Item)
	}
	return items
}

func (p *settings) rename() {
	s := p.session
	s.Push(&prompt{
		session: s, title: "Change your name", text: "Others will know you by this name:",
		field:  field{text: s.Player.Name(), limit: 4 * hall.MaxNameWidth, suggested: true},
		submit: func(name string) { s.Await(func() error { return s.Player.SetName(name) }, s.Pop) },
	})
}

func (p *settings) offerLink() {
	s := p.session
	if code, err := s.Player.OfferLink(); !s.Failed(err) {
		s.Ask("Link another key", "Within ten minutes, run this on the other computer:\n\n"+s.Hall().Command("")+" link "+code+
			"\n\nWhoever has the code gets your account.", Item{Label: "Done"})
	}
}

func (p *settings) Update(msg tea.Msg) { p.menu.Update(msg, p.items()) }

func (p *settings) Chrome() Chrome {
	return Chrome{Title: "Settings", Keys: []Key{{LeftRight, "change"}, {UpDown, "move"}, {"enter", "choose"}}}
}

func (p *settings) Draw(c term.Canvas) {
	list := p.list()
	inside := Card(starry(c, 56, len(list)+8), "Settings", Line)
	for i, color := range logoColors {
		inside.Set((inside.W-2*len(logoColors))/2+2*i, 0, []rune("♥◆▲■●★♣")[i], term.Fg(color))
	}
	p.menu.Draw(p.session, Rows(inside, 2, len(list)), p.items())
	inside.Paragraph(len(list)+3, list[p.menu.Cursor].about, Dim)
}
