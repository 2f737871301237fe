package storage

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"
)

// contents lists every record but the probe.
func contents(t *testing.T, s *Store) map[string]string {
	all := map[string]string{}
	must(t, s.db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bolt.Bucket) error {
			return bucket.ForEach(func(key, value []byte) error {
				all[string(name)+"/"+string(key)] = string(value)
				return nil
			})
		})
	}))
	delete(all, "meta/probe")
	return all
}

var flips = flag.Int("flips", 200, "how many bits TestFlippedBit flips, one at a time")

func TestFlippedBitIsHarmlessOrNamed(t *testing.T) {
	s, path := fresh(t)
	for i := range 40 {
		id := create(t, s, fmt.Sprint("player", i))
		must(t, finish(s, fmt.Sprint("game", i), i, id))
	}
	must(t, finish(s, "the last change", 99, 7))
	want, used := contents(t, s), 0
	must(t, s.db.View(func(tx *bolt.Tx) error { used = int(tx.Size()); return nil }))
	must(t, s.Close())
	sound, err := os.ReadFile(path)
	must(t, err)
	rng, pageSize, seen := rand.New(rand.NewPCG(1, 2)), os.Getpagesize(), map[string]int{}
	for flip := range *flips {
		at := rng.IntN(used)
		if flip%2 == 0 {
			at = at/pageSize*pageSize + rng.IntN(96) // where the counts and pointers are
		}
		file := bytes.Clone(sound)
		file[at] ^= 1 << rng.IntN(8)
		must(t, os.WriteFile(path, file, 0o600))
		s, err := Open(path, Options{})
		if err != nil {
			seen["refused"]++
			if !strings.Contains(err.Error(), "is damaged") {
				t.Errorf("byte %d: %v", at, err)
			}
			continue
		}
		seen[fmt.Sprint(len(s.Warnings()), " warnings")]++
		if !maps.Equal(contents(t, s), want) {
			t.Errorf("byte %d: records are missing or changed", at)
		}
		s.db.NoSync = true
		must(t, s.Close())
	}
	t.Log(seen)
	if len(seen) != 3 {
		t.Errorf("not each kind of start was seen: %v", seen)
	}
}

func TestSystemsErrorIsNotCalledDamage(t *testing.T) {
	folder := t.TempDir()
	for _, err := range []error{Check(folder), explain("db", syscall.ENOMEM), explain("db", &fs.PathError{Op: "open", Err: syscall.EROFS})} {
		if err == nil || strings.Contains(err.Error(), "damaged") {
			t.Errorf("got %v", err)
		}
	}
}

func TestStalledDiskIsUnhealthyUntilItIsQuick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		s, err := Open(filepath.Join(t.TempDir(), "db"), Options{Log: slog.New(slog.NewTextHandler(&log, nil))})
		must(t, err)
		go func() {
			_ = s.do(func(t *Tx) error {
				time.Sleep(15 * time.Second)
				return s.probe(t)
			})
		}()
		time.Sleep(3 * time.Second)
		during := s.Health()
		time.Sleep(time.Minute)
		after := s.Health()
		must(t, s.Close())
		if !errors.Is(during, errStalled) || after != nil || strings.Count(log.String(), "\n") != 2 {
			t.Errorf("got %v, then %v, and the log\n%s", during, after, &log)
		}
	})
}
