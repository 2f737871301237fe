package engine

import (
	"errors"
	"fmt"
	"slices"
)

// ErrOver refuses a move in a game that has ended.
var ErrOver = Refuse("the game is over")

// Match is a game together with its clock and its record. It is not safe for
// concurrent use.
type Match struct {
	game     Game
	status   Status
	record   Record
	observer Observer
}

// Observer follows a match, so that it can be summed up without being played again.
type Observer interface {
	// Observe is shown each recorded input, and each tick that has events, with the game as it then stands.
	Observe(Input, []Event, *Match)
}

// Observe has an observer follow the match from now on. A clone has none.
func (m *Match) Observe(observer Observer) { m.observer = observer }

// Observer returns the one that follows the match, or nil.
func (m *Match) Observer() Observer { return m.observer }

// Now returns the game time.
func (m *Match) Now() Millis { return m.record.End }

// Status says what the game is waiting for.
func (m *Match) Status() Status { return m.status }

// View returns what the seat may see.
func (m *Match) View(seat Seat) View { return m.game.View(seat) }

// Legal lists the seat's useful moves.
func (m *Match) Legal(seat Seat) []string {
	if !m.seated(seat) || m.status.Outcome != nil {
		return nil
	}
	return m.game.Legal(seat)
}

// Bounces reports whether the game is a [Bouncer] that would bounce the move.
func (m *Match) Bounces(seat Seat, move string) bool {
	bouncer, ok := m.game.(Bouncer)
	return ok && m.seated(seat) && bouncer.Bounces(seat, move)
}

// Record returns the game so far. Later moves do not change the result.
func (m *Match) Record() Record {
	record := m.record
	record.Inputs = slices.Clip(record.Inputs)
	return record
}

// Clone returns a match that goes on by itself from here, and reports false if
// the game is no [Cloner].
func (m *Match) Clone() (*Match, bool) {
	cloner, ok := m.game.(Cloner)
	if !ok {
		return nil, false
	}
	return &Match{game: cloner.Clone(), status: m.status, record: m.Record()}, true
}

// Advance runs the clock to the given time, or to the end of the game if that
// comes first, and ticks the game whenever it asked to be woken. Ticks follow
// from the rules, so the record leaves them out.
func (m *Match) Advance(to Millis) []Event {
	var events []Event
	for m.status.Outcome == nil && m.status.Wake <= to {
		at := max(m.status.Wake, m.Now())
		tick := Input{At: at, Seat: Nobody, Move: Tick}
		ticked, err := m.game.Apply(tick)
		m.record.End, m.status = at, m.game.Status()
		if err != nil || (m.status.Outcome == nil && m.status.Wake <= at) {
			// Going on would spin for ever; this is a fault in the rules, not in an input.
			panic(fmt.Sprintf("%s did not move on at its tick at %d ms: %v", m.record.Game, at, err))
		}
		if m.observer != nil && len(ticked) > 0 {
			m.observer.Observe(tick, ticked, m)
		}
		events = append(events, ticked...)
	}
	if m.status.Outcome == nil {
		m.record.End = max(m.Now(), to)
	}
	return events
}

// Play makes a move at the present game time and records it if it is accepted.
func (m *Match) Play(seat Seat, move string) ([]Event, error) { return m.play(seat, move, true) }

func (m *Match) play(seat Seat, move string, recorded bool) ([]Event, error) {
	switch {
	case m.status.Outcome != nil:
		return nil, ErrOver
	case !m.seated(seat):
		return nil, fmt.Errorf("there is no seat %d", seat)
	case len(move) > MaxMoveLen:
		return nil, fmt.Errorf("a move has at most %d bytes", MaxMoveLen)
	case move == Tick:
		return nil, errors.New("only the clock ticks")
	case len(m.record.Inputs) >= MaxInputs && move != Forfeit:
		return nil, fmt.Errorf("a game has at most %d moves", MaxInputs)
	}
	input := Input{At: m.Now(), Seat: seat, Move: move}
	events, err := m.game.Apply(input)
	if err != nil {
		return nil, err
	}
	m.status = m.game.Status()
	if !recorded {
		return events, nil
	}
	m.record.Inputs = append(m.record.Inputs, input)
	if m.observer != nil {
		m.observer.Observe(input, events, m)
	}
	return events, nil
}

// Try is [Match.Play] for a live game. A move that changes nothing still has its
// events but is not recorded, so a key that is held down cannot fill a record.
func (m *Match) Try(seat Seat, move string) ([]Event, error) {
	idler, ok := m.game.(Idler)
	idle := ok && m.status.Outcome == nil && m.seated(seat) && idler.Idles(seat, move)
	return m.play(seat, move, !idle)
}

func (m *Match) seated(seat Seat) bool { return seat >= 0 && int(seat) < m.record.Seats }
