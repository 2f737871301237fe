package storage

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// progress is the part of an account that every game changes.
type progress struct {
	Revision uint64                     `json:"revision"`
	Played   int                        `json:"played,omitempty"`
	Saves    map[string]json.RawMessage `json:"saves,omitempty"`
	Recent   []Summary                  `json:"recent,omitempty"`
	Rivals   []Rival                    `json:"rivals,omitempty"`
	Cabinets []string                   `json:"cabinets,omitempty"`
}

func account(tx *bolt.Tx, id AccountID) (*Account, error) {
	var p progress
	a, key := new(Account), idKey(id)
	if err := cmp.Or(get(tx, accountBucket, key, a), get(tx, progressBucket, key, &p)); err != nil {
		return nil, err
	}
	a.Revision, a.Played, a.Saves = p.Revision, p.Played, p.Saves
	a.Recent, a.Rivals, a.RecentCabinets = p.Recent, p.Rivals, p.Cabinets
	return a, eachScore(tx, key, func(_ AccountID, board []byte, score Entry) {
		if a.Scores == nil {
			a.Scores = map[string]Entry{}
		}
		a.Scores[string(board)] = score
	})
}

// putAccount writes all of an account but its scores.
func (tx *Tx) putAccount(a *Account) {
	tx.put(progressBucket, idKey(a.ID), progress{a.Revision, a.Played, a.Saves, a.Recent, a.Rivals, a.RecentCabinets})
	identity := *a
	identity.Revision, identity.Played, identity.RecentCabinets = 0, 0, nil
	identity.Saves, identity.Recent, identity.Rivals, identity.Scores = nil, nil, nil, nil
	tx.put(accountBucket, idKey(a.ID), &identity)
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

// AccountByKey finds the account that a key opens.
func (tx *Tx) AccountByKey(fingerprint string) (*Account, error) {
	return accountByKey(tx.bolt, fingerprint)
}

// CreateAccount stores a new account under an id of its own.
func (tx *Tx) CreateAccount(draft *Account) (*Account, error) {
	id, err := tx.bolt.Bucket(accountBucket).NextSequence()
	if err != nil {
		return nil, err
	}
	created := draft.Clone()
	created.ID = AccountID(id)
	return created, tx.saveAccount(&Account{}, created)
}

// UpdateAccount lets change edit the newest state of an account, and stores the result unless change fails.
func (tx *Tx) UpdateAccount(id AccountID, change func(*Account) error) error {
	before, err := tx.Account(id)
	if err != nil {
		return err
	}
	after := before.Clone()
	if err := change(after); err != nil {
		return err
	}
	return tx.saveAccount(before, after)
}

// saveAccount writes an account and brings everything that follows from it up
// to date: names, keys, replays and ranks.
func (tx *Tx) saveAccount(before, after *Account) error {
	after.Revision++
	maps.DeleteFunc(after.Scores, func(_ string, e Entry) bool { return passed(e.Until) })
	after.FormerNames = slices.DeleteFunc(after.FormerNames, func(n FormerName) bool { return passed(n.Until) })
	if before.NameKey != after.NameKey {
		if err := tx.rename(before, after); err != nil {
			return err
		}
	}
	if err := cmp.Or(tx.saveKeys(before, after), tx.saveScores(before, after)); err != nil {
		return err
	}
	tx.saveKeepers(before, after)
	tx.putAccount(after)
	tx.changed = append(tx.changed, after)
	tx.onCommit = append(tx.onCommit, func() { tx.store.ranks.update(before, after) })
	return nil
}

func (tx *Tx) saveKeys(before, after *Account) error {
	for _, key := range before.Keys {
		if !slices.Contains(after.Keys, key) {
			tx.delete(keyBucket, []byte(key.Fingerprint))
		}
	}
	for _, key := range after.Keys {
		if slices.Contains(before.Keys, key) {
			continue
		}
		if tx.bolt.Bucket(keyBucket).Get([]byte(key.Fingerprint)) != nil {
			return ErrKeyTaken
		}
		tx.put(keyBucket, []byte(key.Fingerprint), after.ID)
	}
	return nil
}
