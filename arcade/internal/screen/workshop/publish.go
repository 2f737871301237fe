package workshop

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// publish leads through whatever is still missing.
func (e *editor) publish() tea.Cmd {
	p := e.pages
	switch {
	case !e.playable():
		return nil
	case e.Level().Name == "":
		return e.askName(e.publish)
	}
	return e.whenSaved(func() tea.Cmd {
		if !e.draft.Proved {
			return p.Ask("Prove it first", "A level can be published once you have won it, just as it is now.",
				tui.Item{Label: "Run it now", Do: e.run}, tui.Item{Label: "Not yet"})
		}
		e.fresh = false
		return p.publish(e.draft)
	})
}

// publish asks first, and then shows what to send to friends.
func (p *Pages) publish(draft workshop.Draft) tea.Cmd {
	var level workshop.Level
	do := func() tea.Cmd {
		return p.Await(func() (err error) {
			level, err = p.Levels.Publish(draft.Code)
			return err
		}, func() tea.Cmd { return p.share(level) })
	}
	if !draft.Changed {
		return do()
	}
	text := words.Text("Everyone here will be able to play it. The bots grade it first, which takes a moment.")
	if draft.Published {
		text = "This replaces the published level. If it plays differently, its board and its plays start afresh."
	}
	return p.Ask(words.Verbatim(draft.Name), text, tui.Item{Label: "Publish", Do: do}, tui.Item{Label: "Not yet"})
}
