// Package rooms has the pages on which matches are arranged: a cabinet's menu,
// its ladder, the search for an opponent, and rooms. It knows no particular game.
package rooms

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/overview"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/screen/ingame"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// Services are what the pages ask of the hall.
type Services struct {
	Rooms interface {
		Listed() []lobby.RoomInfo
		Create(spec lobby.Spec, bots ...cabinet.Opponent) error
		Room() (lobby.View, error)
		Leave()
		SetReady(bool) error
		SetOption(int) error
		AddBot(cabinet.Opponent) error
		Remove(lobby.SeatID) error
		MayChat() error
		Say(text string) error
		Seeking() (seeking bool, held error)
		StopSeeking() bool
	}
	Matches interface {
		QuickMatch(*cabinet.Cabinet) error
		PlayBot(c *cabinet.Cabinet, option int, bot cabinet.Opponent) error
	}
	Friends interface {
		Block(name string) error
		Unblock(name string) error
		Blocked() []friends.Person
		Invite(name string, game *cabinet.Cabinet, room string) error
		Record(name string, c *cabinet.Cabinet) (record friends.Record, met bool)
	}
	Reports interface {
		ReportName(name string) error
		ReportRoom(code string, line lobby.ChatLine) error
	}
	Sit      func(game string) (*play.Viewer, error)
	Overview func() *overview.Overview
	// Ways lists the command and the link that open a screen.
	Ways func(screen string) []string
}

// Pages opens them for one visit.
type Pages struct {
	*tui.Session
	hall  Services
	games *ingame.Pages
	// muted lasts for the visit, since a guest can block nobody.
	muted map[who.Player]bool
}

// New returns the pages of a visit.
func New(games *ingame.Pages, hall Services) *Pages {
	return &Pages{games.Session, hall, games, map[who.Player]bool{}}
}

// show is how a screen comes up: Push or Replace.
type show func(tui.Screen) tea.Cmd

// List shows the rooms and the live games.
func (s *Pages) List() tea.Cmd { return s.Push(&roomList{session: s}) }

// Menu shows a match cabinet's first screen, on a level if it has them and one is named.
func (s *Pages) Menu(cab *tui.Cabinet, level string) tea.Cmd {
	if cab.Match.HasLevels() {
		return s.Push(newLevelMenu(s, cab, level))
	}
	return s.Push(&matchMenu{session: s, cab: cab, strength: suitableBot(s.Progress(), cab)})
}

// Form asks what room to open.
func (s *Pages) Form(cab *tui.Cabinet) tea.Cmd {
	games, err := s.MatchGames()
	if s.Failed(err) {
		return nil
	}
	return s.Push(newRoomForm(s, games, cab))
}

// MatchGames lists the cabinets that a room can be for. An operator may have left them all out.
func (s *Pages) MatchGames() ([]*tui.Cabinet, error) {
	games := slices.DeleteFunc(slices.Clone(s.Cabinets()), func(c *tui.Cabinet) bool { return c.Match == nil })
	if len(games) == 0 {
		return nil, words.Error("this arcade has only solo games")
	}
	return games, nil
}

// Enter shows the room that the player has just been seated in, or why they were not.
func (s *Pages) Enter(err error) tea.Cmd { return s.enterRoom(err, s.Push) }

func (s *Pages) enterRoom(err error, show show) tea.Cmd {
	if s.Failed(err) {
		return nil
	}
	return show(newRoom(s))
}

// Rating writes the player's rating in a cabinet, or "" if they have none.
func Rating(c *tui.Cabinet, progress cabinet.Progress) words.Text {
	if score, rated := progress.Best(c.RatingBoard()); rated && c.Rated() {
		return words.Format("Rating %1d", score.Points)
	}
	return ""
}

// Crowd says how many are waiting or playing at a cabinet, or "" if nobody is.
func Crowd(now *overview.Overview, cab *tui.Cabinet) words.Text {
	if n := now.Seeking[cab.Name]; n > 0 {
		return words.Format("%d waiting", n)
	}
	if n := now.Playing[cab.Name]; n > 0 {
		return words.Format("%d playing", n)
	}
	return ""
}

// forFingers halves a list's card on a touched screen, where each row is twice as high. The
// list then scrolls by itself, and keeps its cursor in sight.
func forFingers(card term.Canvas) term.Canvas {
	if card.Look().Touch {
		return tui.Rows(card, 0, card.H/2+2)
	}
	return card
}
