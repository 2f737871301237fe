package presence

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gemfall/arcade/internal/hall/notice"
)

// A screen that was opened lately hears of every change. Older ones take turns,
// so that thousands who sit in a menu cost no more than a few hundred.
const (
	attentiveFor = time.Minute
	idlersAtOnce = 100
)

// Follow says whether the visit wants to hear of the lobby and the boards.
func (v *Visit) Follow(live bool) {
	if !live {
		v.followsSince.Store(nil)
	} else if v.followsSince.Load() == nil {
		v.followsSince.Store(new(time.Now()))
	}
}

// NotifyFollowers tells those who have not heard of a change, where changes are numbered from 1.
// It is for one goroutine, and spreads the redrawing over time, so that it does not queue up in front of a key.
func (s *Service) NotifyFollowers(ctx context.Context, change uint64) {
	var attentive, idle []*Visit
	for _, v := range s.behind(change) {
		if since := v.followsSince.Load(); since != nil && time.Since(*since) < attentiveFor {
			attentive = append(attentive, v)
		} else {
			idle = append(idle, v)
		}
	}
	slices.SortFunc(idle, func(a, b *Visit) int { return cmp.Compare(a.told, b.told) })
	for i, v := range append(attentive, idle[:min(len(idle), idlersAtOnce)]...) {
		v.told = change
		v.Inbox.Put(notice.LobbyChanged{})
		if i%3 == 2 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
	}
}

func (s *Service) behind(change uint64) (visits []*Visit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, seen := range s.visits {
		if seen.followsSince.Load() == nil {
			seen.told = change // it will see the arcade as it is when it next looks
		} else if seen.told < change {
			visits = append(visits, seen.Visit)
		}
	}
	return visits
}
