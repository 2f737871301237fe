package storage

import (
	"crypto/rand"
	"errors"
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
	err := build(path, formatVersion, func(b *builder) error {
		b.put(metaBucket, secretKey, secret)
		return nil
	})
	if err != nil {
		return err
	}
	return durable.Rename(draftOf(path), path)
}

// draftOf is where a database is built, so that a crash cannot leave a half-made
// file that would later be refused as damaged.
func draftOf(path string) string { return path + ".new" }

// builder writes a whole new file, in transactions of a bounded size.
type builder struct {
	Tx
	pending int // bytes
	onRead  func()
	levels  Levels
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
		if b.bolt != nil {
			_ = b.bolt.Rollback() // it has been committed, unless something failed
		}
		if err = errors.Join(err, db.Close()); err != nil {
			_ = os.Remove(draft) // the next try does so too
		}
	}()
	if b.bolt, err = db.Begin(true); err != nil {
		return err
	}
	for _, name := range bucketsOf[version] {
		if _, err := b.bolt.CreateBucket(name); err != nil {
			return err
		}
	}
	if err := fill(b); err != nil {
		return err
	}
	b.put(metaBucket, versionKey, version)
	return errors.Join(b.err, b.bolt.Commit(), db.Sync())
}

func (b *builder) flush() error {
	for _, w := range b.undo {
		b.pending += len(w.key) + len(b.bolt.Bucket(w.bucket).Get(w.key))
		b.bolt.Bucket(w.bucket).FillPercent = 0.9 // keys come in order
	}
	b.undo = nil
	if b.err != nil || b.pending < buildBatch {
		return b.err
	}
	db := b.bolt.DB()
	if err := b.bolt.Commit(); err != nil {
		return err
	}
	next, err := db.Begin(true)
	if err == nil {
		b.bolt, b.pending = next, 0
	}
	return err
}

// CopyTo writes a consistent copy of the live rows to a new file, while others use the database.
func (s *Store) CopyTo(path string) error {
	if err := s.do(s.checkpoint); err != nil && !errors.Is(err, ErrWrite) {
		return err
	}
	return copyLive(s.db, path)
}

// Size is that of the pages in use, in bytes. A copy needs no more.
func (s *Store) Size() (size int64) {
	_ = s.db.View(func(tx *bolt.Tx) error { // a closed database has none
		size = tx.Size() - int64(s.db.Stats().FreeAlloc)
		return nil
	})
	return size
}

// Compact is [Store.CopyTo] for a database that passes [Check] and is not in use.
func Compact(from, to string) error {
	source, err := bolt.Open(from, fileMode, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if err != nil {
		return err
	}
	return errors.Join(copyLive(source, to), source.Close())
}
