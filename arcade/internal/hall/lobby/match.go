package lobby

import (
	"slices"

	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/who"
	"gemfall/engine"
)

// match is a room's game. It is due until the hall says that it has begun.
type match struct {
	game  string
	seats []*seat // as in the game
	left  [engine.MaxSeats]bool
	begun bool
}

func (s *Service) startIfReady(r *room) {
	unready := func(st *seat) bool { return st.BuiltIn == nil && !st.ready }
	if s.closed || s.held || r.match != nil || len(r.seats) < r.Cabinet.Match.MinSeats || r.find(unready) != nil {
		return
	}
	r.match = &match{game: who.NewGameID(), seats: slices.Clone(r.seats)}
	s.matches[r.match.game] = r
	due := MatchDue{
		Game:      r.match.game,
		Cabinet:   r.Cabinet,
		Option:    r.Option,
		Quick:     r.quick,
		Watchable: r.Listed || r.Watchable,
	}
	for _, st := range r.seats {
		st.ready, due.Seats = false, append(due.Seats, st.Contestant)
	}
	later(s, &s.MatchDue, due)
}

// Begun says that a game which was due is running.
func (s *Service) Begun(game string) {
	s.mu.Lock()
	defer s.unlock()
	if r := s.matches[game]; r != nil {
		r.match.begun = true
		s.forfeitVacant(r) // someone may have left while it was dealt
		for _, st := range r.seats {
			s.notify(st.visit, notice.MatchBegun{Game: game})
		}
	}
}

// forfeitVacant gives up the seats that are no longer in the room: players' first, so that they lose.
func (s *Service) forfeitVacant(r *room) {
	m := r.match
	if m == nil || !m.begun {
		return
	}
	for _, builtIn := range []bool{false, true} {
		for i, st := range m.seats {
			if builtIn == (st.BuiltIn != nil) && !m.left[i] && !slices.Contains(r.seats, st) {
				m.left[i] = true
				later(s, &s.SeatLeft, SeatLeft{m.game, i})
			}
		}
	}
}

// Ended counts a game in its room's tally, if it had an outcome, and lets the next one begin.
func (s *Service) Ended(game string, outcome *engine.Outcome) {
	s.mu.Lock()
	defer s.unlock()
	r := s.matches[game]
	if r == nil {
		return
	}
	delete(s.matches, game)
	if outcome != nil {
		if outcome.Draw() {
			r.draws++
		}
		r.Option = r.Cabinet.Match.After(r.Option, outcome)
		for i, result := range outcome.Results {
			if result.Won {
				r.match.seats[i].wins++
			}
		}
	}
	r.match = nil
	s.changed(r)
	s.startIfReady(r)
}
