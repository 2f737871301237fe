package home

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// feats lists today's tasks, and then the badges.
type feats struct {
	session       *session
	tasks, badges []social.Standing
	menu          tui.Menu
}

func countEarned(list []social.Standing) (n int) {
	for _, s := range list {
		if s.Earned() {
			n++
		}
	}
	return n
}

func (f *feats) chosen() social.Standing {
	if f.menu.Cursor < len(f.tasks) {
		return f.tasks[f.menu.Cursor]
	}
	return f.badges[f.menu.Cursor-len(f.tasks)]
}

func (f *feats) Update(msg tea.Msg) tea.Cmd {
	s := f.session
	switch {
	case msg == tui.Shown{}, msg == tui.Changed{} && s.OnTop(f):
		cabinets := s.visit.Hall().Cabinets()
		f.tasks, f.badges = social.Tasks(s.Progress(), cabinets), social.Badges(s.Progress(), cabinets)
	case tui.Pressed(msg) == "a":
		return s.Push(&wardrobe{session: s})
	case tui.Chosen(msg) && f.chosen().Game != "":
		return s.Open(tui.ToCabinet{Name: f.chosen().Game})
	}
	f.menu.Move(msg, len(f.tasks)+len(f.badges))
	return nil
}

func (f *feats) Chrome() tui.Chrome {
	return tui.Chrome{Title: "Tasks and badges", Keys: []tui.Key{{Name: "enter", Does: "play"}, {Name: "a", Does: "avatars and themes"}, {Name: tui.UpDown, Does: "move"}}}
}

func (f *feats) Draw(c term.Canvas) {
	page := tui.Starry(c, 76, 40)
	top := len(f.tasks) + 2
	today := tui.ListCard(tui.Rows(page, 0, top), words.Format("Today: %d of %d", countEarned(f.tasks), len(f.tasks)), tui.Gold)
	for i, task := range f.tasks {
		f.drawRow(tui.Rows(today, i, 1), task, i)
	}
	list := tui.ListCard(tui.Rows(page, top, page.H-top-2), words.Format("Badges: %d of %d", countEarned(f.badges), len(f.badges)), tui.Line)
	first, end := (&tui.Menu{Cursor: f.menu.Cursor - len(f.tasks)}).Window(list.H, len(f.badges))
	for i, badge := range f.badges[first:end] {
		f.drawRow(tui.Rows(list, i, 1), badge, len(f.tasks)+first+i)
	}
	tui.DrawMore(list, first > 0, end < len(f.badges))
	tui.CenterText(page, page.H-2, words.Format("%s.", f.chosen().Does), tui.Bright)
}

func (f *feats) drawRow(c term.Canvas, feat social.Standing, i int) {
	const meter = 12
	main, secondary := tui.RowStyles(c, i == f.menu.Cursor)
	game, color := words.Text("Arcade"), tui.Gold
	if cab := f.session.Cabinet(feat.Game); cab != nil {
		game, color = cab.Title, cab.Color
	}
	count, mark := words.Format("%d/%d", feat.Done, feat.Need), "☆ "
	if feat.Earned() {
		if count, mark = "done", "★ "; main != tui.Selected {
			main = term.Fg(color).Bold()
		}
	}
	c.Text(2, 0, mark+feat.Name, main)
	if c.Right(c.W-1, 0, c.Say(count), secondary); c.W >= 70 {
		c.Text(25, 0, c.Say(game), secondary)
		if main != tui.Selected {
			tui.Meter(tui.Columns(c, 40, meter), feat.Done, feat.Need, color)
		}
	}
	tui.OnClick(c, func() tea.Cmd {
		f.menu.Cursor = i
		return nil
	})
}
