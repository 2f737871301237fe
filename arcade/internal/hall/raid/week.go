package raid

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Advance ends the raids whose week is over, and opens this week's. Call it once the tries
// that the end of a week closed are settled, since those can still bring their boss down.
func (s *Service) Advance(now time.Time) error {
	c := s.cabinet()
	if c == nil {
		return nil
	}
	_, err := s.config.Store.Update(func(tx *storage.Tx) error {
		s.endOverdue(tx, c.Raiding, now)
		s.open(tx, c.Raiding, now, false)
		s.open(tx, c.Raiding, now, true)
		return nil
	})
	return err
}

func (s *Service) endOverdue(tx *storage.Tx, rules *cabinet.Raiding, now time.Time) {
	for _, row := range table.Of(tx, 0) {
		raid := row.Value
		if raid.Ended || now.Before(raid.Ends()) {
			continue
		}
		raid.Ended = true
		table.Put(tx, row.Key, raid)
		if raid.Announced {
			s.publishAfter(tx, "raid_ended", words.Format("The raid is over: %s got away with %d of %d health",
				rules.Boss(raid.Boss).Name, raid.Left(), raid.Health))
		}
	}
}

// open fixes the week's boss and its health. The bots' copy makes no news.
func (s *Service) open(tx *storage.Tx, rules *cabinet.Raiding, now time.Time, bots bool) {
	raid := load(tx, rules, now, bots)
	if !bots && !raid.Announced {
		raid.Announced = true
		s.publishAfter(tx, "raid_started", words.Format("The week's raid has begun: %s, with %d health",
			rules.Boss(raid.Boss).Name, raid.Health))
	}
	table.Put(tx, keyOf(now, bots), raid)
}

func (s *Service) publishAfter(tx *storage.Tx, kind string, text words.Text) {
	tx.After(func() { s.News.Publish(presence.News{Kind: kind, Text: text}) })
}
