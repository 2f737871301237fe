package tui

import "gemfall/arcade/internal/term"

// choices is the menu of a pause, or of leaving a game that has none.
func (p *play) choices() []Item {
	s := p.session
	resume := func() {
		p.leaving = false
		p.setPaused(false)
	}
	if p.cab.Match != nil {
		return []Item{{Label: "Keep playing", Do: resume}, {Label: "Leave and forfeit", Key: "q", Value: "q", Do: func() {
			s.Player.LeaveRoom()
			s.Pop()
		}}}
	}
	restart := Item{Label: "Restart", Key: "r", Value: "r", Do: func() { s.start(p.cab, p.stage.Plan.Level, s.Replace) }}
	if !p.stage.Plan.Closes.IsZero() {
		restart.Label = "End this attempt and practise"
	}
	items := []Item{{Label: "Resume", Do: resume}, restart, {Label: "Quit", Key: "q", Value: "q", Do: func() { s.Await(s.Player.Abandon, s.Pop) }}}
	if p.pausable() && !s.Player.Guest() {
		items = append(items, Item{Label: "Save for later", Do: s.Pop})
	}
	if p.pausable() {
		items = append(items, Item{Label: "Settings", Do: func() { s.Push(&settings{session: s}) }})
	}
	return items
}

// drawPause hides the board behind the cabinet's poster.
func (p *play) drawPause(c term.Canvas) {
	items, note := p.choices(), "The clock waits for you."
	if p.stage.Watching() {
		items, note = nil, "Waiting for "+p.stage.Players[0]
	}
	below := BannerHeight + 1 + len(items) + 2
	poster := min((c.H-below-3)/4, c.W/16, 3) * 4
	page := starry(c, max(resultWidth, 4*poster), poster+1+below)
	p.cab.Poster.Draw(Rows(page, 0, poster), p.cab.Color)
	Banner(Rows(page, poster+1, BannerHeight), "Paused", p.cab.Color)
	CenterText(page, poster+1+BannerHeight, note, Dim)
	if len(items) > 0 {
		card := Centered(Rows(page, page.H-len(items)-2, len(items)+2), resultWidth, page.H)
		p.menu.Draw(p.session, Card(card, "", p.cab.Color), items)
	}
}
