package home

import (
	"cmp"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/screen/rooms"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const (
	floorColumns, aisleColumns = 5, 2
	// floorBelow is the rows under the cabinets: a tagline, the links and what is going on.
	floorBelow = 7
)

// casing returns the largest size at which all cabinets stand in an area, each row under a heading.
func (h *home) casing(area term.Rect) (size casing, rows int, fits bool) {
	rows = (len(h.session.Cabinets()) + floorColumns - 1) / floorColumns
	for _, size := range casings {
		if area.W >= floorColumns*(size.w+1)-1 && area.H >= rows*(size.h+1)+floorBelow {
			return size, rows, true
		}
	}
	return size, rows, false
}

// grid gives the cursor's places row by row, as Draw lays them out.
func (h *home) grid() (grid [][]int) {
	cabinets := len(h.session.Cabinets())
	places := make([]int, cabinets+len(links))
	for i := range places {
		places[i] = i
	}
	if _, _, fits := h.casing(h.session.Area()); fits {
		grid = append(slices.Collect(slices.Chunk(places[:cabinets], floorColumns)), places[cabinets:])
	} else {
		for row, rows := 0, (cabinets+1)/aisleColumns; row < rows; row++ {
			grid = append(grid, []int{row, min(row+rows, cabinets-1)})
		}
		grid = slices.AppendSeq(grid, slices.Chunk(places[cabinets:], aisleColumns))
	}
	if h.letter.Kind != "" {
		grid = append(grid, []int{len(places)})
	}
	return grid
}

// Draw stands the cabinets in rows, as large as they fit.
func (h *home) Draw(c term.Canvas) {
	if size, rows, fits := h.casing(c.Area()); fits {
		h.drawFloor(c, size, rows)
	} else {
		h.drawAisle(c)
	}
}

// heading names the group that a cabinet begins, if it begins one.
func heading(cabinets []*tui.Cabinet, i int) words.Text {
	switch {
	case cabinets[i].Match != nil && (i%floorColumns == 0 || cabinets[i-1].Match == nil):
		return "Against bots or people"
	case i == 0 && len(cabinets) < floorColumns:
		return "On your own"
	case i == 0:
		return "Match gems on your own"
	case i%floorColumns == 0:
		return "More on your own"
	}
	return ""
}

func (h *home) drawFloor(c term.Canvas, size casing, rows int) {
	cabinets := h.session.Cabinets()
	pitch, height := min((c.W+1)/floorColumns, size.w+3), size.h+1
	sign := min(c.H-rows*height-floorBelow, 11) // the rows over the cabinets
	page := c.Area().Centered((floorColumns-1)*pitch+size.w, sign+rows*height+floorBelow)
	place := func(i int) term.Rect {
		return term.Rect{X: page.X + i%floorColumns*pitch, Y: page.Y + sign + i/floorColumns*height + 1, W: size.w, H: size.h}
	}
	tui.Cached(c, cabinets[0], func(c term.Canvas) {
		tui.Sign(tui.Rows(tui.Starry(c, page.W, page.H), 0, sign))
		for i, cab := range cabinets {
			size.drawScreen(c.Sub(place(i)), cab)
			c.Text(place(i).X, place(i).Y-1, c.Say(heading(cabinets, i)), tui.Dim)
		}
	})
	for i := range cabinets {
		h.drawCabinet(c.Sub(place(i)), size, i)
	}
	below := tui.Rows(c.Sub(page), page.H-floorBelow, floorBelow)
	below.Center(0, c.Say(h.about()), tui.Bright)
	for i, pitch := 0, (below.W+1)/len(links); i < len(links); i++ {
		h.drawLink(below.Sub(term.Rect{X: i * pitch, Y: 2, W: pitch - 1, H: 1}), i)
	}
	h.drawGoingsOn(tui.Rows(below, 3, 4))
}

// drawAisle is the floor of a small window: one cabinet at a time, over a list of all.
func (h *home) drawAisle(c term.Canvas) {
	const columns, linkRows = aisleColumns, len(links) / aisleColumns
	cabinets, size := h.session.Cabinets(), smallCasing
	listRows := (len(cabinets) + columns - 1) / columns
	body := size.h + listRows + linkRows
	sign := min(max(c.H-body-4, 0), 6)
	page := tui.Starry(c, min(c.W-2, 56), sign+body+4)
	tui.Sign(tui.Rows(page, 0, sign))
	page = tui.Rows(page, sign, page.H-sign)

	if h.cursor < len(cabinets) {
		stand := page.Sub(term.Rect{W: size.w, H: size.h})
		size.drawScreen(stand, cabinets[h.cursor])
		h.drawCabinet(stand, size, h.cursor)
		tui.Columns(page, size.w+2, page.W-size.w-2).Paragraph(1, c.Say(h.about()), tui.Bright)
	} else {
		tui.Logo(tui.Rows(page, 0, 4))
		tui.CenterText(page, 4, h.about(), tui.Bright)
	}
	cell := func(column, y int) term.Canvas {
		return page.Sub(term.Rect{X: column * (page.W/columns + 1), Y: y, W: page.W/columns - 1, H: 1})
	}
	for i := range cabinets {
		h.drawEntry(cell(i/listRows, size.h+i%listRows), i)
	}
	for i := range links {
		h.drawLink(cell(i%columns, size.h+listRows+i/columns), i)
	}
	h.drawGoingsOn(tui.Rows(page, body, page.H-body))
}

// about describes what the cursor is on.
func (h *home) about() words.Text {
	switch cabinets := h.session.Cabinets(); {
	case h.cursor < len(cabinets):
		return cabinets[h.cursor].Tagline
	case h.cursor < len(cabinets)+len(links):
		return links[h.cursor-len(cabinets)].about
	}
	return words.Format("%s.", h.letter.Text)
}

func (h *home) drawCabinet(c term.Canvas, size casing, i int) {
	s, cab := h.session, h.session.Cabinets()[i]
	size.draw(c, cab, h.summaries[i], i == h.cursor)
	if crowd := rooms.Crowd(s.overview(), cab); crowd != "" {
		c.Center(c.H-1, c.Sayf(" %s ", crowd), tui.Good.On(tui.Night))
	}
	tui.OnClick(c, func() tea.Cmd { return h.choose(i) })
}

// drawEntry is a cabinet's row in a list, with a dot if somebody is at it.
func (h *home) drawEntry(c term.Canvas, i int) {
	s, cab := h.session, h.session.Cabinets()[i]
	name, note, dot := term.Fg(cab.Color).Bold(), tui.Dim, tui.Good
	if i == h.cursor {
		name, note = tui.RowStyles(c, true)
		dot = note
	}
	if x := c.Text(2, 0, c.Say(cab.Title), name); rooms.Crowd(s.overview(), cab) != "" {
		c.Set(x+1, 0, '●', dot)
	} else if cab.Match != nil {
		c.Right(c.W, 0, c.Say("vs"), note)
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
	c.Text(c.Text(2, 0, links[i].key, key)+1, 0, c.Say(links[i].label), label)
	tui.OnClick(c, func() tea.Cmd { return h.choose(at) })
}

// drawGoingsOn gives a row each to the newest letter, today's next task, who is online and the news, as far as they fit.
func (h *home) drawGoingsOn(c term.Canvas) {
	now, y := h.session.overview(), 0
	line := func(label, text words.Text, style term.Style) {
		x := max(term.Width(c.Say(label))+1, min(c.W/5, 11))
		if style != tui.Selected {
			c.Text(0, y, c.Say(label), tui.Dim)
		}
		c.Text(x, y, term.Fit(c.Say(text), c.W-x), style)
		y++
	}
	if at := len(h.session.Cabinets()) + len(links); h.letter.Kind != "" {
		style := tui.Note.Bold()
		if h.cursor == at {
			style, _ = tui.RowStyles(tui.Rows(c, 0, 1), true)
			c.Text(2, 0, c.Say("Inbox"), style)
		}
		line("i Inbox", words.Verbatim(h.letter.Text), style)
		tui.OnClick(tui.Rows(c, 0, 1), func() tea.Cmd { return h.choose(at) })
	}
	if contests := h.session.contests(); len(contests) > 0 {
		tui.OnClick(tui.Rows(c, y, 1), h.session.offerContests)
		line("Contest", words.Verbatim(h.session.contestLine(contests[0])), tui.Accent)
		c.RedrawIn(contests[0].Ends.Sub(c.Now())%time.Minute + time.Second)
	}
	if h.task != "" {
		line("Today", h.task, tui.Plain)
	}
	line(words.Format("%d online", max(now.Online, 1)), words.Verbatim(cmp.Or(strings.Join(now.Names[:min(len(now.Names), 30)], ", "), "Just you")), tui.Plain)
	var open, live []words.Text
	for _, cab := range h.session.Cabinets() {
		if now.Seeking[cab.Name] > 0 {
			open = append(open, words.Format("Someone is looking for a %s match", cab.Title))
		}
	}
	for _, room := range now.Rooms {
		if room.State == "open" && len(open) < 8 {
			open = append(open, words.Format("%s (%s %d/%d)", room.Name, h.session.Cabinet(room.Game).Title, room.Players, room.Seats))
		}
	}
	for _, game := range now.Games[:min(len(now.Games), 8)] {
		live = append(live, words.Format("%s (%s)", strings.Join(game.Players, " v "), game.Title))
	}
	if len(open) > 0 {
		line("To join", words.Join(", ", open...), tui.Good)
	}
	if len(now.News) > 0 {
		line("News", words.Verbatim(now.News[0]), tui.Note)
	}
	if len(live) > 0 {
		line("To watch", words.Join(", ", live...), tui.Plain)
	}
}
