package storage

import (
	"cmp"
	"errors"
	"time"

	bolt "go.etcd.io/bbolt"
)

// nameHold is how long a name that was given up is kept from others.
const nameHold = 30 * 24 * time.Hour

// claim says whose a name is, or whose it was until a hold ends.
type claim struct {
	Account   AccountID `json:"account"`
	HeldUntil time.Time `json:"held_until,omitzero"`
	// Keys are those of an account that was deleted, so that deleting it is no way out of a ban.
	Keys []string `json:"keys,omitempty"`
}

func (c claim) stands() bool { return !passed(c.HeldUntil) }

func (tx *Tx) rename(before, after *Account) error {
	var c claim
	switch err := get(tx.bolt, nameBucket, []byte(after.NameKey), &c); {
	case errors.Is(err, ErrNotFound):
	case err != nil:
		return err
	case c.Account != after.ID && c.stands():
		return ErrNameTaken
	}
	if before.NameKey != "" {
		after.FormerNames = append(after.FormerNames, FormerName{before.Name, time.Now().UTC().Add(nameHold)})
		tx.holdName(before.ID, before.NameKey, nil)
	}
	tx.put(nameBucket, []byte(after.NameKey), claim{Account: after.ID})
	return nil
}

func (tx *Tx) holdName(id AccountID, nameKey string, keys []string) {
	tx.put(nameBucket, []byte(nameKey), claim{id, time.Now().UTC().Add(nameHold), keys})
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

// NameTaken reports whether a name is in use or held.
func (s *Store) NameTaken(nameKey string) bool {
	var c claim
	err := s.db.View(func(tx *bolt.Tx) error { return get(tx, nameBucket, []byte(nameKey), &c) })
	return err == nil && c.stands()
}

// NameHolder finds the account that has a name, or gave it up in the last 30
// days. If that account has been deleted, it also returns the keys that it had.
func (s *Store) NameHolder(nameKey string) (id AccountID, formerKeys []string, err error) {
	var c claim
	err = s.db.View(func(tx *bolt.Tx) error {
		if err := get(tx, nameBucket, []byte(nameKey), &c); err != nil || !c.stands() {
			return cmp.Or(err, ErrNotFound)
		}
		if c.Keys != nil || tx.Bucket(accountBucket).Get(idKey(c.Account)) != nil {
			return nil
		}
		// It was renamed and then deleted, so its keys are with its last name.
		err := each(tx, nameBucket, nil, func(_ []byte, last *claim) error {
			if last.Account == c.Account && last.Keys != nil {
				c.Keys = last.Keys
			}
			return nil
		})
		if c.Keys == nil {
			return cmp.Or(err, ErrNotFound)
		}
		return err
	})
	return c.Account, c.Keys, err
}
