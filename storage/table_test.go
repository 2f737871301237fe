package storage

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var notes = NewTable[string]("notes")

// tableModel is what a table should hold, and which accounts there are.
type tableModel struct {
	rows     map[Key]string
	accounts []AccountID
}

func (m *tableModel) drawKey(t *rapid.T) Key {
	anyone := rapid.SampledFrom(append([]AccountID{0}, m.accounts...))
	name := rapid.SampledFrom([]string{"", "a", "a\x00b", "b"})
	return Key{anyone.Draw(t, "account"), anyone.Draw(t, "other"), name.Draw(t, "name")}
}

// differsFrom compares every way of reading.
func (m *tableModel) differsFrom(r Reader) error {
	keys := slices.SortedFunc(maps.Keys(m.rows), func(a, b Key) int {
		return cmp.Or(cmp.Compare(a.Account, b.Account), cmp.Compare(a.Other, b.Other), cmp.Compare(a.Name, b.Name))
	})
	for _, id := range append([]AccountID{0}, m.accounts...) {
		var owned []Row[string]
		var about []Key
		for _, key := range keys {
			if got, _ := notes.Get(r, key); got != m.rows[key] {
				return fmt.Errorf("row %v is %q, want %q", key, got, m.rows[key])
			}
			if key.Account == id {
				owned = append(owned, Row[string]{key, m.rows[key]})
			}
			if key.Other == id && id != 0 {
				about = append(about, key)
			}
		}
		if got := notes.Of(r, id); !slices.Equal(got, owned) {
			return fmt.Errorf("account %d owns %v, want %v", id, got, owned)
		}
		if got := notes.About(r, id); !slices.Equal(got, about) {
			return fmt.Errorf("about account %d are %v, want %v", id, got, about)
		}
	}
	return nil
}

func (m *tableModel) forget(id AccountID) {
	m.accounts = slices.DeleteFunc(m.accounts, func(other AccountID) bool { return other == id })
	maps.DeleteFunc(m.rows, func(key Key, _ string) bool { return key.Account == id || key.Other == id })
}

// transact makes a few writes, which may then be given up. An empty value deletes.
func (m *tableModel) transact(t *rapid.T, s *Store) {
	writes := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Row[string] {
		return Row[string]{m.drawKey(t), rapid.SampledFrom([]string{"", "x", "y"}).Draw(t, "value")}
	}), 1, 6).Draw(t, "writes")
	outcome := rapid.SampledFrom([]error{nil, nil, errors.New("given up")}).Draw(t, "outcome")
	next := tableModel{maps.Clone(m.rows), m.accounts}
	err := update(s, func(tx *Tx) error {
		for _, w := range writes {
			if w.Value == "" {
				notes.Delete(tx, w.Key)
				delete(next.rows, w.Key)
			} else {
				notes.Put(tx, w.Key, w.Value)
				next.rows[w.Key] = w.Value
			}
		}
		return cmp.Or(next.differsFrom(tx), outcome)
	})
	if !errors.Is(err, outcome) {
		t.Fatal(err)
	}
	if err == nil {
		*m = next
	}
}

func TestTablesAgreeWithAPlainModel(t *testing.T) {
	s, _ := fresh(t)
	s.db.NoSync = true
	model, made := &tableModel{rows: map[Key]string{}}, 0
	rapid.Check(t, func(t *rapid.T) {
		for len(model.accounts) < 3 {
			made++
			model.accounts = append(model.accounts, create(t, s, fmt.Sprint(made)))
		}
		for range 4 {
			model.transact(t, s)
		}
		if rapid.IntRange(0, 3).Draw(t, "leaves") == 0 {
			id := rapid.SampledFrom(model.accounts).Draw(t, "who")
			must(t, remove(s, id))
			model.forget(id)
		}
		must(t, s.View(func(r Reader) { must(t, model.differsFrom(r)) }))
	})
}

func TestRowNeedsItsAccounts(t *testing.T) {
	s, _ := fresh(t)
	err := update(s, func(tx *Tx) error {
		notes.Put(tx, Key{Account: 9}, "x")
		return nil
	})
	if !errors.Is(err, ErrNotFound) {
		t.Errorf("got %v", err)
	}
}

func TestDeletedAccountLeavesNoByte(t *testing.T) {
	s, path := fresh(t)
	ada, bob := create(t, s, "ada"), create(t, s, "bob")
	must(t, errors.Join(finish(s, "SECRET game", 1, ada), begin(s, ada, &Game{ID: "SECRET unfinished"})))
	must(t, s.SetAside(Game{ID: "SECRET aside", Cabinet: "zen", Seats: []Seat{{Account: ada}}}, "why"))
	must(t, update(s, func(tx *Tx) error {
		for i := range 3 * batchRows {
			notes.Put(tx, Key{Account: ada, Other: bob, Name: fmt.Sprint(i)}, "SECRET")
			NewTable[string]("new").Put(tx, Key{Account: bob, Other: ada, Name: fmt.Sprint(i)}, "SECRET")
		}
		return nil
	}))
	must(t, remove(s, ada))
	for key := range contents(t, s) {
		if strings.Contains(key, string(idKey(ada))) {
			t.Errorf("%q is left", key)
		}
	}

	holdsSecret := func(path string) bool {
		file, err := os.ReadFile(path)
		must(t, err)
		return bytes.Contains(file, []byte("SECRET"))
	}
	must(t, errors.Join(s.CopyTo(path+".copy"), s.Close()))
	if !holdsSecret(path) {
		t.Fatal("the free pages should hold the rows until the next start")
	}
	must(t, open(t, path).Close())
	if holdsSecret(path+".copy") || holdsSecret(path) {
		t.Errorf("in a copy: %t; after a start: %t", holdsSecret(path+".copy"), holdsSecret(path))
	}
}
