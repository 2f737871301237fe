package storage

import (
	"errors"
	"time"

	bolt "go.etcd.io/bbolt"
)

// passed reports whether a time has come, where zero means never.
func passed(t time.Time) bool { return !t.IsZero() && !time.Now().Before(t) }

// Sweep removes the holds on names and the bans that have run out, which are
// the last traces of deleted accounts. It reads every name and ban.
func (s *Store) Sweep() error {
	return errors.Join(
		sweep(s, nameBucket, func(c *claim) time.Time { return c.HeldUntil }),
		sweep(s, banBucket, func(b *Ban) time.Time { return b.Until }))
}

// sweep searches without holding up the writer, which then looks again at what was found.
func sweep[T any](s *Store, bucket []byte, end func(*T) time.Time) error {
	var found [][]byte
	err := s.db.View(func(tx *bolt.Tx) error {
		return each(tx, bucket, nil, func(key []byte, record *T) error {
			if passed(end(record)) {
				found = append(found, key)
			}
			return nil
		})
	})
	if err != nil || len(found) == 0 {
		return err
	}
	return s.do(func(t *txn) error {
		for _, key := range found {
			if record := new(T); get(t.tx, bucket, key, record) == nil && passed(end(record)) {
				t.delete(bucket, key)
			}
		}
		return nil
	})
}
