package storage

import (
	"hash/crc32"
	"runtime"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"
)

// loading is a board's scores as they lie in the file: by account, bots among people.
type loading struct {
	ranked  bool
	rows    int
	entries []ranked
	until   time.Time
}

// load builds the index from a file that nobody writes, on every core.
func (r *ranks) load(db *bolt.DB) error {
	var reading errgroup.Group
	boards := map[string]*loading{}
	reading.Go(func() error { return db.View(r.readAccounts) })
	reading.Go(func() error { return db.View(func(tx *bolt.Tx) error { return readScores(tx, boards) }) })
	if err := reading.Wait(); err != nil {
		return err
	}
	var sorting errgroup.Group
	sorting.SetLimit(runtime.GOMAXPROCS(0))
	for name, board := range boards {
		if _, team := SplitKey(name); team != "" {
			continue
		}
		sorting.Go(func() error {
			slices.SortFunc(board.entries, byRank)
			r.fill(name, board)
			return nil
		})
	}
	err := sorting.Wait()
	for name, board := range boards {
		r.fillTeam(name, board)
	}
	return err
}

// fillTeam adds the members' entries under a key, if that is a team's.
func (r *ranks) fillTeam(key string, loaded *loading) {
	name, team := SplitKey(key)
	for _, entry := range loaded.entries {
		if team == "" || r.hidden[entry.account] {
			continue
		}
		board := Board{name, r.bots[entry.account]}
		if r.boards[board] == nil {
			r.boards[board] = newRanking(loaded.until)
		}
		r.boards[board].hold(team, entry)
	}
}

// Counters have no checksum, so they are checked against what they have counted.
var errCounter = damagef("a counter is behind the records that it has counted")

func (r *ranks) readAccounts(tx *bolt.Tx) error {
	last := AccountID(tx.Bucket(accountBucket).Sequence())
	return each(tx, accountBucket, nil, func(key []byte, a *struct {
		Name        string
		Bot, Hidden bool
	}) error {
		id := keyID(key)
		r.names[id] = a.Name
		if a.Bot {
			r.bots[id] = true
		}
		if a.Hidden {
			r.hidden[id] = true
		}
		if id > last {
			return errCounter
		}
		return nil
	})
}

// readScores counts first, since growing the lists would cost more than reading them.
// It skips the checksums, which the walk of the pages has just checked.
func readScores(tx *bolt.Tx, boards map[string]*loading) error {
	_ = scan(tx, scoreBucket, nil, func(key, _ []byte) error { // which fails only if this does
		board := boards[string(key[idSize:])]
		if board == nil {
			board = &loading{ranked: isRanked(string(key[idSize:]))}
			boards[string(key[idSize:])] = board
		}
		board.rows++
		return nil
	})
	lastOrder := tx.Bucket(metaBucket).Sequence()
	return scan(tx, scoreBucket, nil, func(key, stored []byte) error {
		score, err := unpackRow(key, stored[:len(stored)-crc32.Size])
		if score.Order > lastOrder {
			return errCounter
		}
		if board := boards[string(key[idSize:])]; !score.Struck && !passed(score.Until) && board.ranked {
			if board.entries == nil {
				board.entries, board.until = make([]ranked, 0, board.rows), score.Until
			}
			board.entries = append(board.entries, rankedOf(keyID(key), score))
		}
		return err
	})
}

// fill appends sorted entries, which costs a fraction of inserting them.
func (r *ranks) fill(name string, sorted *loading) {
	ofPeople, ofBots := newRanking(sorted.until), newRanking(sorted.until)
	for _, entry := range sorted.entries {
		board := ofPeople
		if r.bots[entry.account] {
			board = ofBots
		}
		if !r.hidden[entry.account] {
			board.tree.Load(entry)
			board.count(entry)
		}
	}
	sorted.entries = nil
	r.mu.Lock()
	defer r.mu.Unlock()
	for key, board := range map[Board]*ranking{{name, false}: ofPeople, {name, true}: ofBots} {
		if board.tree.Len() > 0 {
			r.boards[key] = board
		}
	}
}
