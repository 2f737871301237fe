package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"gemfall/engine"
)

// wrongLevels serves other levels than were played, as a start with the wrong --levels does.
type wrongLevels struct{}

func (wrongLevels) Played(_ string, config json.RawMessage) (level Level, ok bool) {
	err := json.Unmarshal(config, &level)
	return level, err == nil
}

func (wrongLevels) Served(string) (Level, bool) { return Level{"campaign", "wrong", "wrong"}, true }

var (
	playedLevel = Level{"campaign", "7", "first"}
	endedAt     = time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
)

// format1 writes a database as the first release did.
func format1(t *testing.T, accounts int) (path string) {
	path = filepath.Join(t.TempDir(), "db")
	const account = `{"id":%[1]d,"revision":3,"name":"p%[1]d","name_key":"p%[1]d","played":2,
		"keys":[{"fingerprint":"p%[1]d"}],"saves":{"coins":7},
		"scores":{"level:1":{"tier":1,"points":50,"stars":2,"replay":"g%[1]d","order":%[1]d}},
		"recent":[{"replay":"g%[1]d","title":"Level 1","ended":"2026-01-02T03:04:05Z"}]}`
	const replay = `{"id":"g%[1]d","cabinet":"campaign","plan":{"title":"Level 1","board":"level:1"},
		"record":{"config":{"pack":"campaign","id":"7","edition":"first"}},"outcome":{"reason":"Out of moves"},"keepers":[%[1]d]}`
	must(t, build(path, 1, func(b *builder) (err error) {
		for id := AccountID(1); id <= AccountID(accounts); id++ {
			name := fmt.Append(nil, "p", id)
			b.putRaw(accountBucket, idKey(id), fmt.Appendf(nil, account, id))
			b.putRaw(replayBucket, fmt.Append(nil, "g", id), fmt.Appendf(nil, replay, id))
			b.put(keyBucket, name, id)
			b.put(nameBucket, name, claim{Account: id})
			err = errors.Join(err, b.flush())
		}
		b.put(metaBucket, secretKey, []byte("secret"))
		b.put(gameBucket, idKey(1), Game{ID: "open", Cabinet: "campaign"})
		b.put(moveBucket, append(idKey(1), 0, 0, 0, 0), chunk{[]engine.Input{{At: 5, Move: "step"}}, 9})
		b.fail(b.bolt.Bucket(accountBucket).SetSequence(uint64(accounts + 1)))
		b.fail(b.bolt.Bucket(metaBucket).SetSequence(uint64(accounts)))
		return err
	}))
	must(t, os.Rename(draftOf(path), path))
	return path
}

func TestFormat1OpensWholeWhateverLevelsAreServed(t *testing.T) {
	path := format1(t, 3)
	s := open(t, path)
	entry := Entry{Score: Score{Tier: 1, Points: 50, Stars: 2}, Replay: "g1", Order: 1, At: endedAt}
	want := &Account{
		ID:       1,
		Revision: 3,
		Name:     "p1",
		NameKey:  "p1",
		Played:   2,
		Keys:     []PublicKey{{Fingerprint: "p1"}},
		Saves:    map[string]json.RawMessage{"coins": []byte("7")},
		Scores:   map[string]Entry{playedLevel.ProgressKey(): entry, playedLevel.BoardKey(): entry},
		Recent: []Summary{
			{Replay: "g1", Cabinet: "campaign", Title: Message{ID: "campaign.level", N: 1}, Ended: endedAt},
		},
		RecentCabinets: []string{"campaign"},
	}
	got, err := s.AccountByKey("p1")
	game, gameErr := s.UnfinishedIn(1, "campaign")
	must(t, errors.Join(err, gameErr))
	if !reflect.DeepEqual(got, want) || len(game.Record.Inputs) != 1 || game.Record.End != 9 ||
		string(s.Secret()) != "secret" {
		t.Errorf("got %+v and %+v", got, game)
	}
	for key, value := range contents(t, s) {
		if strings.Contains(value, "Level 1") || strings.Contains(value, "Out of moves") {
			t.Errorf("%q holds English: %s", key, value)
		}
	}
	if id := create(t, s, "new"); id != 5 {
		t.Errorf("the id of a deleted account was given again: %d", id)
	}
	before := s.ReplaySize("g1")
	must(t, remove(s, 1))
	if after := s.ReplaySize("g1"); before == 0 || after != 0 {
		t.Errorf("a replay has %d bytes with its keeper, and %d without", before, after)
	}
	must(t, inspect(copyOf(path, 1), func(_ *bolt.Tx, found survey) error {
		if found.version != 1 {
			return fmt.Errorf("the copy has format %d", found.version)
		}
		return nil
	}))
}

func TestUpgradesCopiesGoAfter30Days(t *testing.T) {
	path := format1(t, 1)
	s := open(t, path)
	for version, days := range map[int]int{1: 31, 2: 29, 3: 31} {
		made := time.Now().AddDate(0, 0, -days)
		must(t, os.Chtimes(copyOf(path, version), made, made))
	}
	must(t, s.Sweep())
	if left, _ := filepath.Glob(path + ".*"); !slices.Equal(left, []string{copyOf(path, 2)}) {
		t.Errorf("got %q", left)
	}
}

// killer ends the process, as kill -9 would, at a line of the log that comes after its cue.
type killer struct {
	cue  string
	cued bool
}

func (k *killer) Write(line []byte) (int, error) {
	if k.cued {
		self, _ := os.FindProcess(os.Getpid())
		_ = self.Kill()
		select {}
	}
	k.cued = bytes.Contains(line, []byte(k.cue))
	return len(line), nil
}

func TestKilledUpgradeStartsAgain(t *testing.T) {
	if path := os.Getenv("UPGRADE"); path != "" {
		log := slog.New(slog.NewTextHandler(&killer{cue: os.Getenv("CUE")}, nil))
		_, _ = Open(path, Options{Log: log, Levels: wrongLevels{}})
		return
	}
	const accounts = progressEvery/4 + 100
	path := format1(t, accounts)
	for _, cue := range []string{"from_format=1", "from_format=2"} {
		child := exec.Command(os.Args[0], "-test.run=TestKilledUpgrade")
		child.Env = append(os.Environ(), "UPGRADE="+path, "CUE="+cue)
		killed := child.Run()
		if _, err := os.Stat(draftOf(path)); killed == nil || err != nil {
			t.Fatalf("the upgrade was not killed after %s: %v, %v", cue, killed, err)
		}
	}
	if _, total := open(t, path).Page(Board{Name: playedLevel.BoardKey()}, 0, 0); total != accounts {
		t.Errorf("%d of %d scores are there", total, accounts)
	}
}
