package backup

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
	"time"

	"gemfall/keys"
	"gemfall/storage"
	"gemfall/storage/durable"
)

// Restore checks a backup and unpacks it into a data folder that holds no data yet.
// The database comes out as small as it can be.
func Restore(backup io.Reader, data string) error {
	if held, err := dataFiles(data); err != nil {
		return err
	} else if len(held) > 0 {
		return fmt.Errorf(
			"%s already holds %s; restore into an empty folder, or add --replace to set it aside",
			data,
			held[0],
		)
	}
	_, err := Replace(backup, data)
	return err
}

// Replace is [Restore] for a folder that may hold data. Once the backup has passed
// its check, that data moves to a new folder inside, which is returned. No server may be running on it.
func Replace(backup io.Reader, data string) (aside string, err error) {
	if backup == nil || data == "" {
		return "", errors.New("a restore needs a backup and a folder")
	}
	if err := os.MkdirAll(data, 0o700); err != nil {
		return "", err
	}
	err = unpacked(backup, data, func(scratch string, keyFiles []string) (err error) {
		compact := filepath.Join(scratch, "compact.db")
		if err := storage.Compact(filepath.Join(scratch, databaseFile), compact); err != nil {
			return err
		}
		if aside, err = setAside(data); err != nil {
			return err
		}
		for _, name := range keyFiles {
			if err := durable.Rename(filepath.Join(scratch, name), filepath.Join(data, name)); err != nil {
				return err
			}
		}
		// The database comes last, because its arrival is what makes the folder usable.
		return durable.Rename(compact, filepath.Join(data, databaseFile))
	})
	return aside, err
}

// Check reads a backup whole, as [Restore] does, and keeps nothing. It needs room for
// the database in a folder, which is the system's temporary one if it is empty.
func Check(backup io.Reader, folder string) error {
	return unpacked(backup, folder, func(string, []string) error { return nil })
}

func unpacked(backup io.Reader, folder string, use func(scratch string, keyFiles []string) error) error {
	scratch, err := os.MkdirTemp(folder, scratchPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	keyFiles, err := unpack(backup, scratch)
	if _, onDisk := errors.AsType[*fs.PathError](err); onDisk {
		return fmt.Errorf("nothing was restored: %w", err)
	} else if err != nil {
		return fmt.Errorf("this is not a whole Gemfall backup, so nothing was restored: %w", err)
	}
	return use(scratch, keyFiles)
}

// dataFiles lists the files of a backup that a folder has.
func dataFiles(data string) (held []string, err error) {
	for _, name := range files {
		if _, err := os.Lstat(filepath.Join(data, name)); err == nil {
			held = append(held, name)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return held, nil
}

// setAside moves files only within the data folder, since in a container nothing else can be written.
func setAside(data string) (aside string, err error) {
	held, err := dataFiles(data)
	if err != nil || len(held) == 0 {
		return "", err
	}
	if err := storage.Check(filepath.Join(data, databaseFile)); errors.Is(err, storage.ErrLocked) {
		return "", fmt.Errorf("stop the server first: %w", err)
	}
	if aside, err = makeAside(data); err != nil {
		return "", err
	}
	for _, name := range held {
		err = errors.Join(err, durable.Rename(filepath.Join(data, name), filepath.Join(aside, name)))
	}
	return aside, err
}

func makeAside(data string) (string, error) {
	return os.MkdirTemp(data, time.Now().UTC().Format("replaced-20060102T150405Z-"))
}

// unpack checks each file of a backup as it comes, and returns the names of the host keys.
func unpack(backup io.Reader, folder string) (keyFiles []string, err error) {
	zipped, err := gzip.NewReader(backup)
	if err != nil {
		return nil, err
	}
	archive, missing := tar.NewReader(zipped), slices.Clone(files)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		i := slices.Index(missing, header.Name)
		if i < 0 && !slices.Contains(missing, HostKeyFile) && !slices.Contains(missing, databaseFile) {
			continue // what someone has added after the backup itself
		} else if i < 0 {
			return nil, fmt.Errorf("it holds the unexpected file %.80q", header.Name)
		}
		missing = slices.Delete(missing, i, i+1)
		if header.Name != databaseFile {
			keyFiles = append(keyFiles, header.Name)
		}
		if err := unpackFile(header, archive, filepath.Join(folder, header.Name)); err != nil {
			return nil, err
		}
	}
	if len(missing) > 0 && slices.Contains(files[:2], missing[0]) {
		return nil, fmt.Errorf("it has no %s", missing[0])
	}
	// gzip checks its sum only at the very end.
	_, err = io.Copy(io.Discard, zipped)
	return keyFiles, err
}

func unpackFile(header *tar.Header, from io.Reader, path string) error {
	isKey := header.Name != databaseFile
	sparse := header.Typeflag == tar.TypeGNUSparse ||
		header.PAXRecords["GNU.sparse.major"]+header.PAXRecords["GNU.sparse.size"] != ""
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
