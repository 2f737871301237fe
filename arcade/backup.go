package arcade

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gemfall/keys"
	"gemfall/storage"
)

// A backup is a gzipped tar of these files.
var backupFiles = []string{hostKeyFile, databaseFile}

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
	if err := createFile(snapshot, s.store.Snapshot); err != nil {
		return err
	}
	zipped := gzip.NewWriter(out)
	archive := tar.NewWriter(zipped)
	for _, path := range []string{filepath.Join(s.config.Data, hostKeyFile), snapshot} {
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

func createFile(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(fill(file), file.Sync(), file.Close())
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

// Restore checks a backup and unpacks it into a data folder that holds no data yet.
// The database comes out as small as it can be.
func Restore(backup io.Reader, data string) error {
	for _, name := range backupFiles {
		if _, err := os.Lstat(filepath.Join(data, name)); err == nil {
			return fmt.Errorf("%s already holds %s; restore into an empty folder", data, name)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.MkdirAll(data, 0o700); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(data, scratchPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := unpack(backup, scratch); err != nil {
		if _, onDisk := errors.AsType[*fs.PathError](err); onDisk {
			return fmt.Errorf("nothing was restored: %w", err)
		}
		return fmt.Errorf("this is not a whole Gemfall backup, so nothing was restored: %w", err)
	}
	compact := filepath.Join(scratch, "compact.db")
	if err := storage.Compact(filepath.Join(scratch, databaseFile), compact); err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(scratch, hostKeyFile), filepath.Join(data, hostKeyFile)); err != nil {
		return err
	}
	// The database comes last, because its arrival is what makes the folder usable.
	return os.Rename(compact, filepath.Join(data, databaseFile))
}

func unpack(backup io.Reader, folder string) error {
	zipped, err := gzip.NewReader(backup)
	if err != nil {
		return err
	}
	archive, missing := tar.NewReader(zipped), slices.Clone(backupFiles)
	for len(missing) > 0 {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return fmt.Errorf("it has no %s", missing[0])
		} else if err != nil {
			return err
		}
		i := slices.Index(missing, header.Name)
		if i < 0 {
			return fmt.Errorf("it holds the unexpected file %.80q", header.Name)
		}
		missing = slices.Delete(missing, i, i+1)
		err = createFile(filepath.Join(folder, header.Name), func(w io.Writer) error {
			_, err := io.Copy(w, archive)
			return err
		})
		if err != nil {
			return err
		}
	}
	// gzip checks its sum only at the very end.
	if _, err := io.Copy(io.Discard, zipped); err != nil {
		return err
	}
	_, err = keys.HostKey(filepath.Join(folder, hostKeyFile))
	return errors.Join(err, storage.Check(filepath.Join(folder, databaseFile)))
}
