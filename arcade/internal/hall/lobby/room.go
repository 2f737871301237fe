package lobby

import (
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
)

const roomCodeLength = 8

// Spec is what a room's host asks for.
type Spec struct {
	Name    string
	Cabinet *cabinet.Cabinet
	Option  int
	// Listed lets anyone join and watch. Watchable lets them only watch.
	Listed, Watchable bool
}

// room is people who play matches together. Like all below, it is guarded by Service.mu.
type room struct {
	Spec
	code, origin string
	namer        who.Contestant // who chose the name
	quick        bool           // paired by the lobby, so nobody else joins and matches are rated
	opened       time.Time
	seats        []*seat      // the first player among them is the host
	removed      []who.Player // whom the host sent away
	chat         []ChatLine
	draws        int
	match        *match
}

// SeatID tells a seat from any other, in any room.
type SeatID uint64

type seat struct {
	who.Contestant
	id      SeatID
	visit   who.Visit // zero while the player is away
	waiting *time.Timer
	ready   bool
	wins    int
}

func (st *seat) stopWaiting() {
	if st.waiting != nil {
		st.waiting.Stop()
		st.waiting = nil
	}
}

func (r *room) find(matches func(*seat) bool) *seat {
	if i := slices.IndexFunc(r.seats, matches); i >= 0 {
		return r.seats[i]
	}
	return nil
}

func (r *room) seatOf(player who.Player) *seat {
	return r.find(func(st *seat) bool { return st.Player == player })
}

func (r *room) host() *seat { return r.find(func(st *seat) bool { return st.BuiltIn == nil }) }

func (r *room) full() bool { return r.quick || len(r.seats) >= r.Cabinet.Match.MaxSeats }

var errEveryRoomTaken = words.Error("every room is taken; join one or try again soon")

// noRoomFor says why an address cannot have another room, and names the limit for the metrics.
func (s *Service) noRoomFor(origin string) (cause string, err error) {
	switch {
	case len(s.rooms) >= s.config.MaxRooms:
		return "rooms", errEveryRoomTaken
	case s.opened[origin] >= s.config.RoomsPerAddress:
		return "rooms_per_address", words.Errorf(
			"your address has opened %d rooms, which is the most; join one or try again soon",
			s.opened[origin],
		)
	}
	return "", nil
}

func (s *Service) open(spec Spec, origin string) *room {
	r := &room{Spec: spec, code: keys.NewCode(roomCodeLength), origin: origin, opened: time.Now()}
	s.rooms[r.code] = r
	s.opened[origin]++
	return r
}

func (s *Service) addSeat(r *room, c who.Contestant) {
	s.lastSeat++
	r.seats = append(r.seats, &seat{Contestant: c, id: s.lastSeat})
}

func (s *Service) changed(r *room) {
	for _, st := range r.seats {
		s.notify(st.visit, notice.RoomChanged{})
	}
}

// errTakenOver says that a newer visit of the same player has the seat.
var errTakenOver = words.Error("your seat was taken over by a newer connection")

// sit puts a visit in a room, in its player's seat if that is still there.
func (s *Service) sit(r *room, c who.Caller) *seat {
	if s.roomOf[c.Player] != r {
		s.vacate(c.Player, c.Visit, errTakenOver)
		s.roomOf[c.Player] = r
		s.addSeat(r, c.Contestant)
	}
	s.dequeue(c)
	st := r.seatOf(c.Player)
	st.stopWaiting()
	if st.visit != c.Visit {
		s.notify(st.visit, notice.Unseated{Why: errTakenOver})
	}
	st.visit = c.Visit
	s.changed(r)
	return st
}

// vacate takes a player from their room, which forfeits a match in progress.
// The visit that sat there is told why, unless it is the one that asked.
func (s *Service) vacate(player who.Player, asking who.Visit, why error) {
	r := s.roomOf[player]
	if r == nil {
		return
	}
	st := r.seatOf(player)
	st.stopWaiting()
	if st.visit != asking {
		s.notify(st.visit, notice.Unseated{Why: why})
	}
	r.seats = slices.DeleteFunc(r.seats, func(other *seat) bool { return other == st })
	delete(s.roomOf, player)
	if r.host() == nil {
		r.seats = nil // or the built-in bots would play on, beyond the limit on rooms
		delete(s.rooms, r.code)
		s.opened[r.origin]--
		if s.opened[r.origin] == 0 {
			delete(s.opened, r.origin)
		}
	}
	s.forfeitVacant(r)
	s.changed(r)
	s.startIfReady(r)
}

// Evict takes a player from their room.
func (s *Service) Evict(player who.Player) {
	s.mu.Lock()
	defer s.unlock()
	s.vacate(player, 0, errNoRoom)
}

// Sitters lists as whom a visit has seats. That can be a player whom it has
// ceased to be, if its key was linked just as it sat down.
func (s *Service) Sitters(visit who.Visit) (players []who.Player) {
	s.mu.Lock()
	defer s.unlock()
	for player, r := range s.roomOf {
		if r.seatOf(player).visit == visit {
			players = append(players, player)
		}
	}
	return players
}

// VisitEnded keeps the visit's seat for a while. A guest cannot come back.
func (s *Service) VisitEnded(visit who.Visit, player who.Player) {
	s.mu.Lock()
	defer s.unlock()
	s.queue = slices.DeleteFunc(s.queue, func(k *seeker) bool { return k.Visit == visit })
	r := s.roomOf[player]
	if r == nil || r.seatOf(player).visit != visit || s.closed {
		return
	}
	if player.Account() == 0 {
		s.vacate(player, visit, nil)
		return
	}
	st := r.seatOf(player)
	st.visit, st.ready = 0, false
	var timer *time.Timer
	timer = time.AfterFunc(s.config.Grace, func() {
		s.mu.Lock()
		defer s.unlock()
		if st.waiting == timer {
			s.vacate(player, 0, nil)
		}
	})
	st.waiting = timer
	s.changed(r)
}

// Relabel brings a player's seat up to date, and their room too if it is named after them.
func (s *Service) Relabel(c who.Contestant) {
	s.mu.Lock()
	defer s.unlock()
	r := s.roomOf[c.Player]
	if r == nil || r.seatOf(c.Player).Contestant == c {
		return
	}
	st := r.seatOf(c.Player)
	if r.Name == st.Name || strings.HasPrefix(r.Name, st.Name+"'s ") {
		r.Name = c.Name
	}
	st.Contestant = c
	s.changed(r)
}
