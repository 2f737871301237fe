package zen

import (
	tea "charm.land/bubbletea/v2"

	journeys "gemfall/arcade/internal/cabinet/zen"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// booth shows the place where the player left off, with nothing in front of it but the way on.
type booth struct {
	session *tui.Session
	menu    tui.Menu
}

func (b *booth) items() []tui.Item {
	return []tui.Item{
		{Label: "Play", Do: func() tea.Cmd { return b.session.Open(tui.ToGame{Cabinet: name}) }},
		b.session.Leaders("Leaders", journeys.Board),
	}
}

func (b *booth) Update(msg tea.Msg) tea.Cmd { return b.menu.Update(msg, b.items()) }

func (b *booth) Chrome() tui.Chrome {
	return tui.Chrome{Title: "Zen", Keys: tui.MenuKeys, Cabinet: b.session.Cabinet(name)}
}

func (b *booth) Draw(c term.Canvas) {
	level := levelOf(b.session.Progress())
	place := placeOf(level.Number)
	outlookAt(level.From).draw(c)
	card := tui.Card(tui.Centered(tui.Rows(c, 0, c.H*3/4), 30, 7), words.Format("Level %d", level.Number), place.tint)
	card.Center(1, c.Say(place.name), term.Fg(place.tint).Bold())
	b.menu.Draw(tui.Rows(card, 3, 2), b.items())
}
