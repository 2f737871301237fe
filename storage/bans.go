package storage

import (
	"cmp"
	"errors"
	"time"

	bolt "go.etcd.io/bbolt"
)

// Ban keeps a player out. It is stored for each of their keys, so it outlives the account.
type Ban struct {
	Name    string `json:"name"`
	NameKey string `json:"name_key"`
	Reason  string `json:"reason"`
	// Until is zero for a ban without an end.
	Until time.Time `json:"until,omitzero"`
}

// Ban bans every key of an account.
func (s *Store) Ban(id AccountID, reason string, until time.Time) error {
	return s.do(func(t *txn) error {
		a, err := account(t.tx, id)
		if err != nil {
			return err
		}
		for _, key := range a.Keys {
			err = errors.Join(err, t.put(banBucket, []byte(key.Fingerprint), Ban{a.Name, a.NameKey, reason, until}))
		}
		return err
	})
}

// Unban lifts the bans of the player who has a name now or, failing that, of
// whoever had it when banned.
func (s *Store) Unban(nameKey string) error {
	return s.do(func(t *txn) error {
		var former [][]byte
		err := each(t.tx, banBucket, nil, func(key []byte, ban *Ban) error {
			if a, err := accountByKey(t.tx, string(key)); err == nil && a.NameKey == nameKey {
				t.delete(banBucket, key)
			} else if ban.NameKey == nameKey {
				former = append(former, key)
			}
			return nil
		})
		if len(t.writes) == 0 {
			for _, key := range former {
				t.delete(banBucket, key)
			}
		}
		if err == nil && len(t.writes) == 0 {
			return ErrNotFound
		}
		return err
	})
}

// BanOf returns the ban that is in force on a key, or [ErrNotFound].
func (s *Store) BanOf(fingerprint string) (*Ban, error) {
	return read(s, func(tx *bolt.Tx) (*Ban, error) {
		ban := new(Ban)
		if err := get(tx, banBucket, []byte(fingerprint), ban); err != nil {
			return nil, err
		}
		if passed(ban.Until) {
			return nil, ErrNotFound
		}
		return ban, nil
	})
}

// Bans lists the bans in force, once for all the keys that share one.
func (s *Store) Bans() ([]Ban, error) {
	return read(s, func(tx *bolt.Tx) (bans []Ban, err error) {
		seen := map[Ban]bool{}
		err = each(tx, banBucket, nil, func(_ []byte, ban *Ban) error {
			if ban.Until = ban.Until.UTC(); !passed(ban.Until) && !seen[*ban] {
				bans, seen[*ban] = append(bans, *ban), true
			}
			return nil
		})
		return bans, err
	})
}

// BanKeys bans fingerprints, or whatever else [Store.BanOf] will be asked about, whether or not they open an account.
func (s *Store) BanKeys(keys []string, ban Ban) error {
	return s.do(func(t *txn) (err error) {
		for _, key := range keys {
			err = errors.Join(err, t.put(banBucket, []byte(key), ban))
		}
		return err
	})
}

// NameHolder finds the account that has a name, or gave it up in the last 30
// days. If that account has been deleted, it also returns the keys that it had.
func (s *Store) NameHolder(nameKey string) (id AccountID, formerKeys []string, err error) {
	var c claim
	err = s.db.View(func(tx *bolt.Tx) error {
		if err := get(tx, nameBucket, []byte(nameKey), &c); err != nil || !c.stands() {
			return cmp.Or(err, ErrNotFound)
		} else if c.Keys != nil || tx.Bucket(accountBucket).Get(idKey(c.Account)) != nil {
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
