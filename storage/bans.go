package storage

import (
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
