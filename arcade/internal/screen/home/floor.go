package home

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/agenda"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// speak lists the spots in their order.
func (h *home) speak(c term.Canvas) {
	labels := []words.Text{
		words.Join(": ", h.next.cabinet.Title, h.next.action),
		words.Join(": ", "Today", h.todayState().text),
		words.Join(": ", "Friends", h.friendsState().text),
	}
	for _, d := range h.doors {
		contents := d.summary
		if len(d.cabinets) > 1 {
			contents = d.about()
		}
		labels = append(labels, words.Join(": ", d.title(), contents))
	}
	for _, link := range links {
		labels = append(labels, link.label)
	}
	for spot, label := range labels {
		tui.Offer(c, label, func() tea.Cmd { return h.open(spot) })
	}
}

func (h *home) Draw(c term.Canvas) {
	if c.Look().Spoken {
		h.speak(c)
		return
	}
	l := h.layOut(c.Area())
	tui.Cached(c, h.session.Cabinets()[0], func(c term.Canvas) {
		tui.Starry(c, l.page.W, l.page.H)
		if l.logo.H > 0 {
			tui.Logo(c.Sub(l.logo))
		}
	})
	for spot, place := range l.spots {
		at := c.Sub(place)
		tui.OnClick(at, func() tea.Cmd { return h.open(spot) })
		switch door := spot - firstDoor; {
		case spot == continueSpot:
			h.drawContinue(at)
		case spot == todaySpot:
			h.drawPanel(at, spot, "Today", h.todayState())
		case spot == friendsSpot:
			h.drawPanel(at, spot, "Friends", h.friendsState())
		case door < len(h.doors):
			h.drawDoor(at, spot, l.casing)
		default:
			h.drawRow(at, spot, links[door-len(h.doors)].label, state{}, tui.Dim)
		}
	}
	h.drawAbout(c.Sub(l.about))
	h.drawNews(c.Sub(l.news))
}

func (h *home) newcomer() bool { return h.session.Progress().GamesBegun() < firstTipAt }

func (h *home) drawContinue(c term.Canvas) {
	const posterWidth = 16
	next, chosen := h.next, h.cursor == continueSpot
	title, border := words.Text("Continue"), tui.Line
	_, turn := next.route.(tui.ToSlow)
	if !turn && len(h.session.Progress().RecentCabinets())+h.session.Progress().GamesBegun() == 0 {
		title, next.note = "Start here", "Swap gems to line up three"
	}
	if chosen {
		border = tui.Gold
	}
	inside := tui.ListCard(c, title, border)
	if inside.W >= posterWidth+max(26, term.Width(c.Say(next.action))+5) {
		drawPoster(tui.Columns(inside, 0, posterWidth), next.cabinet)
		inside = tui.Columns(inside, posterWidth, inside.W-posterWidth)
	}
	inside = tui.Columns(inside, 1, inside.W-2)
	inside.Text(0, 0, c.Say(next.cabinet.Title), term.Fg(next.cabinet.Color).Bold())
	inside.Text(0, 1, term.Fit(c.Say(next.note), inside.W), tui.Dim)
	if button := tui.Rows(inside, 3, 1); chosen || c.Look().Touch {
		tui.Button(button, tui.Item{Label: next.action, Do: func() tea.Cmd { return h.open(continueSpot) }})
	} else {
		button.Text(button.Text(0, 0, "c ", tui.Accent), 0, term.Fit(c.Say(next.action), button.W-2), tui.Plain)
	}
}

// state is a few words on what waits behind a spot.
type state struct {
	text  words.Text
	style term.Style
}

func (h *home) todayState() state {
	left := h.day.Left()
	for _, item := range h.day.Items {
		if item.Kind == agenda.Challenge || item.Kind == agenda.Turn {
			left++
		}
	}
	switch {
	case h.newcomer() && (h.day.Streak == 0 || h.day.KeptToday): // a streak at stake is worth a number
		return state{"New games each day", tui.Dim}
	case left == 0:
		return state{words.Format("All done · streak %d", h.day.Streak), tui.Good}
	case h.day.Streak > 0:
		return state{words.Format("To do: %d · streak %d", left, h.day.Streak), tui.Plain}
	}
	return state{words.Format("To do: %d", left), tui.Plain}
}

func (h *home) friendsState() state {
	now := h.overview()
	switch {
	case len(h.unread) > 0:
		return state{words.Format("Waiting for you: %d", len(h.unread)), tui.Note.Bold()}
	case now.Online > 1 && !h.newcomer():
		return state{words.Plural(now.Online-1, "%d other online", "%d others online"), tui.Plain}
	}
	return state{"Invite someone", tui.Dim}
}

// drawPanel is a small card where there is room for one, and else a row.
func (h *home) drawPanel(c term.Canvas, spot int, title words.Text, s state) {
	if c.H == 1 {
		h.drawRow(c, spot, title, s, tui.Plain)
		return
	}
	border := tui.Line
	if h.cursor == spot {
		border = tui.Gold
	} else if h.tip.spot == spot || s.style == tui.Note.Bold() {
		border = tui.Blue
	}
	inside := tui.ListCard(c, title, border)
	h.drawRow(inside, spot, s.text, state{}, s.style)
}

func (h *home) drawRow(c term.Canvas, spot int, label words.Text, s state, style term.Style) {
	key := term.Fg(tui.Gold)
	if h.cursor == spot {
		style, s.style = tui.RowStyles(c, true)
		key = style
	}
	x := 2
	if c.Look().HasKeys() {
		x = c.Text(x, 0, h.keyOf(spot), key) + 1
	}
	x = c.Text(x, 0, term.Fit(c.Say(label), c.W-x), style)
	c.Right(c.W-1, 0, term.Fit(c.Say(s.text), c.W-x-2), s.style)
}

func (h *home) drawDoor(c term.Canvas, spot int, size casing) {
	d := h.doors[spot-firstDoor]
	lit := d.played || spot == firstDoor || spot == h.tip.spot || spot == h.cursor
	if size.w == 0 {
		style := tui.Dim
		if lit {
			style = term.Fg(d.face.Color).Bold()
		}
		h.drawRow(c, spot, d.title(), state{d.summary, tui.Dim}, style)
		return
	}
	title := c.Look().Either(words.Format("%s %s", h.keyOf(spot), d.title()), d.title())
	size.draw(c, d.face, title, d.summary, spot == h.cursor)
	if !lit && tui.Scenic(c.Look()) {
		tui.Rows(c, size.screen.Y, size.screen.H).Tint(tui.Night, 35)
	}
	drawCrowd(c, h.overview(), d.cabinets...)
}

// drawAbout describes what the cursor is on or, while that is Continue, what is being introduced.
func (h *home) drawAbout(c term.Canvas) {
	text, style := words.Text(""), tui.Plain
	switch door := h.cursor - firstDoor; {
	case h.cursor == continueSpot && len(h.unread) > 0:
		text, style = c.Look().Either(
			words.Format("%s. Press %s.", h.unread[0].Text, friendsKey),
			h.unread[0].Text,
		), tui.Note
	case h.cursor == continueSpot && h.tip.text != "":
		text, style = c.Look().Either(
			words.Format("%s Press %s.", h.tip.text, h.keyOf(h.tip.spot)),
			h.tip.text,
		), tui.Note
	case h.cursor == todaySpot:
		text = "All that is new today, and what it earns."
	case h.cursor == friendsSpot:
		text = "Invite someone, and see rooms, people and your letters."
	case door >= len(h.doors):
		text = links[door-len(h.doors)].about
	case door >= 0:
		text = h.doors[door].about()
	}
	said := c.Say(text)
	for width := c.W * c.H; len(term.Wrap(said, c.W)) > c.H && width > 0; width-- {
		said = term.Fit(said, width)
	}
	c.CenterParagraph(0, said, style)
}

func (h *home) drawNews(c term.Canvas) {
	if news := h.overview().News; len(news) > 0 && !h.newcomer() {
		c.Center(0, term.Fit(c.Say(news[0]), c.W), tui.Dim)
	}
}
