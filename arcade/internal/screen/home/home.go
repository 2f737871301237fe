package home

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/agenda"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/overview"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// home leads with one thing to do. Beside it are Today and Friends, and below it the doors.
type home struct {
	session  *tui.Session
	identity identity
	sign     sign
	games    interface {
		Unfinished() []play.Unfinished
		Plan(c *cabinet.Cabinet, level string) (cabinet.Plan, error)
	}
	agenda   interface{ Agenda() agenda.Agenda }
	mail     interface{ Inbox() []friends.Letter }
	turns    interface{ Waiting() []turns.Game }
	overview func() *overview.Overview
	playing  func() bool
	// gamesBefore is how many the player had begun on arriving.
	gamesBefore int

	cursor int // among the spots
	next   nextGame
	day    agenda.Agenda
	unread []friends.Letter
	doors  []door
	tip    tip
}

// The first spots. The doors follow them, and then the links.
const (
	continueSpot = iota
	todaySpot
	friendsSpot
	firstDoor
)

// link leads to a page that is seldom needed.
type link struct {
	key          string
	label, about words.Text
	route        tui.Route
}

var links = [...]link{
	{"b", "Leaders", "The best at each game, with their replays.", tui.ToBoard{}},
	{"a", "Badges", "The next badges within your reach.", toBadges{}},
	{"p", "Profile", "Your progress and your last games.", toProfile{}},
	{"s", "Settings", "Colours, motion, your name and your keys.", tui.ToSettings{}},
}

const todayKey, friendsKey = "d", "f"

// keyOf returns the key that opens a spot from anywhere on the page.
func (h *home) keyOf(spot int) string {
	switch door := spot - firstDoor; {
	case door < 0:
		return [...]string{"c", todayKey, friendsKey}[spot]
	case door < len(h.doors):
		return strconv.Itoa(door + 1)
	default:
		return links[door-len(h.doors)].key
	}
}

func (h *home) spots() int { return firstDoor + len(h.doors) + len(links) }

func (h *home) Update(msg tea.Msg) tea.Cmd {
	s, key := h.session, tui.Pressed(msg)
	dx, dy := tui.Direction(msg)
	_, isTick := msg.(tui.Tick)
	newDay := msg == tui.Changed{} && s.Now().Sub(h.day.Date) >= cabinet.Day
	switch {
	case msg == tui.Shown{}:
		h.load()
	case msg == tui.Hidden{} && !s.TooSmall(): // most visits spend their time elsewhere, and it is loaded again when it is shown
		h.doors, h.day = nil, agenda.Agenda{}
		return nil
	case isTick && s.Progress().GamesBegun() > h.gamesBefore: // on coming back from a game, and never on arriving
		h.gamesBefore = s.Progress().GamesBegun()
		return h.identity.offerRecoveryCode()
	case s.OnTop(h) && (newDay || msg == notice.AccountChanged{}):
		h.load()
	case msg == notice.Mail{}:
		h.hearMail()
		if s.OnTop(h) { // a slow game may have come round
			h.next = h.findNextGame()
		}
	case dx != 0 || dy != 0:
		h.cursor = nearest(h.layOut(s.Area()).spots, h.cursor, dx, dy)
	case tui.Chosen(msg):
		return h.open(h.cursor)
	case key == "w" && h.sign.welcome() != "":
		return s.Open(toGreeting{})
	case key == "q":
		return tea.Quit
	}
	for spot := range h.spots() {
		if key != "" && key == h.keyOf(spot) {
			return h.open(spot)
		}
	}
	return nil
}

func (h *home) load() {
	s := h.session
	h.doors, h.day = doorsOf(s.Cabinets(), s.Progress()), h.agenda.Agenda()
	h.tip = tipFor(s.Progress(), h.doors)
	h.loadMail()
	// After a game, Enter goes on with that.
	next := h.findNextGame()
	if next != h.next {
		h.next, h.cursor = next, continueSpot
	}
}

func (h *home) loadMail() {
	h.unread = slices.DeleteFunc(h.mail.Inbox(), func(l friends.Letter) bool { return l.Read })
}

// hearMail tells of a new letter on any page but a game, which nothing interrupts.
func (h *home) hearMail() {
	s, before := h.session, h.unread
	h.loadMail()
	if len(h.unread) > 0 && !slices.Contains(before, h.unread[0]) && !s.OnTop(h) && !h.playing() {
		s.Notify(words.Format("%s. It waits under Friends.", h.unread[0].Text))
	}
}

func (h *home) open(spot int) tea.Cmd {
	s := h.session
	switch door := spot - firstDoor; {
	case door < 0:
		return s.Open([...]tui.Route{h.next.route, tui.ToToday{}, tui.ToFriends{}}[spot])
	case door >= len(h.doors):
		return s.Open(links[door-len(h.doors)].route)
	case len(h.doors[door].cabinets) == 1:
		return s.Open(tui.ToCabinet{Name: h.doors[door].cabinets[0].Name})
	default:
		return s.Push(&doorPage{session: s, door: h.doors[door], overview: h.overview})
	}
}

// nextGame is what Continue leads to.
type nextGame struct {
	cabinet *tui.Cabinet
	// action is the button's label, and note says where the player stands.
	action, note words.Text
	route        tui.Route
}

// findNextGame returns a slow game that waits, the unfinished game, or else the next level of what was played last.
// A daily level is Today's, and never the next one.
func (h *home) findNextGame() nextGame {
	if turn, ok := h.nextTurn(); ok {
		return turn
	}
	s, progress := h.session, h.session.Progress()
	for _, game := range h.games.Unfinished() {
		if cab := s.Cabinet(game.Cabinet.Name); !game.Plan.Endless {
			action := words.Format("Resume %s", game.Plan.Title)
			return nextGame{cab, action, "It waits where you left it", tui.ToResume{Cabinet: cab.Name}}
		}
	}
	first := s.Cabinets()[0]
	for _, name := range append(slices.Clip(progress.RecentCabinets()), first.Name) {
		cab := s.Cabinet(name)
		if cab == nil {
			continue
		}
		if cab.Match != nil {
			return nextGame{
				cab,
				words.Format("Play %s", cab.Title),
				summaryOf(cab, progress),
				tui.ToCabinet{Name: name},
			}
		}
		if plan, err := h.games.Plan(cab.Cabinet, ""); err == nil && plan.Day.IsZero() {
			action := words.Format("Play %s", plan.Title)
			return nextGame{cab, action, summaryOf(cab, progress), toLevel{cabinet: name, level: plan.Level}}
		}
	}
	return nextGame{first, words.Format("Play %s", first.Title), "", tui.ToCabinet{Name: first.Name}}
}

func (h *home) Chrome() tui.Chrome {
	keys := []tui.Key{{Name: "enter", Does: "open"}, {Name: tui.Arrows, Does: "move"}, {Name: "q", Does: "leave"}}
	if !h.session.Look().HasKeys() {
		keys = keys[:2]
	} else if h.cursor == continueSpot {
		keys[0].Does = "play"
	}
	if h.sign.welcome() != "" {
		keys = slices.Insert(keys, 2, tui.Key{Name: "w", Does: "welcome"})
	}
	return tui.Chrome{Title: words.Verbatim(h.sign.title), Live: true, Keys: keys}
}
