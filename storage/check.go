package storage

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// damage is a fault in the file's own bytes, and not in the machine that reads them.
type damage struct{ error }

func damagef(format string, args ...any) error { return damage{fmt.Errorf(format, args...)} }

// Check reads the whole database at path without changing it, and says what is
// wrong with it, if anything.
func Check(path string) error { return inspect(path, func(*bolt.Tx, survey) error { return nil }) }

// survey is what reading a whole file has shown.
type survey struct {
	version, records int
	oneHeader        bool
}

// inspect checks a file, and only then lets bbolt read it.
func inspect(path string, then func(*bolt.Tx, survey) error) (err error) {
	defer func() { err = explain(path, err) }()
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return errors.New("it is a folder")
	} else if err == nil && info.Size() == 0 {
		return damagef("it is empty")
	}
	db, err := openBolt(path, bolt.Options{ReadOnly: true})
	if err != nil {
		return err
	}
	defer db.Close()
	info, err := file.Stat() // under bbolt's lock, when no server can be growing the file
	if err != nil {
		return err
	}
	// Reading in order first spares a cold disk a seek for each page. The walk reports any failure.
	_, _ = io.CopyBuffer(
		struct{ io.Writer }{io.Discard},
		io.LimitReader(file, info.Size()),
		make([]byte, 256<<10),
	) // Discard alone reads 8 KiB at a time
	var found survey
	if found.records, found.oneHeader, err = walkPages(file, info.Size(), db.Info().PageSize); err != nil {
		return err
	}
	return db.View(func(tx *bolt.Tx) (err error) {
		if found.version, err = versionOf(tx); err != nil {
			return err
		}
		for _, name := range bucketsOf[found.version] {
			if tx.Bucket(name) == nil {
				return damagef("it has no %s", name)
			}
		}
		return then(tx, found)
	})
}

// openBolt tells the system's errors from bbolt's complaints about the file.
func openBolt(path string, options bolt.Options) (*bolt.DB, error) {
	options.Timeout = lockWait
	db, err := bolt.Open(path, fileMode, &options)
	_, ofPath := errors.AsType[*fs.PathError](err)
	_, ofSystem := errors.AsType[syscall.Errno](err)
	if err == nil || ofPath || ofSystem || errors.Is(err, bolterrors.ErrTimeout) {
		return db, err
	}
	return nil, damage{err}
}

func explain(path string, err error) error {
	switch _, damaged := errors.AsType[damage](err); {
	case err == nil:
		return nil
	case damaged:
		return fmt.Errorf("%s is damaged: %w; it was left untouched, so move it away and restore a backup", path, err)
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s is %w: is another gemfall serving this data folder?", path, ErrLocked)
	case errors.Is(err, syscall.ENOMEM):
		return fmt.Errorf(
			"%s cannot be opened: %w; it needs a gigabyte of address space, or its own size if that is more",
			path,
			err,
		)
	}
	return fmt.Errorf("%s cannot be opened: %w", path, err)
}

// ErrLocked says that another process has the database open.
var ErrLocked = errors.New("in use")
