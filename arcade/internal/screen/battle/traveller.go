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

// traveller is what the quest's screens share: the session, and its career as last stored.
type traveller struct {
	session *tui.Session
	career  battle.Career
}

// refresh reads the career again if a message says that it may have changed.
func (t *traveller) refresh(msg tea.Msg) {
	switch msg.(type) {
	case tui.Shown, tui.Changed:
		var err error
		t.career, err = battles.LoadCareer(t.session.Progress())
		t.session.Failed(err)
	}
}

// change stores an edit of the career, and then says so if there is something to say.
func (t *traveller) change(edit func(*battle.Career) error, done words.Text) tea.Cmd {
	return t.session.Change(func(ledger *cabinet.Ledger) error { return battles.ChangeCareer(ledger, edit) }, func() tea.Cmd {
		if done != "" {
			t.session.Tell(done)
		}
		return nil
	})
}

func (t *traveller) chrome(title words.Text, keys ...tui.Key) tui.Chrome {
	status := fmt.Sprintf("◆ %d", t.career.Diamonds)
	return tui.Chrome{Title: title, Status: words.Verbatim(status), Keys: keys, Cabinet: t.session.Cabinet(battles.QuestName)}
}
