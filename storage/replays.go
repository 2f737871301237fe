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
	Outcome Outcome `json:"outcome"`
}

// Outcome is an [engine.Outcome] with its reason as an id, where that would write English.
type Outcome struct {
	Reason  string          `json:"reason"`
	Results []engine.Result `json:"results"`
}

// ErrFinished refuses to finish a game a second time.
var ErrFinished = errors.New("that game has already been finished")

// Finish stores a game's end: whatever settle changes in its accounts, the removal of
// the unfinished game, and the replay, which is kept while an account lists it.
// settle gets one account for each seat, nil where there is none.
func (tx *Tx) Finish(replay Replay, settle func([]*Account) error) error {
	if tx.HasReplay(replay.ID) {
		return ErrFinished
	}
	tx.isResult = true
	before, after := make([]*Account, len(replay.Seats)), make([]*Account, len(replay.Seats))
	for i, seat := range replay.Seats {
		a, err := tx.Account(seat.Account)
		if err == nil {
			before[i], after[i] = a, a.Clone()
		} else if !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	if err := settle(after); err != nil {
		return err
	}
	for i, a := range after {
		if a == nil {
			continue
		}
		if key := gameKey(a.ID, replay.Cabinet); isUnfinished(tx.bolt, key, replay.ID) {
			tx.deleteGames(key)
		}
		if err := tx.saveAccount(before[i], a); err != nil {
			return err
		}
	}
	if tx.isKept(replay.ID) {
		tx.put(replayBucket, []byte(replay.ID), replay)
	}
	return nil
}

func keeperPrefix(replay string) []byte { return append([]byte(replay), 0) }

func keeperKey(replay string, keeper AccountID) []byte {
	return append(keeperPrefix(replay), idKey(keeper)...)
}

func (tx *Tx) isKept(replay string) bool {
	return len(keysOf(tx.bolt, keeperBucket, keeperPrefix(replay), 1)) > 0
}

func (tx *Tx) release(replay string, keeper AccountID) {
	tx.delete(keeperBucket, keeperKey(replay, keeper))
	if !tx.isKept(replay) {
		tx.delete(replayBucket, []byte(replay))
	}
}

func (tx *Tx) saveKeepers(before, after *Account) {
	had, has := before.Replays(), after.Replays()
	for _, replay := range has {
		if _, old := slices.BinarySearch(had, replay); !old {
			tx.putRaw(keeperBucket, keeperKey(replay, after.ID), nil)
		}
	}
	for _, replay := range had {
		if _, still := slices.BinarySearch(has, replay); !still {
			tx.release(replay, after.ID)
		}
	}
}

// ReplaySize is that of a stored replay in bytes, or 0 if there is none.
func (s *Store) ReplaySize(id string) int {
	size, _ := read(s, func(tx *bolt.Tx) (int, error) { return len(tx.Bucket(replayBucket).Get([]byte(id))), nil })
	return size
}

// ReplayJSON returns a [Replay] undecoded, since most who ask do not need its inputs.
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
