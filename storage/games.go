package storage

import (
	"bytes"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// gameKey ends in a zero, so that it is the prefix of its own moves' keys and of no others.
func gameKey(id AccountID, cabinet string) []byte { return append(append(idKey(id), cabinet...), 0) }

// Begin stores an account's unfinished game, in place of any other in that cabinet.
func (tx *Tx) Begin(id AccountID, game *Game) {
	key := gameKey(id, game.Cabinet)
	tx.deleteGames(key)
	tx.put(gameBucket, key, game)
}

// UnfinishedGames lists an account's unfinished games, newest first, without their moves.
func (s *Store) UnfinishedGames(id AccountID) ([]*Game, error) {
	games, err := list[Game](s, gameBucket, idKey(id))
	slices.SortStableFunc(games, func(a, b *Game) int { return b.Started.Compare(a.Started) })
	return games, err
}

// UnfinishedIn returns an account's unfinished game in a cabinet, with all its moves so far.
func (s *Store) UnfinishedIn(id AccountID, cabinet string) (*Game, error) {
	// The journals are looked at first, so that no move can slip from there into
	// the file unseen between the two reads.
	key := gameKey(id, cabinet)
	journalled, latest := s.journalled(key)
	game, err := read(s, func(tx *bolt.Tx) (*Game, error) { return storedGame(tx, key) })
	if err == nil && journalled == game.ID {
		game.Record.Inputs, game.Record.End = latest.Inputs, latest.End
	}
	return game, err
}

// storedGame lacks the moves that only the log has.
func storedGame(tx *bolt.Tx, key []byte) (*Game, error) {
	game := new(Game)
	if err := get(tx, gameBucket, key, game); err != nil {
		return nil, err
	}
	record := &game.Record
	return game, each(tx, moveBucket, key, func(_ []byte, c *chunk) error {
		record.Inputs, record.End = append(record.Inputs, c.Inputs...), c.End
		return nil
	})
}

// isUnfinished compares bytes, because the id comes first and decoding every
// set-up at every checkpoint would cost more than the writes.
func isUnfinished(tx *bolt.Tx, key []byte, game string) bool {
	return bytes.HasPrefix(tx.Bucket(gameBucket).Get(key), []byte(`{"id":"`+game+`"`))
}

func (tx *Tx) deleteGames(prefix []byte) {
	tx.deleteAll(gameBucket, prefix)
	tx.deleteAll(moveBucket, prefix)
}

// Overdue returns the accounts that have an unfinished game which has closed.
func (s *Store) Overdue() (accounts []*Account, err error) {
	err = s.db.View(func(tx *bolt.Tx) error {
		return scan(tx, gameBucket, nil, func(key, stored []byte) error {
			// Few games close, so most set-ups need no decoding.
			if !bytes.Contains(stored, []byte(`"closes":`)) ||
				len(accounts) > 0 && accounts[len(accounts)-1].ID == keyID(key) {
				return nil
			}
			var game Game
			if err := decode(key, stored, &game); err != nil || !passed(game.Closes) {
				return err
			}
			a, err := account(tx, keyID(key))
			if err == nil {
				accounts = append(accounts, a)
			}
			return err
		})
	})
	return accounts, err
}

// Aside is a game that could not be finished or played on, kept whole for whoever mends the fault.
type Aside struct {
	Game
	Why string `json:"why"`
}

// SetAside ends a game without a result. Each of its accounts keeps the last such game of each cabinet.
func (s *Store) SetAside(game Game, why string) error {
	return s.do(func(tx *Tx) error {
		for _, seat := range game.Seats {
			key := gameKey(seat.Account, game.Cabinet)
			if isUnfinished(tx.bolt, key, game.ID) {
				tx.deleteGames(key)
			}
			if tx.Exists(seat.Account) {
				tx.put(asideBucket, key, Aside{game, why})
			}
		}
		return nil
	})
}

// AsideOf lists the games of an account that were set aside.
func (s *Store) AsideOf(id AccountID) ([]*Aside, error) {
	return list[Aside](s, asideBucket, idKey(id))
}

// CountAside counts the games that were set aside, once for each account.
func (s *Store) CountAside() (int, error) {
	return read(s, func(tx *bolt.Tx) (int, error) { return tx.Bucket(asideBucket).Stats().KeyN, nil })
}
