// Package storage keeps accounts, games and its callers' own [Table]s in one bbolt
// file, and ranks scores in memory.
//
// Each [Store.Update] happens completely and durably or not at all. The package knows
// no game's rules and nothing of who may do what.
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
	// holdsDeleted is true if the file was found with a deleted account in its free pages.
	holdsDeleted bool
	onCommit     func(time.Duration)
	log          *slog.Logger

	queue   chan *operation
	closing chan struct{}
	closed  chan struct{}
	once    sync.Once
	failure atomic.Pointer[error] // of the latest commit
	stalled atomic.Bool
	flushes int // the writer's own

	mu sync.Mutex
	// journals are those that have moves beyond their games' own rows.
	journals map[string]*Journal
}

// Options adjusts a [Store].
type Options struct {
	// OnCommit, if set, is told how long each commit took.
	OnCommit func(time.Duration)
	// Log, if set, is told how a long upgrade is going, and of a stalled disk.
	Log *slog.Logger
	// Levels is needed to upgrade from formats 1 and 2, which knew levels by their place in a list.
	Levels Levels
}

// Open checks the database at path and opens it, or creates it if there is
// none. A damaged or newer file is refused and left as it is. An older one is
// upgraded, and a copy of it stays beside it for 30 days.
func Open(path string, options Options) (*Store, error) {
	if err := createIfMissing(path); err != nil {
		return nil, fmt.Errorf("creating %s: %w", path, err)
	}
	s := &Store{
		ranks:    newRanks(),
		onCommit: options.OnCommit,
		log:      cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		queue:    make(chan *operation),
		closing:  make(chan struct{}),
		closed:   make(chan struct{}),
		journals: map[string]*Journal{},
	}
	if err := s.load(path, options.Levels); err != nil {
		return nil, err
	}
	if s.holdsDeleted {
		if err := rewrite(path); err != nil { // a full disk must not keep the arcade from starting
			s.warnings = append(s.warnings, err.Error())
		}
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
func (s *Store) load(path string, levels Levels) error {
	for {
		var found survey
		err := inspect(path, func(tx *bolt.Tx, shown survey) error {
			found = shown
			if found.version < formatVersion {
				return nil
			}
			s.holdsDeleted = tx.Bucket(metaBucket).Get(rewriteKey) != nil
			return errors.Join(get(tx, metaBucket, secretKey, &s.secret), s.ranks.load(tx.DB()), s.readLog(tx))
		})
		if found.oneHeader {
			s.warnings = append(s.warnings, "one of the two headers of "+path+" is damaged; "+
				"after a clean stop of this version nothing is lost, but otherwise the last change may be")
		}
		if err != nil || found.version == formatVersion {
			return err
		}
		if err := migrate(path, found, levels, s.log); err != nil {
			return err
		}
		s.log.Info(
			"the database was upgraded",
			"format",
			found.version+1,
			"copy_for_30_days",
			copyOf(path, found.version),
		)
	}
}

// Close writes what the journals still hold and closes the file.
func (s *Store) Close() (err error) {
	s.once.Do(func() {
		// bbolt writes its two headers by turns. With a second commit both lead
		// to the same data, and damage to one of them loses nothing.
		err = errors.Join(s.do(s.checkpoint), s.do(s.probe))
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
