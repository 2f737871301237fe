package storage

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	maxBatch = 256
	// journalEvery leaves room for the commit within the second that a move may be late.
	journalEvery = 700 * time.Millisecond
	// Among so many games another write is never far off, and a result waits
	// up to resultWait to share its commit. Its players are watching their last move.
	crowdedGames = 100
	resultWait   = 100 * time.Millisecond
)

type operation struct {
	run  func(*Tx) error
	tx   Tx
	err  error
	done chan struct{}
}

func newOperation(run func(*Tx) error) *operation {
	return &operation{run: run, done: make(chan struct{})}
}

// apply runs the operation, and undoes it if it fails. The error is that of the undoing.
func (op *operation) apply(s *Store, tx *bolt.Tx) error {
	op.tx = Tx{view: view{bolt: tx}, store: s}
	op.try()
	if op.err != nil {
		return op.tx.rollBack()
	}
	return nil
}

func (op *operation) wrote() bool { return op.err == nil && len(op.tx.undo) > 0 }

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
	op := newOperation(run)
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
			s.commit(op, ticker.C)
		case <-ticker.C:
			if op := s.flush(); op != nil {
				s.commit(op, ticker.C)
			}
		case <-s.closing:
			return
		}
	}
}

// join returns an operation to add to a batch, or nil if that is to be committed now.
func (s *Store) join(batch []*operation, start time.Time, flushDue <-chan time.Time) *operation {
	if len(batch) == maxBatch {
		return nil
	}
	select {
	case op := <-s.queue:
		return op
	default:
	}
	urgent := func(op *operation) bool { return !op.tx.isResult }
	if slices.ContainsFunc(batch, urgent) || s.journalCount() < crowdedGames {
		return nil
	}
	select {
	case op := <-s.queue:
		return op
	case <-flushDue:
		return s.flush()
	case <-time.After(time.Until(start.Add(resultWait))):
		return nil
	}
}

var errNothingToWrite = errors.New("nothing to write")

// commit runs an operation, and those that join it, in one transaction.
func (s *Store) commit(first *operation, flushDue <-chan time.Time) {
	start, ended := time.Now(), s.watch()
	batch := []*operation{first}
	err := s.db.Update(func(tx *bolt.Tx) error {
		for {
			if err := batch[len(batch)-1].apply(s, tx); err != nil {
				return err
			}
			next := s.join(batch, start, flushDue)
			if next == nil {
				break
			}
			batch = append(batch, next)
		}
		if !slices.ContainsFunc(batch, (*operation).wrote) {
			return errNothingToWrite
		}
		return nil
	})
	ended(err == nil)
	err = s.note(err, start)
	for _, op := range batch {
		op.err = cmp.Or(err, op.err)
		if op.err == nil {
			for _, f := range op.tx.onCommit {
				f()
			}
		}
	}
	for _, op := range batch {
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
