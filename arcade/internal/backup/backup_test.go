package backup

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/meter"
	"gemfall/keys"
	"gemfall/storage"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// arcade is a data folder with a database and a schedule that keeps its backups there.
func arcade(t *testing.T) Schedule {
	data := t.TempDir()
	s := Schedule{
		Data:   data,
		Folder: filepath.Join(data, defaultFolder),
		Keep:   7,
		Log:    slog.New(slog.DiscardHandler),
		Meter:  meter.New(),
	}
	store, err := Open(data, s.Folder, storage.Options{})
	must(t, err)
	t.Cleanup(func() { store.Close() })
	_, err = keys.HostKeys(filepath.Join(data, HostKeyFile))
	must(t, err)
	s.Store = store
	return s
}

func TestFolderThatLostItsDatabaseStopsTheStart(t *testing.T) {
	s := arcade(t)
	must(t, errors.Join(s.backUpAt(time.Now().UTC()), s.Store.Close(), os.Remove(filepath.Join(s.Data, databaseFile))))
	_, err := Open(s.Data, s.Folder, storage.Options{})
	for _, advice := range []string{"restore --replace", s.Folder, "restore --empty"} {
		if err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("got %v, want %q in it", err, advice)
		}
	}
	aside, err := BeginAgain(s.Data)
	must(t, err)
	store, err := Open(s.Data, s.Folder, storage.Options{})
	must(t, err)
	must(t, store.Close())
	if len(scheduled(filepath.Join(aside, defaultFolder))) != 1 {
		t.Error("the old arcade's backup was not put out of the rotation")
	}
}

func TestBackupLeavesTheDatabaseItsRoom(t *testing.T) {
	s := arcade(t)
	start := time.Now().UTC().Add(-time.Hour)
	for i := range 3 {
		must(t, s.backUpAt(start.Add(time.Duration(i)*time.Minute)))
	}
	defer func() { freeSpace = freeBytes }()
	freeSpace = func(string) (int64, error) { return leastReserve, nil }
	err := s.backUpAt(time.Now().UTC())
	if left := scheduled(s.Folder); !errors.Is(err, errNoRoom) || len(left) != 1 || left[0].Sub(start) < time.Minute {
		t.Errorf("got %v, and %v is left", err, left)
	}
}
