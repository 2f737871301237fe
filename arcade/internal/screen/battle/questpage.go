package battle

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// questPage is what the quest's screens share: the session, and its career as last stored.
type questPage struct {
	session *tui.Session
	career  battle.Career
}

var shopKey = tui.Key{Name: "$", Does: "shop"}

// refresh reads the career again if a message says that it may have changed.
func (p *questPage) refresh(msg tea.Msg) {
	switch msg.(type) {
	case tui.Shown, tui.Changed:
		var err error
		p.career, err = battles.LoadCareer(p.session.Progress())
		p.session.Failed(err)
	}
}

// change stores an edit of the career, and then says so if there is something to say.
func (p *questPage) change(edit func(*battle.Career) error, done words.Text) tea.Cmd {
	store := func(ledger *cabinet.Ledger) error { return battles.ChangeCareer(ledger, edit) }
	return p.session.Change(store, func() tea.Cmd {
		if done != "" {
			p.session.Notify(done)
		}
		return nil
	})
}

func (p *questPage) purse() words.Text {
	return words.Plural(p.career.Diamonds, "%d diamond to spend", "%d diamonds to spend")
}

func (p *questPage) chrome(title words.Text, keys ...tui.Key) tui.Chrome {
	status := words.Verbatim(fmt.Sprintf("◆ %d", p.career.Diamonds))
	if p.session.Look().Spoken {
		status = p.purse()
	}
	return tui.Chrome{Title: title, Status: status, Keys: keys, Cabinet: p.session.Cabinet(battles.QuestName)}
}
