//go:build unix

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"gemfall/engine/battle"
	"gemfall/keys"
	"gemfall/storage"
)

var rounds = flag.Int("rounds", 3, "how often TestKillNine kills the server")

type message struct {
	Type, Replay string
	Legal        []string
	Won          bool
	Score        int
}

// playBot plays one game at random, and returns its result if it saw one.
func playBot(client *ssh.Client, game string, rng *rand.Rand) (result message, err error) {
	session, err := client.NewSession()
	if err != nil {
		return result, err
	}
	defer session.Close()
	moves, _ := session.StdinPipe()
	output, _ := session.StdoutPipe()
	if err := session.Start("bot play " + game); err != nil {
		return result, err
	}
	for lines := json.NewDecoder(output); result.Type != "result"; {
		if err := lines.Decode(&result); err != nil {
			return result, err
		}
		if result.Type == "state" {
			fmt.Fprintln(moves, result.Legal[rng.IntN(len(result.Legal))])
		}
	}
	return result, nil
}

// viewer is a terminal that is read by the goroutine that waits for it.
type viewer struct {
	keys   io.Writer
	output io.Reader
	screen *vt.Emulator
}

func view(client *ssh.Client, command string) (*viewer, error) {
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	v := &viewer{screen: vt.NewEmulator(80, 24)}
	v.keys, _ = session.StdinPipe()
	v.output, _ = session.StdoutPipe()
	if err := session.RequestPty("vt100", 24, 80, nil); err != nil {
		return nil, err
	}
	return v, session.Start(command)
}

// press types, and reads until the screen matches a pattern or the connection ends.
func (v *viewer) press(keys, pattern string) ([]string, error) {
	_, _ = io.WriteString(v.keys, keys)
	re, buffer := regexp.MustCompile(pattern), make([]byte, 32<<10)
	for {
		if groups := re.FindStringSubmatch(v.screen.String()); groups != nil {
			return groups, nil
		}
		n, err := v.output.Read(buffer)
		_, _ = v.screen.Write(buffer[:n])
		if err != nil {
			return nil, fmt.Errorf("waiting for %s: %w; the screen shows:\n%s", pattern, err, v.screen.String())
		}
	}
}

const (
	purse = 900
	// gamesPerBot keeps every game among an account's recent ones.
	gamesPerBot = 18
)

// witness is what clients saw in one round before the server died.
type witness struct {
	mu       sync.Mutex
	results  map[string][]message
	diamonds int
	// happened gets a signal for each result and purchase.
	happened chan struct{}
}

func (w *witness) playStack(address, name string, rng *rand.Rand) {
	client, err := dial(address, name)
	if err != nil {
		return
	}
	defer client.Close()
	for range gamesPerBot {
		result, err := playBot(client, "stack 1", rng)
		if err != nil {
			return
		}
		w.mu.Lock()
		w.results[name] = append(w.results[name], result)
		w.mu.Unlock()
		w.happened <- struct{}{}
	}
}

// shop buys one level of skill after skill, until the server dies.
func (w *witness) shop(address, name string) {
	client, err := dial(address, name)
	if err != nil {
		return
	}
	defer client.Close()
	v, err := view(client, "quest")
	if err == nil {
		_, err = v.press("$", "diamonds to spend")
	}
	for i := 0; err == nil && i < 6; i++ {
		if _, err = v.press("\x1b[B", `Costs . \d+`); err != nil {
			return
		}
		var shown []string
		if shown, err = v.press("\ry", `(\d+) diamonds to spend(?s:.*)(?:have learnt|gone up a level)`); err == nil {
			w.mu.Lock()
			left, _ := strconv.Atoi(shown[1])
			w.diamonds = min(w.diamonds, left)
			w.mu.Unlock()
			w.happened <- struct{}{}
		}
	}
}

// enrol makes a round's accounts: three bots with a region, and a shopper with diamonds.
func enrol(t *testing.T, store *storage.Store, round int) (bots []string, shopper string) {
	career := battle.NewCareer()
	career.Diamonds = purse
	saved, _ := json.Marshal(career)
	for i := range 4 {
		name := fmt.Sprint("r", round, "p", i)
		account := &storage.Account{
			Name:    name,
			NameKey: name,
			Region:  "Peru",
			Keys:    []storage.PublicKey{{Fingerprint: keys.Fingerprint(keyOf(name).PublicKey())}},
		}
		account.Bot = i > 0
		if account.Bot {
			bots = append(bots, name)
		} else {
			shopper, account.Saves = name, map[string]json.RawMessage{"quest": saved}
		}
		_, err := store.Update(func(tx *storage.Tx) error {
			_, err := tx.CreateAccount(account)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return bots, shopper
}

// TestKillNine kills the server while games finish and purchases are made. The long form takes -rounds 200.
func TestKillNine(t *testing.T) {
	t.Parallel()
	folder, rng := t.TempDir(), rand.New(rand.NewPCG(9, 9))
	if err := start(t, folder).stop(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	// Opening the store runs bbolt's own check.
	withStore := func(use func(*storage.Store)) {
		store, err := storage.Open(filepath.Join(folder, "data", "gemfall.db"), storage.Options{})
		if err != nil {
			t.Fatal(err)
		}
		defer store.Close()
		use(store)
	}
	results, purchases := 0, 0
	for round := range *rounds {
		var bots []string
		var shopper string
		withStore(func(store *storage.Store) { bots, shopper = enrol(t, store, round) })
		var raid *raiders
		withStore(func(store *storage.Store) { raid = enrolRaiders(t, store, round) })
		var slow *slowDuellists
		withStore(func(store *storage.Store) { slow = enrolSlowDuellists(t, store, round) })
		server := start(t, folder, "--input-rate=100000")
		w := &witness{results: map[string][]message{}, diamonds: purse, happened: make(chan struct{}, 100)}
		var clients sync.WaitGroup
		for _, name := range bots {
			luck := rand.New(rand.NewPCG(rng.Uint64(), 0))
			clients.Go(func() { w.playStack(server.SSH, name, luck) })
		}
		clients.Go(func() { w.shop(server.SSH, shopper) })
		clients.Go(func() { w.shop(server.SSH, shopper) })
		clients.Go(func() { raid.play(server.SSH, round) })
		slowLuck := rand.New(rand.NewPCG(uint64(round), 0))
		clients.Go(func() { slow.play(server.SSH, slowLuck) })
		for range 1 + rng.IntN(40) {
			select {
			case <-w.happened:
			case <-time.After(time.Minute):
				t.Fatal("the clients got nowhere")
			}
		}
		_ = server.stop(os.Kill)
		clients.Wait()
		withStore(func(store *storage.Store) {
			for _, name := range bots {
				checkResults(t, store, name, w.results[name])
				results += len(w.results[name])
			}
			purchases += checkPurchases(t, store, shopper, w.diamonds)
			checkRanks(t, store, bots)
			t.Logf("%d tries at the raid seen", raid.check(t, store))
			t.Logf("%d lines of slow Duels seen", slow.check(t, store))
		})
	}
	t.Logf("%d kills, %d results seen, %d purchases", *rounds, results, purchases)
	// In a few rounds, every kill may come before the first purchase.
	if *rounds >= 20 && (results == 0 || purchases == 0) {
		t.Error("the players no longer follow the screens, so nothing was checked")
	}
}

// firstPile is the key of the only Stack map that the bots play, once one has a score on it.
func firstPile(account *storage.Account) string {
	for key := range account.Scores {
		if strings.HasPrefix(key, "edition/stack/") {
			return key
		}
	}
	return ""
}

func checkResults(t *testing.T, store *storage.Store, name string, seen []message) {
	account, _ := store.AccountByName(name)
	for _, result := range seen {
		var replay storage.Replay
		text, err := store.ReplayJSON(result.Replay)
		err = errors.Join(err, json.Unmarshal(text, &replay))
		if err != nil || replay.Outcome.Results[0].Score != result.Score ||
			result.Won && account.Scores[firstPile(account)].Points < result.Score {
			t.Errorf("%s saw %+v, which is not stored whole (%v)", name, result, err)
		}
	}
	games := len(account.Recent)
	if _, err := store.UnfinishedIn(account.ID, "stack"); err == nil {
		games++
	}
	stars := 0
	if slices.ContainsFunc(account.Recent, func(game storage.Summary) bool { return game.Result == "won" }) {
		stars = 1
	}
	if games != account.Played || account.Scores["regions/Peru"].Points != stars {
		t.Errorf(
			"%s began %d games but has %d, and has %+v for %d first clears",
			name,
			account.Played,
			games,
			account.Scores["regions/Peru"],
			stars,
		)
	}
}

// checkPurchases buys what the shopper owns all over again, which must leave the same diamonds.
func checkPurchases(t *testing.T, store *storage.Store, name string, seen int) (purchases int) {
	account, _ := store.AccountByName(name)
	var stored battle.Career
	if err := json.Unmarshal(account.Saves["quest"], &stored); err != nil {
		t.Fatal(err)
	}
	again := battle.NewCareer()
	again.Diamonds = purse
	for skill, level := range stored.Skills {
		for ; again.Skills[skill] < level && again.Buy(skill) == nil; purchases++ {
			continue
		}
	}
	for ; again.Slots < stored.Slots && again.Buy(battle.Slot) == nil; purchases++ {
		continue
	}
	if stored.Diamonds != again.Diamonds || stored.Diamonds > seen {
		t.Errorf(
			"%s has %d diamonds; what they own leaves %d, and they saw %d",
			name,
			stored.Diamonds,
			again.Diamonds,
			seen,
		)
	}
	return purchases
}

func checkRanks(t *testing.T, store *storage.Store, bots []string) {
	var board string
	for _, name := range bots {
		account, _ := store.AccountByName(name)
		board = cmp.Or(board, firstPile(account))
	}
	rows, _ := store.Page(storage.Board{Name: board, Bots: true}, 0, 1<<20)
	for i, row := range rows {
		account, _ := store.AccountByName(row.Name)
		if account.Scores[firstPile(account)].Points != row.Points || i > 0 && row.Beats(rows[i-1].Score) {
			t.Errorf("row %+v disagrees with its account or with the row above", row)
		}
	}
}
