package arcade_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	bolt "go.etcd.io/bbolt"

	"gemfall/arcade"
)

// bloat leaves free pages in a database, as deleted replays do.
func bloat(path string, filler []byte) error {
	db, err := bolt.Open(path, 0o600, nil)
	if err != nil {
		return err
	}
	defer db.Close()
	name := []byte("filler")
	err = db.Update(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucket(name)
		if err != nil {
			return err
		}
		return bucket.Put(name, filler)
	})
	if err != nil {
		return err
	}
	return db.Update(func(tx *bolt.Tx) error { return tx.DeleteBucket(name) })
}

func TestRestoreLeavesOutWhatWasDeleted(t *testing.T) {
	s := serve(t)
	s.player("ada")
	s.stop()
	filler := bytes.Repeat([]byte("deleted "), 1<<17)
	s.must(bloat(filepath.Join(s.config.Data, "gemfall.db"), filler))
	s.start()
	backup, _ := s.dial("admin").run("admin backup")
	s.stop()

	s.config.Data = t.TempDir()
	s.must(arcade.Restore(bytes.NewBufferString(backup), s.config.Data))
	restored, err := os.ReadFile(filepath.Join(s.config.Data, "gemfall.db"))
	s.must(err)
	if len(restored) > len(filler)/2 || bytes.Contains(restored, filler[:64]) {
		t.Errorf("the restored file has %d bytes, or deleted ones", len(restored))
	}
	s.start()
	s.player("bob").expect("export", 0, `"account":{"id":2,`)
	s.dial("ada").expect("whoami", 0, "ada")
}

func TestDefaultsMakeABackupAtTheStart(t *testing.T) {
	s := serve(t)
	s.eventually("a backup", func() bool {
		made, _ := filepath.Glob(filepath.Join(s.config.Data, "backups", "gemfall-*.tar.gz"))
		return len(made) == 1
	})
}
