package arcade

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"gemfall/keys"
	"gemfall/storage/durable"
)

// A backup is a gzipped tar of these files. Older ones have only the first two.
var backupFiles = []string{hostKeyFile, databaseFile, hostKeyFile + keys.ECDSASuffix, hostKeyFile + keys.RSASuffix}

// maxKeySize is several times the largest RSA key.
const maxKeySize = 64 << 10

// scratchPrefix marks folders in the data folder that a crash may have left behind.
const scratchPrefix = ".scratch-"

// backup copies the database to disk first, so that a slow client cannot hold a
// read transaction open.
func (s *Server) backup(out io.Writer) error {
	scratch, err := os.MkdirTemp(s.config.Data, scratchPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	snapshot := filepath.Join(scratch, databaseFile)
	if err := durable.WriteFile(snapshot, s.store.Snapshot); err != nil {
		return err
	}
	zipped := gzip.NewWriter(out)
	archive := tar.NewWriter(zipped)
	for _, name := range backupFiles {
		path := filepath.Join(s.config.Data, name)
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
	if err := archive.WriteHeader(&tar.Header{Name: info.Name(), Size: info.Size(), Mode: 0o600, ModTime: info.ModTime()}); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}

// sweepScratch removes what an interrupted backup or restore left.
func sweepScratch(data string) error {
	entries, err := os.ReadDir(data)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), scratchPrefix) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(data, entry.Name())))
		}
	}
	return err
}
