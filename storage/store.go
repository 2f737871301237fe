// Package storage keeps accounts, replays, unfinished games and bans in one
// bbolt file, and ranks scores in memory.
//
// It offers whole operations, never transactions: each either happens
// completely and durably or not at all. It knows no game's rules and nothing of
// who may do what.
package storage

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"
)

// Errors that callers tell apart.
var (
	ErrNotFound  = errors.New("not found")
	ErrNameTaken = errors.New("that name is taken")
	ErrKeyTaken  = errors.New("that key already has an account")
	// ErrWrite wraps every failure to commit, such as a full disk.
	ErrWrite = errors.New("the database cannot be written")
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db       *bolt.DB
	secret   []byte
	ranks    *ranks
	onCommit func(time.Duration)

	queue   chan *operation
	closing chan struct{}
	closed  chan struct{}
	once    sync.Once
	failure atomic.Pointer[error] // of the latest commit

	mu    sync.Mutex
	dirty map[AccountID]*Journal
}

// Options adjusts a [Store].
type Options struct {
	// OnCommit, if set, is told how long each commit took.
	OnCommit func(time.Duration)
}

// Open checks the database at path and opens it, or creates it if there is
// none. A damaged or newer file is refused and left as it is.
func Open(path string, options Options) (*Store, error) {
	if err := createIfMissing(path); err != nil {
		return nil, fmt.Errorf("creating %s: %w", path, err)
	}
	s := &Store{
		ranks:    newRanks(),
		onCommit: options.OnCommit,
		queue:    make(chan *operation),
		closing:  make(chan struct{}),
		closed:   make(chan struct{}),
		dirty:    map[AccountID]*Journal{},
	}
	if err := inspect(path, s.load); err != nil {
		return nil, err
	}
	db, err := bolt.Open(path, fileMode, &bolt.Options{Timeout: lockWait, InitialMmapSize: initialMmapSize(), FreelistType: bolt.FreelistMapType})
	if err != nil {
		return nil, explain(path, err)
	}
	s.db = db
	go s.write()
	return s, nil
}

func (s *Store) load(tx *bolt.Tx) error {
	if err := get(tx, metaBucket, secretKey, &s.secret); err != nil {
		return err
	}
	return each(tx, accountBucket, nil, func(_ []byte, account *Account) error {
		s.ranks.update(nil, account)
		return nil
	})
}

// Close writes what the journals still hold and closes the file.
func (s *Store) Close() (err error) {
	s.once.Do(func() {
		err = s.flushJournals()
		close(s.closing)
		<-s.closed
		err = errors.Join(err, s.db.Close())
	})
	return err
}

// Secret returns random bytes that were made with the database and never change.
func (s *Store) Secret() []byte { return bytes.Clone(s.secret) }

// Health returns nil if the database can be read and written. It writes only
// after a failure, to find out whether that has passed. Waiting moves go too,
// since a small write alone fits in the free pages of a file that cannot grow.
func (s *Store) Health() error {
	if s.failure.Load() != nil {
		return s.do(func(t *txn) error {
			return errors.Join(s.writeJournals(t), t.put(metaBucket, versionKey, formatVersion))
		})
	}
	return s.db.View(checkVersion)
}
