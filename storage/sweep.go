package storage

import (
	"bytes"
	"encoding/binary"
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

// compactBatch bounds the bytes that [Compact] holds in memory.
const compactBatch = 16 << 20

// Compact copies a database that passes [Check] and is not in use to a new file,
// without its free pages. Nothing else gives their space back.
func Compact(from, to string) error {
	source, err := bolt.Open(from, fileMode, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if err != nil {
		return err
	}
	defer source.Close()
	compact, err := bolt.Open(to, fileMode, &bolt.Options{NoSync: true, Timeout: lockWait})
	if err != nil {
		return err
	}
	return errors.Join(bolt.Compact(compact, source, compactBatch), compact.Sync(), compact.Close())
}

// Overdue returns the accounts whose unfinished game has closed.
func (s *Store) Overdue() (accounts []*Account, err error) {
	err = s.db.View(func(tx *bolt.Tx) error {
		return tx.Bucket(gameBucket).ForEach(func(key, stored []byte) error {
			// Few games close, so most set-ups need no decoding.
			if !bytes.Contains(stored, []byte(`"closes":`)) {
				return nil
			}
			var game Game
			if err := decode(key, stored, &game); err != nil || !passed(game.Closes) {
				return err
			}
			a, err := account(tx, AccountID(binary.BigEndian.Uint64(key)))
			if err == nil {
				accounts = append(accounts, a)
			}
			return err
		})
	})
	return accounts, err
}
