package ingame

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// choices is the menu of a pause, or of leaving a game that has none.
func (p *game) choices() []tui.Item {
	s, shown := p.session, p.viewer.Game
	resume := func() tea.Cmd {
		p.leaving = false
		p.setPaused(false)
		return nil
	}
	if p.room != nil {
		leave := tui.Item{Label: "Leave and forfeit", Key: "q", Value: "q", Do: func() tea.Cmd {
			return tea.Batch(p.room.Leave(), s.Pop())
		}}
		if p.out() {
			leave.Label = "Leave the room"
			return []tui.Item{{Label: "Keep watching", Do: resume}, leave}
		}
		return append([]tui.Item{{Label: "Keep playing", Do: resume}, leave}, p.keysAsMenu(resume)...)
	}
	restart := func() tea.Cmd { return s.start(p.cab, p.again(), shown.ID, s.Replace) }
	quit := func() tea.Cmd { return s.giveUp(play.Unfinished{ID: shown.ID, Cabinet: shown.Cabinet}, s.Pop) }
	items := []tui.Item{{Label: "Resume", Do: resume}}
	switch {
	case p.endless(): // it has nothing to give up
		items = append(items, tui.Item{Label: "Leave", Key: "q", Value: "q", Do: s.Pop})
	case p.again() == nil:
		items = append(items, p.givingUp("Quit", "q", quit))
	default:
		items = append(
			items,
			p.givingUp(cmp.Or(shown.Plan.Again.Text(), "Restart"), "r", restart),
			p.givingUp("Quit", "q", quit),
		)
	}
	items = append(items, p.keysAsMenu(resume)...)
	if p.pausable() && !s.Progress().Guest() && !p.endless() && p.cab.Solo != nil {
		items = append(items, tui.Item{Label: "Save for later", Do: s.Pop})
	}
	if p.pausable() {
		items = append(items, tui.Item{Label: "Settings", Do: func() tea.Cmd { return s.Open(tui.ToSettings{}) }})
	}
	return items
}

// keysAsMenu leads to the scene's letter keys, for a player whose input method swallows letters.
func (p *game) keysAsMenu(resume func() tea.Cmd) []tui.Item {
	var items []tui.Item
	for _, key := range p.scene.Keys() {
		if press, single := tui.KeyNamed(key.Name); single && len(key.Name) == 1 {
			items = append(items, tui.Item{Label: words.Capital(key.Does), Do: func() tea.Cmd {
				cmd := resume()
				p.scene.Update(press)
				return cmd
			}})
		}
	}
	if items == nil || !p.session.Look().HasKeys() {
		return nil
	}
	open := func() tea.Cmd { return p.session.Ask("Actions", "The same as the keys in the footer.", items...) }
	return []tui.Item{{Label: "Actions", Do: open}}
}

// contest names the one that the game was begun for, if any.
func (p *game) contest() (name string) {
	if entry := p.session.entry.Load(); entry != nil && entry.game == p.viewer.Game.ID {
		return entry.contest
	}
	if p.stage.Plan.Lent {
		name, _ = cabinet.Contests.Member(p.stage.Plan.Board)
	}
	return name
}

// again starts the same level once more, or is nil if it cannot be.
func (p *game) again() starter {
	switch {
	case p.ghost != nil:
		return p.session.run(p.ghost.course)
	case p.contest() != "":
		return p.session.contest(p.contest())
	case p.stage.Plan.SkipsProgress():
		return nil
	}
	return p.session.level(p.cab, p.stage.Plan.Level)
}

// givingUp asks first, unless nothing would be lost or the menu is itself that question.
func (p *game) givingUp(label words.Text, key string, do func() tea.Cmd) tui.Item {
	item := tui.Item{Label: label, Key: key, Value: words.Verbatim(key), Do: do}
	if shown := p.viewer.Game; p.pausable() && (p.frame.Moves > 0 || shown.Plan.Stake.Text() != "") {
		item.Do = func() tea.Cmd {
			return p.session.Confirm(
				words.Format("Give up %s?", shown.Plan.Title.Text()),
				stake(shown),
				"Yes, give up",
				do,
			)
		}
	}
	return item
}

func (p *game) out() bool {
	scene, ok := p.scene.(tui.Knockout)
	return ok && scene.Out()
}

func (p *game) leavingCosts() words.Text {
	if p.out() {
		return "You are out, and keep your place. The others play on."
	}
	return words.Join(" ", "The clock is still running.", p.stage.Plan.Stake.Text())
}

// drawPause hides the board behind the cabinet's poster.
func (p *game) drawPause(c term.Canvas) {
	items, note := p.choices(), words.Text("Your game waits for you.")
	if p.stage.Plan.Timed {
		note = "The clock waits for you."
	}
	if p.stage.Watching() {
		items, note = nil, words.Format("Waiting for %s", p.stage.Players[0])
	}
	below := tui.BannerHeight + 1 + len(items) + 2
	poster := min((c.H-below-3)/4, c.W/16, 3) * 4
	page := tui.Starry(c, max(resultWidth, 4*poster), poster+1+below)
	p.cab.Poster.Draw(tui.Rows(page, 0, poster), p.cab.Color)
	tui.Banner(tui.Rows(page, poster+1, tui.BannerHeight), "Paused", p.cab.Color)
	tui.CenterText(page, poster+1+tui.BannerHeight, note, tui.Dim)
	if len(items) > 0 {
		card := tui.Centered(tui.Rows(page, page.H-len(items)-2, len(items)+2), resultWidth, page.H)
		p.menu.Draw(tui.Card(card, "", p.cab.Color), items)
	}
}
