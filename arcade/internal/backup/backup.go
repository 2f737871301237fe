// Package backup looks after the data folder: it makes, schedules, checks and restores
// backups, and notices a database that has gone. It knows no game.
package backup

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"gemfall/keys"
	"gemfall/storage"
)

// The files in the data folder.
const (
	databaseFile = "gemfall.db"
	HostKeyFile  = "host_key"
)

// A backup is a gzipped tar of these files. Older ones have only the first two.
var files = []string{HostKeyFile, databaseFile, HostKeyFile + keys.ECDSASuffix, HostKeyFile + keys.RSASuffix}

// maxKeySize is several times the largest RSA key.
const maxKeySize = 64 << 10

// scratchPrefix marks folders in the data folder that a crash may have left behind.
const scratchPrefix = ".scratch-"

// Write makes a backup of the live rows. It copies them to the data folder first, so
// that a slow client cannot hold a read transaction open.
func Write(out io.Writer, store *storage.Store, data string) error {
	if err := checkRoom(data, store, 1); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(data, scratchPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	snapshot := filepath.Join(scratch, databaseFile)
	if err := store.CopyTo(snapshot); err != nil {
		return err
	}
	zipped := gzip.NewWriter(out)
	archive := tar.NewWriter(zipped)
	for _, name := range files {
		path := filepath.Join(data, name)
		if name == databaseFile {
			path = snapshot
		}
		if err := addFile(archive, path); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}

func addFile(archive *tar.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header := &tar.Header{Name: info.Name(), Size: info.Size(), Mode: 0o600, ModTime: info.ModTime()}
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}

// SweepScratch removes what an interrupted backup or restore left.
func SweepScratch(data string) error {
	entries, err := os.ReadDir(data)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), scratchPrefix) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(data, entry.Name())))
		}
	}
	return err
}
