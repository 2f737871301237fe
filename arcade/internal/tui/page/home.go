package page

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/tui"
)

// home is the floor of the arcade: the cabinets, and who is at them.
type home struct {
	session    *session
	cursor     int // the cabinets, then the links
	summaries  []string
	unfinished play.Unfinished
}

// link leads from the home screen to one that is not a cabinet.
type link struct {
	key, label, about string
	open              func(*session) tea.Cmd
}

var links = [...]link{
	{"r", "Rooms", "Play with friends, or watch a live game.", func(s *session) tea.Cmd { return s.Push(&roomList{session: s}) }},
	{"b", "Leaderboards", "The best at each cabinet, with their replays.", func(s *session) tea.Cmd { return s.Open(tui.ToBoard{Name: ""}) }},
	{"p", "Profile", "Your progress and your last games.", func(s *session) tea.Cmd { return s.Push(&profile{session: s}) }},
	{"s", "Settings", "Colours, motion, your name and your keys.", func(s *session) tea.Cmd { return s.Push(&settings{session: s}) }},
}

func (h *home) Update(msg tea.Msg) tea.Cmd {
	s, key := h.session, tui.Pressed(msg)
	dx, dy := tui.Direction(msg)
	switch {
	case msg == tui.Shown{}, msg == notice.AccountChanged{} && s.OnTop(h):
		h.load()
	case dx != 0 || dy != 0:
		h.move(dx, dy)
	case tui.Chosen(msg):
		return h.choose(h.cursor)
	case key == "c":
		return s.offerUnfinished(nil)
	case key == "q":
		return tea.Quit
	case len(key) == 1 && key[0] >= '1' && key[0] <= '9' && int(key[0]-'1') < len(s.Cabinets()):
		return h.choose(int(key[0] - '1'))
	}
	for _, link := range links {
		if link.key == key {
			return link.open(s)
		}
	}
	return nil
}

func (h *home) load() {
	progress := h.session.Progress()
	h.summaries = h.summaries[:0]
	for _, cab := range h.session.Cabinets() {
		h.summaries = append(h.summaries, summaryOf(cab, progress))
	}
	h.unfinished, _ = h.session.unfinished(nil)
}

func summaryOf(c *tui.Cabinet, progress cabinet.Progress) string {
	if c.Summary != nil {
		return c.Summary(progress)
	}
	if rating := ratingOf(c, progress); rating != "" {
		return rating
	}
	if c.Match.MaxSeats == c.Match.MinSeats {
		return cabinet.Count(c.Match.MaxSeats, "player")
	}
	return fmt.Sprintf("%d-%d players", c.Match.MinSeats, c.Match.MaxSeats)
}

func ratingOf(c *tui.Cabinet, progress cabinet.Progress) string {
	if score, rated := progress.Best(c.RatingBoard()); rated {
		return fmt.Sprint("Rating ", score.Points)
	}
	return ""
}

func (h *home) move(dx, dy int) {
	total := len(h.session.Cabinets()) + len(links)
	columns := aisleColumns
	if _, _, fits := h.casing(h.session.Area()); fits {
		columns = floorColumns
	}
	if next := h.cursor + dx + dy*columns; next >= 0 && next < total {
		h.cursor = next
	}
}

func (h *home) choose(i int) tea.Cmd {
	h.cursor = i
	cabinets := h.session.Cabinets()
	if i < len(cabinets) {
		return h.session.Open(tui.ToCabinet{Name: cabinets[i].Name})
	}
	return links[i-len(cabinets)].open(h.session)
}

func (h *home) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: "Gemfall", Live: true, Keys: []tui.Key{{Name: "enter", Does: "play"}, {Name: tui.Arrows, Does: "move"}, {Name: "q", Does: "leave"}}}
	if h.cursor >= len(h.session.Cabinets()) {
		chrome.Keys[0].Does = "choose"
	}
	if h.unfinished.Plan.Title != "" {
		chrome.Keys = append([]tui.Key{{Name: "c", Does: "continue " + h.unfinished.Plan.Title}}, chrome.Keys...)
	}
	return chrome
}

func crowdAt(now *hall.Overview, cab *tui.Cabinet) string {
	if n := now.Seeking[cab.Name]; n > 0 {
		return cabinet.Number(n) + " waiting"
	}
	if n := now.Playing[cab.Name]; n > 0 {
		return cabinet.Number(n) + " playing"
	}
	return ""
}
