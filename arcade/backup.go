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

// Restore checks a backup and unpacks it into a data folder that holds no data yet.
// The database comes out as small as it can be.
func Restore(backup io.Reader, data string) error {
	if backup == nil || data == "" {
		return errors.New("a restore needs a backup and a folder")
	}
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
	keyFiles, err := unpack(backup, scratch)
	if err != nil {
		if _, onDisk := errors.AsType[*fs.PathError](err); onDisk {
			return fmt.Errorf("nothing was restored: %w", err)
		}
		return fmt.Errorf("this is not a whole Gemfall backup, so nothing was restored: %w", err)
	}
	compact := filepath.Join(scratch, "compact.db")
	if err := storage.Compact(filepath.Join(scratch, databaseFile), compact); err != nil {
		return err
	}
	for _, name := range keyFiles {
		if err := durable.Rename(filepath.Join(scratch, name), filepath.Join(data, name)); err != nil {
			return err
		}
	}
	// The database comes last, because its arrival is what makes the folder usable.
	return durable.Rename(compact, filepath.Join(data, databaseFile))
}

// unpack checks each file of a backup as it comes, and returns the names of the host keys.
func unpack(backup io.Reader, folder string) (keyFiles []string, err error) {
	zipped, err := gzip.NewReader(backup)
	if err != nil {
		return nil, err
	}
	archive, missing := tar.NewReader(zipped), slices.Clone(backupFiles)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		i := slices.Index(missing, header.Name)
		if i < 0 && !slices.Contains(missing, hostKeyFile) && !slices.Contains(missing, databaseFile) {
			continue // what someone has added after the backup itself
		} else if i < 0 {
			return nil, fmt.Errorf("it holds the unexpected file %.80q", header.Name)
		}
		if missing = slices.Delete(missing, i, i+1); header.Name != databaseFile {
			keyFiles = append(keyFiles, header.Name)
		}
		if err := unpackFile(header, archive, filepath.Join(folder, header.Name)); err != nil {
			return nil, err
		}
	}
	if len(missing) > 0 && slices.Contains(backupFiles[:2], missing[0]) {
		return nil, fmt.Errorf("it has no %s", missing[0])
	}
	// gzip checks its sum only at the very end.
	_, err = io.Copy(io.Discard, zipped)
	return keyFiles, err
}

func unpackFile(header *tar.Header, from io.Reader, path string) error {
	isKey := header.Name != databaseFile
	sparse := header.Typeflag == tar.TypeGNUSparse || header.PAXRecords["GNU.sparse.major"]+header.PAXRecords["GNU.sparse.size"] != ""
	if isKey && header.Size > maxKeySize {
		return fmt.Errorf("its %s has %d bytes, and no key has more than %d", header.Name, header.Size, maxKeySize)
	} else if sparse {
		return fmt.Errorf("its %s is a sparse file", header.Name)
	}
	err := durable.WriteFile(path, func(w io.Writer) error {
		_, err := io.Copy(w, from)
		return err
	})
	if err != nil {
		return err
	} else if isKey {
		_, err = keys.HostKey(path)
		return err
	}
	return storage.Check(path)
}
