// Package home has the pages that are the same for every game: home, Today, Friends,
// boards, settings and help. Its router is the only part that holds a whole visit; each
// page declares the few operations that it needs. It knows no particular game.
package home

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/screen/ingame"
	"gemfall/arcade/internal/screen/rooms"
	"gemfall/arcade/internal/screen/workshop"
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
	// File, if set, is the level file that the editor works on, in place of the player's drafts.
	File workshop.File
}

// NewModel returns the model of a visit, with every page.
func NewModel(visit *hall.Visit, options Options) *tui.Model {
	r := &router{visit: visit, user: options.User, file: options.File}
	return tui.NewModel(tui.Config{
		Player:       visit,
		Inbox:        visit.Inbox(),
		Cabinets:     options.Cabinets,
		Look:         options.Look,
		Start:        tui.Arrival{Then: options.To},
		Router:       r.follow,
		SaveSettings: visit.Account.SetSettings,
	})
}

// The routes that only this package's pages take.
type (
	toBadges   struct{ tui.Local }
	toInbox    struct{ tui.Local }
	toLooks    struct{ tui.Local }
	toGreeting struct{ tui.Local }
	toProfile  struct {
		tui.Local
		name string // empty for the player's own
	}
	// toLevel is [tui.ToCabinet] that starts a game even if the level has no name.
	toLevel struct {
		tui.Local
		cabinet, level string
	}
	// toName asks a newcomer's name, and then goes on.
	toName struct {
		tui.Local
		then tui.Route
	}
	// entering is the rest of an arrival, once the player has a name.
	entering struct {
		tui.Local
		then tui.Route
	}
)

type router struct {
	*tui.Session
	visit *hall.Visit
	user  string
	games *ingame.Pages
	rooms *rooms.Pages
	file  workshop.File
	made  *workshop.Pages
}

func (r *router) connect(s *tui.Session) {
	v := r.visit
	r.Session = s
	r.games = ingame.New(s, ingame.Services{
		Games:    v.Games,
		Matches:  v.Matches,
		Replays:  v.Replays,
		Races:    v.Races,
		Contests: v.Contests,
		Ways:     v.Address.Ways,
		AskName:  r.identity().askName,
		Ending:   v.Context().Err,
	})
	r.made = workshop.New(s, workshop.Services{
		Levels:      v.Workshop,
		ReportLevel: v.Reports.ReportLevel,
		Follow:      v.Friends.Follow,
		File:        r.file,
	})
	r.rooms = rooms.New(r.games, rooms.Services{
		Rooms:    v.Rooms,
		Matches:  v.Matches,
		Friends:  v.Friends,
		Reports:  v.Reports,
		Sit:      v.Games.Sit,
		Overview: v.Overview.Overview,
		Ways:     v.Address.Ways,
	})
}

func (r *router) named() bool { return r.Progress().Name() != "" }

func (r *router) follow(s *tui.Session, route tui.Route) tea.Cmd {
	if r.Session == nil {
		r.connect(s)
	}
	if page := r.pageFor(route); page != nil {
		return r.Push(page)
	}
	switch to := route.(type) {
	case tui.Arrival:
		return r.begin(to.Then)
	case tui.ToSeat:
		if r.visit.Rooms.Rejoin() {
			return r.rooms.Enter(nil)
		}
		return r.Ask("The match is over",
			"It ended while you were away. If the arcade has restarted, it was voided, and counts for nobody.",
			tui.Item{Label: "Go on"})
	case tui.ToWatch:
		return r.games.Watch(to.Name)
	case tui.ToBoard:
		return openLeaderboard(r.Session, to, r.visit.Boards, r.visit.Catalog, r.playerActions(), r.games)
	case tui.ToReplay:
		return r.games.Replay(to.ID)
	case tui.ToContest:
		return openContest(r.Session, to.Name, r.visit.Contests, r.compete)
	}
	if !r.named() {
		return r.signUp(route)
	}
	return r.play(route)
}

// signUp gives a newcomer an account, and goes on. Someone who has opened a link plays first, and is named later.
func (r *router) signUp(then tui.Route) tea.Cmd {
	if !r.Look().InBrowser() {
		return r.Open(toName{then: then})
	}
	return r.Await(r.visit.Account.SignUpUnnamed, func() tea.Cmd { return r.Open(then) })
}

// pageFor returns the page of a route that needs no name and cannot fail, or nil.
func (r *router) pageFor(route tui.Route) tui.Screen {
	s, v := r.Session, r.visit
	switch to := route.(type) {
	case tui.ToToday:
		return &today{session: s, agenda: v.Agenda}
	case tui.ToFriends:
		return &friendsPage{session: s, mail: v.Friends, players: r.playerActions(), rooms: r.rooms, ways: r.ways}
	case tui.ToPeople:
		return &people{session: s, players: r.playerActions(), pick: to.Pick}
	case tui.ToShare:
		ways := words.Verbatim(strings.Join(v.Address.Ways(to.Screen), "\n"))
		lines := words.Join("\n", words.Join("\n", to.Lines...), ways)
		return &share{session: s, title: "Share", lines: lines, code: tui.NewQR(v.Address.Link(to.Screen))}
	case tui.ToSettings:
		return &settings{session: s, identity: r.identity()}
	case tui.ToRegions:
		return newRegionPicker(s, v.Profile)
	case tui.ToHelp:
		return &help{session: s, ToHelp: to}
	case toBadges:
		return &badges{session: s, awards: v.Awards}
	case toInbox:
		return &inbox{session: s, mail: v.Friends, races: v.Races.Races}
	case toLooks:
		return &looks{session: s, awards: v.Awards, boards: v.Catalog.MainBoards, save: v.Account.SetSettings}
	case toProfile:
		return &profilePage{session: s, name: to.name, players: r.playerActions()}
	case toGreeting:
		return &greeting{r.sign()}
	case toName:
		return newWelcome(r.identity(), r.user, to.then, v.Planner)
	}
	return nil
}

func (r *router) sign() sign { return sign{r.visit.Title, r.visit.Catalog.Welcome} }

func (r *router) identity() identity {
	return identity{session: r.Session, account: r.visit.Account, address: r.visit.Address}
}

func (r *router) playerActions() playerActions {
	v := r.visit
	return playerActions{
		session:  r.Session,
		ties:     v.Friends,
		profile:  v.Profile.Profile,
		report:   v.Reports.ReportName,
		openRoom: v.Matches.OpenPrivateRoom,
		overview: v.Overview.Overview,
		rooms:    r.rooms,
		slow:     r.slowChallenge,
	}
}

// play follows the routes that lead into games.
func (r *router) play(route tui.Route) tea.Cmd {
	switch to := route.(type) {
	case entering:
		return r.enter(to.then)
	case tui.ToSlow:
		return r.slowPages().Show(to.Code)
	case tui.ToRoom:
		if turns.IsCode(to.Code) {
			return r.slowPages().Show(to.Code)
		}
		return r.rooms.Enter(r.visit.Rooms.Join(to.Code))
	case tui.ToResume:
		return r.resume(to.Cabinet)
	case tui.ToRace:
		return r.games.Race(to.Code)
	case tui.ToGame:
		return r.games.Play(r.Cabinet(to.Cabinet), to.Level)
	case tui.ToCabinet:
		switch cab := r.Cabinet(to.Name); {
		case r.Look().Spoken && !cab.Spoken:
			return r.Report(words.Errorf("the reader does not offer %s", cab.Title))
		case cab.Match != nil:
			return r.rooms.Menu(cab, to.Level)
		case to.Level == "":
			return r.openCabinet(cab)
		}
		return r.play(toLevel{cabinet: to.Name, level: to.Level})
	case toLevel:
		cab := r.Cabinet(to.cabinet)
		if cab.Format != nil {
			return r.made.Play(to.level)
		}
		return tea.Batch(r.openCabinet(cab), r.games.Play(cab, to.level))
	case tui.ToEditor:
		return r.made.Edit(to.Code)
	case tui.ToOwnLevels:
		return r.made.OwnLevels(to.Code)
	case tui.ToLike:
		return r.made.Like(to.Code)
	case tui.ToRoomForm:
		return r.rooms.Form(to.Cabinet)
	}
	panic(fmt.Sprintf("no page for a %T", route))
}

func (r *router) compete(cab *tui.Cabinet, contest string) tea.Cmd {
	if !r.named() {
		return r.signUp(tui.ToContest{Name: contest})
	}
	return r.games.Compete(cab, contest)
}

// begin opens the first screens of a visit.
func (r *router) begin(to tui.Route) tea.Cmd {
	v := r.visit
	if r.file != nil {
		return r.made.EditFile()
	}
	cmd := r.Push(&home{
		session:     r.Session,
		identity:    r.identity(),
		sign:        r.sign(),
		games:       v.Games,
		agenda:      v.Agenda,
		mail:        v.Friends,
		turns:       v.Turns,
		overview:    v.Overview.Overview,
		playing:     r.games.Playing,
		gamesBefore: r.Progress().GamesBegun(),
	})
	if to == nil && (!r.named() || v.Account.Guest()) {
		return tea.Batch(cmd, r.greet())
	}
	return tea.Batch(cmd, r.enter(to))
}

func (r *router) greet() tea.Cmd {
	if r.Look().Spoken {
		r.Tell(words.Format("Welcome to %s. Type the number of a choice, or help.", r.visit.Title),
			words.Verbatim(r.visit.Catalog.Welcome()))
		return r.Open(toName{})
	}
	first, _ := firstGame(r.Session, r.visit.Planner)
	return r.Push(&title{identity: r.identity(), sign: r.sign(), first: first})
}

// enter takes a player to where they asked to go, unless a seat or a game is waiting for them there.
func (r *router) enter(to tui.Route) tea.Cmd {
	cab, toCabinet := to.(tui.ToCabinet)
	switch {
	case (to == nil || toCabinet) && r.visit.Rooms.Rejoin():
		return r.rooms.Enter(nil)
	case to == nil:
		return nil
	case toCabinet && cab.Level == "" && r.named():
		return tea.Batch(r.Open(to), r.games.OfferUnfinished(r.Cabinet(cab.Name)))
	}
	return r.Open(to)
}

func (r *router) openCabinet(cab *tui.Cabinet) tea.Cmd {
	switch {
	case cab.Match != nil:
		return r.rooms.Menu(cab, "")
	case cab.Format != nil:
		return r.made.Browse()
	}
	return r.Push(cab.Open(r.Session))
}

func (r *router) resume(name string) tea.Cmd {
	cab := r.Cabinet(name)
	if cab == nil || cab.Solo == nil {
		return r.Report(words.Errorf("there is no solo game %.40q", name))
	}
	return tea.Batch(r.openCabinet(cab), r.games.Resume(cab))
}
