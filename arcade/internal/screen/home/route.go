// Package home has the screens that are the same for every game: home, boards,
// people, settings and help, and the routes to those in its sub-packages. It knows
// no particular game, and nothing of SSH or storage.
package home

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/screen/ingame"
	"gemfall/arcade/internal/screen/rooms"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// Options are what a way in knows of a visit.
type Options struct {
	Cabinets func() []*tui.Cabinet
	Look     term.Look
	// User is only a suggestion for a newcomer's name.
	User string
	// To is where the player asked to go, if anywhere.
	To tui.Route
}

// NewModel returns the model of a visit, with every page.
func NewModel(visit *hall.Visit, options Options) *tui.Model {
	s := &session{visit: visit, user: options.User}
	return tui.NewModel(tui.Config{
		Player: visit, Inbox: visit.Inbox(), Cabinets: options.Cabinets, Look: options.Look, Start: tui.Arrival{Then: options.To},
		Router: func(base *tui.Session, route tui.Route) tea.Cmd {
			if s.Session == nil {
				s.Session, s.games = base, ingame.New(base, visit)
				s.rooms = rooms.New(s.games, visit)
			}
			return s.follow(route)
		},
	})
}

// session is what the pages share beyond what a cabinet's screens get.
type session struct {
	*tui.Session
	visit *hall.Visit
	user  string
	games *ingame.Pages
	rooms *rooms.Pages
}

func (s *session) overview() *hall.Overview { return s.visit.Hall().Overview() }

func (s *session) command(screen string) string { return s.visit.Hall().Address().Command(screen) }

func (s *session) named() bool { return s.visit.Account.Name() != "" }

func (s *session) follow(route tui.Route) tea.Cmd {
	switch to := route.(type) {
	case tui.Arrival:
		return s.begin(to.Then)
	case tui.ToWatch:
		return s.games.Watch(to.Name)
	case tui.ToBoard:
		return s.showBoard(to)
	case tui.ToReplay:
		return s.games.Replay(to.ID)
	case tui.ToShare:
		return s.Push(&share{lines: append(slices.Clip(to.Lines), words.Verbatim(strings.Join(s.visit.Hall().Address().Ways(to.Screen), "\n")))})
	case tui.ToSettings:
		return s.Push(&settings{session: s})
	case tui.ToPeople:
		return s.Push(&people{session: s, pick: to.Pick})
	case tui.ToRegions:
		return s.Push(newRegionPicker(s))
	case tui.ToHelp:
		return s.Push(&help{session: s.Session, ToHelp: to})
	}
	if !s.named() {
		return s.Push(newWelcome(s, route))
	}
	switch to := route.(type) {
	case tui.ToRoom:
		return s.rooms.Enter(s.visit.Rooms.Join(to.Code))
	case tui.ToResume:
		return s.resume(to.Cabinet)
	case tui.ToRace:
		return s.games.Race(to.Code)
	case tui.ToGame:
		return s.games.Play(s.Cabinet(to.Cabinet), to.Level)
	case tui.ToCabinet:
		return s.openCabinet(s.Cabinet(to.Name), to.Level)
	case tui.ToRoomForm:
		return s.rooms.Form(to.Cabinet)
	}
	panic(fmt.Sprintf("no page for a %T", route))
}

// begin opens the first screens of a visit.
func (s *session) begin(to tui.Route) tea.Cmd {
	cmd := s.Push(&home{session: s})
	if to == nil && (!s.named() || s.visit.Account.Guest()) {
		return tea.Batch(cmd, s.Push(&title{session: s}))
	}
	return tea.Batch(cmd, s.arrive(to))
}

// arrive takes a player to where they asked to go, unless a seat or a game is waiting for them.
func (s *session) arrive(to tui.Route) tea.Cmd {
	cab, toCabinet := to.(tui.ToCabinet)
	switch {
	case (to == nil || toCabinet) && s.visit.Rooms.Rejoin():
		return s.rooms.Enter(nil)
	case to == nil:
		return s.games.OfferUnfinished(nil)
	case toCabinet && cab.Level == "" && s.named():
		return tea.Batch(s.Open(to), s.games.OfferUnfinished(s.Cabinet(cab.Name)))
	}
	return s.Open(to)
}

func (s *session) openCabinet(cab *tui.Cabinet, level string) tea.Cmd {
	if cab.Match != nil {
		return s.rooms.Menu(cab)
	}
	cmd := s.Push(cab.Open(s.Session))
	if level == "" {
		return cmd
	}
	return tea.Batch(cmd, s.games.Play(cab, level))
}

func (s *session) resume(name string) tea.Cmd {
	cab := s.Cabinet(name)
	if cab == nil || cab.Solo == nil {
		return s.Report(words.Errorf("there is no solo game %.40q", name))
	}
	return tea.Batch(s.openCabinet(cab, ""), s.games.Resume(cab))
}
