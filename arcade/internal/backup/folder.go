package backup

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"gemfall/keys"
	"gemfall/storage"
	"gemfall/storage/durable"
)

// markerFile says that a folder has held a database.
const markerFile = ".has-database"

// defaultFolder is where in the data folder scheduled backups go, unless the operator says otherwise.
const defaultFolder = "backups"

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// Open opens the database of a data folder, and makes one only in a folder that never had one.
// An empty arcade would otherwise take the place of a lost one, and then of its backups.
func Open(data, backups string, options storage.Options) (*storage.Store, error) {
	if err := os.MkdirAll(data, 0o700); err != nil {
		return nil, fmt.Errorf("--data: %w", err)
	}
	path, marker := filepath.Join(data, databaseFile), filepath.Join(data, markerFile)
	if !exists(path) && hasHeldDatabase(data, backups) {
		return nil, missing(data, backups)
	}
	store, err := storage.Open(path, options)
	if err != nil || exists(marker) {
		return store, err
	}
	if err := durable.WriteFile(marker, func(io.Writer) error { return nil }); err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return store, nil
}

// hasHeldDatabase also knows the traces of releases that left no marker.
func hasHeldDatabase(data, backups string) bool {
	copies, _ := fs.Glob(os.DirFS(data), databaseFile+".format*") // the pattern is sound
	madeKeys := exists(filepath.Join(data, HostKeyFile+keys.ECDSASuffix)) &&
		exists(filepath.Join(data, HostKeyFile+keys.RSASuffix))
	return exists(filepath.Join(data, markerFile)) || len(copies) > 0 || madeKeys || len(scheduled(backups)) > 0
}

func missing(data, backups string) error {
	newest := "BACKUP"
	if times := scheduled(backups); len(times) > 0 {
		newest = filepath.Join(backups, times[len(times)-1].Format(backupName))
	}
	return fmt.Errorf("%s is missing, though this arcade has had one, so nothing was started.\n"+
		"To restore it:   gemfall restore --replace --data %[2]s %[3]s\n"+
		"To begin again:  gemfall restore --empty --data %[2]s", filepath.Join(data, databaseFile), data, newest)
}

// BeginAgain gives a folder that has lost its database an empty one. The scheduled backups
// in it move to a new folder inside, which is returned, so that new ones cannot push them out.
func BeginAgain(data string) (aside string, err error) {
	path, backups := filepath.Join(data, databaseFile), filepath.Join(data, defaultFolder)
	if exists(path) {
		return "", fmt.Errorf("%s is there; move it away first if you mean to lose it", path)
	}
	if err := os.MkdirAll(data, 0o700); err != nil {
		return "", err
	}
	if len(scheduled(backups)) > 0 {
		if aside, err = makeAside(data); err != nil {
			return "", err
		}
		if err := durable.Rename(backups, filepath.Join(aside, defaultFolder)); err != nil {
			return "", err
		}
	}
	store, err := storage.Open(path, storage.Options{})
	if err != nil {
		return aside, err
	}
	return aside, store.Close()
}
