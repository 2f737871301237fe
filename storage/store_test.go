package storage

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"gemfall/engine"
)

type failer interface {
	Helper()
	Fatal(...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, path string) *Store {
	t.Helper()
	s, err := Open(path, Options{Levels: wrongLevels{}})
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func fresh(t testing.TB) (*Store, string) {
	path := filepath.Join(t.TempDir(), "db")
	return open(t, path), path
}

func update(s *Store, change func(*Tx) error) error {
	_, err := s.Update(change)
	return err
}

func insert(s *Store, draft *Account) (id AccountID, err error) {
	err = update(s, func(tx *Tx) error {
		a, err := tx.CreateAccount(draft)
		if err == nil {
			id = a.ID
		}
		return err
	})
	return id, err
}

func create(t failer, s *Store, name string) AccountID {
	t.Helper()
	id, err := insert(s, &Account{Name: name, NameKey: name, Keys: []PublicKey{{Fingerprint: "key of " + name}}})
	must(t, err)
	return id
}

func edit(s *Store, id AccountID, change func(*Account) error) error {
	return update(s, func(tx *Tx) error { return tx.UpdateAccount(id, change) })
}

func remove(s *Store, id AccountID) error {
	return update(s, func(tx *Tx) error { return tx.DeleteAccount(id) })
}

func begin(s *Store, id AccountID, game *Game) error {
	return update(s, func(tx *Tx) error {
		tx.Begin(id, game)
		return nil
	})
}

func points(n int) Entry { return Entry{Score: Score{Points: n}} }

// finish stores a game that replaces each player's score, and with it the replay behind the last.
func finish(s *Store, game string, points int, players ...AccountID) error {
	replay := Replay{Game: Game{ID: game}, Outcome: Outcome{Results: []engine.Result{{Won: true}}}}
	for _, id := range players {
		replay.Seats = append(replay.Seats, Seat{Account: id})
	}
	return update(s, func(tx *Tx) error {
		return tx.Finish(replay, func(accounts []*Account) error {
			for _, a := range accounts {
				a.Played++
				a.Scores["board"] = Entry{Score: Score{Points: points}, Replay: game}
			}
			return nil
		})
	})
}

func TestRanksAgreeWithAPlainModel(t *testing.T) {
	type row struct {
		id     AccountID
		points int
	}
	s, path := fresh(t)
	var model []row // kept in the order of arrival, and sorted stably to compare
	games := 0
	agree := func(t failer, s *Store) {
		want := slices.Clone(model)
		slices.SortStableFunc(want, func(a, b row) int { return b.points - a.points })
		got, total := s.Page(Board{Name: "board"}, 0, 1000)
		if len(got) != len(want) || total != len(want) || s.Accounts() != len(want) {
			t.Fatal(fmt.Sprintf("%d rows of %d, and %d accounts; want %d", len(got), total, s.Accounts(), len(want)))
		}
		for i, entry := range got {
			rank, _ := s.Rank(Board{Name: "board"}, entry.Entry)
			if (row{entry.Account, entry.Points}) != want[i] || rank != i+1 || entry.Name == "" {
				t.Fatal(fmt.Sprintf("row %d is %+v with rank %d; want %v", i, entry, rank, want))
			}
			if page, _ := s.Page(Board{Name: "board"}, i, 3); !slices.Equal(page, got[i:min(i+3, total)]) {
				t.Fatal(fmt.Sprintf("the page from row %d is %v, in %v", i, page, got))
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		games++
		points, at := rapid.IntRange(0, 5).Draw(t, "points"), rapid.IntRange(0, len(model)*2).Draw(t, "who")
		if at >= len(model) {
			model, at = append(model, row{create(t, s, fmt.Sprint(games)), -1}), len(model)
		}
		player := model[at]
		must(t, finish(s, fmt.Sprint(games), points, player.id))
		if rapid.IntRange(0, 9).Draw(t, "leaves") == 9 {
			must(t, remove(s, player.id))
			model = slices.Delete(model, at, at+1)
		} else if points != player.points {
			model = append(slices.Delete(model, at, at+1), row{player.id, points})
		}
		agree(t, s)
	})
	must(t, s.Close())
	agree(t, open(t, path))
}

func TestFinishHappensOnce(t *testing.T) {
	s, _ := fresh(t)
	id := create(t, s, "ada")
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if err := finish(s, "game", 1, id); err != nil && !errors.Is(err, ErrFinished) {
				t.Error(err)
			}
		})
	}
	group.Wait()
	a, _ := s.AccountByName("ada")
	if a.Played != 1 {
		t.Errorf("counted %d games", a.Played)
	}
}

func TestReplayLastsWhileAnyoneKeepsIt(t *testing.T) {
	s, _ := fresh(t)
	ada, bob := create(t, s, "ada"), create(t, s, "bob")
	kept := func(id string) bool { return s.ReplaySize(id) > 0 }
	must(t, errors.Join(finish(s, "first", 1, ada, bob), finish(s, "second", 2, ada, bob), finish(s, "third", 3, ada)))
	if kept("first") || !kept("second") {
		t.Errorf("first kept: %t; second kept: %t", kept("first"), kept("second"))
	}
	must(t, remove(s, bob))
	if kept("second") || !kept("third") {
		t.Error("deleting an account must take exactly its own replays")
	}
}

func TestFailedChangeLeavesNoTrace(t *testing.T) {
	s, _ := fresh(t)
	id := create(t, s, "ada")
	create(t, s, "bob")
	for want, change := range map[string]func(*Account) error{
		"refused": func(*Account) error { return errors.New("refused") },
		"panic":   func(*Account) error { panic("on purpose") },
		"taken":   func(a *Account) error { a.NameKey = "bob"; return nil },
	} {
		err := edit(s, id, func(a *Account) error {
			a.Scores["board"] = points(1)
			return change(a)
		})
		a, _ := s.AccountByName("ada")
		_, rows := s.Page(Board{Name: "board"}, 0, 1)
		if err == nil || !strings.Contains(err.Error(), want) || rows != 0 || len(a.Scores) != 0 {
			t.Errorf("%s: got %v, %d rows and %v", want, err, rows, a.Scores)
		}
	}
}

func TestJournalIsAtMostASecondLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, path := fresh(t)
		id, game := create(t, s, "ada"), &Game{ID: "game"}
		must(t, begin(s, id, game))
		journal, record := s.Journal(id, game), engine.Record{}
		for i := range engine.Millis(5) {
			record.Inputs, record.End = append(record.Inputs, engine.Input{At: i, Move: "step"}), i
			journal.Save(record)
			time.Sleep(300 * time.Millisecond)
		}
		time.Sleep(700 * time.Millisecond)
		synctest.Wait()
		crashed, _ := os.ReadFile(path) // as kill -9 would leave it
		must(t, os.WriteFile(path+"2", crashed, 0o600))
		got, err := open(t, path+"2").UnfinishedIn(id, "")
		must(t, err)
		if !slices.Equal(got.Record.Inputs, record.Inputs) || got.Record.End != 4 {
			t.Errorf("got %+v", got.Record)
		}

		must(t, finish(s, "game", 1, id))
		journal.Save(record)
		must(t, s.do(s.logMoves))
		if _, err := s.UnfinishedIn(id, ""); !errors.Is(err, ErrNotFound) {
			t.Errorf("a late save brought a finished game back: %v", err)
		}
	})
}

// Games begin, go on and end at random, across several checkpoints, with a crash now and then.
func TestACrashKeepsEveryGameAsOfTheLastFlush(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		type playing struct {
			*Game
			journal *Journal
		}
		s, path := fresh(t)
		ids := []AccountID{create(t, s, "ada"), create(t, s, "bob"), create(t, s, "cy")}
		rng, games := rand.New(rand.NewPCG(1, 2)), map[AccountID]playing{}
		for step := range 3 * flushesPerCheckpoint {
			id := ids[rng.IntN(len(ids))]
			switch game, begun := games[id]; {
			case !begun || rng.IntN(40) == 0:
				game.Game = &Game{ID: fmt.Sprint("game", step)}
				must(t, begin(s, id, game.Game))
				games[id] = playing{game.Game, s.Journal(id, game.Game)}
			case rng.IntN(40) == 0:
				must(t, finish(s, game.ID, step, id))
				delete(games, id)
			default:
				game.Record.End += 5
				move := []engine.Input{{At: game.Record.End, Move: "step"}}
				game.Record.Inputs = append(game.Record.Inputs, slices.Repeat(move, rng.IntN(3))...)
				game.journal.Save(game.Record)
			}
			time.Sleep(journalEvery)
			synctest.Wait()
			if step != 30 && step != 40 && step != 150 && step != 230 {
				continue
			}
			crashed, _ := os.ReadFile(path)
			path += "x"
			must(t, os.WriteFile(path, crashed, 0o600))
			s = open(t, path)
			for _, id := range ids {
				got, err := s.UnfinishedIn(id, "")
				if want, begun := games[id]; !begun && errors.Is(err, ErrNotFound) {
					continue
				} else if err != nil || !begun || got.Record.End != want.Record.End ||
					!slices.Equal(got.Record.Inputs, want.Record.Inputs) {
					t.Fatalf("step %d: got %+v, %v; want %+v", step, got, err, want.Game)
				}
				got.Record.Inputs = slices.Clone(got.Record.Inputs)
				games[id] = playing{got, s.Journal(id, got)}
			}
		}
	})
}

func TestADeletedAccountLeavesNoMoveInTheLog(t *testing.T) {
	s, path := fresh(t)
	id, game := create(t, s, "ada"), &Game{ID: "game"}
	must(t, begin(s, id, game))
	s.Journal(id, game).Save(engine.Record{Inputs: []engine.Input{{Move: "telltale"}}})
	must(t, s.do(s.logMoves))
	must(t, remove(s, id))
	must(t, copyLive(s.db, path+"2"))
	if copied, _ := os.ReadFile(path + "2"); bytes.Contains(copied, []byte("telltale")) {
		t.Error("a copy has the move")
	}
}

func TestSavingResumesWhenThereIsRoom(t *testing.T) {
	s, _ := fresh(t)
	id := create(t, s, "ada")
	grow := func(a *Account) error { a.Region = strings.Repeat("x", 1<<20); return nil }
	setRoom := func(size int) { must(t, s.do(func(*Tx) error { s.db.MaxSize = size; return nil })) }
	setRoom(1 << 16)
	if err := edit(s, id, grow); !errors.Is(err, ErrWrite) {
		t.Fatalf("got %v", err)
	}
	setRoom(0)
	must(t, errors.Join(edit(s, id, grow), s.Health()))
}

func TestUnhealthyWhileMovesWait(t *testing.T) {
	s, _ := fresh(t)
	id, game := create(t, s, "ada"), &Game{ID: "game"}
	err := begin(s, id, game)
	must(t, errors.Join(err, s.do(func(*Tx) error { s.db.MaxSize = 1 << 16; return nil })))
	s.Journal(id, game).Save(engine.Record{Inputs: make([]engine.Input, 1<<14)})
	if flush, health := s.do(s.logMoves), s.Health(); !errors.Is(flush, ErrWrite) || !errors.Is(health, ErrWrite) {
		t.Errorf("the flush gave %v, and the check %v", flush, health)
	}
}

func TestBadFilesAreRefusedUntouched(t *testing.T) {
	s, path := fresh(t)
	for i := range 60 {
		create(t, s, fmt.Sprint("player", i))
	}
	if _, err := Open(path, Options{}); err == nil || !strings.Contains(err.Error(), "another gemfall") {
		t.Errorf("a second server got %v", err)
	}
	must(t, s.CopyTo(path+".copy"))
	good, _ := os.ReadFile(path + ".copy")
	must(t, update(s, func(tx *Tx) error {
		tx.put(metaBucket, versionKey, formatVersion+1)
		return nil
	}))
	must(t, s.Close())
	newer, _ := os.ReadFile(path)
	head := 2 * os.Getpagesize()

	for name, c := range map[string]struct {
		content []byte
		want    string
	}{
		"empty":       {nil, "it is empty"},
		"text":        {bytes.Repeat([]byte("not a database\n"), 9999), "damaged"},
		"one page":    {good[:head/2], "damaged"},
		"truncated":   {good[:head*2], "cut short"},
		"zeroed":      {slices.Concat(good[:head], make([]byte, len(good)-head)), "damaged"},
		"overwritten": {slices.Concat(good[:head], bytes.Repeat([]byte{0x7f}, len(good)-head)), "damaged"},
		"edited":      {bytes.ReplaceAll(good, []byte(`"player7"`), []byte(`"playerX"`)), "checksum"},
		"newer":       {newer, "newer Gemfall"},
	} {
		must(t, os.WriteFile(path, c.content, 0o600))
		_, err := Open(path, Options{})
		after, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), c.want) || !bytes.Equal(after, c.content) {
			t.Errorf("%s: got %v; untouched: %t", name, err, bytes.Equal(after, c.content))
		}
	}
}

func TestSweepForgetsOnlyWhatHasRunOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, path := fresh(t)
		gone := create(t, s, "gone")
		create(t, s, "ada")
		must(t, update(s, func(tx *Tx) error {
			notes.PutUntil(tx, Key{Name: "brief"}, "x", time.Now().Add(time.Hour))
			notes.Put(tx, Key{Name: "lasting"}, "x")
			return nil
		}))
		must(t, errors.Join(remove(s, gone), s.Close()))
		time.Sleep(nameHold)
		s = open(t, path)
		must(t, errors.Join(remove(s, create(t, s, "held")), s.Sweep()))
		want := []string{"names/ada", "names/held", "table/notes/" + string(Key{Name: "lasting"}.encode())}
		left := slices.DeleteFunc(slices.Sorted(maps.Keys(contents(t, s))), func(key string) bool {
			return !strings.HasPrefix(key, "names/") && !strings.HasPrefix(key, tablePrefix)
		})
		if !slices.Equal(left, want) {
			t.Errorf("got %q", left)
		}
	})
}

func TestACopyIsWholeThoughTheStoreClosesMeanwhile(t *testing.T) {
	for range 10 {
		s, path := fresh(t)
		must(t, edit(s, create(t, s, "ada"), func(a *Account) error {
			a.Region = strings.Repeat("x", 1<<20)
			return nil
		}))
		copied := make(chan error, 1)
		go func() { copied <- copyLive(s.db, path+"2") }()
		for s.db.Stats().OpenTxN == 0 && len(copied) == 0 {
			runtime.Gosched()
		}
		must(t, s.db.Close())
		must(t, errors.Join(<-copied, Check(path+"2")))
	}
}
