// Package matches has the ways into a match that take several services: a quick
// match, a bot, an invitation and watching. It keeps no state.
package matches

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/hall/who"
	"gemfall/storage"
)

// Client is one visit's.
type Client struct {
	Progress func() cabinet.Progress
	Rooms    lobby.Client
	Games    play.Client
	// SendInvitation asks a player into a room.
	SendInvitation func(name string, game *cabinet.Cabinet, room string) error
	// Named finds an account, and Guest a guest who is here.
	Named func(name string) (*storage.Account, error)
	Guest func(name string) (presence.Seen, bool)
}

// QuickMatch looks for an opponent near the player's rating.
func (cl Client) QuickMatch(c *cabinet.Cabinet) error {
	return cl.Rooms.Seek(c, ranking.Rating(cl.Progress(), c))
}

// PlayBot starts a match against a built-in bot at once, in a room that no stranger can join.
func (cl Client) PlayBot(c *cabinet.Cabinet, option int, bot cabinet.Opponent) error {
	p := cl.Progress()
	if err := awards.MayFace(p, c, bot); err != nil {
		return err
	}
	spec := lobby.Spec{Name: p.Name(), Cabinet: c, Option: option, Watchable: !p.Settings().NoWatchers}
	if err := cl.Rooms.Create(spec, slices.Repeat([]cabinet.Opponent{bot}, c.Match.MinSeats-1)...); err != nil {
		return err
	}
	return cl.Rooms.SetReady(true)
}

// OpenPrivateRoom opens one that only those with its code can join and, if a name is given, asks that player into it.
func (cl Client) OpenPrivateRoom(c *cabinet.Cabinet, name string) error {
	p := cl.Progress()
	_, option := c.Match.Choices(p)
	if err := cl.Rooms.Create(lobby.Spec{Name: p.Name(), Cabinet: c, Option: option}); err != nil || name == "" {
		return err
	}
	room, err := cl.Rooms.Room()
	if err == nil {
		err = cl.SendInvitation(name, c, room.Code)
	}
	if err != nil {
		cl.Rooms.Leave()
	}
	return err
}

// Watch joins the watchers of the game that the player with a name is in.
func (cl Client) Watch(name string) (*play.Viewer, error) {
	if a, err := cl.Named(name); err == nil {
		return cl.Games.Watch(who.Player(a.ID))
	}
	if guest, ok := cl.Guest(name); ok {
		return cl.Games.Watch(guest.Player)
	}
	return nil, play.ErrNotPlaying
}
