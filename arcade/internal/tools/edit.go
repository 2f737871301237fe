package tools

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/lineup"
	"gemfall/engine/campaign"
	"gemfall/engine/textfile"
	"gemfall/engine/workshop"
	"gemfall/storage/durable"
)

// Edit runs the level editor on a file, which need not exist yet, until the player leaves
// or ctx ends. in and out are the terminal; nil means the standard ones.
func Edit(ctx context.Context, path string, in io.Reader, out io.Writer) error {
	file := levelFile(path)
	if _, err := file.Levels(); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return err
	}
	cabinets, err := lineup.Content{}.Cabinets()
	if err != nil {
		return err
	}
	// Test runs are games, and so need an arcade.
	data, err := os.MkdirTemp("", "gemfall-edit-")
	if err != nil {
		return err
	}
	l := Local{Data: data, In: in, Out: out, file: file}
	err = l.run(ctx, cabinets, nil, func(v *hall.Visit) error { return v.Account.SetName("designer") })
	return errors.Join(err, os.RemoveAll(data))
}

// levelFile is the path of the file that is being edited.
type levelFile string

func (f levelFile) Name() string { return filepath.Base(string(f)) }

// read returns nothing for a file that is not there.
func (f levelFile) read() ([]byte, error) {
	file, err := os.Open(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, textfile.MaxContent<<20+1)) // loading refuses one that is too large
}

func (f levelFile) Levels() ([]campaign.Level, error) {
	text, err := f.read()
	if len(text) == 0 {
		return nil, err
	}
	levels, err := campaign.Load(bytes.NewReader(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f, err)
	}
	return levels, nil
}

// Save reads the file again, so that what another program has changed in it stays.
func (f levelFile) Save(level campaign.Level) error {
	text, err := f.read()
	if err != nil {
		return err
	}
	if len(text) == 0 {
		text = []byte(workshop.Write(level))
	} else if text, err = workshop.Replace(text, level); err != nil {
		return fmt.Errorf("%s: %w", f, err)
	}
	return replaceFile(string(f), text)
}

// replaceFile leaves the old file or the whole new one. It keeps the file's mode, and a link to it.
func replaceFile(path string, text []byte) error {
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	if mode&0o200 == 0 {
		return fmt.Errorf("%s is read-only", path)
	}
	next, err := os.CreateTemp(filepath.Dir(path), ".gemfall-*")
	if err != nil {
		return err
	}
	_, err = next.Write(text)
	err = errors.Join(err, next.Chmod(mode), next.Sync(), next.Close())
	if err == nil {
		err = durable.Rename(next.Name(), path)
	}
	if err != nil {
		_ = os.Remove(next.Name()) // the first error is the one to tell
	}
	return err
}
