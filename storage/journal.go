package storage

import (
	"encoding/binary"
	"maps"

	"gemfall/engine"
)

// Journal keeps an unfinished game up to date behind play.
type Journal struct {
	store *Store
	key   string // in the games bucket
	game  string
	// Guarded by store.mu.
	latest  chunk // all inputs so far
	written int
}

// chunk is a run of inputs, and the game time after them.
type chunk struct {
	Inputs []engine.Input `json:"inputs"`
	End    engine.Millis  `json:"end"`
}

func (s *Store) unwritten(key []byte) (game string, latest chunk) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if j := s.dirty[string(key)]; j != nil {
		return j.game, j.latest
	}
	return "", chunk{}
}

// Journal returns the journal of an unfinished game, as [Tx.Begin] stored it
// or [Store.UnfinishedIn] returned it.
func (s *Store) Journal(id AccountID, game *Game) *Journal {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := string(gameKey(id, game.Cabinet))
	if j := s.dirty[key]; j != nil && j.game == game.ID {
		return j
	}
	return &Journal{store: s, key: key, game: game.ID, written: len(game.Record.Inputs)}
}

// Save notes the game so far and returns at once. It is on disk within a
// second, or as soon after that as the disk allows.
func (j *Journal) Save(record engine.Record) {
	j.store.mu.Lock()
	defer j.store.mu.Unlock()
	j.latest = chunk{record.Inputs, record.End}
	j.store.dirty[j.key] = j
}

func (s *Store) hasDirtyJournals() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.dirty) > 0
}

func (s *Store) flushJournals() error { return s.do(s.writeJournals) }

func (s *Store) writeJournals(tx *Tx) error {
	s.mu.Lock()
	dirty := maps.Clone(s.dirty)
	s.mu.Unlock()
	for _, j := range dirty {
		s.mu.Lock()
		latest, from := j.latest, j.written
		s.mu.Unlock()
		if tx.isUnfinished([]byte(j.key), j.game) {
			key := binary.BigEndian.AppendUint32([]byte(j.key), uint32(from))
			tx.put(moveBucket, key, chunk{latest.Inputs[from:], latest.End})
		}
		tx.onCommit = append(tx.onCommit, func() { j.wrote(latest) })
	}
	return nil
}

func (j *Journal) wrote(upTo chunk) {
	j.store.mu.Lock()
	defer j.store.mu.Unlock()
	j.written = len(upTo.Inputs)
	if j.store.dirty[j.key] == j && len(j.latest.Inputs) == j.written && j.latest.End == upTo.End {
		delete(j.store.dirty, j.key)
	}
}
