package storage

import (
	"encoding/binary"
	"maps"
	"slices"

	bolt "go.etcd.io/bbolt"

	"gemfall/engine"
)

// New moves reach the disk in two steps. Each flush adds those of all games to the log, as one
// row. Every so many flushes they go to their games' own rows, a page each, and the log is emptied.
// Many games have ended by then, and never need such rows.
const flushesPerCheckpoint = 80

// Journal keeps an unfinished game up to date behind play.
type Journal struct {
	store   *Store
	account AccountID
	cabinet string
	key     string // in the games bucket
	game    string
	// Guarded by store.mu.
	latest chunk // all inputs so far
	// logged is how far the disk has come, and inRows how many inputs the game's own rows hold.
	logged position
	inRows int
}

// chunk is a run of inputs, and the game time after them.
type chunk struct {
	Inputs []engine.Input `json:"inputs"`
	End    engine.Millis  `json:"end"`
}

type position struct {
	inputs int
	end    engine.Millis
}

func (c chunk) position() position { return position{len(c.Inputs), c.End} }

// logEntry is one game's part of a flush.
type logEntry struct {
	Account AccountID `json:"account"`
	Cabinet string    `json:"cabinet"`
	Game    string    `json:"game"`
	// From is the index of the first input.
	From int `json:"from"`
	chunk
}

func (s *Store) journalled(key []byte) (game string, latest chunk) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if j := s.journals[string(key)]; j != nil {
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
	if j := s.journals[key]; j != nil && j.game == game.ID {
		return j
	}
	stored := chunk{game.Record.Inputs, game.Record.End}
	return &Journal{
		store:   s,
		account: id,
		cabinet: game.Cabinet,
		key:     key,
		game:    game.ID,
		latest:  stored,
		logged:  stored.position(),
		inRows:  len(stored.Inputs),
	}
}

// Save notes the game so far and returns at once. It is on disk within a
// second, or as soon after that as the disk allows.
func (j *Journal) Save(record engine.Record) {
	j.store.mu.Lock()
	defer j.store.mu.Unlock()
	j.latest = chunk{record.Inputs, record.End}
	j.store.journals[j.key] = j
}

func (s *Store) journalCount() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.journals)
}

// flush returns the operation that the writer runs once in [journalEvery], or nil if none is needed.
func (s *Store) flush() *operation {
	if s.Stalled() {
		return newOperation(s.probe)
	}
	if s.journalCount() == 0 {
		return nil
	}
	s.flushes++
	if s.flushes%flushesPerCheckpoint == 0 {
		return newOperation(s.checkpoint)
	}
	return newOperation(s.logMoves)
}

// logMoves adds a row to the log, if any game has gone on.
func (s *Store) logMoves(tx *Tx) error {
	var entries []logEntry
	var written []*Journal
	s.mu.Lock()
	for _, j := range s.journals {
		if from := j.logged.inputs; j.latest.position() != j.logged {
			entries = append(
				entries,
				logEntry{j.account, j.cabinet, j.game, from, chunk{j.latest.Inputs[from:], j.latest.End}},
			)
			written = append(written, j)
		}
	}
	s.mu.Unlock()
	if entries == nil {
		return nil
	}
	row, err := tx.bolt.Bucket(logBucket).NextSequence()
	tx.put(logBucket, binary.BigEndian.AppendUint64(nil, row), entries)
	tx.onCommit = append(tx.onCommit, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		for i, e := range entries {
			written[i].logged = position{e.From + len(e.Inputs), e.End}
		}
	})
	return err
}

// checkpoint gives each unfinished game's new moves a row of its own, and empties the log.
func (s *Store) checkpoint(tx *Tx) error {
	s.mu.Lock()
	journals := slices.Collect(maps.Values(s.journals))
	s.mu.Unlock()
	for _, j := range journals {
		s.mu.Lock()
		latest, from := j.latest, j.inRows
		s.mu.Unlock()
		if isUnfinished(tx.bolt, []byte(j.key), j.game) {
			key := binary.BigEndian.AppendUint32([]byte(j.key), uint32(from))
			tx.put(moveBucket, key, chunk{latest.Inputs[from:], latest.End})
		}
		tx.onCommit = append(tx.onCommit, func() { j.checkpointed(latest.position()) })
	}
	tx.deleteAll(logBucket, nil)
	return nil
}

func (j *Journal) checkpointed(upTo position) {
	j.store.mu.Lock()
	defer j.store.mu.Unlock()
	j.logged, j.inRows = upTo, upTo.inputs
	if j.store.journals[j.key] == j && j.latest.position() == upTo {
		delete(j.store.journals, j.key)
	}
}

// readLog takes up the journals that a crash has left. It writes nothing, so a full disk does not keep the store shut.
func (s *Store) readLog(tx *bolt.Tx) error {
	return each(tx, logBucket, nil, func(_ []byte, entries *[]logEntry) error {
		for _, entry := range *entries {
			if err := s.takeUp(tx, entry); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) takeUp(tx *bolt.Tx, entry logEntry) error {
	key := gameKey(entry.Account, entry.Cabinet)
	if !isUnfinished(tx, key, entry.Game) {
		return nil
	}
	j := s.journals[string(key)]
	if j == nil {
		game, err := storedGame(tx, key)
		if err != nil {
			return err
		}
		j = s.Journal(entry.Account, game)
		s.journals[j.key] = j
	}
	if entry.From > len(j.latest.Inputs) {
		return damagef("the log skips moves of game %s", entry.Game)
	}
	j.latest = chunk{append(j.latest.Inputs[:entry.From], entry.Inputs...), entry.End}
	j.logged = j.latest.position()
	return nil
}
