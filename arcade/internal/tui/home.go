package tui

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
)

// home is the floor of the arcade: the cabinets, and who is at them.
type home struct {
	session    *Session
	cursor     int // the cabinets, then the links
	columns    int // as last drawn
	summaries  []string
	unfinished hall.Unfinished
}

// link leads from the home screen to one that is not a cabinet.
type link struct {
	key, label, about string
	open              func(*Session)
}

var links = [...]link{
	{"r", "Rooms", "Play with friends, or watch a live game.", func(s *Session) { s.Push(&lobby{session: s}) }},
	{"b", "Leaderboards", "The best at each cabinet, with their replays.", func(s *Session) { s.ShowBoard("") }},
	{"p", "Profile", "Your progress and your last games.", func(s *Session) { s.Push(&profile{session: s}) }},
	{"s", "Settings", "Colours, motion, your name and your keys.", func(s *Session) { s.Push(&settings{session: s}) }},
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
	for _, link := range links {
		if link.key == key {
			link.open(s)
		}
	}
}

func (h *home) load() {
	progress := h.session.Player.Progress()
	h.summaries = h.summaries[:0]
	for _, cab := range h.session.cabinets {
		h.summaries = append(h.summaries, cab.summary(progress))
	}
	h.unfinished, _ = h.session.Player.Unfinished()
}

func (c *Cabinet) summary(progress cabinet.Progress) string {
	if c.Summary != nil {
		return c.Summary(progress)
	}
	if rating := c.rating(progress); rating != "" {
		return rating
	}
	if c.Match.MaxSeats == c.Match.MinSeats {
		return cabinet.Count(c.Match.MaxSeats, "player")
	}
	return fmt.Sprintf("%d-%d players", c.Match.MinSeats, c.Match.MaxSeats)
}

func (c *Cabinet) rating(progress cabinet.Progress) string {
	if score, rated := progress.Best(c.RatingBoard()); rated {
		return fmt.Sprint("Rating ", score.Points)
	}
	return ""
}

func (h *home) move(dx, dy int) {
	total := len(h.session.cabinets) + len(links)
	if next := h.cursor + dx + dy*max(h.columns, 1); next >= 0 && next < total {
		h.cursor = next
	}
}

func (h *home) choose(i int) {
	h.cursor = i
	if cabinets := h.session.cabinets; i < len(cabinets) {
		h.session.open(cabinets[i].Name, "")
	} else {
		links[i-len(cabinets)].open(h.session)
	}
}

func (h *home) Chrome() Chrome {
	chrome := Chrome{Title: "Gemfall", Live: true, Keys: []Key{{"enter", "play"}, {Arrows, "move"}, {"q", "leave"}}}
	if h.cursor >= len(h.session.cabinets) {
		chrome.Keys[0].Does = "choose"
	}
	if h.unfinished.Title != "" {
		chrome.Keys = append([]Key{{"c", "continue " + h.unfinished.Title}}, chrome.Keys...)
	}
	return chrome
}

func crowdAt(lobby *hall.Lobby, cab *Cabinet) string {
	if n := lobby.Seeking[cab.Name]; n > 0 {
		return cabinet.Number(n) + " waiting"
	}
	if n := lobby.Playing[cab.Name]; n > 0 {
		return cabinet.Number(n) + " playing"
	}
	return ""
}
