package storage

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// Reader is one consistent view of the database, good only within the function
// that it is handed to. A record that cannot be read fails that whole function.
type Reader interface {
	// Account finds an account by its id.
	Account(id AccountID) (*Account, error)
	// Exists reports whether there is an account with an id.
	Exists(id AccountID) bool
	// HasReplay reports whether a finished game is still kept.
	HasReplay(id string) bool

	state() *view
}

type view struct {
	bolt *bolt.Tx
	err  error
}

func (v *view) state() *view { return v }

func (v *view) fail(err error) { v.err = cmp.Or(v.err, err) }

func (v *view) Account(id AccountID) (*Account, error) { return account(v.bolt, id) }

func (v *view) Exists(id AccountID) bool { return v.bolt.Bucket(accountBucket).Get(idKey(id)) != nil }

func (v *view) HasReplay(id string) bool { return v.bolt.Bucket(replayBucket).Get([]byte(id)) != nil }

// View shows read one consistent view. It never waits for the writer.
func (s *Store) View(read func(Reader)) error {
	return s.db.View(func(tx *bolt.Tx) error {
		v := &view{bolt: tx}
		read(v)
		return v.err
	})
}

// Tx is a [Reader] that can write, and reads what it has written. Many share one
// commit, so each keeps what it overwrote, and a failure undoes only its own.
type Tx struct {
	view
	store    *Store
	undo     []overwritten
	changed  []*Account
	deleted  bool     // an account
	isResult bool     // it finishes a game
	onCommit []func() // run by the writer
	onReturn []func() // run by the caller
}

type overwritten struct{ bucket, key, value []byte }

// Update stores all of change's writes, or none if it fails, and returns when they
// are on disk. No other write runs meanwhile, so change must be quick and must not
// wait for the store. It returns the accounts that were changed.
func (s *Store) Update(change func(*Tx) error) ([]*Account, error) {
	tx, err := s.submit(change)
	if err != nil {
		return nil, err
	}
	if tx.deleted {
		// The account is gone either way, and a sweep or a start goes on with this.
		if err := s.eraseDeleted(); err != nil {
			s.log.Warn("a deleted account's rows could not all be removed yet", "error", err)
		}
	}
	for _, f := range tx.onReturn {
		f()
	}
	return tx.changed, nil
}

// After has f called once the transaction is on disk, before [Store.Update] returns.
func (tx *Tx) After(f func()) { tx.onReturn = append(tx.onReturn, f) }

func (tx *Tx) put(bucket, key []byte, value any) {
	text, err := json.Marshal(value)
	tx.fail(err)
	tx.putRaw(bucket, key, text)
}

// putRaw takes text over.
func (tx *Tx) putRaw(bucket, key, text []byte) { tx.write(bucket, key, sealed(key, text)) }

func (tx *Tx) delete(bucket, key []byte) { tx.write(bucket, key, nil) }

func (tx *Tx) deleteAll(bucket, prefix []byte) {
	for _, key := range keysOf(tx.bolt, bucket, prefix, -1) {
		tx.delete(bucket, key)
	}
}

// write deletes if value is nil.
func (tx *Tx) write(bucket, key, value []byte) {
	var old []byte
	if b := tx.bolt.Bucket(bucket); b != nil {
		old = b.Get(key)
	}
	if bytes.Equal(old, value) { // or its page would be written again
		return
	}
	if err := set(tx.bolt, bucket, key, value); err != nil {
		tx.fail(err)
		return
	}
	tx.undo = append(tx.undo, overwritten{bucket, key, old})
}

func set(tx *bolt.Tx, bucket, key, value []byte) error {
	b, err := tx.CreateBucketIfNotExists(bucket)
	if err != nil {
		return err
	}
	if value == nil {
		return b.Delete(key)
	}
	return b.Put(key, value)
}

func (tx *Tx) rollBack() (err error) {
	for _, old := range slices.Backward(tx.undo) {
		err = errors.Join(err, set(tx.bolt, old.bucket, old.key, old.value))
	}
	return err
}
