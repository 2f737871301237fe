// Package ingame has the pages round a game: starting and resuming it, the pause,
// the result, races, replays and reviews. It knows no particular game and no room.
package ingame

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/tui"
)

// Pages opens them for one visit.
type Pages struct {
	*tui.Session
	visit  *hall.Visit
	seated int // how many screens of games with a seat are open
}

// Playing reports whether the player is in a game, or on its result card.
func (s *Pages) Playing() bool { return s.seated > 0 }

// New returns the pages of a visit.
func New(s *tui.Session, visit *hall.Visit) *Pages { return &Pages{Session: s, visit: visit} }

// show is how a screen comes up: Push or Replace.
type show func(tui.Screen) tea.Cmd

// Room is what a match needs of the room that it is played in.
type Room interface {
	// Leave gives up the seat, and closes the room's screen.
	Leave() tea.Cmd
	// Ready asks for a rematch, and Waiting names the people who have.
	Ready() tea.Cmd
	Waiting() []string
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
	viewer, err := s.visit.Watch(name)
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

func (s *Pages) review(find func() (hall.Played, error)) tea.Cmd {
	var played hall.Played
	var reviewed tui.Reviewed
	return s.Await(func() (err error) {
		if played, err = find(); err == nil {
			reviewed.Review, err = s.visit.Review(played)
		}
		return err
	}, func() tea.Cmd {
		cab := s.Cabinet(played.Cabinet.Name)
		reviewed.Title, reviewed.Record, reviewed.Seat = played.Plan.Title.Text(), played.Record, played.Seat
		reviewed.TryFrom = func(input int) tea.Cmd {
			return s.start(cab, func(replacing string) (string, error) { return s.visit.TryFrom(played, input, replacing) }, "", s.Push)
		}
		return s.Push(cab.NewReview(s.Session, reviewed))
	})
}
