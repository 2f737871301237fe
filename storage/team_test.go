package storage

import (
	"fmt"
	"path/filepath"
	"testing"
)

func TestATeamHasOneRowWhileAllHoldItsScore(t *testing.T) {
	path := filepath.Join(t.TempDir(), "gemfall.db")
	store, err := Open(path, Options{})
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(err)
	defer func() { must(store.Close()) }()
	pair, solo := NewTeam([]AccountID{2, 1}, 0, 0), NewTeam([]AccountID{1}, 1, 1)
	_, err = store.Update(func(tx *Tx) error {
		for _, name := range []string{"ada", "bob"} {
			if _, err := tx.CreateAccount(&Account{Name: name, NameKey: name}); err != nil {
				return err
			}
		}
		return nil
	})
	must(err)
	change := func(id AccountID, edit func(*Account)) {
		t.Helper()
		_, err := store.Update(func(tx *Tx) error {
			return tx.UpdateAccount(id, func(a *Account) error {
				edit(a)
				return nil
			})
		})
		must(err)
	}
	score := func(id AccountID, team Team, points int, struck bool) {
		change(id, func(a *Account) { a.Scores[team.Key("b")] = Entry{Score: Score{Points: points}, Struck: struck} })
	}
	// Each check holds for the live index, and for the one that a start builds.
	check := func(want string) {
		t.Helper()
		for range 2 {
			rows, _ := store.Page(Board{Name: "b"}, 0, 10)
			got := ""
			for _, row := range rows {
				got += fmt.Sprint(row.Name, " ", row.Points, ";")
			}
			if own, _ := store.TeamsOf(Board{Name: "b"}, 1, 2); got != want || len(own) != len(rows) {
				t.Errorf("the board has %q, of which %d are theirs; want %q", got, len(own), want)
			}
			must(store.Close())
			store, err = Open(path, Options{})
			must(err)
		}
	}
	score(1, solo, 50, false)
	score(1, pair, 100, false)
	check("ada + [guest] + [bot] 50;")
	score(2, pair, 100, false)
	check("ada + bob 100;ada + [guest] + [bot] 50;")
	change(2, func(a *Account) { a.Hidden = true })
	check("ada + [guest] + [bot] 50;")
	change(2, func(a *Account) { a.Hidden = false })
	score(2, pair, 100, true)
	check("ada + [guest] + [bot] 50;")
	score(2, pair, 40, false)
	check("ada + [guest] + [bot] 50;ada + bob 40;")
	_, err = store.Update(func(tx *Tx) error { return tx.DeleteAccount(2) })
	must(err)
	check("ada + [guest] + [bot] 50;")
}
