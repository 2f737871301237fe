package home

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
)

// starsPerTheme times a theme's place, squared, unlocks it: 5, 20, 45 and so on.
const starsPerTheme = 5

// garment is a look that badges or stars unlock.
type garment struct {
	name       words.Text
	kind       words.Text
	unit       string
	have, need int
	worn       bool
	wear       func(*cabinet.Settings)
	draw       func(term.Canvas)
}

func garments(s *session) (all []garment) {
	progress, badges, stars := s.Progress(), 0, 0
	for _, badge := range social.Badges(progress, s.visit.Hall().Cabinets()) {
		if badge.Earned() {
			badges++
		}
	}
	for _, board := range s.visit.Hall().Boards.Main() {
		if best, _ := progress.Best(board.Name); board.Period == 0 {
			stars += best.Stars
		}
	}
	for _, a := range tui.Avatars {
		all = append(all, garment{
			a.Name, "Avatar", "badge", badges, a.Badges, progress.Settings().Avatar == a.ID,
			func(settings *cabinet.Settings) { settings.Avatar = a.ID }, func(c term.Canvas) { a.Draw(c, tui.Blue) },
		})
	}
	for i, skin := range gems.Skins {
		all = append(all, garment{
			skin.Name, "Theme", "star", stars, starsPerTheme * i * i, progress.Settings().Theme == skin.ID,
			func(settings *cabinet.Settings) { settings.Theme = skin.ID }, skin.Sample,
		})
	}
	return all
}

// wardrobe lets the player choose among the looks that they have earned.
type wardrobe struct {
	session  *session
	garments []garment
	menu     tui.Menu
}

func (w *wardrobe) items() (items []tui.Item) {
	s := w.session
	for _, g := range w.garments {
		item := tui.Item{Label: words.Format("%s: %s", g.kind, g.name), Do: func() tea.Cmd {
			settings := s.Progress().Settings()
			g.wear(&settings)
			return s.Await(func() error { return s.visit.Account.SetSettings(settings) }, nil)
		}}
		if g.worn {
			item.Value, item.Color = "yours", tui.Green
		} else if g.have < g.need {
			item.Value, item.Color = words.Plural(g.need, words.Lookup("%d "+g.unit), words.Lookup("%d "+g.unit+"s")), tui.Muted
			item.Do = func() tea.Cmd { return s.Report(words.Errorf("that takes %s, and you have %d", item.Value, g.have)) }
		}
		items = append(items, item)
	}
	return items
}

func (w *wardrobe) Update(msg tea.Msg) tea.Cmd {
	if msg == (tui.Shown{}) || msg == (tui.Changed{}) {
		w.garments = garments(w.session)
	}
	return w.menu.Update(msg, w.items())
}

func (w *wardrobe) Chrome() tui.Chrome { return tui.Chrome{Title: "Looks", Keys: tui.MenuKeys} }

func (w *wardrobe) Draw(c term.Canvas) {
	const sample = 6
	inside := tui.ListCard(tui.Starry(c, tui.DialogWidth, len(w.garments)+sample+3), "Avatars and themes", tui.Line)
	w.garments[w.menu.Cursor].draw(tui.Rows(inside, 0, sample))
	w.menu.Draw(tui.Rows(inside, sample+1, inside.H-sample-1), w.items())
}
