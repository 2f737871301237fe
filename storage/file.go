package storage

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"time"

	bolt "go.etcd.io/bbolt"

	"gemfall/storage/durable"
)

const (
	fileMode = 0o600
	lockWait = time.Second
	// buildBatch bounds the bytes that writing a whole file holds in memory.
	buildBatch = 4 << 20
)

// initialMmapSize spares writers a remap, which would wait for every reader.
// On Windows the file would really take that size.
func initialMmapSize() int {
	if runtime.GOOS == "windows" {
		return 0
	}
	return 1 << 30
}

func createIfMissing(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	secret := make([]byte, 32)
	rand.Read(secret)
	if err := build(path, formatVersion, func(b *builder) error { return b.put(metaBucket, secretKey, secret) }); err != nil {
		return err
	}
	return durable.Rename(draftOf(path), path)
}

// draftOf is where a database is built, so that a crash cannot leave a half-made
// file that would later be refused as damaged.
func draftOf(path string) string { return path + ".new" }

// builder writes a whole new file, in transactions of a bounded size.
type builder struct {
	txn
	pending int // bytes
	onRead  func()
}

// build makes the draft of a database, and syncs it. If it fails, it leaves none.
func build(path string, version int, fill func(*builder) error) (err error) {
	draft := draftOf(path)
	if err := os.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	db, err := bolt.Open(draft, fileMode, &bolt.Options{Timeout: lockWait, NoSync: true})
	if err != nil {
		return err
	}
	b := new(builder)
	defer func() {
		if b.tx != nil {
			_ = b.tx.Rollback() // it has been committed, unless something failed
		}
		if err = errors.Join(err, db.Close()); err != nil {
			_ = os.Remove(draft) // the next try does so too
		}
	}()
	if b.tx, err = db.Begin(true); err != nil {
		return err
	}
	for _, name := range bucketsOf[version] {
		if _, err := b.tx.CreateBucket(name); err != nil {
			return err
		}
	}
	if err := fill(b); err != nil {
		return err
	}
	return errors.Join(b.put(metaBucket, versionKey, version), b.apply(), b.tx.Commit(), db.Sync())
}

func (b *builder) flush() error {
	for _, w := range b.writes {
		b.pending += len(w.key) + len(w.value)
		b.tx.Bucket(w.bucket).FillPercent = 0.9 // keys come in order
	}
	err := b.apply()
	if b.writes = nil; err != nil || b.pending < buildBatch {
		return err
	}
	db := b.tx.DB()
	if err := b.tx.Commit(); err != nil {
		return err
	}
	next, err := db.Begin(true)
	if err == nil {
		b.tx, b.pending = next, 0
	}
	return err
}

// Snapshot writes a consistent copy of the database while others use it. A long
// read makes the file grow, so w should be a local file, not a network.
func (s *Store) Snapshot(w io.Writer) error {
	if err := s.flushJournals(); err != nil && !errors.Is(err, ErrWrite) {
		return err
	}
	return s.db.View(func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(w)
		return err
	})
}

// Compact copies a database that passes [Check] and is not in use to a new file,
// without its free pages. Nothing else gives their space back.
func Compact(from, to string) error {
	source, err := bolt.Open(from, fileMode, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if err != nil {
		return err
	}
	defer source.Close()
	compact, err := bolt.Open(to, fileMode, &bolt.Options{NoSync: true, Timeout: lockWait})
	if err != nil {
		return err
	}
	return errors.Join(bolt.Compact(compact, source, buildBatch), compact.Sync(), compact.Close())
}
