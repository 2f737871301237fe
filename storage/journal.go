package storage

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"

	bolt "go.etcd.io/bbolt"

	"gemfall/engine"
)

// Journal keeps an account's one unfinished game up to date behind play.
type Journal struct {
	store   *Store
	account AccountID
	game    string
	// Guarded by store.mu.
	latest  chunk // all inputs so far
	written int
}

// chunk is a run of inputs, and the game time after them.
type chunk struct {
	Inputs []engine.Input `json:"inputs"`
	End    engine.Millis  `json:"end"`
}

// Begin lets start edit an account and set up a game, and stores both in one
// transaction, under the conditions of [Store.Update]. The game replaces any
// unfinished one.
func (s *Store) Begin(id AccountID, start func(*Account) (*Game, error)) (updated *Account, err error) {
	err = s.do(func(t *txn) (err error) {
		var game *Game
		updated, err = t.updateAccount(s.ranks, id, func(a *Account) (err error) {
			game, err = start(a)
			return err
		})
		if err != nil {
			return err
		}
		t.deleteGame(id)
		return t.put(gameBucket, idKey(id), game)
	})
	return updated, err
}

// Unfinished returns an account's unfinished game with all its moves so far.
func (s *Store) Unfinished(id AccountID) (*Game, error) {
	// The journals are looked at first, so that no move can slip from there into
	// the file unseen between the two reads.
	journalled, latest := s.unwritten(id)
	return read(s, func(tx *bolt.Tx) (*Game, error) {
		game := new(Game)
		if err := get(tx, gameBucket, idKey(id), game); err != nil {
			return nil, err
		}
		record := &game.Record
		if journalled == game.ID {
			record.Inputs, record.End = latest.Inputs, latest.End
			return game, nil
		}
		return game, each(tx, moveBucket, idKey(id), func(_ []byte, c *chunk) error {
			record.Inputs, record.End = append(record.Inputs, c.Inputs...), c.End
			return nil
		})
	})
}

func (s *Store) unwritten(id AccountID) (game string, latest chunk) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if j := s.dirty[id]; j != nil {
		return j.game, j.latest
	}
	return "", chunk{}
}

// Journal returns the journal of an unfinished game, as [Store.Begin] stored it
// or [Store.Unfinished] returned it.
func (s *Store) Journal(id AccountID, game *Game) *Journal {
	s.mu.Lock()
	defer s.mu.Unlock()
	if j := s.dirty[id]; j != nil && j.game == game.ID {
		return j
	}
	return &Journal{store: s, account: id, game: game.ID, written: len(game.Record.Inputs)}
}

// Save notes the game so far and returns at once. It is on disk within a
// second, or as soon after that as the disk allows.
func (j *Journal) Save(record engine.Record) {
	j.store.mu.Lock()
	defer j.store.mu.Unlock()
	j.latest = chunk{record.Inputs, record.End}
	j.store.dirty[j.account] = j
}

func (s *Store) hasDirtyJournals() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.dirty) > 0
}

func (s *Store) flushJournals() error { return s.do(s.writeJournals) }

func (s *Store) writeJournals(t *txn) (err error) {
	s.mu.Lock()
	dirty := maps.Clone(s.dirty)
	s.mu.Unlock()
	for _, j := range dirty {
		s.mu.Lock()
		latest, from := j.latest, j.written
		s.mu.Unlock()
		if t.isUnfinished(j.account, j.game) {
			key := binary.BigEndian.AppendUint32(idKey(j.account), uint32(from))
			err = errors.Join(err, t.put(moveBucket, key, chunk{latest.Inputs[from:], latest.End}))
		}
		t.after = append(t.after, func() { j.wrote(latest) })
	}
	return err
}

func (j *Journal) wrote(upTo chunk) {
	j.store.mu.Lock()
	defer j.store.mu.Unlock()
	j.written = len(upTo.Inputs)
	if j.store.dirty[j.account] == j && len(j.latest.Inputs) == j.written && j.latest.End == upTo.End {
		delete(j.store.dirty, j.account)
	}
}

// isUnfinished compares bytes, because the id comes first and decoding every
// set-up on every flush would cost more than the writes.
func (t *txn) isUnfinished(id AccountID, game string) bool {
	return bytes.HasPrefix(t.tx.Bucket(gameBucket).Get(idKey(id)), []byte(`{"id":"`+game+`"`))
}

func (t *txn) deleteGame(id AccountID) {
	t.delete(gameBucket, idKey(id))
	cursor := t.tx.Bucket(moveBucket).Cursor()
	for key, _ := cursor.Seek(idKey(id)); bytes.HasPrefix(key, idKey(id)); key, _ = cursor.Next() {
		t.delete(moveBucket, bytes.Clone(key))
	}
}
