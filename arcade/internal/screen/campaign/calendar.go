package campaign

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
)

const calendarWeeks = campaign.CalendarDays / 7

// calendar is a player's last few weeks of Dailies. Its bottom row is this week.
type calendar struct {
	campaign.Diary
	today time.Time
}

func readCalendar(s *tui.Session) calendar {
	progress := s.Progress()
	diary, err := campaign.ReadDiary(progress)
	s.Failed(err)
	return calendar{diary, progress.Now.Truncate(cabinet.Day)}
}

// twistOn returns a day's set-up, less the gems that it opens with.
func twistOn(day time.Time) rules.Config { return rules.WeekdayConfig(engine.Seed{}, day.Weekday()) }

func (k *calendar) first() time.Time {
	return cabinet.PeriodEnd(k.today, cabinet.Week).Add(-calendarWeeks * cabinet.Week)
}

func (k *calendar) streak() words.Text {
	return words.Plural(k.LiveStreak(k.today), "%d day", "%d days")
}

// draw fills c with the weeks. If choose is set, the days can be clicked.
func (k *calendar) draw(c term.Canvas, cursor time.Time, choose func(day time.Time) tea.Cmd) {
	w, h := c.W/7, (c.H-1)/calendarWeeks
	c = tui.Centered(c, 7*w, c.H)
	for i := range 7 * calendarWeeks {
		day := k.first().AddDate(0, 0, i)
		if i < 7 {
			name := ansi.Truncate(c.Say(words.Weekday(day.Weekday())), min(w-2, 3), "")
			tui.Columns(c, i*w, w).Center(0, name, tui.Dim)
		}
		cell := c.Sub(term.Rect{X: i % 7 * w, Y: 1 + i/7*h, W: w, H: min(h, 2)})
		k.drawDay(cell, day, day.Equal(cursor))
		if choose != nil && !day.After(k.today) {
			tui.OnClick(cell, func() tea.Cmd { return choose(day) })
		}
	}
}

// drawDay lights a day that was played from edge to edge, so that a streak is one band.
func (k *calendar) drawDay(c term.Canvas, day time.Time, chosen bool) {
	style, mark := tui.Plain, " "
	switch {
	case k.Played(day):
		style, mark = term.Style{Fg: tui.Night, Bg: dawn.tint}, "✓"
		c.Fill(term.Rect{W: c.W, H: 1}, ' ', style)
	case day.After(k.today):
		style = tui.Border
	}
	if day.Equal(k.today) {
		style.Attr = term.Bold | term.Underline
	}
	if chosen {
		style.Fg, style.Bg = tui.Night, term.White
		c.Fill(term.Rect{W: c.W, H: 1}, ' ', style)
		c.Focus(c.W/2, 0)
	}
	if chosen && !c.Look().Page() { // for terminals without colour
		c.Set(0, 0, '[', style)
		c.Set(c.W-1, 0, ']', style)
	}
	x := c.Text((c.W-2)/2, 0, fmt.Sprintf("%2d", day.Day()), style)
	style.Attr = 0
	if mark != " " && !c.Look().Page() {
		c.Text(x, 0, mark, style)
	}
	if stars := k.Stars[campaign.Date(day)]; stars > 0 {
		c.Text((c.W-2)/2, 1, words.StarRating(stars), tui.Accent)
	}
}
