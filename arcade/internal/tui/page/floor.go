package page

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

const (
	floorColumns = 4
	aisleColumns = 2
	// floorBelow is the rows under the cabinets: a tagline, the links and the now.
	floorBelow = 7
)

// casing returns the largest size at which all cabinets stand in an area, if any.
func (h *home) casing(area term.Rect) (size casing, rows int, fits bool) {
	rows = (len(h.session.Cabinets()) + floorColumns - 1) / floorColumns
	for _, size := range [...]casing{largeCasing, smallCasing} {
		if area.W >= floorColumns*(size.w+1) && area.H > rows*size.h+floorBelow {
			return size, rows, true
		}
	}
	return size, rows, false
}

// Draw stands the cabinets in rows, as large as they fit.
func (h *home) Draw(c term.Canvas) {
	if size, rows, fits := h.casing(c.Area()); fits {
		h.drawFloor(c, size, rows)
	} else {
		h.drawAisle(c)
	}
}

func (h *home) drawFloor(c term.Canvas, size casing, rows int) {
	cabinets := h.session.Cabinets()
	pitch := min(c.W/floorColumns, size.w+3)
	sign := min(c.H-rows*size.h-floorBelow, 11) // the rows over the cabinets
	page := c.Area().Centered(floorColumns*pitch, sign+rows*size.h+floorBelow)
	place := func(i int) term.Rect {
		return term.Rect{X: page.X + i%floorColumns*pitch + (pitch-size.w)/2, Y: page.Y + sign + i/floorColumns*size.h, W: size.w, H: size.h}
	}
	tui.Cached(c, cabinets[0], func(c term.Canvas) {
		tui.Sign(tui.Rows(tui.Starry(c, page.W, page.H), 0, sign))
		for i, cab := range cabinets {
			size.drawScreen(c.Sub(place(i)), cab)
		}
	})
	for i := range cabinets {
		h.drawCabinet(c.Sub(place(i)), size, i)
	}
	below := tui.Rows(c.Sub(page), page.H-floorBelow, floorBelow)
	below.Center(0, h.about(), tui.Bright)
	for i := range links {
		h.drawLink(below.Sub(term.Rect{X: place(i).X - page.X, Y: 2, W: size.w, H: 1}), i)
	}
	h.drawLobby(below.Sub(term.Rect{X: 2, Y: 3, W: below.W - 4, H: 4}))
}

// drawAisle is the floor of a small window: one cabinet at a time, over a list of all.
func (h *home) drawAisle(c term.Canvas) {
	const columns, linkRows = aisleColumns, len(links) / 2
	cabinets, size := h.session.Cabinets(), smallCasing
	listRows := (len(cabinets) + columns - 1) / columns
	body := size.h + listRows + 1 + linkRows + 1
	sign := min(max(c.H-body-4, 1), 6)
	page := tui.Starry(c, min(c.W-2, 56), sign+body+4)
	tui.Sign(tui.Rows(page, 0, sign))
	page = tui.Rows(page, sign, page.H-sign)

	if h.cursor < len(cabinets) {
		stand := page.Sub(term.Rect{W: size.w, H: size.h})
		size.drawScreen(stand, cabinets[h.cursor])
		h.drawCabinet(stand, size, h.cursor)
		tui.Columns(page, size.w+2, page.W-size.w-2).Paragraph(1, h.about(), tui.Bright)
	} else {
		tui.Logo(tui.Rows(page, 0, 4))
		tui.CenterText(page, 4, h.about(), tui.Bright)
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
	h.drawLobby(tui.Rows(page, body, page.H-body))
}

// about describes what the cursor is on.
func (h *home) about() string {
	cabinets := h.session.Cabinets()
	if h.cursor < len(cabinets) {
		return cabinets[h.cursor].Tagline
	}
	return links[h.cursor-len(cabinets)].about
}

func (h *home) drawCabinet(c term.Canvas, size casing, i int) {
	s, cab := h.session, h.session.Cabinets()[i]
	size.draw(c, cab, h.summaries[i], i == h.cursor)
	if crowd := crowdAt(s.overview(), cab); crowd != "" {
		c.Center(c.H-1, " "+crowd+" ", tui.Good)
	}
	tui.OnClick(c, func() tea.Cmd { return h.choose(i) })
}

// drawEntry is a cabinet's row in a list, with a dot if somebody is at it.
func (h *home) drawEntry(c term.Canvas, i int) {
	s, cab := h.session, h.session.Cabinets()[i]
	name, dot := term.Fg(cab.Color).Bold(), tui.Good
	if i == h.cursor {
		name, dot = tui.RowStyles(c, true)
	}
	if x := c.Text(2, 0, cab.Title, name); crowdAt(s.overview(), cab) != "" {
		c.Set(x+1, 0, '●', dot)
	}
	tui.OnClick(c, func() tea.Cmd { return h.choose(i) })
}

func (h *home) drawLink(c term.Canvas, i int) {
	at := len(h.session.Cabinets()) + i
	key, label := tui.Accent, tui.Plain
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Panel})
	if h.cursor == at {
		key, label = tui.RowStyles(c, true)
	}
	c.Text(c.Text(2, 0, links[i].key, key)+1, 0, links[i].label, label)
	tui.OnClick(c, func() tea.Cmd { return h.choose(at) })
}

// drawLobby gives a row each to the news, who is online, the rooms and the games to watch.
func (h *home) drawLobby(c term.Canvas) {
	now := h.session.overview()
	var rooms, games []string
	for _, room := range now.Rooms {
		if room.State == "open" && len(rooms) < 8 {
			rooms = append(rooms, fmt.Sprintf("%s (%s %d/%d)", room.Name, h.session.Cabinet(room.Game).Title, room.Players, room.Seats))
		}
	}
	for _, game := range now.Games[:min(len(now.Games), 8)] {
		games = append(games, strings.Join(game.Players, " v ")+" ("+game.Title+")")
	}
	line := func(y int, label string, items []string, none string, style term.Style) {
		c.Text(0, y, label, tui.Dim)
		if len(items) == 0 {
			items, style = []string{none}, tui.Dim
		}
		x := max(term.Width(label)+1, min(c.W/4, 12))
		c.Text(x, y, term.Fit(strings.Join(items, ", "), c.W-x), style)
	}
	line(0, cabinet.Number(max(now.Online, 1))+" online", now.Names[:min(len(now.Names), 30)], "Just you", tui.Plain)
	line(1, "News", now.News[:min(len(now.News), 1)], "No new records yet", tui.Note)
	line(2, "Open rooms", rooms, "None; press r to open one", tui.Plain)
	line(3, "To watch", games, "Nobody is playing", tui.Plain)
}
