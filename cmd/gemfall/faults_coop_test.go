//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"gemfall/keys"
	"gemfall/storage"
)

// TestKillNineInCoop kills the server while teams finish a level. A match waits for its
// countdown, so there are a third as many rounds as in [TestKillNine].
func TestKillNineInCoop(t *testing.T) {
	t.Parallel()
	const players = 12
	folder, rng := t.TempDir(), rand.New(rand.NewPCG(2, 3))
	if err := start(t, folder).stop(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	withStore := func(use func(*storage.Store)) {
		store, err := storage.Open(filepath.Join(folder, "data", "gemfall.db"), storage.Options{})
		if err != nil {
			t.Fatal(err)
		}
		defer store.Close()
		use(store)
	}
	for round := range max(*rounds/3, 1) {
		var names []string
		withStore(func(store *storage.Store) { names = enrolBots(t, store, round, players) })
		server := start(t, folder, "--input-rate=100000", "--rooms-per-address=100")
		seen, results := make([]message, players), make(chan struct{}, players)
		var clients sync.WaitGroup
		for i, name := range names {
			client, err := dial(server.SSH, name)
			if err != nil {
				t.Fatal(err)
			}
			luck := rand.New(rand.NewPCG(rng.Uint64(), 0))
			clients.Go(func() {
				defer client.Close()
				if result, err := playBot(client, "coop quick", luck); err == nil {
					seen[i] = result
					results <- struct{}{}
				}
			})
		}
		for range 1 + rng.IntN(players-1) {
			select {
			case <-results:
			case <-time.After(time.Minute):
				t.Fatal("the teams got nowhere")
			}
		}
		_ = server.stop(os.Kill)
		clients.Wait()
		withStore(func(store *storage.Store) {
			for i, name := range names {
				checkTeam(t, store, name, seen[i])
			}
		})
	}
}

func enrolBots(t *testing.T, store *storage.Store, round, n int) (names []string) {
	_, err := store.Update(func(tx *storage.Tx) (err error) {
		for i := range n {
			name := fmt.Sprint("r", round, "c", i)
			key := storage.PublicKey{Fingerprint: keys.Fingerprint(keyOf(name).PublicKey())}
			account := &storage.Account{Name: name, NameKey: name, Bot: true, Keys: []storage.PublicKey{key}}
			if _, err := tx.CreateAccount(account); err != nil {
				return err
			}
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

// checkTeam wants a result that was seen to be stored, and one that is stored to be so for the whole team.
func checkTeam(t *testing.T, store *storage.Store, name string, seen message) {
	account, _ := store.AccountByName(name)
	if len(account.Recent) == 0 {
		if seen.Type != "" || len(account.Scores) > 0 {
			t.Errorf("%s has no game, but saw %+v and has the scores %v", name, seen, account.Scores)
		}
		return
	}
	game := account.Recent[0]
	if seen.Type != "" && (seen.Replay != game.Replay || seen.Score != game.Score) {
		t.Errorf("%s saw %+v, but has %+v", name, seen, game)
	}
	var replay storage.Replay
	text, err := store.ReplayJSON(game.Replay)
	if err := errors.Join(err, json.Unmarshal(text, &replay)); err != nil {
		t.Fatal(err)
	}
	for _, seat := range replay.Seats {
		partner, _ := store.Account(seat.Account)
		if len(partner.Recent) != 1 || partner.Recent[0] != game {
			t.Errorf("%s has %+v, but %s has %+v", name, game, partner.Name, partner.Recent)
		}
	}
	rows, _ := store.TeamsOf(storage.Board{Name: "coop", Bots: true}, account.ID)
	ranked := len(rows) == 1 && rows[0].Points == game.Score && strings.Contains(rows[0].Name, name)
	if ranked != (game.Result == "won") {
		t.Errorf("%s has %+v, and the rows %+v", name, game, rows)
	}
}
