package hall

import (
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
)

// Players this close in rating are paired at once, and the range widens as they
// wait, so that anybody will do by the time a bot is offered.
const (
	closeRating    = 200
	widerPerSecond = 100
	// BotOffer is how long a quick match looks for a person before it offers a bot.
	BotOffer = 10 * time.Second
)

type seeker struct {
	player  *Player
	cabinet *cabinet.Cabinet
	rating  int
	since   time.Time
}

// QuickMatch looks for an opponent. The player is notified once they are in a room.
func (p *Player) QuickMatch(cab *cabinet.Cabinet) error {
	h := p.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := p.free(); err != nil {
		return err
	}
	h.leaveTable(p.person())
	h.endSearch(p.person())
	h.queue = append(h.queue, &seeker{p, cab, ratingOf(p.account(), cab.Name), time.Now()})
	h.pair()
	return nil
}

// StopSeeking ends the search, and reports false if it is too late: the player has a room.
func (p *Player) StopSeeking() bool {
	p.hall.mu.Lock()
	defer p.hall.mu.Unlock()
	p.hall.stopSeeking(p)
	_, _, err := p.chair()
	return err != nil
}

// SuitableBot is the built-in strength nearest to the player's rating. Someone
// who has no rating yet gets an easy start.
func (p *Player) SuitableBot(cab *cabinet.Cabinet) engine.Strength {
	switch score, rated := p.Progress().Best(cab.RatingBoard()); {
	case !rated || score.Points < firstRating-100:
		return engine.Easy
	case score.Points > firstRating+100:
		return engine.Hard
	}
	return engine.Medium
}

// Seeking reports whether this visit is still looking for an opponent.
func (p *Player) Seeking() bool {
	p.hall.mu.Lock()
	defer p.hall.mu.Unlock()
	return slices.ContainsFunc(p.hall.queue, func(s *seeker) bool { return s.player == p })
}

// endSearch takes a person out of the queue, where each stands at most once.
func (h *Hall) endSearch(who *person) {
	if i := slices.IndexFunc(h.queue, func(s *seeker) bool { return s.player.person() == who }); i >= 0 {
		h.queue[i].player.changed()
		h.queue = slices.Delete(h.queue, i, i+1)
	}
}

func (h *Hall) stopSeeking(p *Player) {
	h.queue = slices.DeleteFunc(h.queue, func(s *seeker) bool { return s.player == p })
}

// pair gives each seeker, longest waiting first, the closest opponent in range.
func (h *Hall) pair() {
	h.queue = slices.DeleteFunc(h.queue, func(s *seeker) bool { return s.player.ctx.Err() != nil })
	for _, s := range slices.Clone(h.queue) {
		if !slices.Contains(h.queue, s) {
			continue
		}
		rival := h.closest(s)
		if rival == nil {
			continue
		}
		t, err := h.newTable(RoomSpec{Name: "Quick match", Cabinet: s.cabinet, Listed: true})
		if err != nil {
			return // they keep waiting for a room to come free
		}
		t.quick = true
		h.seat(t, s.player).ready = true
		h.seat(t, rival.player).ready = true
		h.startIfReady(t)
	}
}

func (h *Hall) closest(s *seeker) (best *seeker) {
	bestGap := closeRating + widerPerSecond*int(time.Since(s.since).Seconds()) + 1
	for _, other := range h.queue {
		suits := other.cabinet == s.cabinet && other != s && other.player.Bot() == s.player.Bot()
		if gap := max(other.rating-s.rating, s.rating-other.rating); suits && gap < bestGap {
			best, bestGap = other, gap
		}
	}
	return best
}
