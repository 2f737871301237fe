// Package ingame has the pages round a game: starting and resuming it, the pause,
// the result, races, replays and reviews. It knows no particular game and no room.
package ingame

import (
	"sync/atomic"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/races"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/tui"
)

// Services are what the pages ask of the hall.
type Services struct {
	Games interface {
		Start(c *cabinet.Cabinet, level, replacing string) (game string, err error)
		Resume(c *cabinet.Cabinet) (game string, err error)
		Abandon(c *cabinet.Cabinet, game string) error
		Unfinished() []play.Unfinished
		PlanOf(game string) cabinet.Plan
		Sit(game string) (*play.Viewer, error)
	}
	Matches interface {
		Watch(name string) (*play.Viewer, error)
	}
	Replays interface {
		Open(id string) (replays.Played, error)
		OpenOwn(id string) (replays.Played, error)
		Review(replays.Played) (cabinet.Review, error)
		TryFrom(p replays.Played, input int, replacing string) (game string, err error)
		Throttle(work func() error) error
	}
	Races interface {
		Challenge(replay, name string) (races.Race, error)
		Course(code string) (races.Course, error)
		StartRace(course races.Course, replacing string) (game string, err error)
	}
	Contests interface {
		Enter(name, replacing string) (game string, err error)
	}
	// Ways lists the command and the link that open a screen.
	Ways func(screen string) []string
	// AskName goes on at once, unless the player has yet to choose a name.
	AskName func(then func() tea.Cmd) tea.Cmd
	// Ending says why the visit is about to end, if it is.
	Ending func() error
}

// Pages opens them for one visit.
type Pages struct {
	*tui.Session
	hall Services
	// entry is the last game that was begun for a contest. A command sets it.
	entry  atomic.Pointer[contestEntry]
	seated int // how many screens of games with a seat are open
}

type contestEntry struct{ contest, game string }

// Playing reports whether the player is in a game, or on its result card.
func (s *Pages) Playing() bool { return s.seated > 0 }

// New returns the pages of a visit.
func New(s *tui.Session, hall Services) *Pages { return &Pages{Session: s, hall: hall} }

// show is how a screen comes up: Push or Replace.
type show func(tui.Screen) tea.Cmd

// Room is what a match needs of the room that it is played in.
type Room interface {
	// Leave gives up the seat, and closes the room's screen.
	Leave() tea.Cmd
	// Ready asks for a rematch, and Waiting names the people who have.
	Ready() tea.Cmd
	Waiting() []string
	// Done is told that the player has gone back from a result.
	Done() tea.Cmd
	// Climb leaves for a match against a rung of the ladder.
	Climb(rung int) tea.Cmd
}

// Match returns the screen of a room's game.
func (s *Pages) Match(viewer *play.Viewer, room Room) tui.Screen {
	p := newGame(s, viewer, nil)
	p.room = room
	return p
}

// Watch shows whatever a player is playing.
func (s *Pages) Watch(name string) tea.Cmd {
	viewer, err := s.hall.Matches.Watch(name)
	if s.Failed(err) {
		return nil
	}
	return s.Push(newWatch(s, viewer, name))
}

// The keys that mean the same wherever a finished game is shown.
var (
	// ChallengeKey is also a leaderboard's.
	ChallengeKey = tui.Key{Name: "x", Does: "challenge"}
	reviewKey    = tui.Key{Name: "e", Does: "review"}
)

func (s *Pages) review(find func() (replays.Played, error)) tea.Cmd {
	var played replays.Played
	var reviewed tui.Reviewed
	return s.Await(func() (err error) {
		if played, err = find(); err == nil {
			reviewed.Review, err = s.hall.Replays.Review(played)
		}
		return err
	}, func() tea.Cmd {
		cab := s.Cabinet(played.Cabinet.Name)
		reviewed.Title, reviewed.Record, reviewed.Seat = played.Plan.Title.Text(), played.Record, played.Seat
		reviewed.TryFrom = func(input int) tea.Cmd {
			begin := func(replacing string) (string, error) { return s.hall.Replays.TryFrom(played, input, replacing) }
			try := func() tea.Cmd { return s.start(cab, begin, "", s.Push) }
			own := len(played.Players) == 0 || played.Players[played.Seat] == s.Progress().Label()
			if own || s.Progress().Guest() || cab.Pace(played.Plan) == cabinet.NoRace {
				return try()
			}
			return s.Confirm(
				"Play on from here?",
				"You will see the gems to come, so you could not rank in a race on this game.",
				"Yes, play on",
				try,
			)
		}
		return s.Push(cab.NewReview(s.Session, reviewed))
	})
}
