package home

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/agenda"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// today is one page for all that is new today.
type today struct {
	session *tui.Session
	agenda  interface{ Agenda() agenda.Agenda }
	day     agenda.Agenda
	items   []tui.Item
	about   map[int]words.Text // by row
	menu    tui.Menu
}

var todayHeadings = map[agenda.Kind]words.Text{
	agenda.Turn:      "Waiting for you",
	agenda.Challenge: "Waiting for you",
	agenda.Daily:     "Today's games",
	agenda.Task:      "Tasks",
	agenda.Raid:      "Together",
	agenda.Team:      "Together",
	agenda.Slow:      "Together",
	agenda.Workshop:  "From the Workshop",
}

func tickets(n int) words.Text { return words.Plural(n, "+%d ticket", "+%d tickets") }

func headingOf(item agenda.Item) words.Text {
	if item.Lasting {
		return "For a few days"
	}
	return todayHeadings[item.Kind]
}

func (t *today) inOrder() []agenda.Item {
	var brief, lasting []agenda.Item
	for _, item := range t.day.Items {
		if item.Lasting {
			lasting = append(lasting, item)
		} else {
			brief = append(brief, item)
		}
	}
	return append(brief, lasting...)
}

// load returns the row of the first thing that is still to do.
func (t *today) load() (next int) {
	t.day, t.items, t.about = t.agenda.Agenda(), nil, map[int]words.Text{}
	wide := t.session.Area().W >= 60
	var heading words.Text
	for _, item := range t.inOrder() {
		if next := headingOf(item); next != heading {
			heading = next
			t.items = append(t.items, tui.Item{Label: heading, Heading: true})
		}
		row := tui.Item{
			Label: words.Format("○ %s", item.Title),
			Value: item.State,
			Do:    func() tea.Cmd { return t.open(item) },
		}
		if wide && item.Tickets > 0 {
			row.Value = words.Join("   ", item.State, tickets(item.Tickets))
		}
		if cab := t.session.Cabinet(item.Game); cab != nil {
			t.about[len(t.items)] = cab.Tagline
		}
		if item.Kind == agenda.Challenge {
			t.about[len(t.items)] = "Race their game, on the very same board and gems."
		}
		if item.Kind == agenda.Turn || item.Kind == agenda.Slow {
			t.about[len(t.items)] = "Take turns with a friend, each in your own time."
		}
		if !wide { // where the row has no room for all of it
			t.about[len(t.items)] = item.Title
		}
		if !wide && item.Tickets > 0 {
			t.about[len(t.items)] = words.Join(" · ", item.Title, tickets(item.Tickets))
		}
		if item.Done {
			row.Label, row.Color = words.Format("● %s", item.Title), tui.Green
		}
		if item.Done && item.Kind != agenda.Contest && item.Kind != agenda.Raid { // those go on, and keep their state
			row.Value = "done"
		} else if next == 0 {
			next = len(t.items)
		}
		t.items = append(t.items, row)
	}
	return max(next, 1)
}

// open goes straight into a game that is still to do, and else to where it can be looked at.
func (t *today) open(item agenda.Item) tea.Cmd {
	s := t.session
	if item.Done && item.Kind == agenda.Daily {
		return s.Open(tui.ToCabinet{Name: item.Game})
	}
	route, err := tui.ParseRoute(s.Cabinets(), strings.Fields(item.Screen))
	if s.Failed(err) || route == nil {
		return nil
	}
	return s.Open(route)
}

func (t *today) Update(msg tea.Msg) tea.Cmd {
	_, resized := msg.(tea.WindowSizeMsg)
	switch {
	case msg == tui.Shown{}:
		t.menu.Cursor = t.load()
	case resized || t.session.OnTop(t) && (msg == tui.Changed{} || msg == notice.Mail{}):
		t.load()
	}
	return t.menu.Update(msg, t.items)
}

func (t *today) Chrome() tui.Chrome {
	if t.session.Spoken() { // there is no cursor to play
		return tui.Chrome{Title: "Today", Live: true}
	}
	return tui.Chrome{
		Title: "Today",
		Live:  true,
		Keys:  []tui.Key{{Name: "enter", Does: "play"}, {Name: tui.UpDown, Does: "move"}},
	}
}

func (t *today) Draw(c term.Canvas) {
	const head, rewardRows, width = 2, 2, 72
	listRows, aboutRows := max(t.menu.Height(c.Look(), min(width, c.W)-2, t.items), 7)+2, 2
	wraps := false
	for _, about := range t.about {
		wraps = wraps || term.Width(c.Say(about)) > min(width, c.W)
	}
	if !wraps && head+listRows+aboutRows+rewardRows > c.H { // a row of the list is worth more
		aboutRows = 1
	}
	foot := aboutRows + rewardRows
	page := tui.Starry(c, width, head+listRows+foot)
	t.drawHead(tui.Columns(page, 1, page.W-2))
	list := tui.ListCard(tui.Rows(page, head, page.H-head-foot), "", tui.Line)
	if len(t.items) == 0 {
		tui.Empty(list, "Nothing new today", "Come back tomorrow.")
	}
	t.menu.Draw(list, t.items)
	if !c.Look().Spoken {
		tui.CenterText(tui.Rows(page, page.H-foot, aboutRows), 0, t.about[t.menu.Cursor], tui.Note)
	}
	t.drawReward(tui.Rows(page, page.H-rewardRows, rewardRows))
}

func (t *today) drawHead(c term.Canvas) {
	day, all := t.day, t.day.Size()
	streak, style := words.Plural(day.Streak, "Streak: %d day", "Streak: %d days"), tui.Good
	if day.Streak == 0 {
		streak, style = "Finish one to start a streak", tui.Plain
	} else if !day.KeptToday {
		streak, style = words.Format("Streak %d: finish one to keep it", day.Streak), tui.Plain
	}
	right := c.Right(c.W, 0, term.Fit(c.Say(streak), c.W), style)
	date := c.Sayf("%s %s", words.Weekday(day.Date.Weekday()), words.Date(day.Date))
	if term.Width(date) >= right {
		date = c.Say(words.Date(day.Date))
	}
	if term.Width(date) < right {
		c.Text(0, 0, date, tui.Bright)
	}
	right = c.Right(c.W, 1, c.Sayf("Games and tasks: %d of %d", all-day.Left(), all), tui.Dim)
	tui.Meter(c.Sub(term.Rect{Y: 1, W: right - 1, H: 1}), all-day.Left(), all, tui.Green)
}

func (t *today) drawReward(c term.Canvas) {
	day := t.day
	if day.Left() > 0 {
		c.Center(0, c.Sayf("All games and tasks: %s", tickets(awards.TicketsForAll)), tui.Plain)
	} else {
		wait := day.Date.Add(cabinet.Day).Sub(c.Now())
		c.Center(0, c.Sayf("All done! More in %s", words.Wait(wait)), tui.Good)
		c.RedrawIn(wait%time.Minute + time.Second)
	}
	owned := words.Plural(day.Tickets, "You have %d ticket", "You have %d tickets")
	for _, avatar := range tui.Avatars {
		if avatar.Tickets > day.Tickets {
			owned = words.Format("Tickets: %d of %d for the %s avatar", day.Tickets, avatar.Tickets, avatar.Name)
			break
		}
	}
	c.Center(1, term.Fit(c.Say(owned), c.W), tui.Dim)
}
