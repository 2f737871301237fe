package hall

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/keys"
)

const roomCodeLength = 8

// RoomSpec is what a room's host asks for.
type RoomSpec struct {
	Name    string
	Cabinet *cabinet.Cabinet
	Option  int
	Listed  bool
}

// identity tells players apart across visits, as far as that can be done.
func (who *person) identity() string {
	account := who.account.Load()
	if account.ID == 0 {
		return account.Name
	}
	return fmt.Sprint(account.ID)
}

func (h *Hall) newTable(spec RoomSpec) (*table, error) {
	if len(h.tables) >= h.config.MaxRooms {
		return nil, h.refuse("rooms", errors.New("every room is taken; join one or try again soon"))
	}
	// An unsaved match outlives its room, so the limit above would not bound them.
	if h.unsaved() >= h.config.MaxRooms {
		return nil, errCannotSave
	}
	t := &table{
		code: keys.NewCode(roomCodeLength), name: spec.Name, cabinet: spec.Cabinet, option: spec.Option, listed: spec.Listed, opened: time.Now(),
	}
	h.tables[t.code] = t
	return t, nil
}

// free refuses a new room to someone who was sent away, has no name, or is in the middle of a match.
func (p *Player) free() error {
	if err := context.Cause(p.ctx); err != nil {
		return err
	}
	if p.Name() == "" {
		return errNoName
	}
	if t := p.person().table; t != nil && t.game != nil && t.chairOf(p.person()).visit != nil {
		return errors.New("your account is already in a match on another connection")
	}
	return nil
}

// CreateRoom opens a room with the player as its host, and seats a built-in bot of each given strength.
func (p *Player) CreateRoom(spec RoomSpec, bots ...engine.Strength) (err error) {
	if spec.Name, err = cleanLabel("a room's name", spec.Name, 1, MaxRoomNameWidth); err != nil {
		return err
	}
	h := p.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := p.free(); err != nil {
		return err
	}
	t, err := h.newTable(spec)
	if err != nil {
		return err
	}
	h.seat(t, p)
	for _, strength := range bots {
		t.addBot(strength)
	}
	return nil
}

// PlayBots starts a match against built-in bots at once.
func (p *Player) PlayBots(cab *cabinet.Cabinet, option int, strength engine.Strength) error {
	spec := RoomSpec{Name: cmp.Or(p.Name(), cab.Title), Cabinet: cab, Option: option, Listed: !p.Settings().NoWatchers}
	if err := p.CreateRoom(spec, slices.Repeat([]engine.Strength{strength}, cab.Match.MinSeats-1)...); err != nil {
		return err
	}
	return p.SetReady(true)
}

// Join takes a seat in the room with a code, or takes the player's seat there back.
func (p *Player) Join(typed string) error {
	h, who := p.hall, p.person()
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[keys.CleanCode(typed)]
	if t != nil && who.table == t {
		h.seat(t, p) // no guess, so wrong codes from the same address cannot cost the seat
		return nil
	}
	if err := p.guess(func() bool { return t != nil }, errors.New("no room has that code; it may have closed")); err != nil {
		return err
	}
	switch err := p.free(); {
	case err != nil:
		return err
	case slices.Contains(t.removed, who.identity()):
		return errors.New("the host removed you from that room")
	case t.full():
		return errors.New("that room is full")
	case t.game != nil:
		return errors.New("that room is in the middle of a match; try again when it ends")
	}
	h.seat(t, p)
	return nil
}

// Rejoin takes back the seat that the player has in any room, and reports whether there was one.
func (p *Player) Rejoin() bool {
	p.hall.mu.Lock()
	defer p.hall.mu.Unlock()
	t := p.person().table
	if t != nil {
		p.hall.seat(t, p)
	}
	return t != nil
}

// errNoRoom says that a player is in no room, or no longer.
var errNoRoom = errors.New("you are no longer in that room")

// atTable runs f on the table at which this visit sits, and tells the others there.
func (p *Player) atTable(f func(*table, *chair) error) error {
	p.hall.mu.Lock()
	defer p.hall.mu.Unlock()
	t, c, err := p.chair()
	if err != nil {
		return err
	}
	defer t.changed()
	return f(t, c)
}

func (p *Player) chair() (*table, *chair, error) {
	t := p.person().table
	if t == nil {
		return nil, nil, errNoRoom
	}
	c := t.chairOf(p.person())
	if c.visit != p {
		return nil, nil, ErrTakenOver
	}
	return t, c, nil
}

// asHost is atTable for what only a host may do, between matches. Everyone must
// then be ready anew, so that nobody plays what they did not agree to.
func (p *Player) asHost(f func(*table) error) error {
	return p.atTable(func(t *table, c *chair) error {
		switch {
		case t.quick:
			return errors.New("a quick match has no host")
		case t.host() != c:
			return errors.New("only the host can do that")
		case t.game != nil:
			return errors.New("wait for the match to end")
		}
		for _, other := range t.chairs {
			other.ready = other.ready && other.Bot // a program cannot be asked again
		}
		return f(t)
	})
}

// LeaveRoom gives up the player's seat, and with it any match in progress.
func (p *Player) LeaveRoom() {
	// Someone who is in no room has nothing to leave.
	_ = p.atTable(func(*table, *chair) error {
		p.hall.leaveTable(p.person())
		return nil
	})
}

// SetReady marks the player. The match starts when everybody is ready.
func (p *Player) SetReady(ready bool) error {
	return p.atTable(func(t *table, c *chair) error {
		c.ready = ready
		p.hall.startIfReady(t)
		return nil
	})
}

// SetOption chooses among the cabinet's options.
func (p *Player) SetOption(option int) error {
	return p.asHost(func(t *table) error {
		t.option = min(max(option, 0), len(t.cabinet.Match.Options)-1)
		return nil
	})
}

// AddBot seats a built-in bot.
func (p *Player) AddBot(strength engine.Strength) error {
	return p.asHost(func(t *table) error {
		if t.full() {
			return errors.New("the room is full")
		}
		t.addBot(strength)
		return nil
	})
}

// Remove sends away whoever a [RoomView] showed in a seat. A person cannot come back.
func (p *Player) Remove(seat SeatView) error {
	return p.asHost(func(t *table) error {
		switch i := slices.Index(t.chairs, seat.chair); {
		case i < 0:
			return errors.New("they have already left")
		case seat.chair.who == p.person():
			return errors.New("to leave the room, press Esc")
		case seat.chair.who == nil:
			t.chairs = slices.Delete(t.chairs, i, i+1)
		default:
			t.removed = append(t.removed, seat.chair.who.identity())
			p.hall.leaveTable(seat.chair.who)
		}
		return nil
	})
}
