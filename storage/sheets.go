package storage

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// Sheets are small JSON records under keys of the caller's choosing, for what
// belongs to no one account, or changes several. A value is good only within the
// function that it is handed to. Its first failure fails that whole operation.
type Sheets struct {
	t   *txn
	err error
}

// Get decodes a sheet as the operation has left it so far, and reports whether there is one.
func (s *Sheets) Get(key string, into any) bool {
	stored := s.t.tx.Bucket(sheetBucket).Get([]byte(key))
	for _, w := range slices.Backward(s.t.writes) {
		if bytes.Equal(w.bucket, sheetBucket) && string(w.key) == key {
			stored = w.value
			break
		}
	}
	if stored != nil {
		s.err = cmp.Or(s.err, decode([]byte(key), stored, into))
	}
	return stored != nil
}

// Put stores a sheet.
func (s *Sheets) Put(key string, value any) {
	s.err = cmp.Or(s.err, s.t.put(sheetBucket, []byte(key), value))
}

// Delete removes a sheet, if there is one.
func (s *Sheets) Delete(key string) { s.t.delete(sheetBucket, []byte(key)) }

// Keys lists the stored sheets whose keys start with prefix.
func (s *Sheets) Keys(prefix string) (keys []string) {
	s.err = cmp.Or(s.err, scan(s.t.tx, sheetBucket, []byte(prefix), func(key, _ []byte) error {
		keys = append(keys, string(key))
		return nil
	}))
	return keys
}

// Keep holds a replay for a sheet, and reports whether it is stored. One that is
// being finished is stored if an account lists it.
func (s *Sheets) Keep(replay, key string) bool {
	s.t.keep(replay, []byte(key))
	return s.t.tx.Bucket(replayBucket).Get([]byte(replay)) != nil
}

// Release undoes [Sheets.Keep].
func (s *Sheets) Release(replay, key string) { s.t.release(replay, []byte(key)) }

// Exists reports whether there is an account with an id.
func (s *Sheets) Exists(id AccountID) bool { return s.t.tx.Bucket(accountBucket).Get(idKey(id)) != nil }

// Score returns one account's entry on a board, unless it is struck, without reading the rest of the account.
func (s *Sheets) Score(id AccountID, board string) (score Score, ok bool) {
	key := scoreKey(id, board)
	stored := s.t.tx.Bucket(scoreBucket).Get(key)
	if stored == nil {
		return score, false
	}
	score, err := unpackScore(key, stored)
	s.err = cmp.Or(s.err, err)
	return score, err == nil && !score.Struck
}

func (t *txn) withSheets(use func(*Sheets) error) error {
	sheets := &Sheets{t: t}
	err := use(sheets)
	return errors.Join(err, sheets.err)
}

// EditSheets stores all of edit's changes unless it fails, under the conditions of [Store.Update].
func (s *Store) EditSheets(edit func(*Sheets) error) error {
	return s.do(func(t *txn) error { return t.withSheets(edit) })
}

// ReadSheets shows read one consistent view. Whatever it changes is dropped.
func (s *Store) ReadSheets(read func(*Sheets) error) error {
	return s.db.View(func(tx *bolt.Tx) error { return (&txn{tx: tx}).withSheets(read) })
}
