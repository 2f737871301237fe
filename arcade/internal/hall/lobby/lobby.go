// Package lobby keeps the rooms where players gather, their chat, and the queue
// for quick matches. It says when a match is due, and runs none.
package lobby

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/event"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// What the service tells of.
type (
	// Noticed is a notice for one visit.
	Noticed struct {
		Visit  who.Visit
		Notice notice.Notice
	}
	// MatchDue asks for a game, and must be answered with [Service.Begun] or [Service.Ended].
	MatchDue struct {
		Game             string
		Cabinet          *cabinet.Cabinet
		Option           int
		Seats            []who.Contestant
		Quick, Watchable bool
	}
	// SeatLeft says that a seat of a game is given up.
	SeatLeft struct {
		Game string
		Seat int
	}
)

// Config is what the service is made of.
type Config struct {
	MaxRooms, RoomsPerAddress int
	NoChat                    bool
	// Grace is how long a dropped player's seat is kept.
	Grace time.Duration
	// Unsaved counts the finished games that wait for the disk. They outlive their rooms, and so count as rooms.
	Unsaved func() int
	// ProgressOf says which levels a host has reached.
	ProgressOf func(*storage.Account) cabinet.Progress
	// CheckWords refuses words that the operator does not allow.
	CheckWords func(text string) error
	Meter      *meter.Meter
}

// Service is safe for concurrent use.
type Service struct {
	Noticed  event.Topic[Noticed]
	MatchDue event.Topic[MatchDue]
	SeatLeft event.Topic[SeatLeft]

	config              Config
	wrongCodes, chatter *limit.Buckets

	mu           sync.Mutex
	closed, held bool
	rooms        map[string]*room // by code
	roomOf       map[who.Player]*room
	matches      map[string]*room // by game, which may outlast its room
	opened       map[string]int   // rooms, by origin
	queue        []*seeker
	lastSeat     SeatID
	events       []func() // to publish once the lock is given up
}

// New returns the service.
func New(config Config) *Service {
	return &Service{
		config:     config,
		wrongCodes: limit.PerPeriod(wrongCodesPerMinute, time.Minute),
		chatter:    limit.PerPeriod(chatLines, chatPeriod),
		rooms:      map[string]*room{},
		roomOf:     map[who.Player]*room{},
		matches:    map[string]*room{},
		opened:     map[string]int{},
	}
}

// unlock gives up the lock, and only then tells what happened under it.
func (s *Service) unlock() {
	events := s.events
	s.events = nil
	s.mu.Unlock()
	for _, publish := range events {
		publish()
	}
}

// later has an event published once the lock is given up.
func later[E any](s *Service, topic *event.Topic[E], e E) {
	s.events = append(s.events, func() { topic.Publish(e) })
}

var (
	errDraining = words.Error("the arcade restarts in a moment, so no new match can start")
	errUnsaved  = words.Error("the arcade cannot save right now, so no new match can start; try again soon")
)

// mayOpen takes the lock itself.
func (s *Service) mayOpen() error {
	if s.Held() {
		return errDraining
	}
	if s.config.Unsaved() >= s.config.MaxRooms {
		return errUnsaved
	}
	return nil
}

func (s *Service) notify(visit who.Visit, n notice.Notice) {
	if visit != 0 {
		later(s, &s.Noticed, Noticed{visit, n})
	}
}

// Close stops waiting for those who dropped, and starts no more matches.
func (s *Service) Close() {
	s.mu.Lock()
	defer s.unlock()
	s.closed = true
	for _, r := range s.rooms {
		for _, st := range r.seats {
			st.stopWaiting()
		}
	}
}

// RoomInfo is a listed room.
type RoomInfo struct {
	Code    string     `json:"code"`
	Name    string     `json:"name"`
	Game    string     `json:"game"`
	Map     words.Text `json:"map"`
	Players int        `json:"players"`
	Seats   int        `json:"seats"`
	// State is "open", "full" or "playing".
	State string `json:"state"`
	// Host is the name to watch.
	Host      string `json:"host"`
	HostIsBot bool   `json:"host_is_bot,omitempty"`
	// Quick marks the room of a quick match.
	Quick bool `json:"-"`

	opened time.Time
}

// Listed returns the listed rooms, oldest first.
func (s *Service) Listed() []RoomInfo {
	rooms := []RoomInfo{}
	s.mu.Lock()
	for _, r := range s.rooms {
		if r.Listed {
			rooms = append(rooms, r.info())
		}
	}
	s.unlock()
	slices.SortFunc(
		rooms,
		func(a, b RoomInfo) int { return cmp.Or(a.opened.Compare(b.opened), cmp.Compare(a.Code, b.Code)) },
	)
	return rooms
}

func (r *room) info() RoomInfo {
	host := r.host()
	info := RoomInfo{
		Quick: r.quick,
		Code:  r.code,
		Name:  r.Name,
		Game:  r.Cabinet.Name,
		Map:   r.Cabinet.Match.Options[r.Option].Name,
		Players: len(
			r.seats,
		),
		Seats:     r.Cabinet.Match.MaxSeats,
		State:     "open",
		Host:      host.Name,
		HostIsBot: host.Bot,
		opened:    r.opened,
	}
	if r.match != nil {
		info.State = "playing"
	} else if r.full() {
		info.State = "full"
	}
	return info
}

// Count is the number of rooms, listed or not.
func (s *Service) Count() int {
	s.mu.Lock()
	defer s.unlock()
	return len(s.rooms)
}

// InRoom reports whether a player has a seat in one.
func (s *Service) InRoom(player who.Player) bool { return s.Whereabouts(player) != "" }

// Whereabouts names the room that a player has a seat in, or returns "".
func (s *Service) Whereabouts(player who.Player) string {
	s.mu.Lock()
	defer s.unlock()
	if r := s.roomOf[player]; r != nil {
		return words.Format("%s room %s", r.Cabinet.Title, r.code).String()
	}
	return ""
}
