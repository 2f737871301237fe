package workshop

import (
	"gemfall/arcade/internal/hall/friends"
	"gemfall/storage"
)

// editListed changes a published level, whoever made it.
func (s *Service) editListed(code string, change func(*storage.Tx, *entry, *record)) error {
	e, err := s.listed(code)
	if err != nil {
		return err
	}
	return s.config.Transact(func(tx *storage.Tx) error {
		return s.edit(tx, e.Key, func(r *record) error {
			change(tx, e, r)
			return nil
		})
	})
}

// Feature puts a level among the featured ones, or takes it out.
func (s *Service) Feature(code string, on bool) error {
	return s.editListed(code, func(tx *storage.Tx, e *entry, r *record) {
		if on && !r.Release.Featured {
			s.config.Deliver(tx, 0, e.Account, friends.Message{Kind: friends.LevelFeatured, About: e.Name})
		}
		r.Release.Featured = on
	})
}

// Bar unpublishes a level for good. Its maker keeps the draft.
func (s *Service) Bar(code string) error {
	return s.editListed(code, func(tx *storage.Tx, e *entry, r *record) {
		r.Listed, r.Barred = false, true
		s.config.Deliver(tx, 0, e.Account, friends.Message{Kind: friends.LevelBarred, About: e.Name})
	})
}

// Mute hides all that a maker has written in their published levels, or shows it again.
func (s *Service) Mute(maker storage.AccountID, muted bool) error {
	return s.config.Transact(func(tx *storage.Tx) error {
		for _, row := range records.Of(tx, maker) {
			row.Value.Muted = muted
			s.put(tx, row.Key, row.Value)
		}
		return nil
	})
}
