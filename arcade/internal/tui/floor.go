package tui

import (
	"fmt"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
)

const (
	floorColumns = 4
	// floorBelow is the rows under the cabinets: a tagline, the links and the lobby.
	floorBelow = 7
)

// Draw stands the cabinets in rows, as large as they fit.
func (h *home) Draw(c term.Canvas) {
	rows := (len(h.session.cabinets) + floorColumns - 1) / floorColumns
	for _, size := range [...]casing{largeCasing, smallCasing} {
		if c.W >= floorColumns*(size.w+1) && c.H > rows*size.h+floorBelow {
			h.drawFloor(c, size, rows)
			return
		}
	}
	h.drawAisle(c)
}

func (h *home) drawFloor(c term.Canvas, size casing, rows int) {
	h.columns = floorColumns
	cabinets := h.session.cabinets
	pitch := min(c.W/floorColumns, size.w+3)
	sign := min(c.H-rows*size.h-floorBelow, 11) // the rows over the cabinets
	page := c.Area().Centered(floorColumns*pitch, sign+rows*size.h+floorBelow)
	place := func(i int) term.Rect {
		return term.Rect{X: page.X + i%floorColumns*pitch + (pitch-size.w)/2, Y: page.Y + sign + i/floorColumns*size.h, W: size.w, H: size.h}
	}
	Cached(c, cabinets[0], func(c term.Canvas) {
		drawSign(Rows(starry(c, page.W, page.H), 0, sign))
		for i, cab := range cabinets {
			size.drawScreen(c.Sub(place(i)), cab)
		}
	})
	for i := range cabinets {
		h.drawCabinet(c.Sub(place(i)), size, i)
	}
	below := Rows(c.Sub(page), page.H-floorBelow, floorBelow)
	below.Center(0, h.about(), Bright)
	for i := range links {
		h.drawLink(below.Sub(term.Rect{X: place(i).X - page.X, Y: 2, W: size.w, H: 1}), i)
	}
	h.drawLobby(below.Sub(term.Rect{X: 2, Y: 3, W: below.W - 4, H: 4}))
}

// drawAisle is the floor of a small window: one cabinet at a time, over a list of all.
func (h *home) drawAisle(c term.Canvas) {
	const columns, linkRows = 2, len(links) / 2
	h.columns = columns
	cabinets, size := h.session.cabinets, smallCasing
	listRows := (len(cabinets) + columns - 1) / columns
	body := size.h + listRows + 1 + linkRows + 1
	sign := min(max(c.H-body-4, 1), 6)
	page := starry(c, min(c.W-2, 56), sign+body+4)
	drawSign(Rows(page, 0, sign))
	page = Rows(page, sign, page.H-sign)

	if h.cursor < len(cabinets) {
		stand := page.Sub(term.Rect{W: size.w, H: size.h})
		size.drawScreen(stand, cabinets[h.cursor])
		h.drawCabinet(stand, size, h.cursor)
		Columns(page, size.w+2, page.W-size.w-2).Paragraph(1, h.about(), Bright)
	} else {
		drawLogo(Rows(page, 0, 4))
		CenterText(page, 4, h.about(), Bright)
	}
	cell := func(i, top int) term.Canvas {
		return page.Sub(term.Rect{X: i % columns * (page.W/columns + 1), Y: top + i/columns, W: page.W/columns - 1, H: 1})
	}
	for i := range cabinets {
		h.drawEntry(cell(i, size.h), i)
	}
	for i := range links {
		h.drawLink(cell(i, size.h+listRows+1), i)
	}
	h.drawLobby(Rows(page, body, page.H-body))
}

// about describes what the cursor is on.
func (h *home) about() string {
	cabinets := h.session.cabinets
	if h.cursor < len(cabinets) {
		return cabinets[h.cursor].Tagline
	}
	return links[h.cursor-len(cabinets)].about
}

func (h *home) drawCabinet(c term.Canvas, size casing, i int) {
	s, cab := h.session, h.session.cabinets[i]
	size.draw(c, cab, h.summaries[i], i == h.cursor)
	if crowd := crowdAt(s.Hall().Lobby(), cab); crowd != "" {
		c.Center(c.H-1, " "+crowd+" ", Good)
	}
	s.OnClick(c, func() { h.choose(i) })
}

// drawEntry is a cabinet's row in a list, with a dot if somebody is at it.
func (h *home) drawEntry(c term.Canvas, i int) {
	s, cab := h.session, h.session.cabinets[i]
	name, dot := term.Fg(cab.Color).Bold(), Good
	if i == h.cursor {
		name, dot = RowStyles(c, true)
	}
	if x := c.Text(2, 0, cab.Title, name); crowdAt(s.Hall().Lobby(), cab) != "" {
		c.Set(x+1, 0, '●', dot)
	}
	s.OnClick(c, func() { h.choose(i) })
}

func (h *home) drawLink(c term.Canvas, i int) {
	at := len(h.session.cabinets) + i
	key, label := Accent, Plain
	c.Fill(c.Area(), ' ', term.Style{Bg: Panel})
	if h.cursor == at {
		key, label = RowStyles(c, true)
	}
	c.Text(c.Text(2, 0, links[i].key, key)+1, 0, links[i].label, label)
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
		x := max(term.Width(label)+1, min(c.W/4, 12))
		c.Text(x, y, term.Fit(strings.Join(items, ", "), c.W-x), style)
	}
	line(0, cabinet.Number(max(lobby.Online, 1))+" online", lobby.Names[:min(len(lobby.Names), 30)], "Just you", Plain)
	line(1, "News", lobby.News[:min(len(lobby.News), 1)], "No new records yet", Note)
	line(2, "Open rooms", rooms, "None; press r to open one", Plain)
	line(3, "To watch", games, "Nobody is playing", Plain)
}
