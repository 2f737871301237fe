// Package presence knows who is here, and carries notices and news to them. It
// knows nothing of what they are doing.
package presence

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/hall/event"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

// ErrClosing is why every visit ends when the server stops.
var ErrClosing = words.Error(
	"the arcade is closing for now; solo games are saved, and matches in progress do not count",
)

// Visit is one terminal or command.
type Visit struct {
	ID who.Visit
	who.Visitor
	Inbox notice.Inbox
	// Context ends when the visit must. Its cause is then a reason to show the player.
	Context context.Context
	Dismiss context.CancelCauseFunc

	// followsSince is nil unless the visit wants to hear of the lobby and the boards.
	followsSince atomic.Pointer[time.Time]
	// told is the last of their changes that it was told of.
	told uint64
}

// Seen is a visit and whose it is.
type Seen struct {
	*Visit
	who.Contestant
}

// Service is safe for concurrent use. The zero value is ready.
type Service struct {
	// Published tells of the news that is meant for the world outside too.
	Published event.Topic[News]

	announcement atomic.Pointer[notice.Announcement]

	mu       sync.Mutex
	closed   bool
	last     who.Visit
	visits   map[who.Visit]Seen
	byPlayer map[who.Player][]*Visit // replaced, never changed in place
	news     []News
}

// Arrive notes a visit whose player is not yet known. It must Leave.
func (s *Service) Arrive(ctx context.Context, visitor who.Visitor) (*Visit, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil, ErrClosing
	}
	if s.visits == nil {
		s.visits, s.byPlayer = map[who.Visit]Seen{}, map[who.Player][]*Visit{}
	}
	s.last++
	v := &Visit{ID: s.last, Visitor: visitor}
	if last := s.announcement.Load(); last != nil && time.Now().Before(last.Until) {
		v.Inbox.Put(*last)
	}
	v.Context, v.Dismiss = context.WithCancelCause(ctx)
	s.visits[v.ID] = Seen{Visit: v}
	return v, nil
}

// Bind says whose a visit is, and returns whose it was.
func (s *Service) Bind(id who.Visit, to who.Contestant) (was who.Player) {
	s.mu.Lock()
	defer s.mu.Unlock()
	seen, here := s.visits[id]
	if here {
		s.unbind(seen)
		s.visits[id] = Seen{seen.Visit, to}
		s.byPlayer[to.Player] = append(slices.Clip(s.byPlayer[to.Player]), seen.Visit)
	}
	return seen.Player
}

func (s *Service) unbind(seen Seen) {
	others := slices.DeleteFunc(slices.Clone(s.byPlayer[seen.Player]), func(v *Visit) bool { return v == seen.Visit })
	s.byPlayer[seen.Player] = others
	if len(others) == 0 {
		delete(s.byPlayer, seen.Player)
	}
}

// Relabel takes note of a player's new name.
func (s *Service) Relabel(c who.Contestant) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, v := range s.byPlayer[c.Player] {
		s.visits[v.ID] = Seen{v, c}
	}
}

// Leave ends a visit. It may be called twice.
func (s *Service) Leave(v *Visit) {
	v.Dismiss(nil)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unbind(s.visits[v.ID])
	delete(s.visits, v.ID)
}

// Close sends everyone away, and lets nobody else in.
func (s *Service) Close() {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	for _, seen := range s.All() {
		seen.Dismiss(ErrClosing)
	}
}

// All lists the visits, in no order.
func (s *Service) All() []Seen { return s.AppendAll(nil) }

// AppendAll is [Service.All] for a caller that has room.
func (s *Service) AppendAll(list []Seen) []Seen {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.AppendSeq(slices.Grow(list, len(s.visits)), maps.Values(s.visits))
}

// Of lists a player's visits.
func (s *Service) Of(player who.Player) []*Visit {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byPlayer[player]
}

// Guest finds the visit of the guest with a name.
func (s *Service) Guest(name string) (Seen, bool) {
	if key := usertext.NameKey(name); usertext.IsGuestName(key) {
		for _, seen := range s.All() {
			if seen.Name == key {
				return seen, true
			}
		}
	}
	return Seen{}, false
}

// Online reports whether a player is at a screen or playing, and not just running a command.
func (s *Service) Online(player who.Player) bool {
	return slices.ContainsFunc(s.Of(player), func(v *Visit) bool { return v.Inbox.Heard() })
}

// Notify tells one visit, if it is still here.
func (s *Service) Notify(id who.Visit, n notice.Notice) {
	s.mu.Lock()
	seen, here := s.visits[id]
	s.mu.Unlock()
	if here {
		seen.Inbox.Put(n)
	}
}

// NotifyPlayer tells each of a player's visits.
func (s *Service) NotifyPlayer(player who.Player, n notice.Notice) {
	for _, v := range s.Of(player) {
		v.Inbox.Put(n)
	}
}
