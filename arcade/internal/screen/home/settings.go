package home

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// settings changes the player's preferences, each of which takes effect at once.
type settings struct {
	session  *tui.Session
	identity identity
	menu     tui.Menu
}

type choice struct {
	value string
	label words.Text
}

var (
	colorChoices = []choice{
		{"", "auto"},
		{"true", "true colour"},
		{"256", "256"},
		{"16", "16"},
		{"mono", "monochrome"},
	}
	characterChoices = []choice{{"", "auto"}, {"unicode", "Unicode"}, {"wide", "narrow only"}, {"ascii", "ASCII"}}
	lengthChoices    = []choice{{tui.ShortAccounts, "short"}, {"", "usual"}, {tui.LongAccounts, "long"}}
	keyboardChoices  = []choice{{"", "QWERTY"}, {tui.AZERTY, "AZERTY"}}
)

// setting is an item with a line that explains it.
type setting struct {
	tui.Item
	about words.Text
}

func (p *settings) list() []setting {
	s := p.session
	values := s.Progress().Settings()
	save := func() tea.Cmd { return s.SaveSettings(values, nil) }
	readerLabel := words.Text("Screen reader")
	if s.Spoken() { // where a plain "off" would be untrue
		readerLabel = "Screen reader on every visit"
	}
	pick := func(label words.Text, value *string, choices []choice, about words.Text) setting {
		at := max(slices.IndexFunc(choices, func(c choice) bool { return c.value == *value }), 0)
		return setting{tui.Item{Label: label, Value: choices[at].label, Adjust: func(by int) tea.Cmd {
			*value = choices[tui.Cycle(at, by, len(choices))].value
			return save()
		}}, about}
	}
	toggle := func(label words.Text, value *bool, on bool, about words.Text) setting {
		return setting{
			tui.Item{
				Label: label,
				Value: map[bool]words.Text{true: "on", false: "off"}[*value == on],
				Adjust: func(int) tea.Cmd {
					*value = !*value
					return save()
				},
			},
			about,
		}
	}
	list := []setting{
		pick("Language", &values.Language, languageChoices(), "Auto follows your terminal or browser."),
		pick(
			"Colours",
			&values.Colors,
			colorChoices,
			"SSH rarely says that a terminal has true colour, so try it here.",
		),
		toggle(
			"Colour-blind palette",
			&values.ColorBlind,
			true,
			"Colours that do not set red against green. Pieces differ in shape either way.",
		),
		pick(
			"Characters",
			&values.Characters,
			characterChoices,
			"Try narrow only if rows are torn, and ASCII if pictures are broken.",
		),
		toggle("Images", &values.NoImages, false, "Draws real gems, in a terminal that says that it shows images."),
		pick(
			"Keyboard",
			&values.Keyboard,
			keyboardChoices,
			"On AZERTY, ZQSD swaps and walks, and digits need no Shift.",
		),
		toggle("Reduced motion", &values.Calm, true, "Pieces change place without sliding, falling or flashing."),
		toggle("Terminal bell", &values.Bell, true, "Rings when a match starts, at your turn, and when a game ends."),
		toggle(readerLabel, &values.Reader, true, "From your next visit on, the arcade speaks in plain lines."),
		pick("Length of accounts", &values.Accounts, lengthChoices, "How much the reader says of each move."),
		toggle("Hints when idle", &values.NoHints, false, "Points out a move when you have not made one for a while."),
		toggle("Let others watch", &values.NoWatchers, false, "Lets anyone watch your solo games."),
		{
			tui.Item{
				Label: "Region",
				Value: cmp.Or(words.Lookup(s.Progress().Region()), "none"),
				Do:    func() tea.Cmd { return s.Open(tui.ToRegions{}) },
			},
			"The region that your Stack stars count for.",
		},
		{
			tui.Item{Label: "Avatar and theme", Do: func() tea.Cmd { return s.Open(toLooks{}) }},
			"Badges, tickets and stars unlock more of them.",
		},
	}
	list = slices.DeleteFunc(list, func(it setting) bool { return !applies(it.Label, s.Look()) })
	return append(list, p.identity.settings()...)
}

func languageChoices() []choice {
	choices := []choice{{"", "auto"}}
	for _, language := range words.Languages() {
		choices = append(choices, choice{language.Tag(), words.Verbatim(language.Name())})
	}
	return choices
}

// applies reports whether a setting does anything for a visit.
func applies(label words.Text, look term.Look) bool {
	switch label {
	case "Colours", "Characters", "Images", "Terminal bell":
		return !look.Browser && !look.Spoken
	case "Keyboard":
		return look.HasKeys()
	case "Colour-blind palette", "Reduced motion", "Hints when idle", "Avatar and theme":
		return !look.Spoken
	case "Length of accounts":
		return look.Spoken
	}
	return true
}

func (p *settings) items() (items []tui.Item) {
	for _, setting := range p.list() {
		items = append(items, setting.Item)
	}
	return items
}

func (p *settings) Update(msg tea.Msg) tea.Cmd { return p.menu.Update(msg, p.items()) }

func (p *settings) Chrome() tui.Chrome {
	return tui.Chrome{
		Title: "Settings",
		Keys: []tui.Key{
			{Name: tui.LeftRight, Does: "change"},
			{Name: tui.UpDown, Does: "move"},
			{Name: "enter", Does: "choose"},
		},
	}
}

func (p *settings) Draw(c term.Canvas) {
	list := p.list()
	inside := tui.Card(tui.Starry(c, 56, len(list)+8), "Settings", tui.Line)
	for i, color := range tui.Rainbow {
		inside.Set((inside.W-2*len(tui.Rainbow))/2+2*i, 0, []rune("♥◆▲■●★♣")[i], term.Fg(color))
	}
	rows := min(len(list), inside.H-6)
	p.menu.Draw(tui.Rows(inside, 2, rows), p.items())
	if !c.Look().Spoken || p.menu.Cursor > 0 {
		inside.Paragraph(rows+3, c.Say(list[p.menu.Cursor].about), tui.Dim)
	}
}
