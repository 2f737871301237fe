package storage

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

// copyLife is how long the copy that an upgrade made is kept. It holds accounts that have since been deleted.
const copyLife = 30 * 24 * time.Hour

// passed reports whether a time has come, where zero means never.
func passed(t time.Time) bool { return !t.IsZero() && !time.Now().Before(t) }

// Sweep removes all that has run out: rows of tables, holds on names, and old upgrades' copies.
func (s *Store) Sweep() error {
	var tables [][]byte
	err := errors.Join(
		s.removeOldCopies(),
		s.eraseDeleted(),
		s.View(func(r Reader) { tables = tableBuckets(r.state().bolt) }),
	)
	for _, table := range tables {
		err = errors.Join(err, s.sweep(table, rowHasEnded, (*Tx).deleteRow))
	}
	return errors.Join(err, s.sweep(nameBucket, holdHasEnded, (*Tx).delete))
}

func rowHasEnded(key, stored []byte) bool {
	until, _, err := splitRow(key, stored)
	return err == nil && passed(until)
}

func holdHasEnded(key, stored []byte) bool {
	var c claim
	return decode(key, stored, &c) == nil && !c.stands()
}

// sweep searches without holding up the writer, which then looks again at what was found.
func (s *Store) sweep(bucket []byte, ended func(key, stored []byte) bool, remove func(*Tx, []byte, []byte)) error {
	var found [][]byte
	err := s.db.View(func(tx *bolt.Tx) error {
		return scan(tx, bucket, nil, func(key, stored []byte) error {
			if ended(key, stored) {
				found = append(found, bytes.Clone(key))
			}
			return nil
		})
	})
	for batch := range slices.Chunk(found, batchRows) {
		err = errors.Join(err, s.do(func(tx *Tx) error {
			for _, key := range batch {
				if ended(key, tx.bolt.Bucket(bucket).Get(key)) {
					remove(tx, bucket, key)
				}
			}
			return nil
		}))
	}
	return err
}

func (s *Store) removeOldCopies() (err error) {
	for version := 1; version < formatVersion; version++ {
		path := copyOf(s.db.Path(), version)
		if info, missing := os.Stat(path); missing == nil && time.Since(info.ModTime()) > copyLife {
			s.log.Info("removing the copy that an upgrade made 30 days ago", "file", path)
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}
