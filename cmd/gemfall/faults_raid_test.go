//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"gemfall/keys"
	"gemfall/storage"
)

// raiders are the bots that make tries at the raid in one round of [TestKillNine].
type raiders struct {
	names []string
	// seen has the results that each was shown.
	seen [][]message
}

const (
	triesADay = 3
	// Enough raiders follow each other, two at a time, that some are still at it when the server dies.
	raidersInARound, raidersAtOnce = 16, 2
)

func enrolRaiders(t *testing.T, store *storage.Store, round int) *raiders {
	r := &raiders{seen: make([][]message, raidersInARound)}
	for i := range r.seen {
		name := fmt.Sprint("r", round, "raider", i)
		key := storage.PublicKey{Fingerprint: keys.Fingerprint(keyOf(name).PublicKey())}
		_, err := store.Update(func(tx *storage.Tx) error {
			_, err := tx.CreateAccount(
				&storage.Account{Name: name, NameKey: name, Bot: true, Keys: []storage.PublicKey{key}},
			)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		r.names = append(r.names, name)
	}
	healBotsBoss(t, store)
	return r
}

// healBotsBoss gives it more health than a round can take, so that it stands however many rounds there are.
func healBotsBoss(t *testing.T, store *storage.Store) {
	raids := storage.NewTable[map[string]any]("raids")
	_, err := store.Update(func(tx *storage.Tx) error {
		for _, row := range raids.Of(tx, 0) {
			if strings.HasSuffix(row.Name, "/bots") {
				row.Value["health"] = row.Value["health"].(float64) + 100_000
				raids.Put(tx, row.Key, row.Value)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// play goes on until the tries are refused or the server dies.
func (r *raiders) play(address string, round int) {
	var bots errgroup.Group
	bots.SetLimit(raidersAtOnce)
	for i, name := range r.names {
		bots.Go(func() error {
			client, err := dial(address, name)
			if err != nil {
				return err
			}
			defer client.Close()
			for rng := rand.New(rand.NewPCG(uint64(round), uint64(i))); ; {
				result, err := playBot(client, "raid", rng)
				if err != nil {
					return err
				}
				r.seen[i] = append(r.seen[i], result)
			}
		})
	}
	_ = bots.Wait() // every raider ends with a refusal or a lost connection
}

// check returns how many results were seen. Each must be stored, and each stored one must
// have come off the bar once, in this round and in all before it.
func (r *raiders) check(t *testing.T, store *storage.Store) (results int) {
	for i, name := range r.names {
		account, _ := store.AccountByName(name)
		for _, result := range r.seen[i] {
			same := func(game storage.Summary) bool { return game.Replay == result.Replay && game.Score == result.Score }
			if !slices.ContainsFunc(account.Recent, same) {
				t.Errorf("%s saw %+v, which is not stored", name, result)
			}
			results++
		}
		checkTries(t, store, account)
	}
	stored := 0
	for _, id := range store.AccountIDs() {
		account, _ := store.Account(id)
		stored += raidDamage(t, account)
	}
	// The last blow at a boss can be more than it had left.
	if dealt, fallen := botsRaidDamage(t, store); dealt != stored && (!fallen || dealt > stored) {
		t.Errorf("the stored tries dealt %d, and the bots' boss has lost %d", stored, dealt)
	}
	return results
}

// checkTries finds a try that was begun and not spent, or spent and not begun.
func checkTries(t *testing.T, store *storage.Store, account *storage.Account) {
	var journal struct {
		Day   string
		Tries int
	}
	_ = json.Unmarshal(account.Saves["raid"], &journal) // there is none before the first try
	games := len(account.Recent)
	if _, err := store.UnfinishedIn(account.ID, "raid"); err == nil {
		games++
	}
	// Midnight may pass during the test, and starts the count again.
	pastMidnight := slices.ContainsFunc(account.Recent, func(game storage.Summary) bool {
		return game.Ended.Format(time.DateOnly) != journal.Day
	})
	if games != account.Played || journal.Tries > triesADay || journal.Tries != games && !pastMidnight {
		t.Errorf("%s began %d games, has %d, and has spent %+v", account.Name, account.Played, games, journal)
	}
}

// raidDamage adds up an account's stored tries, which its scores on the raid's board must match.
func raidDamage(t *testing.T, account *storage.Account) (damage int) {
	for _, game := range account.Recent {
		if game.Cabinet == "raid" {
			damage += game.Score
		}
	}
	ranked := 0
	for board, entry := range account.Scores {
		if strings.HasPrefix(board, "raid@") {
			ranked += entry.Points
		}
	}
	if ranked != damage {
		t.Errorf("%s's tries dealt %d, and rank as %d", account.Name, damage, ranked)
	}
	return damage
}

func botsRaidDamage(t *testing.T, store *storage.Store) (dealt int, fallen bool) {
	type raid struct {
		Health int
		Days   []int
	}
	var rows []storage.Row[raid]
	if err := store.View(func(r storage.Reader) { rows = storage.NewTable[raid]("raids").Of(r, 0) }); err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		lost := 0
		for _, day := range row.Value.Days {
			lost += day
		}
		if !strings.HasSuffix(row.Name, "/bots") && lost > 0 {
			t.Errorf("bots have hurt the people's boss: %+v", row)
		}
		dealt, fallen = dealt+lost, fallen || lost == row.Value.Health
	}
	return dealt, fallen
}
