package storage

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	fileMode = 0o600
	lockWait = time.Second
)

// initialMmapSize spares writers a remap, which would wait for every reader.
// On Windows the file would really take that size.
func initialMmapSize() int {
	if runtime.GOOS == "windows" {
		return 0
	}
	return 1 << 30
}

// createIfMissing builds the database under another name, so that a crash
// cannot leave a half-made file that would later be refused as damaged.
func createIfMissing(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	draft := path + ".new"
	if err := os.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	db, err := bolt.Open(draft, fileMode, &bolt.Options{Timeout: lockWait})
	if err != nil {
		return err
	}
	if err := errors.Join(db.Update(initialise), db.Close()); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func initialise(tx *bolt.Tx) error {
	for _, name := range buckets {
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	secret := make([]byte, 32)
	rand.Read(secret)
	t := txn{tx: tx}
	return errors.Join(t.put(metaBucket, versionKey, formatVersion), t.put(metaBucket, secretKey, secret), t.apply())
}

// Check reads the whole database at path without changing it, and says what is
// wrong with it, if anything.
func Check(path string) error { return inspect(path, func(*bolt.Tx) error { return nil }) }

func inspect(path string, then func(*bolt.Tx) error) (err error) {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() == 0 {
		return explain(path, errors.New("it is empty"))
	}
	// bbolt follows a damaged file's pointers wherever they lead.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = explain(path, fmt.Errorf("%v", cause))
		}
	}()
	db, err := bolt.Open(path, fileMode, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if err != nil {
		return explain(path, err)
	}
	defer db.Close()
	return explain(path, db.View(func(tx *bolt.Tx) error {
		if tx.Size() > info.Size() {
			return fmt.Errorf("it is cut short at %d of %d bytes", info.Size(), tx.Size())
		}
		if err := checkContent(tx); err != nil {
			return err
		}
		return then(tx)
	}))
}

func checkContent(tx *bolt.Tx) error {
	if err := checkVersion(tx); err != nil {
		return err
	}
	for _, name := range buckets {
		bucket := tx.Bucket(name)
		if bucket == nil {
			return fmt.Errorf("it has no %s", name)
		}
		err := bucket.ForEach(func(key, stored []byte) error {
			_, err := verified(key, stored)
			return err
		})
		if err != nil {
			return err
		}
	}
	// This comes last: it runs in a goroutine of its own, where a fault is fatal.
	var first error
	for err := range tx.Check() {
		if first == nil {
			first = err
		}
	}
	return first
}

func explain(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s is in use: is another gemfall serving this data folder?", path)
	case errors.Is(err, errNewer), errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%s cannot be opened: %w", path, err)
	}
	return fmt.Errorf("%s is damaged: %w; it was left untouched, so move it away and restore a backup", path, err)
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
