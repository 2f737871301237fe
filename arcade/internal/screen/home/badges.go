package home

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// withinReach is how many badges the page leads with.
const withinReach = 3

// badges shows the next few to go for, and then those earned. All the others are a key away.
type badges struct {
	session *tui.Session
	awards  interface{ Badges() []awards.Standing }
	next    []awards.Standing
	rest    []awards.Standing
	earned  int
	total   int
	showAll bool
	menu    tui.Menu
}

func countEarned(list []awards.Standing) (n int) {
	for _, s := range list {
		if s.Earned() {
			n++
		}
	}
	return n
}

func (b *badges) load() {
	all, recent := b.awards.Badges(), b.session.Progress().RecentCabinets()
	b.earned, b.total = countEarned(all), len(all)
	b.next = awards.WithinReach(all, recent, withinReach)
	b.rest = slices.DeleteFunc(all, func(s awards.Standing) bool { return !s.Earned() && !b.showAll })
	b.menu.Move(nil, len(b.next)+len(b.rest))
}

func (b *badges) chosen() awards.Standing {
	if b.menu.Cursor < len(b.next) {
		return b.next[b.menu.Cursor]
	}
	return b.rest[b.menu.Cursor-len(b.next)]
}

func (b *badges) Update(msg tea.Msg) tea.Cmd {
	s := b.session
	switch key := tui.Pressed(msg); {
	case msg == tui.Shown{}, msg == tui.Changed{} && s.OnTop(b):
		b.load()
	case key == "tab":
		b.showAll = !b.showAll
		b.load()
	case key == "a":
		return s.Open(toLooks{})
	case tui.Chosen(msg):
		return b.play(b.chosen())
	}
	b.menu.Move(msg, len(b.next)+len(b.rest))
	return nil
}

// play opens the game in which a badge is earned.
func (b *badges) play(badge awards.Standing) tea.Cmd {
	if badge.Game == "" {
		return b.session.Open(tui.ToToday{})
	}
	return b.session.Open(tui.ToCabinet{Name: badge.Game})
}

func (b *badges) Chrome() tui.Chrome {
	keys := []tui.Key{
		{Name: "enter", Does: "play"},
		{Name: "tab", Does: "all"},
		{Name: "a", Does: "avatars and themes"},
	}
	if b.showAll {
		keys[1].Does = "earned"
	}
	if b.session.Spoken() { // each badge is a choice
		keys = keys[1:]
	}
	return tui.Chrome{Title: "Badges", Keys: keys}
}

func (b *badges) Draw(c term.Canvas) {
	if c.Look().Spoken {
		b.speak(c)
		return
	}
	top := 2*len(b.next) + 2
	page := tui.Starry(c, 72, top+max(len(b.rest), 1)+3)
	near := tui.ListCard(tui.Rows(page, 0, top), "Within reach", tui.Gold)
	for i, badge := range b.next {
		b.drawRow(tui.Rows(near, 2*i, 1), badge, i)
		near.Text(4, 2*i+1, term.Fit(c.Say(badge.Does), near.W-5), tui.Dim)
	}
	list := tui.ListCard(
		tui.Rows(page, top, page.H-top-1),
		words.Format("Earned: %d of %d", b.earned, b.total),
		tui.Line,
	)
	if len(b.rest) == 0 {
		list.Center(0, c.Say("Those that you earn show here."), tui.Dim)
	}
	first, end := (&tui.Menu{Cursor: b.menu.Cursor - len(b.next)}).Window(list.H, len(b.rest))
	for i, badge := range b.rest[first:end] {
		b.drawRow(tui.Rows(list, i, 1), badge, len(b.next)+first+i)
	}
	tui.DrawMore(list, first > 0, end < len(b.rest))
	if b.menu.Cursor >= len(b.next) {
		page.Center(page.H-1, term.Fit(c.Say(b.chosen().Does), page.W), tui.Bright)
	}
}

func (b *badges) drawRow(c term.Canvas, badge awards.Standing, i int) {
	const wide, meter = 66, 12
	main, secondary := tui.RowStyles(c, i == b.menu.Cursor)
	game, color := words.Text("Arcade"), tui.Gold
	if cab := b.session.Cabinet(badge.Game); cab != nil {
		game, color = cab.Title, cab.Color
	}
	count, mark := words.Format("%d/%d", badge.Done, badge.Need), "☆ "
	if badge.Earned() {
		count, mark = "earned", "★ "
	}
	if badge.Earned() && main != tui.Selected {
		main = term.Fg(color).Bold()
	}
	c.Text(2, 0, mark+c.Say(badge.Name), main)
	c.Right(c.W-1, 0, c.Say(count), secondary)
	if c.W >= wide {
		c.Text(25, 0, c.Say(game), secondary)
	}
	if c.W >= wide && main != tui.Selected && !badge.Earned() {
		tui.Meter(tui.Columns(c, 39, meter), badge.Done, badge.Need, color)
	}
	tui.OnClick(c, func() tea.Cmd {
		b.menu.Cursor = i
		return nil
	})
}
