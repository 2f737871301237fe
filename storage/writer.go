package storage

import (
	"cmp"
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

type operation struct {
	run  func(*Tx) error
	tx   Tx
	err  error
	done chan struct{}
}

// try keeps a panic in a caller's function from stopping every other write.
func (op *operation) try() {
	defer func() {
		if cause := recover(); cause != nil {
			op.err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	err := op.run(&op.tx)
	op.err = cmp.Or(op.tx.err, err)
}

// submit runs an operation once and returns when it is on disk.
func (s *Store) submit(run func(*Tx) error) (*Tx, error) {
	op := &operation{run: run, done: make(chan struct{})}
	select {
	case s.queue <- op:
		<-op.done
		return &op.tx, op.err
	case <-s.closing:
		return nil, fmt.Errorf("%w: it is closed", ErrWrite)
	}
}

func (s *Store) do(run func(*Tx) error) error {
	_, err := s.submit(run)
	return err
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
			} else {
				s.flush()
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
			op.tx = Tx{view: view{bolt: tx}, store: s}
			op.try()
			if op.err != nil {
				if err := op.tx.rollBack(); err != nil {
					return err
				}
				continue
			}
			after = append(after, op.tx.onCommit...)
			if len(op.tx.undo) > 0 {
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
