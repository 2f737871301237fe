package account

import (
	"errors"
	"maps"
	"slices"
	"time"

	"gemfall/storage"
)

// seenWithin is how exact the time of a last visit is. Most visits thus cost no write.
const seenWithin = time.Hour

// LastSeen returns when an account was last known to be here.
func LastSeen(a *storage.Account) time.Time {
	moments := []time.Time{a.Created, a.Seen}
	if len(a.Recent) > 0 {
		moments = append(moments, a.Recent[0].Ended)
	}
	return slices.MaxFunc(moments, time.Time.Compare)
}

// noteSeen needs mu held.
func (s *Service) noteSeen(a *storage.Account) {
	if a.ID != 0 && time.Since(LastSeen(a)) > seenWithin {
		s.seen[a.ID] = time.Now().UTC().Truncate(time.Second)
	}
}

// SaveSeen stores who has come or gone since it was last called, a few at a time.
func (s *Service) SaveSeen() error {
	const atOnce = 32
	s.mu.Lock()
	seen := s.seen
	s.seen = map[storage.AccountID]time.Time{}
	s.mu.Unlock()
	for ids := range slices.Chunk(slices.Sorted(maps.Keys(seen)), atOnce) {
		err := s.Commit(func(tx *storage.Tx) error {
			for _, id := range ids {
				err := tx.UpdateAccount(id, func(a *storage.Account) error {
					a.Seen = seen[id]
					return nil
				})
				if err != nil && !errors.Is(err, storage.ErrNotFound) {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
