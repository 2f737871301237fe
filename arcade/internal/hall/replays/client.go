package replays

import (
	"context"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// Games is what playing on from a record needs.
type Games interface {
	StartFrom(c *cabinet.Cabinet, plan cabinet.Plan, from engine.Record, replacing string) (game string, err error)
}

// Client is what one visit can do with finished games. Its methods may wait.
type Client struct {
	service *Service
	caller  func() who.Caller
	games   Games
	held    atomic.Int64 // its part of Service.held
}

// Client returns a visit's client. caller says who that is at each call.
func (s *Service) Client(caller func() who.Caller, games Games) *Client {
	return &Client{service: s, caller: caller, games: games}
}

// Throttle does work that takes long, in the visit's turn.
func (cl *Client) Throttle(work func() error) error {
	heavy, c := cl.service.config.Heavy, cl.caller()
	return heavy.Answer(c.Context, c.Origin, func() error { return heavy.Work(c.Context, work) })
}

// WriteReplay prints a finished game as one line of JSON, or nothing if it cannot be had.
func (cl *Client) WriteReplay(id string, w io.Writer) error {
	return cl.service.Write(cl.caller().Context, cl.caller().Origin, id, w)
}

// shortReplay is in bytes. One that is no longer costs about what a frame does, and waits for no turn.
const shortReplay = 32 << 10

// Played is a finished game with its record, as one seat played it.
type Played struct {
	*Replay
	// Cabinet is nil if this arcade does not offer it.
	Cabinet *cabinet.Cabinet
	Record  engine.Record
	Seat    engine.Seat
}

// Open returns a finished game that anyone may see.
func (cl *Client) Open(id string) (Played, error) { return cl.load(id, 0) }

// OpenOwn is [Client.Open] from the player's own seat, if they had one. They may then have one that is still sealed.
func (cl *Client) OpenOwn(id string) (Played, error) {
	return cl.load(id, cl.caller().Player.Account())
}

func (cl *Client) load(id string, self storage.AccountID) (played Played, err error) {
	s := cl.service
	read := func() error {
		replay, err := s.find(id)
		if err != nil {
			return err
		}
		own := slices.IndexFunc(replay.Seats, func(seat storage.Seat) bool { return self != 0 && seat.Account == self })
		if err := replay.checkOpen(); err != nil && own < 0 {
			return err
		}
		played = Played{Replay: replay, Cabinet: s.config.Cabinet(replay.Cabinet), Seat: engine.Seat(max(own, 0))}
		played.Record, err = cl.hold(replay)
		return err
	}
	if s.config.Store.ReplaySize(strings.ToLower(id)) <= shortReplay {
		err = read()
	} else {
		err = cl.Throttle(read)
	}
	return played, err
}

var errHoldsTooMuch = words.Error("too many long replays have been opened from your address; " +
	"close a connection and try again")

// hold decodes a record. Until the visit ends, its address is charged for the longest that it has had.
func (cl *Client) hold(replay *Replay) (engine.Record, error) {
	s, c := cl.service, cl.caller()
	record, err := replay.record()
	more := len(record.Inputs) - int(cl.held.Load())
	if err != nil || more <= 0 {
		return record, err
	}
	if !s.held.Take(c.Origin, more) {
		return engine.Record{}, s.config.Meter.Refusal("replays_per_address", errHoldsTooMuch)
	}
	cl.held.Add(int64(more))
	context.AfterFunc(c.Context, func() { s.held.Give(c.Origin, more) })
	return record, nil
}

// TryFrom starts a game from just before one of a record's inputs, unranked and as
// secret as that game is. Bots take any other seats.
func (cl *Client) TryFrom(p Played, input int, replacing string) (game string, err error) {
	plan, record := p.Plan.Replayed(), p.Record
	plan.Retry, plan.Seat = p.ID, p.Seat
	plan.Private, plan.Sealed = p.Plan.Private, p.Plan.Sealed
	record.Inputs, record.End = record.Inputs[:input], 0
	if input > 0 { // the clock goes back to the move before, so that there is the same time to think
		record.End = record.Inputs[input-1].At
	}
	c := cl.caller()
	err = cl.service.config.Heavy.Answer(c.Context, c.Origin, func() error {
		game, err = cl.games.StartFrom(p.Cabinet, plan, record, replacing)
		return err
	})
	return game, err
}
