//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/crypto/ssh"

	"gemfall/engine"
	"gemfall/engine/battle"
	"gemfall/keys"
	"gemfall/storage"
)

// slowDuellists are two bots who play slow Duels, and what they were shown before the server died.
type slowDuellists struct {
	names [2]string
	// shown has, for each code, every view and result that either saw.
	shown map[string][]slowLine
}

type slowLine struct {
	message
	View json.RawMessage
}

func enrolSlowDuellists(t *testing.T, store *storage.Store, round int) *slowDuellists {
	d := &slowDuellists{shown: map[string][]slowLine{}}
	for i := range d.names {
		name := fmt.Sprint("r", round, "slow", i)
		account := &storage.Account{Name: name, NameKey: name, Bot: true}
		account.Keys = []storage.PublicKey{{Fingerprint: keys.Fingerprint(keyOf(name).PublicKey())}}
		_, err := store.Update(func(tx *storage.Tx) error {
			_, err := tx.CreateAccount(account)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		d.names[i] = name
	}
	return d
}

// play goes on until the server dies.
func (d *slowDuellists) play(address string, rng *rand.Rand) {
	var clients [2]*ssh.Client
	for i, name := range d.names {
		client, err := dial(address, name)
		if err != nil {
			return
		}
		defer client.Close()
		clients[i] = client
	}
	for range gamesPerBot {
		var game struct{ Code string }
		session, err := clients[0].NewSession()
		if err != nil {
			return
		}
		if text, _ := session.Output("slow-duel --json " + d.names[1]); json.Unmarshal(text, &game) != nil {
			return
		}
		d.shown[game.Code] = nil
		for turn, last := 0, ""; last != "result"; turn++ {
			if last, err = d.takeTurn(clients[turn%2], game.Code, rng); err != nil {
				return
			}
		}
	}
}

// takeTurn returns the type of the last line. Now and then it gives up, so that kills fall on ends too.
func (d *slowDuellists) takeTurn(client *ssh.Client, code string, rng *rand.Rand) (string, error) {
	session, err := client.NewSession()
	if err != nil {
		return "", err
	}
	defer session.Close()
	moves, _ := session.StdinPipe()
	output, _ := session.StdoutPipe()
	if err := session.Start("bot join " + code); err != nil {
		return "", err
	}
	for lines := json.NewDecoder(output); ; {
		var line slowLine
		if err := lines.Decode(&line); err != nil {
			return "", err
		}
		d.shown[code] = append(d.shown[code], line)
		switch {
		case line.Type == "wait" || line.Type == "result":
			return line.Type, nil
		case line.Type == "state" && rng.IntN(15) == 0:
			fmt.Fprintln(moves, engine.Forfeit)
		case line.Type == "state":
			fmt.Fprintln(moves, line.Legal[rng.IntN(len(line.Legal))])
		}
	}
}

// check finds each game either going or finished, once, with every position that was shown in its record.
func (d *slowDuellists) check(t *testing.T, store *storage.Store) (positions int) {
	account, _ := store.AccountByName(d.names[0])
	rival, _ := store.AccountByName(d.names[1])
	records, results := storage.NewTable[engine.Record]("slow-records"), storage.NewTable[message]("slow-results")
	for code, lines := range d.shown {
		var record engine.Record
		var result message
		var going, over bool
		_ = store.View(func(r storage.Reader) {
			record, going = records.Get(r, storage.Key{Name: code})
			result, over = results.Get(r, storage.Key{Account: account.ID, Name: code})
		})
		if over {
			var replay storage.Replay
			text, _ := store.ReplayJSON(result.Replay)
			_ = json.Unmarshal(text, &replay) // a missing one has no record to replay
			record = replay.Record
		}
		if going == over {
			t.Errorf("the slow Duel %s: going is %t, and so is over", code, going)
			continue
		}
		stored := viewsOf(t, record)
		for _, line := range lines {
			if line.Type == "state" && !slices.Contains(stored, string(line.View)) {
				t.Errorf("the slow Duel %s showed a position that is not stored: %s", code, line.View)
			} else if line.Type == "result" && line.Replay != result.Replay {
				t.Errorf("the slow Duel %s showed a result that is not stored", code)
			}
		}
		positions += len(lines)
	}
	var finished int
	_ = store.View(func(r storage.Reader) { finished = len(results.Of(r, account.ID)) })
	if account.Played != finished || rival.Played != finished {
		t.Errorf("%d slow Duels have ended, and count as %d and %d", finished, account.Played, rival.Played)
	}
	return positions
}

// viewsOf lists what each seat saw before and after each move, as JSON.
func viewsOf(t *testing.T, record engine.Record) (views []string) {
	for n := range len(record.Inputs) + 1 {
		part := record
		part.Inputs = record.Inputs[:n]
		match, err := battle.Duel.Replay(part)
		if err != nil {
			t.Fatal(err)
		}
		for seat := range engine.Seat(record.Seats) {
			text, _ := json.Marshal(match.View(seat))
			views = append(views, string(text))
		}
	}
	return views
}
