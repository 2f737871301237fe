package storage

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

// progress is the part of an account that every game changes.
type progress struct {
	Revision uint64                     `json:"revision"`
	Played   int                        `json:"played,omitempty"`
	Saves    map[string]json.RawMessage `json:"saves,omitempty"`
	Recent   []Summary                  `json:"recent,omitempty"`
	Rivals   []Rival                    `json:"rivals,omitempty"`
}

func account(tx *bolt.Tx, id AccountID) (*Account, error) {
	var p progress
	a, key := new(Account), idKey(id)
	if err := cmp.Or(get(tx, accountBucket, key, a), get(tx, progressBucket, key, &p)); err != nil {
		return nil, err
	}
	a.Revision, a.Played, a.Saves, a.Recent, a.Rivals = p.Revision, p.Played, p.Saves, p.Recent, p.Rivals
	return a, eachScore(tx, key, func(_ AccountID, board []byte, score Score) {
		if a.Scores == nil {
			a.Scores = map[string]Score{}
		}
		a.Scores[string(board)] = score
	})
}

// putAccount writes all of an account but its scores.
func (t *txn) putAccount(a *Account) error {
	identity := *a
	identity.Revision, identity.Played, identity.Saves, identity.Recent, identity.Rivals, identity.Scores = 0, 0, nil, nil, nil, nil
	return errors.Join(t.put(accountBucket, idKey(a.ID), &identity),
		t.put(progressBucket, idKey(a.ID), progress{a.Revision, a.Played, a.Saves, a.Recent, a.Rivals}))
}

// Account finds an account by its id.
func (s *Store) Account(id AccountID) (*Account, error) {
	return read(s, func(tx *bolt.Tx) (*Account, error) { return account(tx, id) })
}

func accountByKey(tx *bolt.Tx, fingerprint string) (*Account, error) {
	var id AccountID
	if err := get(tx, keyBucket, []byte(fingerprint), &id); err != nil {
		return nil, err
	}
	return account(tx, id)
}

// AccountByKey finds the account that a key opens.
func (s *Store) AccountByKey(fingerprint string) (*Account, error) {
	return read(s, func(tx *bolt.Tx) (*Account, error) { return accountByKey(tx, fingerprint) })
}

// AccountByName finds the account that has a name now.
func (s *Store) AccountByName(nameKey string) (*Account, error) {
	return read(s, func(tx *bolt.Tx) (*Account, error) {
		var c claim
		if err := get(tx, nameBucket, []byte(nameKey), &c); err != nil {
			return nil, err
		}
		if !c.HeldUntil.IsZero() {
			return nil, ErrNotFound
		}
		return account(tx, c.Account)
	})
}

// Create stores a new account under an id of its own.
func (s *Store) Create(draft *Account) (*Account, error) {
	created := draft.Clone()
	return created, s.do(func(t *txn) error {
		for _, key := range created.Keys {
			if t.tx.Bucket(keyBucket).Get([]byte(key.Fingerprint)) != nil {
				return ErrKeyTaken
			}
		}
		id, err := t.tx.Bucket(accountBucket).NextSequence()
		if err != nil {
			return err
		}
		created.ID = AccountID(id)
		return t.saveAccount(s.ranks, &Account{}, created)
	})
}

// Update lets change edit the newest state of an account, and stores the result
// unless change returns an error. No other write runs meanwhile, so change must
// be quick and must not use the store. It adds no keys; [Store.Link] does.
func (s *Store) Update(id AccountID, change func(*Account) error) (updated *Account, err error) {
	err = s.do(func(t *txn) (err error) {
		updated, err = t.updateAccount(s.ranks, id, change)
		return err
	})
	return updated, err
}

func (t *txn) updateAccount(r *ranks, id AccountID, change func(*Account) error) (*Account, error) {
	before, err := account(t.tx, id)
	if err != nil {
		return nil, err
	}
	after := before.Clone()
	if err := change(after); err != nil {
		return nil, err
	}
	return after, t.saveAccount(r, before, after)
}

// Delete removes an account with its scores, its unfinished games and the
// replays that nobody else keeps. Its name stays held, and bans stay.
func (s *Store) Delete(id AccountID) error {
	return s.do(func(t *txn) error {
		before, err := account(t.tx, id)
		if err != nil {
			return err
		}
		return t.deleteAccount(s, before)
	})
}

func (t *txn) deleteAccount(s *Store, a *Account) error {
	for _, bucket := range [][]byte{accountBucket, progressBucket, scoreBucket, gameBucket, moveBucket, asideBucket} {
		t.deleteAll(bucket, idKey(a.ID))
	}
	t.after = append(t.after, func() { s.ranks.update(a, nil) })
	var keys []string
	for _, key := range a.Keys {
		keys = append(keys, key.Fingerprint)
	}
	return errors.Join(t.holdName(a.ID, a.NameKey, keys), t.reindex(a, &Account{ID: a.ID}), t.withSheets(func(sheets *Sheets) error {
		if s.onDelete != nil {
			s.onDelete(sheets, a.ID)
		}
		return nil
	}))
}

// Link moves a key to an account. If the key opens another account, allow is
// shown that one first and may refuse; an account left without keys is deleted.
func (s *Store) Link(fingerprint string, to AccountID, allow func(former *Account) error) (linked *Account, err error) {
	err = s.do(func(t *txn) error {
		switch former, err := accountByKey(t.tx, fingerprint); {
		case errors.Is(err, ErrNotFound):
		case err != nil:
			return err
		case former.ID == to:
			return ErrKeyTaken
		default:
			if err := allow(former); err != nil {
				return err
			}
			if err := t.takeKey(s, former, fingerprint); err != nil {
				return err
			}
		}
		linked, err = t.updateAccount(s.ranks, to, func(a *Account) error {
			a.Keys = append(a.Keys, Key{Fingerprint: fingerprint, Added: time.Now().UTC(), Linked: true})
			return nil
		})
		return err
	})
	return linked, err
}

func (t *txn) takeKey(s *Store, from *Account, fingerprint string) error {
	if len(from.Keys) == 1 {
		return t.deleteAccount(s, from)
	}
	after := from.Clone()
	after.Keys = slices.DeleteFunc(after.Keys, func(k Key) bool { return k.Fingerprint == fingerprint })
	return t.saveAccount(s.ranks, from, after)
}

// NameTaken reports whether a name is in use or held.
func (s *Store) NameTaken(nameKey string) bool {
	var c claim
	return s.db.View(func(tx *bolt.Tx) error { return get(tx, nameBucket, []byte(nameKey), &c) }) == nil && c.stands()
}
