package expedition

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/expedition"
	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/expedition"
)

// campWorld is the campaign's world that stands behind the first screen: the peak.
const campWorld = 6

// baseCamp is the first screen: a run to start, the week's, and what has been found.
type baseCamp struct {
	session *tui.Session
	journal expedition.Journal
	// tier is the one that the player has turned to, and weekEnds when the week's run changes.
	tier     int
	weekEnds time.Time
	menu     tui.Menu
}

// campItem is a row of the menu, with what the card says while the cursor is on it.
type campItem struct {
	tui.Item
	about words.Text
}

func (b *baseCamp) refresh() {
	progress, before := b.session.Progress(), b.journal.OpenTier()
	journal, err := expedition.ReadJournal(progress)
	b.session.Failed(err)
	b.journal, b.weekEnds = journal, cabinet.PeriodEnd(progress.Now, cabinet.Week)
	if b.tier == 0 || journal.OpenTier() != before {
		b.tier = journal.OpenTier()
	}
}

func (b *baseCamp) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tui.Shown, tui.Changed:
		b.refresh()
	case tui.Tick:
		if !msg.Now.Before(b.weekEnds) {
			b.refresh()
		}
	default:
		return b.menu.Update(msg, menuOf(b.items()))
	}
	return nil
}

func menuOf(items []campItem) (menu []tui.Item) {
	for _, item := range items {
		menu = append(menu, item.Item)
	}
	return menu
}

func (b *baseCamp) items() []campItem {
	s := b.session
	items := []campItem{b.runItem(b.tier), b.weekItem()}
	if result := b.journal.WeekResult(s.Now()); result != nil {
		share := tui.Item{Label: "Share your week", Key: "c", Value: words.Verbatim("c"), Do: func() tea.Cmd {
			return s.Open(tui.ToShare{Lines: result.Share()})
		}}
		items = append(items, campItem{share, "A few lines to paste, with the perks that you took."})
	}
	found := tui.Item{
		Label: "Perks found",
		Value: words.Format("%d/%d", len(b.journal.Found), len(allPerks)),
		Do:    func() tea.Cmd { return s.Push(&collection{journal: b.journal}) },
	}
	unlocks := words.Text("You have unlocked every perk.")
	if n := b.journal.NextUnlock(); n > 0 {
		unlocks = words.Plural(n, "Clear %d more board to unlock another.", "Clear %d more boards to unlock another.")
	}
	leaders := s.Leaders("Leaders", expedition.Board)
	return append(items, campItem{found, unlocks}, campItem{leaders, "Ranked by tier, then boards, then score."})
}

func (b *baseCamp) start(level string) func() tea.Cmd {
	return func() tea.Cmd { return b.session.Open(tui.ToGame{Cabinet: expedition.Name, Level: level}) }
}

func (b *baseCamp) runItem(tier int) campItem {
	item := campItem{
		Item:  tui.Item{Label: "Set out", Value: words.Format("tier %d", tier), Do: b.start(words.Number(tier))},
		about: "Nine boards and three bosses. Win perks, and make your moves last.",
	}
	if open := b.journal.OpenTier(); open > 1 {
		item.Adjust = func(by int) tea.Cmd {
			b.tier = 1 + tui.Cycle(b.tier-1, by, open)
			return nil
		}
	}
	if handicap := words.Lookup(rules.Handicap(tier)); handicap != "" {
		item.about = words.Format("As tier %d, and: %s", tier-1, handicap)
	}
	return item
}

func (b *baseCamp) weekItem() campItem {
	now := b.session.Now()
	item := campItem{
		Item:  tui.Item{Label: "This week's run", Value: "ranked", Do: b.start(expedition.WeekLevel(now))},
		about: "The same boards and perks for everybody. Your first attempt ranks.",
	}
	switch result := b.journal.WeekResult(now); {
	case result != nil:
		item.Value = "practice"
		item.about = words.Format("You cleared %d of %d, and scored %d. Practice is not ranked.",
			result.Cleared, rules.Boards, result.Points)
	case b.journal.BeganWeek(now):
		item.Value = "under way"
	case b.session.Progress().Guest():
		item.Value = "not ranked"
	}
	return item
}

func (b *baseCamp) Chrome() tui.Chrome {
	c := b.session.Cabinet(expedition.Name)
	return tui.Chrome{Title: c.Title, Cabinet: c, Keys: tui.MenuKeys, Live: true}
}

func (b *baseCamp) Draw(c term.Canvas) {
	if c.Look().Spoken {
		b.speak(c)
		return
	}
	const width, sideWidth, aboutRows, posterRows = 44, 35, 2, 5
	campaign.DrawWorld(c, campWorld)
	items := b.items()
	height := 2 + tui.BannerHeight + 1 + len(items) + 1 + aboutRows
	top := 0
	if c.H >= height+posterRows {
		top = posterRows
	}
	page := tui.Centered(c, width, top+height)
	if c.W >= width+1+sideWidth {
		page = tui.Centered(c, width+1+sideWidth, top+height)
		b.drawWeek(tui.Card(tui.Columns(page, width+1, sideWidth), "This week", tint))
	}
	card := tui.ListCard(tui.Columns(page, 0, min(width, page.W)), "", tint)
	poster.Draw(tui.Rows(card, 0, top), tint)
	tui.Banner(tui.Rows(card, top, tui.BannerHeight), "Expedition", tint)
	b.menu.Draw(tui.Rows(card, top+tui.BannerHeight+1, len(items)), menuOf(items))
	about := card.Sub(term.Rect{X: 1, Y: card.H - aboutRows, W: card.W - 2, H: aboutRows})
	drawFitted(about, c.Say(items[min(b.menu.Cursor, len(items)-1)].about), tui.Note)
}

func (b *baseCamp) drawWeek(c term.Canvas) {
	const scoreWidth = len(" 9,999,999")
	left := b.weekEnds.Sub(c.Now())
	c.RedrawIn((left-1)%time.Minute + 1)
	tui.Pair(c, c.H-1, "Ends in", words.Wait(left), tui.Note)
	progress := b.session.Progress()
	rows := progress.Leaders(expedition.WeekBoard, c.H-2)
	if len(rows) == 0 {
		tui.Empty(tui.Rows(c, 0, c.H-1), "Nobody has set out", "Be the first to try this week's run.")
	}
	for y, row := range rows {
		style := tui.Plain
		if row.Name == progress.Name() {
			style = tui.Accent
		}
		c.Right(2, y, words.Number(row.Rank), tui.Dim)
		c.Right(c.W, y, words.Number(row.Score), style)
		right := c.Right(c.W-scoreWidth, y, c.Say(row.Reached), tui.Dim)
		c.Text(3, y, term.Fit(row.Name, right-4), style)
	}
}
