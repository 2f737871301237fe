package arcade

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"gemfall/storage/durable"
)

// backupName is a layout for time. Only files with such a name are ever removed.
const backupName = "gemfall-20060102T150405Z.tar.gz"

// retryBackup is the longest wait after one that failed.
const retryBackup = 10 * time.Minute

// scheduledBackups lists the times of those in the folder, oldest first.
func (s *Server) scheduledBackups() (times []time.Time) {
	entries, _ := os.ReadDir(s.config.Backups) // making one reports what is wrong
	for _, entry := range entries {
		if at, err := time.Parse(backupName, entry.Name()); err == nil && !at.After(time.Now()) {
			times = append(times, at)
		}
	}
	return times
}

// keepBackups goes by the newest file, so that restarts neither skip a backup nor add one.
func (s *Server) keepBackups(ctx context.Context) {
	var wait time.Duration
	if times := s.scheduledBackups(); len(times) > 0 {
		s.meter.BackedUp(times[len(times)-1])
		wait = time.Until(times[len(times)-1].Add(s.config.BackupEvery))
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		wait = s.config.BackupEvery
		if err := s.backUpAt(time.Now().UTC()); err != nil && ctx.Err() == nil {
			s.log.Error("the backup failed", "error", err)
			s.meter.BackupFailures.Inc()
			wait = min(wait, retryBackup)
		}
	}
}

func (s *Server) backUpAt(now time.Time) error {
	path := filepath.Join(s.config.Backups, now.Format(backupName))
	if err := s.writeChecked(path); err != nil {
		return err
	}
	s.log.Info("backup made and checked", "file", path)
	s.meter.BackedUp(now)
	times := s.scheduledBackups()
	for _, old := range times[:max(len(times)-s.config.BackupKeep, 0)] {
		if err := os.Remove(filepath.Join(s.config.Backups, old.Format(backupName))); err != nil {
			s.log.Warn("an old backup could not be removed", "error", err)
		}
	}
	return nil
}

// writeChecked gives a backup its name only once it has been read back whole.
func (s *Server) writeChecked(path string) error {
	draft := filepath.Join(filepath.Dir(path), scratchPrefix+"backup")
	if err := os.RemoveAll(draft); err != nil {
		return err
	}
	defer os.Remove(draft)
	if err := durable.WriteFile(draft, s.backup); err != nil {
		return err
	}
	file, err := os.Open(draft)
	if err != nil {
		return err
	}
	if err := errors.Join(CheckBackup(file, s.config.Data), file.Close()); err != nil {
		return err
	}
	return durable.Rename(draft, path)
}
