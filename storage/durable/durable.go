// Package durable puts files in place so that a crash or a power cut leaves the
// old file or the whole new one. It knows nothing of what they hold.
package durable

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
)

// WriteFile has fill write a file that only its owner can read, under another name until it is whole.
func WriteFile(path string, fill func(io.Writer) error) error {
	draft := path + ".new"
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(fill(file), file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(draft))
	}
	return Rename(draft, path)
}

// Rename moves a file that has been synced, and syncs the folder that it arrives in.
func Rename(from, to string) error {
	// Windows cannot sync a folder, and its file system journals renames.
	if err := os.Rename(from, to); err != nil || runtime.GOOS == "windows" {
		return err
	}
	folder, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
