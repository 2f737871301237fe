package home

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/screen/rooms"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// home is the floor of the arcade: the cabinets, and who is at them.
type home struct {
	session    *session
	cursor     int // the cabinets, then the links, then the letter
	summaries  []words.Text
	unfinished play.Unfinished
	letter     social.Letter // the newest unread
	task       words.Text
	greeted    bool
}

// link leads from the home screen to one that is not a cabinet.
type link struct {
	key   string
	label words.Text
	about words.Text
	open  func(*session) tea.Cmd
}

var links = [...]link{
	{"r", "Rooms", "Play with friends, or watch a live game.", func(s *session) tea.Cmd { return s.rooms.List() }},
	{"b", "Leaders", "The best at each cabinet, with their replays.", func(s *session) tea.Cmd { return s.Open(tui.ToBoard{}) }},
	{"f", "People", "Follow players, and challenge whoever is online.", func(s *session) tea.Cmd { return s.Open(tui.ToPeople{}) }},
	{"t", "Badges", "Three tasks for today, and badges to earn.", func(s *session) tea.Cmd { return s.Push(&feats{session: s}) }},
	{"p", "Profile", "Your progress and your last games.", func(s *session) tea.Cmd { return s.Push(&profile{session: s}) }},
	{"s", "Settings", "Colours, motion, your name and your keys.", func(s *session) tea.Cmd { return s.Open(tui.ToSettings{}) }},
}

// digits open the cabinets, in their order on the keyboard.
const digits = "1234567890"

func (h *home) Update(msg tea.Msg) tea.Cmd {
	s, key := h.session, tui.Pressed(msg)
	dx, dy := tui.Direction(msg)
	switch {
	case msg == tui.Shown{}, msg == notice.AccountChanged{} && s.OnTop(h):
		h.load()
	case msg == notice.Mail{}:
		h.hearMail()
	case dx != 0 || dy != 0:
		h.move(dx, dy)
	case tui.Chosen(msg):
		return h.choose(h.cursor)
	case key == "c":
		return s.games.OfferUnfinished(nil)
	case key == "i":
		return s.Push(&inbox{session: s})
	case key == "e":
		return s.offerContests()
	case key == "w" && s.visit.Hall().Welcome() != "":
		return s.Push(&greeting{session: s})
	case key == "q":
		return tea.Quit
	case len(key) == 1 && strings.Contains(digits[:min(len(s.Cabinets()), len(digits))], key):
		return h.choose(strings.Index(digits, key))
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
	h.unfinished, _ = h.session.games.Unfinished(nil)
	h.loadLetter()
	// Tasks wait until there has been a first game, so that a newcomer has one thing to do.
	h.task = ""
	if tasks := social.Tasks(progress, h.session.visit.Hall().Cabinets()); h.session.visit.Account.State().Played > 0 && len(tasks) > 0 {
		h.task = "All done. New tasks come at midnight UTC."
		if i := slices.IndexFunc(tasks, func(t social.Standing) bool { return !t.Earned() }); i >= 0 {
			h.task = words.Format("%s (%d/%d)", tasks[i].Does, tasks[i].Done, tasks[i].Need)
		}
	}
}

// loadLetter puts the cursor on an unread letter that was waiting when the visit began.
func (h *home) loadLetter() {
	var unread bool
	at := len(h.session.Cabinets()) + len(links)
	if h.letter, unread = newestUnread(h.session.visit.Social.Inbox()); unread && !h.greeted {
		h.cursor = at
	} else if !unread && h.cursor == at {
		h.cursor = 0
	}
	h.greeted = true
}

// hearMail tells of a new letter on any page but a game, which nothing interrupts.
func (h *home) hearMail() {
	s, before := h.session, h.letter
	if h.loadLetter(); h.letter.Kind != "" && h.letter.At.After(before.At) && !s.OnTop(h) && !s.games.Playing() {
		s.Tell(words.Format("%s. It is in your inbox.", h.letter.Text))
	}
}

func summaryOf(c *tui.Cabinet, progress cabinet.Progress) words.Text {
	if c.Summary != nil {
		return c.Summary(progress)
	}
	if rating := rooms.Rating(c, progress); rating != "" {
		return rating
	}
	if beaten := social.Climbed(progress, c.Cabinet); beaten > 0 {
		return words.Format("Ladder %d/%d", beaten, len(c.Match.Ladder))
	}
	if c.Match.MaxSeats == c.Match.MinSeats {
		return words.Plural(c.Match.MaxSeats, "%d player", "%d players")
	}
	return words.Format("%d-%d players", c.Match.MinSeats, c.Match.MaxSeats)
}

// move keeps to the same part of a row, where rows differ in length.
func (h *home) move(dx, dy int) {
	grid := h.grid()
	y := slices.IndexFunc(grid, func(row []int) bool { return slices.Contains(row, h.cursor) })
	x, to := slices.Index(grid[y], h.cursor), grid[min(max(y+dy, 0), len(grid)-1)]
	x = (2*x+1)*len(to)/(2*len(grid[y])) + dx
	h.cursor = to[min(max(x, 0), len(to)-1)]
}

func (h *home) choose(i int) tea.Cmd {
	h.cursor = i
	cabinets := h.session.Cabinets()
	if i < len(cabinets) {
		return h.session.Open(tui.ToCabinet{Name: cabinets[i].Name})
	}
	if i == len(cabinets)+len(links) {
		return h.session.answer(h.letter)
	}
	return links[i-len(cabinets)].open(h.session)
}

func (h *home) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: words.Verbatim(h.session.visit.Hall().Title()), Live: true, Keys: []tui.Key{{Name: "enter", Does: "play"}, {Name: tui.Arrows, Does: "move"}, {Name: "i", Does: "inbox"}, {Name: "q", Does: "leave"}}}
	if h.cursor >= len(h.session.Cabinets()) {
		chrome.Keys[0].Does = "choose"
	}
	if h.session.visit.Hall().Welcome() != "" {
		chrome.Keys = slices.Insert(chrome.Keys, 2, tui.Key{Name: "w", Does: "welcome"})
	}
	if len(h.session.contests()) > 0 {
		chrome.Keys = slices.Insert(chrome.Keys, 1, tui.Key{Name: "e", Does: "contest"})
	}
	if h.unfinished.Plan.Title.Text() != "" {
		chrome.Keys = append([]tui.Key{{Name: "c", Does: words.Format("continue %s", h.unfinished.Plan.Title.Text())}}, chrome.Keys...)
	}
	return chrome
}
