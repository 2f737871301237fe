package campaign

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// booth is the first screen of Daily and of Blitz: a few facts over a menu,
// beside the leaders.
type booth struct {
	session *tui.Session
	cabinet *tui.Cabinet
	place   *landscape
	// board is the one whose leaders are shown. It starts afresh with each period.
	board      cabinet.BoardName
	boardTitle words.Text
	period     time.Duration
	periodEnds words.Text // labels the countdown
	load       func(cabinet.Progress) offer

	offer
	// ends is when the period ends, and with it the offer.
	ends time.Time
	menu tui.Menu
}

// offer is what a booth has for one player.
type offer struct {
	pitch words.Text
	facts []fact
	items []tui.Item
	// calendar, if set, is shown above the leaders.
	calendar *calendar
}

type fact struct{ label, value words.Text }

func openDaily(s *tui.Session) tui.Screen {
	return &booth{
		session: s, cabinet: s.Cabinet("daily"), place: &dawn,
		board: campaign.DailyBoard, boardTitle: "Today", period: cabinet.Day, periodEnds: "Next board in",
		load: func(progress cabinet.Progress) offer { return dailyOffer(s, progress) },
	}
}

func dailyOffer(s *tui.Session, progress cabinet.Progress) offer {
	days, twist := readCalendar(s), twistOn(progress.Now).Level
	today := tui.ToGame{Cabinet: "daily", Level: campaign.Date(progress.Now)}
	o := offer{
		pitch: words.Join(" ", words.Sentence(words.Lookup(twist.Name)), words.Lookup(twist.Tip)), calendar: &days,
		facts: []fact{{"Today", standing(progress, campaign.DailyBoard)}, {"Streak", days.streak()}},
		items: []tui.Item{link(s, "Play today's board", "ranked", today)},
	}
	if progress.Guest() {
		o.items[0].Value, o.facts[1] = "not ranked", fact{"Guest", "no rank, no streak"}
	}
	if played := days.Played(progress.Now); played && days.Result == nil {
		o.items[0].Label = "Finish today's attempt"
	} else if played {
		o.items = []tui.Item{
			link(s, "Practise", "not ranked", today),
			link(s, "Share your result", "c", tui.ToShare{Lines: days.Share()}),
		}
		o.items[1].Key = "c"
	}
	o.items = append(o.items,
		tui.Item{Label: "Calendar and past days", Do: func() tea.Cmd { return s.Push(&pastDays{session: s}) }},
		s.Leaders("Today's leaders", campaign.DailyBoard),
		link(s, "Yesterday's leaders", "", tui.ToBoard{Name: campaign.YesterdayBoard}))
	return o
}

func openBlitz(s *tui.Session) tui.Screen {
	blitz := s.Cabinet("blitz")
	return &booth{
		session: s, cabinet: blitz, place: &storm,
		board: campaign.WeekBoard, boardTitle: "This week", period: cabinet.Week, periodEnds: "Week ends in",
		load: func(progress cabinet.Progress) offer {
			return offer{
				pitch: blitz.Tagline,
				facts: []fact{
					{"This week", standing(progress, campaign.WeekBoard)},
					{"All time", standing(progress, campaign.BlitzBoard)},
				},
				items: []tui.Item{
					link(s, "Play", "60 seconds", tui.ToGame{Cabinet: "blitz"}),
					s.Leaders("This week's leaders", campaign.WeekBoard),
					link(s, "All-time leaders", "", tui.ToBoard{Name: campaign.BlitzBoard}),
				},
			}
		},
	}
}

func link(s *tui.Session, label, value words.Text, to tui.Route) tui.Item {
	return tui.Item{Label: label, Value: value, Do: func() tea.Cmd { return s.Open(to) }}
}

// standing gives a player's score on a board and, unless they are a guest, their rank.
func standing(progress cabinet.Progress, board cabinet.BoardName) words.Text {
	if row, _, ok := progress.Standing(board); ok {
		return words.Join(" · ", words.Verbatim(words.Number(row.Score)), words.Ordinal(row.Rank))
	} else if best, ok := progress.Best(board); ok {
		return words.Verbatim(words.Number(best.Points))
	}
	return "no score yet"
}

func (b *booth) refresh() {
	progress := b.session.Progress()
	b.offer, b.ends = b.load(progress), cabinet.PeriodEnd(progress.Now, b.period)
}

func (b *booth) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tui.Shown, tui.Changed:
		b.refresh()
	case tui.Tick:
		if !msg.Now.Before(b.ends) {
			b.refresh()
		}
	default:
		return b.menu.Update(msg, b.items)
	}
	return nil
}

func (b *booth) Chrome() tui.Chrome {
	return tui.Chrome{Title: b.cabinet.Title, Cabinet: b.cabinet, Keys: tui.MenuKeys, Live: true}
}

func (b *booth) Draw(c term.Canvas) {
	if c.Look().Spoken {
		b.speak(c)
		return
	}
	b.place.draw(c, 0)
	width := 38 + min(max(c.W-80, 0)/4, 14)
	pitchRows, gap := len(term.Wrap(c.Say(b.pitch), width-4)), min(c.H/22, 1)
	height := 2 + tui.BannerHeight + pitchRows + len(b.facts) + 1 + 2*gap + len(b.items)
	posterRows := 0
	if scale := min((c.H-height-4)/6, (width-4)/16); scale > 0 {
		posterRows = 4*scale + 2
		height += posterRows
	}
	page := tui.Centered(c, width, height)
	if side := width - 4; c.W >= width+2+side {
		page = tui.Centered(c, width+2+side, height)
		b.drawSide(tui.Columns(page, width+2, side))
	}
	card := tui.ListCard(tui.Columns(page, 0, width), "", b.place.tint)
	b.menu.Draw(tui.Rows(card, card.H-len(b.items), len(b.items)), b.items)
	b.cabinet.Poster.Draw(tui.Rows(card, 0, posterRows), b.place.tint)
	inside := card.Sub(term.Rect{X: 1, Y: posterRows, W: card.W - 2, H: card.H})
	tui.Banner(inside, b.cabinet.Title, b.place.tint)
	y := tui.CenterText(inside, tui.BannerHeight, b.pitch, tui.Plain) + gap
	for i, f := range b.facts {
		tui.Pair(inside, y+i, f.label, f.value, tui.Bright)
	}
	tui.Pair(inside, y+len(b.facts), b.periodEnds, countdown(c, b.ends), tui.Note)
}

func (b *booth) speak(c term.Canvas) {
	tui.Speak(c, b.pitch)
	for _, f := range b.facts {
		tui.Pair(c, 0, f.label, f.value, tui.Plain)
	}
	tui.Pair(c, 0, b.periodEnds, countdown(c, b.ends), tui.Plain)
	b.menu.Draw(c, b.items)
}

func (b *booth) drawSide(c term.Canvas) {
	if b.calendar != nil {
		const rows = 2 + 1 + calendarWeeks
		b.calendar.draw(tui.Card(tui.Rows(c, 0, rows), "Your days", b.place.tint), time.Time{}, nil)
		c = tui.Rows(c, rows, c.H-rows)
	}
	card, progress := tui.Card(c, b.boardTitle, b.place.tint), b.session.Progress()
	DrawLeaders(card, progress.Leaders(b.board, card.H), progress.Name())
}

// countdown writes the time until a moment to the minute, and asks for a frame when that changes.
func countdown(c term.Canvas, until time.Time) words.Text {
	left := until.Sub(c.Now())
	c.RedrawIn((left-1)%time.Minute + 1)
	minutes := int((left + time.Minute - 1) / time.Minute)
	if days := minutes / (24 * 60); days > 1 {
		return words.Plural(days, "%d day", "%d days")
	}
	return words.Format("%d h %02d min", minutes/60, minutes%60)
}
