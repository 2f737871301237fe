package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	maxBatch = 256
	// journalEvery leaves room for the commit within the second that a move may be late.
	journalEvery = 700 * time.Millisecond
)

// txn collects one operation's writes. They reach bbolt only if the operation
// succeeds, so one refusal does not undo the others that share its commit.
type txn struct {
	tx       *bolt.Tx
	writes   []write
	released []string // replays that have lost a keeper
	after    []func() // run once the commit has succeeded
}

type write struct{ bucket, key, value []byte }

func (t *txn) put(bucket, key []byte, value any) error {
	text, err := json.Marshal(value)
	t.putRaw(bucket, key, text)
	return err
}

// putRaw takes text over.
func (t *txn) putRaw(bucket, key, text []byte) {
	t.writes = append(t.writes, write{bucket, key, sealed(key, text)})
}

func (t *txn) deleteAll(bucket, prefix []byte) {
	_ = scan(t.tx, bucket, prefix, func(key, _ []byte) error { // which fails only if this does
		t.delete(bucket, bytes.Clone(key))
		return nil
	})
}

func (t *txn) delete(bucket, key []byte) { t.writes = append(t.writes, write{bucket, key, nil}) }

func (t *txn) apply() (err error) {
	for _, w := range t.writes {
		if bucket := t.tx.Bucket(w.bucket); w.value == nil {
			err = bucket.Delete(w.key)
		} else if !bytes.Equal(bucket.Get(w.key), w.value) { // or its page would be written again
			err = bucket.Put(w.key, w.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type operation struct {
	run  func(*txn) error
	err  error
	done chan struct{}
}

// try keeps a panic in a caller's function from stopping every other write.
func (op *operation) try(t *txn) {
	defer func() {
		if cause := recover(); cause != nil {
			op.err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	op.err = op.run(t)
}

// do runs an operation once and returns when it is on disk.
func (s *Store) do(run func(*txn) error) error {
	op := &operation{run: run, done: make(chan struct{})}
	select {
	case s.queue <- op:
		<-op.done
		return op.err
	case <-s.closing:
		return fmt.Errorf("%w: it is closed", ErrWrite)
	}
}

// write is the only writer. Whatever queues up during one commit shares the
// next, so a lone operation waits for nothing and a crowd shares its syncs.
// bbolt's Batch would delay the first and may run an operation twice.
func (s *Store) write() {
	defer close(s.closed)
	ticker := time.NewTicker(journalEvery)
	defer ticker.Stop()
	for {
		select {
		case op := <-s.queue:
			s.commit(s.gather(op))
		case <-ticker.C:
			if s.Stalled() {
				s.commit([]*operation{{run: s.probe, done: make(chan struct{})}})
			} else if s.hasDirtyJournals() {
				s.commit([]*operation{{run: s.writeJournals, done: make(chan struct{})}})
			}
		case <-s.closing:
			return
		}
	}
}

func (s *Store) gather(first *operation) []*operation {
	batch := []*operation{first}
	for len(batch) < maxBatch {
		select {
		case op := <-s.queue:
			batch = append(batch, op)
		default:
			return batch
		}
	}
	return batch
}

var errNothingToWrite = errors.New("nothing to write")

func (s *Store) commit(batch []*operation) {
	start, ended := time.Now(), s.watch()
	var after []func()
	err := s.db.Update(func(tx *bolt.Tx) error {
		outcome := errNothingToWrite
		for _, op := range batch {
			t := txn{tx: tx}
			if op.try(&t); op.err != nil {
				continue
			}
			if err := errors.Join(t.apply(), t.dropUnkept()); err != nil {
				return err
			}
			if after = append(after, t.after...); len(t.writes) > 0 {
				outcome = nil
			}
		}
		return outcome
	})
	ended(err == nil)
	if err = s.note(err, start); err == nil {
		for _, f := range after {
			f()
		}
	}
	for _, op := range batch {
		if err != nil {
			op.err = err
		}
		close(op.done)
	}
}

// note records how a commit went, and returns the error for its callers.
func (s *Store) note(err error, start time.Time) error {
	switch {
	case errors.Is(err, errNothingToWrite):
		return nil
	case err != nil:
		err = fmt.Errorf("%w: %w", ErrWrite, err)
		s.failure.Store(&err)
		return err
	case s.onCommit != nil:
		s.onCommit(time.Since(start))
	}
	s.failure.Store(nil)
	return nil
}
