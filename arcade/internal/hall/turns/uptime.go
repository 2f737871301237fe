package turns

import (
	"time"

	"gemfall/storage"
)

const (
	// Every is how often [Service.Sweep] must be called. A crash gives a player up to that much more time.
	Every = time.Minute
	// longestGap between two sweeps is still time that the arcade was up. In a longer one
	// the machine slept or the disk took no writes, and so no moves either.
	longestGap = 3 * Every
)

var clocks = storage.NewTable[uptime]("slow-clock")

// uptime is a clock that stands still while the arcade is down. Turns are due by
// it, so that an outage puts every one of them off without a game being touched.
type uptime struct {
	// Seen is when the arcade was last known to be up, and Down how long it was not, in all.
	Seen time.Time     `json:"seen"`
	Down time.Duration `json:"down"`
}

// clock returns the stored one, brought up to the present.
func (s *Service) clock(r storage.Reader) uptime {
	now := time.Now().UTC()
	u, stored := clocks.Get(r, storage.Key{})
	if !stored {
		return uptime{Seen: now}
	}
	if u.Seen.Before(s.opened) {
		u = uptime{Seen: s.opened, Down: u.Down + s.opened.Sub(u.Seen)}
	}
	if gap := now.Sub(u.Seen); gap > longestGap {
		u.Down += gap
	}
	u.Seen = now
	return u
}

// markUp stores that the arcade is up now.
func (s *Service) markUp(tx *storage.Tx) uptime {
	u := s.clock(tx)
	clocks.Put(tx, storage.Key{}, u)
	return u
}

// in returns what the clock will show after a time.
func (u uptime) in(d time.Duration) time.Time { return u.Seen.Add(d - u.Down) }

// left is how long it is until the clock shows a time.
func (u uptime) left(due time.Time) time.Duration { return due.Sub(u.in(0)) }
