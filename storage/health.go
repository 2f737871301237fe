package storage

import (
	"fmt"
	"time"

	bolt "go.etcd.io/bbolt"
)

// stallAfter is how long a commit may take. A sound disk needs milliseconds.
const stallAfter = 2 * time.Second

var errStalled = fmt.Errorf("the disk is stalled: a commit takes more than %s", stallAfter)

// Stalled reports whether the commit under way, or else the last, took too long.
func (s *Store) Stalled() bool { return s.stalled.Load() }

// watch notices a commit that stalls while it does, and is told when it has ended.
func (s *Store) watch() (ended func(wrote bool)) {
	timer := time.AfterFunc(stallAfter, func() {
		if !s.stalled.Swap(true) {
			s.log.Error("the disk is stalled", "commit_over", stallAfter.String())
		}
	})
	return func(wrote bool) {
		if timer.Stop() && wrote && s.stalled.Swap(false) {
			s.log.Info("the disk is quick again")
		}
	}
}

// probe finds out whether a fault has passed. Waiting moves go too, since a
// small write alone fits in the free pages of a file that cannot grow.
func (s *Store) probe(tx *Tx) error {
	tx.put(metaBucket, probeKey, tx.bolt.ID())
	return s.logMoves(tx)
}

// Health returns nil if the database can be read, and written in good time. It
// writes only after a failure, and then waits two seconds at most.
func (s *Store) Health() error {
	if s.Stalled() {
		return errStalled
	}
	if s.failure.Load() == nil {
		return s.db.View(func(tx *bolt.Tx) error {
			_, err := versionOf(tx)
			return err
		})
	}
	probed := make(chan error, 1)
	go func() { probed <- s.do(s.probe) }()
	select {
	case err := <-probed:
		return err
	case <-time.After(stallAfter):
		return errStalled
	}
}
