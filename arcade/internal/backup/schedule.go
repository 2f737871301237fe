package backup

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"gemfall/arcade/internal/meter"
	"gemfall/storage"
	"gemfall/storage/durable"
)

// backupName is a layout for time. Only files with such a name are ever removed.
const backupName = "gemfall-20060102T150405Z.tar.gz"

// retryBackup is the longest wait after one that failed.
const retryBackup = 10 * time.Minute

// Schedule makes backups into a folder, and removes the oldest.
type Schedule struct {
	Store *storage.Store
	// Data is the data folder, and Folder that of the backups.
	Data, Folder string
	Every        time.Duration
	Keep         int
	Log          *slog.Logger
	Meter        *meter.Meter
}

// scheduled lists the times of the backups in a folder, oldest first.
func scheduled(folder string) (times []time.Time) {
	entries, _ := os.ReadDir(folder) // making one reports what is wrong
	for _, entry := range entries {
		if at, err := time.Parse(backupName, entry.Name()); err == nil && !at.After(time.Now()) {
			times = append(times, at)
		}
	}
	return times
}

// Run goes by the newest file, so that restarts neither skip a backup nor add one.
func (s Schedule) Run(ctx context.Context) {
	var wait time.Duration
	if times := scheduled(s.Folder); len(times) > 0 {
		s.Meter.BackedUp(times[len(times)-1])
		wait = time.Until(times[len(times)-1].Add(s.Every))
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		wait = s.Every
		if err := s.backUpAt(time.Now().UTC()); err != nil && ctx.Err() == nil {
			s.Log.Error("the backup failed", "error", err)
			s.Meter.BackupFailures.Inc()
			wait = min(wait, retryBackup)
		}
	}
}

func (s Schedule) backUpAt(now time.Time) error {
	path := filepath.Join(s.Folder, now.Format(backupName))
	if err := s.makeRoom(); err != nil {
		return err
	}
	if err := s.writeChecked(path); err != nil {
		return err
	}
	s.Log.Info("backup made and checked", "file", path)
	s.Meter.BackedUp(now)
	times := scheduled(s.Folder)
	for _, old := range times[:max(len(times)-s.Keep, 0)] {
		if err := os.Remove(filepath.Join(s.Folder, old.Format(backupName))); err != nil {
			s.Log.Warn("an old backup could not be removed", "error", err)
		}
	}
	return nil
}

// makeRoom gives up the oldest backups for a new one, but never the last. While one is
// made and checked there are two more copies of the database, which may share a disk.
func (s Schedule) makeRoom() error {
	if err := os.MkdirAll(s.Folder, 0o700); err != nil {
		return err
	}
	for {
		err, times := checkRoom(s.Folder, s.Store, 2), scheduled(s.Folder)
		if !errors.Is(err, errNoRoom) || len(times) < 2 {
			return err
		}
		oldest := filepath.Join(s.Folder, times[0].Format(backupName))
		s.Log.Warn("removing an old backup early", "file", oldest, "why", err)
		if err := os.Remove(oldest); err != nil {
			return err
		}
	}
}

// writeChecked gives a backup its name only once it has been read back whole.
func (s Schedule) writeChecked(path string) error {
	draft := filepath.Join(filepath.Dir(path), scratchPrefix+"backup")
	if err := os.RemoveAll(draft); err != nil {
		return err
	}
	defer os.Remove(draft)
	if err := durable.WriteFile(draft, func(w io.Writer) error { return Write(w, s.Store, s.Data) }); err != nil {
		return err
	}
	file, err := os.Open(draft)
	if err != nil {
		return err
	}
	if err := errors.Join(Check(file, s.Data), file.Close()); err != nil {
		return err
	}
	return durable.Rename(draft, path)
}
