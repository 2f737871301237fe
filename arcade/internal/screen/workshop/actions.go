package workshop

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// actions are the browser's keys, with that of Enter first.
func (b *browser) actions() []tui.Item {
	p := b.pages
	create := tui.Item{Key: "n", Label: "new", Do: func() tea.Cmd {
		b.open(ownShelf, 0) // where the new level will be
		return p.newLevel()
	}}
	if len(b.cards) == 0 {
		create.Key, create.Label = "enter", "make a level"
		return []tui.Item{create, {Key: "n", Label: "new", Do: create.Do}}
	}
	c := b.cards[b.cursor]
	actions := []tui.Item{
		{Key: "enter", Label: "play", Do: func() tea.Cmd { return p.start(c.code()) }},
		create,
		{Key: "r", Label: "another", Do: func() tea.Cmd { return p.start(cabinet.AnotherPrefix) }},
		{Key: "m", Label: "more", Do: func() tea.Cmd { return b.offerMore(c) }},
	}
	if c.draft != nil {
		actions[0].Label, actions[0].Do = "edit", func() tea.Cmd { return p.Edit(c.code()) }
	}
	if b.asks {
		actions[0].Label, actions[0].Do = "choose", func() tea.Cmd { return b.offerMore(c) }
	}
	if c.level == nil {
		return actions
	}
	if !c.level.Own {
		actions = append(actions, b.likeItem(*c.level, tui.LikeKey.Does, "unlike"))
	}
	return append(actions,
		p.Leaders(tui.LeaderboardKey.Does, cabinet.MadeBoards.Named(c.code())),
		tui.Item{Key: "c", Label: "share", Do: func() tea.Cmd { return p.share(*c.level) }})
}

func (b *browser) likeItem(level workshop.Level, like, undo words.Text) tui.Item {
	item := tui.Item{Key: tui.LikeKey.Name, Label: like, Value: words.Verbatim(tui.LikeKey.Name)}
	if level.Liked {
		item.Label = undo
	}
	item.Do = func() tea.Cmd { return b.pages.setLike(level.Code, !level.Liked, b.load) }
	return item
}

// offerMore lists all that can be done with a level.
func (b *browser) offerMore(c card) tea.Cmd {
	p := b.pages
	b.asks = false
	var items []tui.Item
	if level := c.level; level != nil {
		items = append(items,
			tui.Item{Label: "Play it", Do: func() tea.Cmd { return p.start(level.Code) }},
			p.Leaders("Best games and replays", cabinet.MadeBoards.Named(level.Code)),
			tui.Item{Label: "Share it", Key: "c", Value: "c", Do: func() tea.Cmd { return p.share(*level) }})
		if !p.Look().Spoken {
			items = append(items, p.remixItem(*level))
		}
	}
	if c.draft != nil || c.level.Own {
		items = append(items, b.ownItems(c)...)
	} else {
		report := func(board bool) func() tea.Cmd {
			return func() tea.Cmd { return p.Complain(func() error { return p.ReportLevel(c.code(), board) }) }
		}
		items = append(items,
			b.likeItem(*c.level, "Like it", "Take your like back"),
			p.followItem(c.level.Maker),
			tui.Item{Label: "Report its name or tip", Do: report(false)},
			tui.Item{Label: "Report its board", Do: report(true)})
	}
	return p.Ask(nameOf(c.outline().Name), words.Format("Its code is %s.", c.code()), items...)
}

func (b *browser) ownItems(c card) []tui.Item {
	p, code := b.pages, c.code()
	reload := func() tea.Cmd { return b.Update(tui.Shown{}) }
	unpublish := func() error {
		_, err := p.Levels.Unpublish(code)
		return err
	}
	remove := func() tea.Cmd { return p.Await(func() error { return p.Levels.Delete(code) }, reload) }
	items := []tui.Item{{Label: "Edit it", Do: func() tea.Cmd { return p.Edit(code) }}}
	if p.Look().Spoken {
		items[0] = tui.Item{Label: "Test the draft", Do: func() tea.Cmd { return p.start(cabinet.DraftPrefix + code) }}
	}
	if c.draft != nil && c.draft.Proved && c.draft.Changed {
		items = append(items, tui.Item{Label: "Publish it", Do: func() tea.Cmd { return p.publish(*c.draft) }})
	}
	if c.level != nil {
		items = append(items, tui.Item{Label: "Unpublish it", Do: func() tea.Cmd { return p.Await(unpublish, reload) }})
	}
	return append(items, tui.Item{Label: "Delete it", Color: tui.Red, Do: func() tea.Cmd {
		return p.Confirm("Delete the level?", "It goes for good, with its board and its likes.", "Delete", remove)
	}})
}

func (p *Pages) followItem(maker string) tui.Item {
	return tui.Item{Label: words.Format("Follow %s", maker), Do: func() tea.Cmd {
		return p.Await(func() error { return p.Follow(maker) }, func() tea.Cmd {
			p.Notify(words.Format("You follow %s.", maker))
			return nil
		})
	}}
}
