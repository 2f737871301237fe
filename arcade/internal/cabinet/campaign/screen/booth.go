package screen

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// booth is the first screen of Daily and of Blitz: a few facts over a menu,
// beside the leaders.
type booth struct {
	session *tui.Session
	cabinet *tui.Cabinet
	place   *landscape
	// board is the one whose leaders are shown. It starts afresh with each period.
	board      cabinet.BoardName
	boardTitle string
	period     time.Duration
	periodEnds string // labels the countdown
	load       func(cabinet.Progress) ([]fact, []tui.Item)

	facts []fact
	items []tui.Item
	// ends is when the period ends, and with it what was loaded.
	ends time.Time
	menu tui.Menu
}

type fact struct{ label, value string }

func openDaily(s *tui.Session) tui.Screen {
	b := &booth{
		session: s, cabinet: s.Cabinet("daily"), place: &dawn,
		board: dailyBoard, boardTitle: "Today", period: cabinet.Day, periodEnds: "Next board in",
	}
	b.load = func(progress cabinet.Progress) ([]fact, []tui.Item) {
		d, err := readDiary(progress)
		s.Failed(err)
		items := []tui.Item{{Label: "Play today's board", Value: "ranked", Do: func() tea.Cmd { return s.Open(tui.ToGame{Cabinet: "daily", Level: ""}) }}}
		if d.played(progress.Now) && d.Share == nil {
			items[0].Label = "Finish today's attempt"
		} else if d.played(progress.Now) {
			items = []tui.Item{
				{Label: "Practise", Value: "not ranked", Do: func() tea.Cmd { return s.Open(tui.ToGame{Cabinet: "daily", Level: practiceLevel}) }},
				{Label: "Share your result", Key: "c", Value: "c", Do: func() tea.Cmd { return s.Open(tui.ToShare{Lines: d.Share}) }},
			}
		}
		streak := cabinet.Count(d.streak(progress.Now), "day")
		return []fact{{"Today", standing(progress, dailyBoard)}, {"Streak", streak}},
			append(items, b.boardItem("Today's leaderboard", dailyBoard), b.boardItem("Yesterday's leaderboard", yesterdayBoard))
	}
	return b
}

func openBlitz(s *tui.Session) tui.Screen {
	b := &booth{
		session: s, cabinet: s.Cabinet("blitz"), place: &storm,
		board: weekBoard, boardTitle: "This week", period: cabinet.Week, periodEnds: "Week ends in",
	}
	b.load = func(progress cabinet.Progress) ([]fact, []tui.Item) {
		return []fact{{"This week", standing(progress, weekBoard)}, {"All time", standing(progress, blitzBoard)}}, []tui.Item{
			{Label: "Play", Value: "60 seconds", Do: func() tea.Cmd { return s.Open(tui.ToGame{Cabinet: "blitz", Level: ""}) }},
			b.boardItem("This week's leaderboard", weekBoard), b.boardItem("All-time leaderboard", blitzBoard),
		}
	}
	return b
}

func (b *booth) boardItem(label string, board cabinet.BoardName) tui.Item {
	return tui.Item{Label: label, Do: func() tea.Cmd { return b.session.Open(tui.ToBoard{Name: board}) }}
}

// standing gives a player's score on a board and, unless they are a guest, their rank.
func standing(progress cabinet.Progress, board cabinet.BoardName) string {
	if row, _, ok := progress.Standing(board); ok {
		return cabinet.Number(row.Score) + " · " + cabinet.Ordinal(row.Rank)
	} else if best, ok := progress.Best(board); ok {
		return cabinet.Number(best.Points)
	}
	return "no score yet"
}

func (b *booth) refresh() {
	progress := b.session.Progress()
	b.facts, b.items = b.load(progress)
	b.ends = cabinet.PeriodEnd(progress.Now, b.period)
}

func (b *booth) Update(msg tea.Msg) tea.Cmd {
	switch msg.(type) {
	case tui.Shown, tui.Changed:
		b.refresh()
	default:
		return b.menu.Update(msg, b.items)
	}
	return nil
}

func (b *booth) Chrome() tui.Chrome {
	return tui.Chrome{Title: b.cabinet.Title, Cabinet: b.cabinet, Keys: tui.MenuKeys, Live: true}
}

func (b *booth) Draw(c term.Canvas) {
	if !c.Now().Before(b.ends) {
		b.refresh()
	}
	const width, leadersWidth = 38, 32
	b.place.draw(c, 0)
	tagline := term.Wrap(b.cabinet.Tagline, width-4)
	height := 2 + tui.BannerHeight + len(tagline) + 1 + len(b.facts) + 2 + len(b.items)
	page := tui.Centered(c, width, height)
	if c.W >= width+leadersWidth+2 {
		page = tui.Centered(c, width+leadersWidth+2, height)
		b.drawLeaders(tui.Card(tui.Columns(page, width+2, leadersWidth), b.boardTitle, b.place.tint))
	}
	card := tui.ListCard(tui.Columns(page, 0, width), "", b.place.tint)
	inside := tui.Columns(card, 1, card.W-2)
	tui.Banner(inside, b.cabinet.Title, b.place.tint)
	y := tui.CenterText(inside, tui.BannerHeight, b.cabinet.Tagline, tui.Plain) + 1
	for i, f := range b.facts {
		tui.Pair(inside, y+i, f.label, f.value, tui.Bright)
	}
	tui.Pair(inside, y+len(b.facts), b.periodEnds, countdown(c, b.ends), tui.Note)
	b.menu.Draw(tui.Rows(card, card.H-len(b.items), len(b.items)), b.items)
}

func (b *booth) drawLeaders(c term.Canvas) {
	rows := b.session.Progress().Leaders(b.board, c.H)
	if len(rows) == 0 {
		tui.Empty(c, "No scores yet", "The first to play takes first place.")
	}
	for y, row := range rows {
		style := tui.Plain
		if row.Name == b.session.Progress().Name() {
			style = tui.Accent
		}
		x := c.Right(c.W, y, cabinet.Number(row.Score), style)
		c.Right(2, y, cabinet.Number(row.Rank), tui.Dim)
		c.Text(3, y, term.Fit(row.Name, x-4), style)
	}
}

// countdown writes the time until a moment to the minute, and asks for a frame when that changes.
func countdown(c term.Canvas, until time.Time) string {
	left := until.Sub(c.Now())
	c.RedrawIn((left-1)%time.Minute + 1)
	minutes := int((left + time.Minute - 1) / time.Minute)
	if days := minutes / (24 * 60); days > 1 {
		return cabinet.Count(days, "day")
	}
	return fmt.Sprintf("%d h %02d min", minutes/60, minutes%60)
}
