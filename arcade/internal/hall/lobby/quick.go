package lobby

import (
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
)

// Players this close in rating are paired at once, and the range widens as they
// wait, so that anybody will do after ten seconds.
const (
	closeRating    = 200
	widerPerSecond = 100
)

type seeker struct {
	who.Caller
	cabinet *cabinet.Cabinet
	rating  int
	option  int // the one that they would choose
	since   time.Time
	held    error // why there is no room for them
	paired  bool
}

var errSeekingElsewhere = words.Error("your search goes on in your newer connection")

// Seek looks for an opponent near a rating. The visit is told [notice.Seated] once it has a room.
func (cl Client) Seek(game *cabinet.Cabinet, rating int) error {
	s, c := cl.service, cl.caller()
	refusal := s.mayOpen()
	_, option := game.Match.Choices(s.config.ProgressOf(c.Account))
	s.mu.Lock()
	defer s.unlock()
	if err := s.mayMove(c); err != nil {
		return err
	}
	s.vacate(c.Player, c.Visit, errTakenOver)
	s.dequeue(c)
	s.queue = append(s.queue, &seeker{Caller: c, cabinet: game, rating: rating, option: option, since: time.Now()})
	s.pair(refusal)
	return nil
}

// StopSeeking ends the search, and reports false if it is too late: the visit has a room.
func (cl Client) StopSeeking() bool {
	s, c := cl.service, cl.caller()
	s.mu.Lock()
	defer s.unlock()
	s.queue = slices.DeleteFunc(s.queue, func(k *seeker) bool { return k.Visit == c.Visit })
	_, _, err := s.seatOf(c)
	return err != nil
}

// Seeking reports whether this visit is still looking for an opponent, and what holds it up, if anything.
func (cl Client) Seeking() (seeking bool, held error) {
	s, c := cl.service, cl.caller()
	s.mu.Lock()
	defer s.unlock()
	if i := slices.IndexFunc(s.queue, func(k *seeker) bool { return k.Visit == c.Visit }); i >= 0 {
		return true, s.queue[i].held
	}
	return false, nil
}

// dequeue takes a player out of the queue, where each stands at most once.
func (s *Service) dequeue(c who.Caller) {
	if i := slices.IndexFunc(s.queue, func(k *seeker) bool { return k.Player == c.Player }); i >= 0 {
		if visit := s.queue[i].Visit; visit != c.Visit {
			s.notify(visit, notice.Unseated{Why: errSeekingElsewhere})
		}
		s.queue = slices.Delete(s.queue, i, i+1)
	}
}

// Pair seats those whose range has widened enough, and counts those still waiting, by cabinet.
func (s *Service) Pair() (waiting map[string]int) {
	refusal := s.mayOpen()
	s.mu.Lock()
	defer s.unlock()
	s.pair(refusal)
	waiting = map[string]int{}
	for _, k := range s.queue {
		waiting[k.cabinet.Name]++
	}
	return waiting
}

// pair gives each seeker, longest waiting first, the closest opponent in range.
// The room counts for the first one's address, so someone who is held can still be chosen.
func (s *Service) pair(refusal error) {
	s.queue = slices.DeleteFunc(s.queue, func(k *seeker) bool { return k.Context.Err() != nil })
	for _, k := range slices.Clone(s.queue) {
		if k.paired || s.hold(k, refusal) {
			continue
		}
		if rival := s.closest(k); rival != nil {
			spec := Spec{Name: "Quick match", Cabinet: k.cabinet, Option: min(k.option, rival.option), Listed: true}
			r := s.open(spec, k.Origin)
			r.quick = true
			for _, player := range []*seeker{k, rival} {
				s.notify(player.Visit, notice.Seated{})
				player.paired, s.sit(r, player.Caller).ready = true, true
			}
			s.startIfReady(r)
		}
	}
}

// hold reports whether a seeker can have no room now, and tells them when that changes.
func (s *Service) hold(k *seeker, refusal error) bool {
	if refusal == nil {
		_, refusal = s.noRoomFor(k.Origin)
	}
	if (k.held == nil) != (refusal == nil) {
		s.notify(k.Visit, notice.RoomChanged{})
	}
	k.held = refusal
	return refusal != nil
}

func (s *Service) closest(k *seeker) (best *seeker) {
	bestGap := closeRating + widerPerSecond*int(time.Since(k.since).Seconds()) + 1
	for _, other := range s.queue {
		suits := other.cabinet.Name == k.cabinet.Name && other != k && other.Bot == k.Bot
		if gap := max(other.rating-k.rating, k.rating-other.rating); suits && gap < bestGap {
			best, bestGap = other, gap
		}
	}
	return best
}
