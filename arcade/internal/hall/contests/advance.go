package contests

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Advance moves each contest on by the clock, and reports whether any did. One ends
// only once settled, by when every game that had ended has been stored, is past its end.
func (s *Service) Advance(settled time.Time) (moved bool, err error) {
	now := time.Now().UTC()
	for _, c := range *s.all.Load() {
		var step func(stored) error
		switch {
		case c.Stage != Ended && settled.After(c.Ends):
			step = s.end
		case c.Stage != Ended && c.Config == nil, c.Stage == Announced && c.On(now):
			step = s.start
		case c.Stage == Ended && !c.Listed:
			step = s.listLate
		case c.Stage == Ended && c.Weekly && !now.Before(c.nextWeek().Starts):
			step = s.repeat
		case c.Stage == Ended && !c.Weekly && now.Sub(c.Ends) > boardKept, c.Automatic && !s.config.Weekly:
			step = func(c stored) error { return s.replace(c, nil, nil) }
		default:
			continue
		}
		moved, err = true, errors.Join(err, step(c))
	}
	held, weeklyErr := s.holdWeekly(now)
	return moved || held, errors.Join(err, weeklyErr)
}

var errChanged = errors.New("an operator has just changed the contest")

// replace stores what has become of a contest, or removes it for nil, together with what also writes.
func (s *Service) replace(old stored, next *stored, also func(*storage.Tx) error) error {
	return s.edit(func(tx *storage.Tx) error {
		now, ok := table.Get(tx, keyOf(old.Name))
		if !ok || !now.Starts.Equal(old.Starts) || now.Cancelled != old.Cancelled {
			return errChanged
		}
		if next == nil {
			table.Delete(tx, keyOf(old.Name))
			return nil
		}
		table.Put(tx, keyOf(old.Name), *next)
		if also != nil {
			return also(tx)
		}
		return nil
	})
}

// start takes the level as it is now. One that is served no more stays as it was, or else ends the contest.
func (s *Service) start(c stored) error {
	next := c
	if err := s.pin(&next); err != nil && c.Config == nil {
		return errors.Join(fmt.Errorf("%s is ended early: %w", c.Name, err), s.endEarly(c))
	}
	if c.On(time.Now()) {
		next.Stage = Started
	}
	err := s.replace(c, &next, nil)
	if err == nil && next.Stage != c.Stage && !c.Cancelled {
		s.publish("contest_started", words.Format("The contest %s has begun: %s, until %s UTC",
			c.Name, next.Title, words.Moment(c.Ends)))
	}
	return err
}

// endEarly keeps the board and the winners of a contest that has begun.
func (s *Service) endEarly(c stored) error {
	if c.Stage == Announced {
		return s.replace(c, nil, nil)
	}
	c.Ends, c.Weekly = time.Now().UTC(), false
	return s.end(c)
}

// end crowns the winners in the transaction that ends the contest, and so exactly once.
func (s *Service) end(c stored) error {
	board, podium := c.public().Board(), s.podiumOf(c)
	next := c
	next.Stage, next.Listed = Ended, true
	err := s.replace(c, &next, func(tx *storage.Tx) (err error) {
		keepWinners(tx, c, podium)
		for _, winner := range podium {
			letter := friends.Message{Kind: friends.Podium, About: string(board.Name), Points: winner.Rank}
			if s.config.Deliver(tx, 0, winner.Account, letter) {
				err = errors.Join(err, tx.UpdateAccount(winner.Account, func(a *storage.Account) error {
					ledger := cabinet.NewLedger(nil, a, time.Now(), "")
					awards.Crown(ledger, winner.Rank)
					return ledger.Err()
				}))
			}
		}
		return err
	})
	if err == nil && (len(podium) > 0 || !c.Automatic) {
		s.publish(
			"contest_ended",
			words.Format("The contest %s has ended: %s", c.Name, cabinet.Podium(board.Rows(podium, false))),
		)
	}
	return err
}

func (s *Service) repeat(c stored) error {
	next := c.nextWeek()
	for !time.Now().Before(next.Ends) { // weeks in which the server was off
		next = next.nextWeek()
	}
	return s.replace(c, &next, nil)
}

// holdWeekly begins the arcade's own contest, unless one is on or the operator has a weekly one.
func (s *Service) holdWeekly(now time.Time) (held bool, err error) {
	ends := cabinet.PeriodEnd(now, cabinet.Week)
	standsIn := func(c stored) bool { return c.Weekly || c.Automatic && c.Stage != Ended }
	if !s.config.Weekly || slices.ContainsFunc(*s.all.Load(), standsIn) {
		return false, nil
	}
	c := stored{Stage: Started, Automatic: true}
	c.Schedule = Schedule{Name: "weekly", Starts: ends.Add(-cabinet.Week), Ends: ends}
	if old, taken := s.named(c.Name); taken && old.Stage != Ended || !s.chooseLevel(&c) {
		return false, nil
	}
	return true, s.edit(func(tx *storage.Tx) error {
		table.Put(tx, keyOf(c.Name), c)
		return nil
	})
}

// The arcade's own contest is on a level that is past the lessons, and that a newcomer can still follow.
const firstLevel, lastLevel = 5, 40

// chooseLevel goes round the levels of the first cabinet that can be a contest, a large step each week.
func (s *Service) chooseLevel(c *stored) bool {
	week := int(c.Starts.Unix() / int64(cabinet.Week.Seconds()))
	for _, cab := range s.config.Catalog.Cabinets() {
		levels := []string{""}
		for _, board := range cab.Boards {
			if number, ok := board.Series.Member(board.Name); ok {
				levels = append(levels, number)
			}
		}
		levels = levels[min(firstLevel, len(levels)-1):min(lastLevel, len(levels))]
		c.Game, c.Level = cab.Name, levels[week*11%len(levels)]
		if s.pin(c) == nil {
			return true
		}
	}
	return false
}
