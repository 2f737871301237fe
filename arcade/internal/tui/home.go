package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
)

// home is the floor of the arcade: the cabinets, and who is at them.
type home struct {
	session    *Session
	cursor     int // the cabinets, then the links
	columns    int // as last drawn
	summaries  []string
	unfinished string
}

func (h *home) links() []Item {
	s := h.session
	return []Item{
		{Key: "r", Label: "Rooms", Do: func() { s.Push(&lobby{session: s}) }},
		{Key: "b", Label: "Leaderboards", Do: func() { s.ShowBoard("") }},
		{Key: "p", Label: "Profile", Do: func() { s.Push(&profile{session: s}) }},
		{Key: "s", Label: "Settings", Do: func() { s.Push(&settings{session: s}) }},
	}
}

func (h *home) Update(msg tea.Msg) {
	s, key := h.session, Pressed(msg)
	dx, dy := Direction(msg)
	switch {
	case msg == Shown{}:
		h.load()
	case dx != 0 || dy != 0:
		h.move(dx, dy)
	case Chosen(msg):
		h.choose(h.cursor)
	case key == "c":
		s.offerUnfinished()
	case key == "q":
		s.command = tea.Quit
	case len(key) == 1 && key[0] >= '1' && int(key[0]-'1') < len(s.cabinets):
		h.choose(int(key[0] - '1'))
	}
	for _, link := range h.links() {
		if link.Key == key {
			link.Do()
		}
	}
}

func (h *home) load() {
	progress := h.session.Player.Progress()
	h.summaries = h.summaries[:0]
	for _, cabinet := range h.session.cabinets {
		h.summaries = append(h.summaries, cabinet.summary(progress))
	}
	h.unfinished, _ = h.session.Player.Unfinished()
}

func (c *Cabinet) summary(progress hall.Progress) string {
	if c.Summary != nil {
		return c.Summary(progress)
	}
	if score, rated := progress.Best(c.Name); rated {
		return fmt.Sprint("Rating ", score.Points)
	}
	if c.Match.MaxSeats == c.Match.MinSeats {
		return Count(c.Match.MaxSeats, "player")
	}
	return fmt.Sprintf("%d-%d players", c.Match.MinSeats, c.Match.MaxSeats)
}

func (h *home) move(dx, dy int) {
	total := len(h.session.cabinets) + len(h.links())
	if next := h.cursor + dx + dy*max(h.columns, 1); next >= 0 && next < total {
		h.cursor = next
	}
}

func (h *home) choose(i int) {
	h.cursor = i
	if cabinets := h.session.cabinets; i < len(cabinets) {
		h.session.open(cabinets[i].Name, "")
	} else {
		h.links()[i-len(cabinets)].Do()
	}
}

func (h *home) Chrome() Chrome {
	chrome := Chrome{Title: "Gemfall", Live: true, Keys: []Key{{"enter", "play"}, {"←↑↓→", "move"}, {"q", "leave"}}}
	if h.unfinished != "" {
		chrome.Keys = append([]Key{{"c", "continue " + h.unfinished}}, chrome.Keys...)
	}
	return chrome
}

func (h *home) Draw(c term.Canvas) {
	const columns, below = 4, 7
	rows := (len(h.session.cabinets) + columns - 1) / columns
	cardW, cardH := 19, 7
	if c.W >= columns*37 && c.H >= rows*11+below {
		cardW, cardH = 37, 11
	}
	if c.W < columns*cardW || c.H < rows*cardH+below {
		h.drawList(Centered(c, 60, 22))
		return
	}
	h.columns = columns
	logo := min(c.H-rows*cardH-below-2, 9)
	if logo < 4 {
		logo = 0
	}
	page := Centered(c, columns*cardW, logo+rows*cardH+below+1)
	if logo > 0 {
		drawLogo(Rows(page, 0, logo-1))
	}
	for i := range h.session.cabinets {
		h.drawCard(page.Sub(term.Rect{X: i % columns * cardW, Y: logo + i/columns*cardH, W: cardW, H: cardH}), i)
	}
	rest := Rows(page, logo+rows*cardH, below+1)
	if h.cursor < len(h.session.cabinets) {
		rest.Center(0, h.session.cabinets[h.cursor].Tagline, Plain)
	}
	for i := range h.links() {
		h.drawLink(rest.Sub(term.Rect{X: i*cardW + 1, Y: 2, W: cardW - 2, H: 1}), i)
	}
	h.drawLobby(rest.Sub(term.Rect{X: 1, Y: 4, W: rest.W - 2, H: 4}))
}

func (h *home) drawCard(c term.Canvas, i int) {
	s, cabinet := h.session, h.session.cabinets[i]
	border, name := Line, term.Fg(cabinet.Color).Bold()
	if i == h.cursor {
		border, name = Gold, Selected
	}
	c.Box(c.Area(), term.Fg(border))
	c.Center(0, " "+cabinet.Title+" ", name)
	cabinet.Poster.Draw(c.Sub(term.Rect{X: 1, Y: 1, W: c.W - 2, H: c.H - 3}), cabinet.Color)
	c.Sub(c.Area().Inset(1, 0)).Center(c.H-2, h.summaries[i], Dim)
	if crowd := crowdAt(s.Hall().Lobby(), cabinet); crowd != "" {
		c.Center(c.H-1, " "+crowd+" ", Good)
	}
	s.OnClick(c, func() { h.choose(i) })
}

func crowdAt(lobby *hall.Lobby, cabinet *Cabinet) string {
	if n := lobby.Seeking[cabinet.Name]; n > 0 {
		return Number(n) + " waiting"
	}
	if n := lobby.Playing[cabinet.Name]; n > 0 {
		return Number(n) + " playing"
	}
	return ""
}

func (h *home) drawLink(c term.Canvas, i int) {
	link, at := h.links()[i], len(h.session.cabinets)+i
	key, label := Accent, Plain
	c.Fill(c.Area(), ' ', term.Style{Bg: Panel})
	if h.cursor == at {
		key, label = RowStyles(c, true)
	}
	c.Text(c.Text(2, 0, link.Key, key)+1, 0, link.Label, label)
	h.session.OnClick(c, func() { h.choose(at) })
}

// drawLobby gives a row each to the news, who is online, the rooms and the games to watch.
func (h *home) drawLobby(c term.Canvas) {
	lobby := h.session.Hall().Lobby()
	var rooms, games []string
	for _, room := range lobby.Rooms {
		if room.State == "open" && len(rooms) < 8 {
			rooms = append(rooms, fmt.Sprintf("%s (%s %d/%d)", room.Name, h.session.Cabinet(room.Game).Title, room.Players, room.Seats))
		}
	}
	for _, game := range lobby.Games[:min(len(lobby.Games), 8)] {
		games = append(games, strings.Join(game.Players, " v ")+" ("+game.Title+")")
	}
	line := func(y int, label string, items []string, none string, style term.Style) {
		c.Text(0, y, label, Dim)
		if len(items) == 0 {
			items, style = []string{none}, Dim
		}
		c.Text(13, y, term.Fit(strings.Join(items, ", "), c.W-13), style)
	}
	line(0, Number(max(lobby.Online, 1))+" online", lobby.Names[:min(len(lobby.Names), 30)], "Just you", Plain)
	line(1, "News", lobby.News[:min(len(lobby.News), 1)], "No new records yet", Note)
	line(2, "Open rooms", rooms, "None; press r to open one", Plain)
	line(3, "To watch", games, "Nobody is playing", Plain)
}

// drawList is the home screen of a small window.
func (h *home) drawList(c term.Canvas) {
	s := h.session
	h.columns = 1
	drawLogo(Rows(c, 0, 3))
	var items []Item
	for i, cabinet := range s.cabinets {
		value := h.summaries[i]
		if crowd := crowdAt(s.Hall().Lobby(), cabinet); crowd != "" {
			value = crowd + " · " + value
		}
		items = append(items, Item{Label: cabinet.Title, Value: value, Do: func() { h.choose(i) }})
	}
	for _, link := range h.links() {
		items = append(items, Item{Label: link.Label, Value: link.Key, Do: link.Do})
	}
	menu := Menu{Cursor: h.cursor}
	menu.Draw(s, Rows(c, 3, min(len(items), c.H-6)), items)
	h.drawLobby(c.Sub(term.Rect{X: 1, Y: min(len(items)+4, c.H-2), W: c.W - 2, H: 4}))
}
