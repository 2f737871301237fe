package lobby

import (
	"cmp"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
)

const (
	// MaxNameWidth is that of a room's name, in terminal cells.
	MaxNameWidth        = 20
	wrongCodesPerMinute = 10
	// maxRemoved bounds whom a room remembers to keep out.
	maxRemoved = 64
)

// Client is what one visit can do in the lobby.
type Client struct {
	service *Service
	caller  func() who.Caller
}

// Client returns a visit's client. caller says who that is at each call.
func (s *Service) Client(caller func() who.Caller) Client { return Client{s, caller} }

// Listed returns the listed rooms, oldest first.
func (cl Client) Listed() []RoomInfo { return cl.service.Listed() }

// mayMove refuses another room to someone who may not play, or is in the middle of a match.
func (s *Service) mayMove(c who.Caller) error {
	if r := s.roomOf[c.Player]; r != nil && r.match != nil && r.seatOf(c.Player).visit != 0 {
		return cmp.Or(c.MayPlay(), words.Error("your account is already in a match on another connection"))
	}
	return c.MayPlay()
}

// Create opens a room with the player as its host, and seats the given built-in bots.
func (cl Client) Create(spec Spec, bots ...cabinet.Opponent) (err error) {
	s, c := cl.service, cl.caller()
	spec.Name, err = usertext.Label("a room's name", spec.Name, 1, MaxNameWidth)
	if c.Account.Muted {
		spec.Name = spec.Cabinet.Title.String()
	} else if err == nil && spec.Name != c.Name {
		err = s.config.CheckWords(spec.Name)
	}
	locked := spec.Cabinet.Match.MayChoose(s.config.ProgressOf(c.Account), spec.Option)
	if err := cmp.Or(c.MayPlay(), err, locked, s.mayOpen()); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.unlock()
	if err := s.mayMove(c); err != nil {
		return err
	}
	if cause, err := s.noRoomFor(c.Origin); err != nil {
		return s.config.Meter.Refusal(cause, err)
	}
	r := s.open(spec, c.Origin)
	r.namer = c.Contestant
	s.sit(r, c)
	for _, bot := range bots {
		s.addBot(r, bot)
	}
	return nil
}

// addBot seats a built-in bot under a name that nobody in the room has.
func (s *Service) addBot(r *room, bot cabinet.Opponent) {
	for _, bot.Name = range append([]string{bot.Name}, bot.Aliases...) {
		if r.find(func(st *seat) bool { return st.Name == bot.Name }) == nil {
			break
		}
	}
	s.addSeat(r, who.BuiltIn(bot))
}

// Join takes a seat in the room with a code, or takes the player's seat there back.
func (cl Client) Join(typed string) error {
	s, c := cl.service, cl.caller()
	mayGuess, wrong := s.wrongCodes.Allow(c.Origin), false
	defer func() {
		if mayGuess && !wrong {
			s.wrongCodes.Refund(c.Origin)
		}
	}()
	s.mu.Lock()
	defer s.unlock()
	r := s.rooms[keys.CleanCode(typed)]
	// One's own room and a listed one are no secret, so a neighbour's wrong codes cannot bar them.
	switch err := s.mayMove(c); {
	case r != nil && s.roomOf[c.Player] == r:
	case !mayGuess && (r == nil || !r.Listed):
		return s.config.Meter.Refusal(
			"wrong_codes",
			words.Error("too many wrong codes from your address; wait a minute"),
		)
	case r == nil:
		wrong = true
		return errNoSuchRoom
	case err != nil:
		return err
	case slices.Contains(r.removed, c.Player):
		return errRemoved
	case r.full():
		return words.Error("that room is full")
	case r.match != nil:
		return words.Error("that room is in the middle of a match; try again when it ends")
	}
	s.sit(r, c)
	return nil
}

// Rejoin takes back the seat that the player has in any room, and reports whether there was one.
func (cl Client) Rejoin() bool {
	s, c := cl.service, cl.caller()
	s.mu.Lock()
	defer s.unlock()
	r := s.roomOf[c.Player]
	if r != nil {
		s.sit(r, c)
	}
	return r != nil
}

var (
	// errNoRoom says that a player is in no room, or no longer.
	errNoRoom  = words.Error("you are no longer in that room")
	errRemoved = words.Error("the host removed you from that room")
)

func (s *Service) seatOf(c who.Caller) (*room, *seat, error) {
	r := s.roomOf[c.Player]
	if r == nil {
		return nil, nil, errNoRoom
	}
	st := r.seatOf(c.Player)
	if st.visit != c.Visit {
		return nil, nil, errTakenOver
	}
	return r, st, nil
}

// inRoom changes the room in which this visit sits, and tells the others there.
func (cl Client) inRoom(change func(*room, *seat) error) error {
	s, c := cl.service, cl.caller()
	s.mu.Lock()
	defer s.unlock()
	r, st, err := s.seatOf(c)
	if err != nil {
		return err
	}
	defer s.changed(r)
	return change(r, st)
}

// asHost is inRoom for what only a host may do, between matches. Everyone must
// then be ready anew, so that nobody plays what they did not agree to.
func (cl Client) asHost(change func(*room) error) error {
	return cl.inRoom(func(r *room, own *seat) error {
		switch {
		case r.quick:
			return words.Error("a quick match has no host")
		case r.host() != own:
			return words.Error("only the host can do that")
		case r.match != nil:
			return words.Error("wait for the match to end")
		}
		for _, st := range r.seats {
			st.ready = st.ready && st.Bot // a program cannot be asked again
		}
		return change(r)
	})
}

// Leave gives up the player's seat, and with it any match in progress.
func (cl Client) Leave() {
	// Someone who is in no room has nothing to leave.
	_ = cl.inRoom(func(_ *room, st *seat) error {
		cl.service.vacate(st.Player, st.visit, nil)
		return nil
	})
}

// SetReady marks the player. The match starts when everybody is ready.
func (cl Client) SetReady(ready bool) error {
	return cl.inRoom(func(r *room, st *seat) error {
		st.ready = ready
		cl.service.startIfReady(r)
		return nil
	})
}

// SetOption chooses among the cabinet's options.
func (cl Client) SetOption(option int) error {
	view, err := cl.Room()
	if err != nil {
		return err
	}
	match := view.Cabinet.Match
	option = min(max(option, 0), len(match.Options)-1)
	if err := match.MayChoose(cl.service.config.ProgressOf(cl.caller().Account), option); err != nil {
		return err
	}
	return cl.asHost(func(r *room) error {
		if r.code != view.Code {
			return errNoRoom
		}
		r.Option = option
		return nil
	})
}

// AddBot seats a built-in bot.
func (cl Client) AddBot(bot cabinet.Opponent) error {
	return cl.asHost(func(r *room) error {
		if r.full() {
			return words.Error("the room is full")
		}
		cl.service.addBot(r, bot)
		return nil
	})
}

// Remove sends away whoever a [View] showed in a seat. A player cannot come back.
func (cl Client) Remove(id SeatID) error {
	return cl.asHost(func(r *room) error {
		switch st := r.find(func(st *seat) bool { return st.id == id }); {
		case st == nil:
			return words.Error("they have already left")
		case st == r.host():
			return words.Error("you cannot remove yourself; leave the room instead")
		case st.BuiltIn != nil:
			r.seats = slices.DeleteFunc(r.seats, func(other *seat) bool { return other == st })
		default:
			r.removed = append(r.removed[max(len(r.removed)-maxRemoved+1, 0):], st.Player)
			cl.service.vacate(st.Player, 0, errRemoved)
		}
		return nil
	})
}
