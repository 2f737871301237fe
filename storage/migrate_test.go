package storage

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"gemfall/engine"
)

// format1 writes a database as the first release did.
func format1(t *testing.T, accounts int) (path string, first *Account) {
	path = filepath.Join(t.TempDir(), "db")
	ended := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	must(t, build(path, 1, func(b *builder) (err error) {
		for id := range AccountID(accounts) {
			name, game := fmt.Sprint("p", id+1), fmt.Sprint("g", id+1)
			a := &Account{
				ID: id + 1, Revision: 3, Name: name, NameKey: name, Played: 2, Keys: []Key{{Fingerprint: name}}, Saves: map[string]json.RawMessage{"coins": []byte("7")},
				Scores: map[string]Score{"board": {Tier: 1, Points: 50, Stars: 2, Replay: game, Order: uint64(id + 1)}}, Recent: []Summary{{Replay: game, Ended: ended}},
			}
			first = cmp.Or(first, a)
			err = errors.Join(err, b.put(accountBucket, idKey(a.ID), a), b.put(keyBucket, []byte(name), a.ID), b.put(nameBucket, []byte(name), claim{Account: a.ID}),
				b.put(replayBucket, []byte(game), struct {
					Replay
					Keepers []AccountID `json:"keepers"`
				}{Replay{Game: Game{ID: game}}, []AccountID{a.ID}}), b.flush())
		}
		return errors.Join(err, b.put(metaBucket, secretKey, []byte("secret")), b.put(gameBucket, idKey(1), Game{ID: "open", Cabinet: "campaign"}),
			b.put(moveBucket, append(idKey(1), 0, 0, 0, 0), chunk{[]engine.Input{{At: 5, Move: "step"}}, 9}),
			b.tx.Bucket(accountBucket).SetSequence(uint64(accounts+1)), b.tx.Bucket(metaBucket).SetSequence(uint64(accounts)))
	}))
	must(t, os.Rename(draftOf(path), path))
	score := first.Scores["board"]
	score.At = ended
	first.Scores["board"] = score
	return path, first
}

func TestFormat1OpensWhole(t *testing.T) {
	path, want := format1(t, 3)
	s := open(t, path)
	got, err := s.AccountByKey("p1")
	game, gameErr := s.Unfinished(1)
	if must(t, errors.Join(err, gameErr)); !reflect.DeepEqual(got, want) || len(game.Record.Inputs) != 1 || game.Record.End != 9 || string(s.Secret()) != "secret" {
		t.Errorf("got %+v and %+v", got, game)
	}
	if id := create(t, s, "new"); id != 5 {
		t.Errorf("the id of a deleted account was given again: %d", id)
	}
	_, kept := s.Replay("g1")
	must(t, errors.Join(kept, s.Delete(1)))
	if _, err := s.Replay("g1"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a replay outlived its keeper: %v", err)
	}
	must(t, inspect(copyOf(path, 1), func(_ *bolt.Tx, found survey) error {
		if found.version != 1 {
			return fmt.Errorf("the copy has format %d", found.version)
		}
		return nil
	}))
}

// killer ends the process, as kill -9 would, at the nth line of the log.
type killer struct{ n *int }

func (k killer) Write(p []byte) (int, error) {
	if *k.n--; *k.n == 0 {
		self, _ := os.FindProcess(os.Getpid())
		_ = self.Kill()
		select {}
	}
	return len(p), nil
}

func TestKilledUpgradeStartsAgain(t *testing.T) {
	if path := os.Getenv("UPGRADE"); path != "" {
		_, _ = Open(path, Options{Log: slog.New(slog.NewTextHandler(killer{new(2)}, nil))})
		return
	}
	const accounts = progressEvery/4 + 100
	path, _ := format1(t, accounts)
	child := exec.Command(os.Args[0], "-test.run=TestKilledUpgrade")
	child.Env = append(os.Environ(), "UPGRADE="+path)
	killed := child.Run()
	if _, err := os.Stat(draftOf(path)); killed == nil || err != nil {
		t.Fatalf("the upgrade was not killed half-way: %v, %v", killed, err)
	}
	if _, total := open(t, path).Page(Board{Name: "board"}, 0, 0); total != accounts {
		t.Errorf("%d of %d scores are there", total, accounts)
	}
}
