package zen

import (
	tea "charm.land/bubbletea/v2"

	journeys "gemfall/arcade/internal/cabinet/zen"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/zen"
)

// startPage shows the place where the player left off, with nothing in front of it but the way on.
type startPage struct {
	session *tui.Session
	menu    tui.Menu
	level   zen.Level
}

func (p *startPage) items() []tui.Item {
	return []tui.Item{
		{Label: "Play", Do: func() tea.Cmd { return p.session.Open(tui.ToGame{Cabinet: name}) }},
		p.session.Leaders("Leaders", journeys.Board),
	}
}

func (p *startPage) Update(msg tea.Msg) tea.Cmd {
	switch msg.(type) {
	case tui.Shown, tui.Changed:
		p.level = journeys.LevelOf(p.session.Progress())
	}
	return p.menu.Update(msg, p.items())
}

func (p *startPage) Chrome() tui.Chrome {
	return tui.Chrome{Title: "Zen", Keys: tui.MenuKeys, Cabinet: p.session.Cabinet(name)}
}

func (p *startPage) Draw(c term.Canvas) {
	place := placeOf(p.level.Number)
	if !c.Look().Spoken {
		new(backdrop).draw(c, sceneryAt(p.level.From))
	}
	card := tui.Centered(tui.Rows(c, 0, c.H*3/4), 30, 7)
	card = tui.Card(card, words.Format("Level %d", p.level.Number), place.tint)
	card.Center(1, c.Say(place.name), term.Fg(place.tint).Bold())
	p.menu.Draw(tui.Rows(card, 3, 2), p.items())
}
