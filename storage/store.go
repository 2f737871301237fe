// Package storage keeps accounts, replays, unfinished games and bans in one
// bbolt file, and ranks scores in memory.
//
// It offers whole operations, never transactions: each either happens
// completely and durably or not at all. It knows no game's rules and nothing of
// who may do what.
package storage

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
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
	warnings []string
	onCommit func(time.Duration)
	onDelete func(*Sheets, AccountID)
	log      *slog.Logger

	queue   chan *operation
	closing chan struct{}
	closed  chan struct{}
	once    sync.Once
	failure atomic.Pointer[error] // of the latest commit
	stalled atomic.Bool

	mu    sync.Mutex
	dirty map[string]*Journal
}

// Options adjusts a [Store].
type Options struct {
	// OnCommit, if set, is told how long each commit took.
	OnCommit func(time.Duration)
	// Log, if set, is told how a long upgrade is going, and of a stalled disk.
	Log *slog.Logger
	// OnDelete, if set, removes what [Sheets] hold of an account, in the operation that deletes it.
	OnDelete func(*Sheets, AccountID)
}

// Open checks the database at path and opens it, or creates it if there is
// none. A damaged or newer file is refused and left as it is. An older one is
// upgraded, and a copy of it stays beside it.
func Open(path string, options Options) (*Store, error) {
	if err := createIfMissing(path); err != nil {
		return nil, fmt.Errorf("creating %s: %w", path, err)
	}
	s := &Store{
		ranks:    newRanks(),
		onCommit: options.OnCommit,
		onDelete: options.OnDelete,
		log:      cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		queue:    make(chan *operation),
		closing:  make(chan struct{}),
		closed:   make(chan struct{}),
		dirty:    map[string]*Journal{},
	}
	if err := s.load(path); err != nil {
		return nil, err
	}
	db, err := openBolt(path, bolt.Options{InitialMmapSize: initialMmapSize(), FreelistType: bolt.FreelistMapType})
	if err != nil {
		return nil, explain(path, err)
	}
	s.db = db
	go s.write()
	return s, nil
}

// load checks the file, takes it through each format that it lacks, and builds the ranks.
func (s *Store) load(path string) error {
	for {
		var found survey
		err := inspect(path, func(tx *bolt.Tx, shown survey) error {
			if found = shown; found.version < formatVersion {
				return nil
			}
			return errors.Join(get(tx, metaBucket, secretKey, &s.secret), s.ranks.load(tx.DB()))
		})
		if found.oneHeader {
			s.warnings = append(s.warnings, "one of the two headers of "+path+" is damaged; after a clean stop of this version nothing is lost, but otherwise the last change may be")
		}
		if err != nil || found.version == formatVersion {
			return err
		}
		if err := migrate(path, found, s.log); err != nil {
			return err
		}
		s.warnings = append(s.warnings, fmt.Sprintf("%s was upgraded to format %d; delete %s once you will not go back", path, found.version+1, copyOf(path, found.version)))
	}
}

// Close writes what the journals still hold and closes the file.
func (s *Store) Close() (err error) {
	s.once.Do(func() {
		// bbolt writes its two headers by turns. With a second commit both lead
		// to the same data, and damage to one of them loses nothing.
		err = errors.Join(s.flushJournals(), s.do(s.probe))
		close(s.closing)
		<-s.closed
		err = errors.Join(err, s.db.Close())
	})
	return err
}

// Warnings lists what an operator should know of how the file was found.
func (s *Store) Warnings() []string { return slices.Clone(s.warnings) }

// Secret returns random bytes that were made with the database and never change.
func (s *Store) Secret() []byte { return bytes.Clone(s.secret) }
