package campaign

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// pastDays is the calendar as a screen, from which any of its days can be played.
type pastDays struct {
	session  *tui.Session
	calendar calendar
	cursor   time.Time
}

func (p *pastDays) Update(msg tea.Msg) tea.Cmd {
	switch msg.(type) {
	case tui.Shown, tui.Changed:
		p.calendar = readCalendar(p.session)
		if p.cursor.Before(p.calendar.first()) {
			p.cursor = p.calendar.today.AddDate(0, 0, -1)
		}
	}
	if tui.Chosen(msg) {
		return p.choose(p.cursor)
	}
	dx, dy := tui.Direction(msg)
	if day := p.cursor.AddDate(0, 0, dx+7*dy); !day.Before(p.calendar.first()) && !day.After(p.calendar.today) {
		p.cursor = day
	}
	return nil
}

// choose moves the cursor to a day, or plays the day that it is on.
func (p *pastDays) choose(day time.Time) tea.Cmd {
	if !day.Equal(p.cursor) {
		p.cursor = day
		return nil
	}
	return p.session.Open(tui.ToGame{Cabinet: "daily", Level: campaign.Date(day)})
}

var calendarKeys = []tui.Key{{Name: "enter", Does: "play"}, {Name: tui.Arrows, Does: "day"}}

func (p *pastDays) Chrome() tui.Chrome {
	return tui.Chrome{Title: "Daily calendar", Cabinet: p.session.Cabinet("daily"), Keys: calendarKeys, Live: true}
}

func (p *pastDays) Draw(c term.Canvas) {
	const dayRows = 5
	k, guest := &p.calendar, p.session.Progress().Guest()
	dawn.draw(c, 0)
	gridRows := 2 + 1 + calendarWeeks*min((c.H-dayRows-3)/calendarWeeks, 3)
	page := tui.Centered(c, 2+7*min((c.W-2)/7, max(c.W/12, 8), 12), gridRows+dayRows)
	title := streakLine(k.LiveStreak(k.today), k.Longest)
	if guest {
		title = "Guests keep no streak"
	}
	k.draw(tui.ListCard(tui.Rows(page, 0, gridRows), title, dawn.tint), p.cursor, p.choose)

	twist, terms := twistOn(p.cursor).Level, words.Text("not ranked")
	if p.cursor.Equal(k.today) && !k.Played(k.today) && !guest {
		terms = "ranked"
	}
	card := tui.Card(tui.Rows(page, gridRows, dayRows), words.Date(p.cursor), dawn.tint)
	card.Text(0, 0, c.Say(words.Lookup(twist.Name)), tui.Bright)
	card.Right(card.W, 0, c.Say(terms), tui.Note)
	card.Paragraph(1, c.Say(words.Lookup(twist.Tip)), tui.Plain)
}
