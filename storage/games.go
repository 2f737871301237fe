package storage

import (
	"bytes"
	"errors"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// gameKey ends in a zero, so that it is the prefix of its own moves' keys and of no others.
func gameKey(id AccountID, cabinet string) []byte { return append(append(idKey(id), cabinet...), 0) }

// Begin lets start edit an account and set up a game, and stores both in one
// transaction, under the conditions of [Store.Update]. The game replaces any
// unfinished one.
func (s *Store) Begin(id AccountID, start func(*Account) (*Game, error)) (updated *Account, err error) {
	return s.begin(id, start, func(*Game) []byte { return idKey(id) })
}

// BeginBeside is [Store.Begin], but leaves the unfinished games of other cabinets.
func (s *Store) BeginBeside(id AccountID, start func(*Account) (*Game, error)) (updated *Account, err error) {
	return s.begin(id, start, func(game *Game) []byte { return gameKey(id, game.Cabinet) })
}

func (s *Store) begin(id AccountID, start func(*Account) (*Game, error), replaced func(*Game) []byte) (updated *Account, err error) {
	err = s.do(func(t *txn) (err error) {
		var game *Game
		updated, err = t.updateAccount(s.ranks, id, func(a *Account) (err error) {
			game, err = start(a)
			return err
		})
		if err != nil {
			return err
		}
		t.deleteGames(replaced(game))
		return t.put(gameBucket, gameKey(id, game.Cabinet), game)
	})
	return updated, err
}

// UnfinishedGames lists an account's unfinished games, newest first, without their moves.
func (s *Store) UnfinishedGames(id AccountID) ([]*Game, error) {
	games, err := list[Game](s, gameBucket, idKey(id))
	slices.SortStableFunc(games, func(a, b *Game) int { return b.Started.Compare(a.Started) })
	return games, err
}

// Unfinished returns an account's newest unfinished game with all its moves so far.
func (s *Store) Unfinished(id AccountID) (*Game, error) {
	games, err := s.UnfinishedGames(id)
	if err != nil {
		return nil, err
	} else if len(games) == 0 {
		return nil, ErrNotFound
	}
	return s.UnfinishedIn(id, games[0].Cabinet)
}

// UnfinishedIn is [Store.Unfinished] for one cabinet.
func (s *Store) UnfinishedIn(id AccountID, cabinet string) (*Game, error) {
	// The journals are looked at first, so that no move can slip from there into
	// the file unseen between the two reads.
	key := gameKey(id, cabinet)
	journalled, latest := s.unwritten(key)
	return read(s, func(tx *bolt.Tx) (*Game, error) {
		game := new(Game)
		if err := get(tx, gameBucket, key, game); err != nil {
			return nil, err
		}
		record := &game.Record
		if journalled == game.ID {
			record.Inputs, record.End = latest.Inputs, latest.End
			return game, nil
		}
		return game, each(tx, moveBucket, key, func(_ []byte, c *chunk) error {
			record.Inputs, record.End = append(record.Inputs, c.Inputs...), c.End
			return nil
		})
	})
}

// isUnfinished compares bytes, because the id comes first and decoding every
// set-up on every flush would cost more than the writes.
func (t *txn) isUnfinished(key []byte, game string) bool {
	return bytes.HasPrefix(t.tx.Bucket(gameBucket).Get(key), []byte(`{"id":"`+game+`"`))
}

func (t *txn) deleteGames(prefix []byte) {
	t.deleteAll(gameBucket, prefix)
	t.deleteAll(moveBucket, prefix)
}

// Overdue returns the accounts that have an unfinished game which has closed.
func (s *Store) Overdue() (accounts []*Account, err error) {
	err = s.db.View(func(tx *bolt.Tx) error {
		return scan(tx, gameBucket, nil, func(key, stored []byte) error {
			// Few games close, so most set-ups need no decoding.
			if !bytes.Contains(stored, []byte(`"closes":`)) || len(accounts) > 0 && accounts[len(accounts)-1].ID == keyID(key) {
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
	return s.do(func(t *txn) (err error) {
		for _, seat := range game.Seats {
			key := gameKey(seat.Account, game.Cabinet)
			if t.isUnfinished(key, game.ID) {
				t.deleteGames(key)
			}
			if t.tx.Bucket(accountBucket).Get(idKey(seat.Account)) != nil {
				err = errors.Join(err, t.put(asideBucket, key, Aside{game, why}))
			}
		}
		return err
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
