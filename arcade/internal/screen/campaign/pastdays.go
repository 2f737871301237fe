package campaign

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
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
	return p.play(day)
}

func (p *pastDays) play(day time.Time) tea.Cmd {
	return p.session.Open(tui.ToGame{Cabinet: "daily", Level: campaign.Date(day)})
}

var calendarKeys = []tui.Key{playKey, {Name: tui.Arrows, Does: "day"}}

func (p *pastDays) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: "Daily calendar", Cabinet: p.session.Cabinet("daily"), Live: true}
	if !p.session.Look().Spoken {
		chrome.Keys = calendarKeys
	}
	return chrome
}

func (p *pastDays) streak() words.Text {
	if p.session.Progress().Guest() {
		return "Guests keep no streak"
	}
	return streakLine(p.calendar.LiveStreak(p.calendar.today), p.calendar.Longest)
}

// terms says what a game of a day would count for.
func (p *pastDays) terms(day time.Time) words.Text {
	if day.Equal(p.calendar.today) && !p.calendar.Played(day) && !p.session.Progress().Guest() {
		return "ranked"
	}
	return "not ranked"
}

// speak offers the days, the latest first.
func (p *pastDays) speak(c term.Canvas) {
	k := &p.calendar
	tui.Speak(c, p.streak())
	for day := k.today; !day.Before(k.first()); day = day.AddDate(0, 0, -1) {
		label := words.List(words.Date(day), words.Lookup(twistOn(day).Level.Name), p.terms(day))
		if k.Played(day) {
			label = words.List(label, words.Verbatim(words.StarRating(k.Stars[campaign.Date(day)])))
		}
		tui.Offer(c, label, func() tea.Cmd { return p.play(day) })
	}
}

func (p *pastDays) Draw(c term.Canvas) {
	if c.Look().Spoken {
		p.speak(c)
		return
	}
	dawn.draw(c, 0)
	width := 2 + 7*min((c.W-2)/7, max(c.W/12, 8), 12)
	dayRows := 3 + max(tipRows(c, width-4), 2)
	gridRows := 2 + 1 + calendarWeeks*min((c.H-dayRows-3)/calendarWeeks, 3)
	page := tui.Centered(c, width, gridRows+dayRows)
	p.calendar.draw(tui.ListCard(tui.Rows(page, 0, gridRows), p.streak(), dawn.tint), p.cursor, p.choose)

	twist := twistOn(p.cursor).Level
	card := tui.Card(tui.Rows(page, gridRows, dayRows), words.Date(p.cursor), dawn.tint)
	x := card.Right(card.W, 0, c.Say(p.terms(p.cursor)), tui.Note)
	card.Text(0, 0, term.Fit(c.Say(words.Lookup(twist.Name)), x-1), tui.Bright)
	card.Paragraph(1, c.Say(words.Lookup(twist.Tip)), tui.Plain)
}

// tipRows is the height of the week's longest tip, so that the page keeps its size from day to day.
func tipRows(c term.Canvas, width int) (rows int) {
	for day := range time.Weekday(7) {
		tip := rules.WeekdayConfig(engine.Seed{}, day).Level.Tip
		rows = max(rows, len(term.Wrap(c.Say(words.Lookup(tip)), width)))
	}
	return rows
}
