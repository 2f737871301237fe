package storage

import (
	"errors"
	"maps"
	"slices"
	"time"
)

// saveAccount writes an account and brings everything that follows from it up
// to date: names, keys, replays and ranks.
func (t *txn) saveAccount(r *ranks, before, after *Account) error {
	now := time.Now().UTC()
	after.Revision++
	maps.DeleteFunc(after.Scores, func(_ string, s Score) bool { return s.expired(now) })
	after.FormerNames = slices.DeleteFunc(after.FormerNames, func(n FormerName) bool { return now.After(n.Until) })
	if before.NameKey != after.NameKey {
		if err := t.rename(before, after); err != nil {
			return err
		}
	}
	t.after = append(t.after, func() { r.update(before, after) })
	return errors.Join(t.saveScores(before, after), t.reindex(before, after), t.putAccount(after))
}

// claim says whose a name is, or whose it was until a hold ends.
type claim struct {
	Account   AccountID `json:"account"`
	HeldUntil time.Time `json:"held_until,omitzero"`
	// Keys are those of an account that was deleted, so that deleting it is no way out of a ban.
	Keys []string `json:"keys,omitempty"`
}

func (c claim) stands() bool { return !passed(c.HeldUntil) }

func (t *txn) rename(before, after *Account) error {
	var c claim
	switch err := get(t.tx, nameBucket, []byte(after.NameKey), &c); {
	case errors.Is(err, ErrNotFound):
	case err != nil:
		return err
	case c.Account != after.ID && c.stands():
		return ErrNameTaken
	}
	if before.NameKey != "" {
		after.FormerNames = append(after.FormerNames, FormerName{before.Name, time.Now().UTC().Add(nameHold)})
		if err := t.holdName(before.ID, before.NameKey, nil); err != nil {
			return err
		}
	}
	return t.put(nameBucket, []byte(after.NameKey), claim{Account: after.ID})
}

func (t *txn) holdName(id AccountID, nameKey string, keys []string) error {
	return t.put(nameBucket, []byte(nameKey), claim{id, time.Now().UTC().Add(nameHold), keys})
}

func (t *txn) reindex(before, after *Account) (err error) {
	for _, key := range before.Keys {
		if !slices.Contains(after.Keys, key) {
			t.delete(keyBucket, []byte(key.Fingerprint))
		}
	}
	for _, key := range after.Keys {
		if !slices.Contains(before.Keys, key) {
			err = errors.Join(err, t.put(keyBucket, []byte(key.Fingerprint), after.ID))
		}
	}
	kept := after.Replays()
	for _, id := range before.Replays() {
		if _, still := slices.BinarySearch(kept, id); !still {
			t.release(id, idKey(after.ID))
		}
	}
	return err
}
