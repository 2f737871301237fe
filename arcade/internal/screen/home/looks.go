package home

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
)

// starsPerTheme times a theme's place, squared, unlocks it: 5, 20, 45 and so on.
const starsPerTheme = 5

// cosmetic is an avatar or a theme.
type cosmetic struct {
	label words.Text
	// price is what unlocks it, if the player has not got that yet.
	price words.Text
	have  int
	inUse bool
	apply func(*cabinet.Settings)
	draw  func(term.Canvas)
}

// looks lets the player choose among the cosmetics that they have earned.
type looks struct {
	session *tui.Session
	awards  interface {
		Badges() []awards.Standing
		Day() awards.Day
	}
	boards func() []cabinet.Board
	save   func(cabinet.Settings) error

	cosmetics []cosmetic
	menu      tui.Menu
}

func (l *looks) avatars() (all []cosmetic) {
	badges, tickets := countEarned(l.awards.Badges()), l.awards.Day().Tickets
	for _, a := range tui.Avatars {
		avatar := cosmetic{
			label: words.Format("Avatar: %s", a.Name),
			inUse: l.session.Progress().Settings().Avatar == a.ID,
			apply: func(settings *cabinet.Settings) { settings.Avatar = a.ID },
			draw:  func(c term.Canvas) { a.Draw(c, tui.Blue) },
		}
		if badges < a.Badges {
			avatar.price, avatar.have = words.Plural(a.Badges, "%d badge", "%d badges"), badges
		} else if tickets < a.Tickets {
			avatar.price, avatar.have = words.Plural(a.Tickets, "%d ticket", "%d tickets"), tickets
		}
		all = append(all, avatar)
	}
	return all
}

func (l *looks) themes() (all []cosmetic) {
	progress, stars := l.session.Progress(), 0
	for _, board := range l.boards() {
		if best, _ := progress.Best(board.Name); board.Period == 0 {
			stars += best.Stars
		}
	}
	for i, skin := range gems.Skins {
		theme := cosmetic{
			label: words.Format("Theme: %s", skin.Name),
			inUse: progress.Settings().Theme == skin.ID,
			apply: func(settings *cabinet.Settings) { settings.Theme = skin.ID },
			draw:  skin.Sample,
		}
		if need := starsPerTheme * i * i; stars < need {
			theme.price, theme.have = words.Plural(need, "%d star", "%d stars"), stars
		}
		all = append(all, theme)
	}
	return all
}

func (l *looks) items() (items []tui.Item) {
	s := l.session
	for _, c := range l.cosmetics {
		item := tui.Item{Label: c.label, Do: func() tea.Cmd {
			settings := s.Progress().Settings()
			c.apply(&settings)
			return s.Await(func() error { return l.save(settings) }, nil)
		}}
		if c.inUse {
			item.Value, item.Color = "yours", tui.Green
		} else if c.price != "" {
			item.Value, item.Color = c.price, tui.Muted
			item.Do = func() tea.Cmd { return s.Report(words.Errorf("that takes %s, and you have %d", c.price, c.have)) }
		}
		items = append(items, item)
	}
	return items
}

func (l *looks) Update(msg tea.Msg) tea.Cmd {
	if msg == (tui.Shown{}) || msg == (tui.Changed{}) {
		l.cosmetics = append(l.avatars(), l.themes()...)
	}
	return l.menu.Update(msg, l.items())
}

func (l *looks) Chrome() tui.Chrome { return tui.Chrome{Title: "Looks", Keys: tui.MenuKeys} }

func (l *looks) Draw(c term.Canvas) {
	const sample = 6
	inside := tui.ListCard(tui.Starry(c, tui.DialogWidth, len(l.cosmetics)+sample+3), "Avatars and themes", tui.Line)
	l.cosmetics[l.menu.Cursor].draw(tui.Rows(inside, 0, sample))
	l.menu.Draw(tui.Rows(inside, sample+1, inside.H-sample-1), l.items())
}
