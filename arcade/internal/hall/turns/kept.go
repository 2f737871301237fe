package turns

import (
	"cmp"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// leastTime is what any move leaves of a turn that goes on, so that an extra move is not lost to
// the last minute. A whole new turn for each would let a player stall for ever by changing their mind.
const leastTime = 10 * time.Minute

var (
	errNoGame      = words.Error("no slow game has that code; it may have been declined, or have run out")
	errNotServed   = words.Error("that game's cabinet is not in this arcade just now; the game is kept")
	errDecided     = words.Error("that game has been decided")
	errMovedOn     = words.Error("that game has moved on; open it again")
	errNotAccepted = words.Error("that challenge has not been accepted yet")
)

// kept is one game as a [play.Kept].
type kept struct {
	service  *Service
	code, id string
}

func (k kept) GameID() string { return k.id }

func (k kept) Load() (stored play.Stored, err error) {
	var g game
	found := false
	err = k.service.store.View(func(r storage.Reader) {
		g, found = games.Get(r, byCode(k.code))
		stored.Record, _ = records.Get(r, byCode(k.code))
	})
	if err != nil || !found {
		return stored, cmp.Or(err, errNoGame)
	}
	c := k.service.cabinet(g.Cabinet)
	if c == nil {
		return stored, errNotServed
	}
	stored.Cabinet, stored.Started, stored.Seats = c, g.Started, g.Seats[:]
	stored.Plan = cabinet.Plan{Title: g.Title, Board: c.RatingBoard(), Slow: k.code}
	return stored, nil
}

func (k kept) Reason() (reason engine.Reason) {
	k.service.view(func(r storage.Reader) {
		if g, _ := games.Get(r, byCode(k.code)); g.End != nil {
			reason = engine.Reason(g.End.Reason)
		}
	})
	return reason
}

// Keep stores a move together with the deadline and the letter that follow from it.
func (k kept) Keep(match *engine.Match) error {
	s, record, over := k.service, match.Record(), match.Status().Outcome != nil
	move := record.Inputs[len(record.Inputs)-1]
	return s.config.Transact(func(tx *storage.Tx) error {
		g, found := games.Get(tx, byCode(k.code))
		c := s.cabinet(g.Cabinet)
		switch {
		case !found:
			return errNoGame
		case c == nil:
			return errNotServed
		case g.Moves != len(record.Inputs)-1:
			return errMovedOn
		case g.End != nil && (move.Move != engine.Forfeit || move.Seat != g.End.Loser):
			return errDecided
		case over && !g.Accepted:
			return errNotAccepted
		}
		before := g.MayMove
		g.note(match, c.Match.Slow)
		if over {
			g.End = cmp.Or(g.End, &ending{Loser: move.Seat})
			g.End.Reason = cmp.Or(g.End.Reason, string(match.Status().Outcome.Reason))
		} else if g.Accepted {
			s.passTurn(tx, k.code, &g, before, c.Match.Slow.TurnTime)
		}
		games.Put(tx, byCode(k.code), g)
		records.Put(tx, byCode(k.code), record)
		return nil
	})
}

// passTurn starts the time of whoever may move now and could not before, and tells them.
func (s *Service) passTurn(tx *storage.Tx, code string, g *game, before [2]bool, turnTime time.Duration) {
	clock := s.clock(tx)
	left := max(clock.left(g.Due), leastTime)
	for seat, id := range g.Seats {
		switch {
		case g.MayMove[seat] && !before[seat]:
			left = turnTime
			s.tell(tx, g.Seats[1-seat], id, friends.Message{Kind: friends.YourTurn, Title: g.Title, About: code})
		case before[seat] && !g.MayMove[seat]:
			s.letters.Retract(tx, id, code)
		}
	}
	g.Due = clock.in(left)
}
