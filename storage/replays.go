package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"gemfall/engine"
)

// Game is a game with what the arcade needs to know about it.
type Game struct {
	ID      string    `json:"id"`
	Cabinet string    `json:"cabinet"`
	Started time.Time `json:"started"`
	// Closes, if set, is when the game becomes [Store.Overdue].
	Closes time.Time `json:"closes,omitzero"`
	// Plan is the caller's own account of how the game was set up.
	Plan   json.RawMessage `json:"plan"`
	Seats  []Seat          `json:"seats"`
	Record engine.Record   `json:"record"`
}

// Seat says who played. An account's name is looked up when it is needed, so
// Name is only for guests and built-in bots.
type Seat struct {
	Account AccountID `json:"account,omitempty"`
	Name    string    `json:"name,omitempty"`
	Bot     bool      `json:"bot,omitempty"`
}

// Replay is a finished game.
type Replay struct {
	Game
	Outcome engine.Outcome `json:"outcome"`
}

// ErrFinished refuses to finish a game a second time.
var ErrFinished = errors.New("that game has already been finished")

// Finish stores a game's end in one transaction: the replay, whatever settle
// changes in the accounts, their ranks, the removal of the unfinished game, and
// one more attempt on the tally, if one is named.
//
// settle gets one account for each seat, nil where there is none, under the
// conditions of [Store.Update]. The replay is kept while an account lists it.
func (s *Store) Finish(replay Replay, tally string, settle func([]*Account) error) ([]*Account, error) {
	return s.FinishWith(replay, tally, func(accounts []*Account, _ *Sheets) error { return settle(accounts) })
}

// FinishWith is [Store.Finish] for a settle that also changes sheets.
func (s *Store) FinishWith(replay Replay, tally string, settle func([]*Account, *Sheets) error) ([]*Account, error) {
	before, after := make([]*Account, len(replay.Seats)), make([]*Account, len(replay.Seats))
	return after, s.do(func(t *txn) (err error) {
		if t.tx.Bucket(replayBucket).Get([]byte(replay.ID)) != nil {
			return ErrFinished
		}
		for i, seat := range replay.Seats {
			if before[i], err = account(t.tx, seat.Account); err == nil {
				after[i] = before[i].Clone()
			} else if !errors.Is(err, ErrNotFound) {
				return err
			}
		}
		if err := t.withSheets(func(sheets *Sheets) error { return settle(after, sheets) }); err != nil {
			return err
		}
		return errors.Join(t.saveFinished(s.ranks, replay, before, after), t.count(tally, replay.Outcome))
	})
}

func (t *txn) saveFinished(r *ranks, replay Replay, before, after []*Account) (err error) {
	kept := false
	for i, a := range after {
		if a == nil {
			continue
		}
		if key := gameKey(a.ID, replay.Cabinet); t.isUnfinished(key, replay.ID) {
			t.deleteGames(key)
		}
		err = errors.Join(err, t.saveAccount(r, before[i], a))
		if slices.Contains(a.Replays(), replay.ID) {
			kept = true
			t.keep(replay.ID, idKey(a.ID))
		}
	}
	if !kept {
		return err
	}
	return errors.Join(err, t.put(replayBucket, []byte(replay.ID), replay))
}

func keeperKey(replay string, keeper []byte) []byte {
	return append(append([]byte(replay), 0), keeper...)
}

func (t *txn) keep(replay string, keeper []byte) {
	t.putRaw(keeperBucket, keeperKey(replay, keeper), nil)
}

func (t *txn) release(replay string, keeper []byte) {
	t.delete(keeperBucket, keeperKey(replay, keeper))
	t.released = append(t.released, replay)
}

// dropUnkept deletes the replays that have lost their last keeper, once the operation's writes are in.
func (t *txn) dropUnkept() (err error) {
	for _, replay := range t.released {
		prefix := keeperKey(replay, nil)
		if key, _ := t.tx.Bucket(keeperBucket).Cursor().Seek(prefix); !bytes.HasPrefix(key, prefix) {
			err = errors.Join(err, t.tx.Bucket(replayBucket).Delete([]byte(replay)))
		}
	}
	return err
}

// Replay finds a finished game.
func (s *Store) Replay(id string) (*Replay, error) {
	return read(s, func(tx *bolt.Tx) (*Replay, error) {
		replay := new(Replay)
		return replay, get(tx, replayBucket, []byte(id), replay)
	})
}

// Tally counts the finished attempts at one level.
type Tally struct {
	Attempts int `json:"attempts"`
	Wins     int `json:"wins"`
}

func (t *txn) count(name string, outcome engine.Outcome) error {
	if name == "" {
		return nil
	}
	var tally Tally
	if err := get(t.tx, tallyBucket, []byte(name), &tally); err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if tally.Attempts++; outcome.Results[0].Won {
		tally.Wins++
	}
	return t.put(tallyBucket, []byte(name), tally)
}

// Tallies returns every tally by its name.
func (s *Store) Tallies() (map[string]Tally, error) {
	tallies := map[string]Tally{}
	return tallies, s.db.View(func(tx *bolt.Tx) error {
		return each(tx, tallyBucket, nil, func(name []byte, tally *Tally) error {
			tallies[string(name)] = *tally
			return nil
		})
	})
}

// ReplayJSON is [Store.Replay] as JSON, which for a long game costs far less.
func (s *Store) ReplayJSON(id string) ([]byte, error) {
	return read(s, func(tx *bolt.Tx) ([]byte, error) {
		stored := tx.Bucket(replayBucket).Get([]byte(id))
		if stored == nil {
			return nil, ErrNotFound
		}
		text, err := verified([]byte(id), stored)
		return bytes.Clone(text), err
	})
}
