package account

import (
	"slices"
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// KeyInfo is one of an account's keys.
type KeyInfo struct {
	Fingerprint string `json:"fingerprint"`
	Added       string `json:"added"`
	Current     bool   `json:"current"`
}

// Keys lists the keys that open the player's account, oldest first.
func (p *Session) Keys() []KeyInfo {
	list := []KeyInfo{}
	for _, key := range p.Current().Keys {
		list = append(list, KeyInfo{key.Fingerprint, key.Added.Format(time.RFC3339), key.Fingerprint == p.Key})
	}
	return list
}

func keyIndex(a *storage.Account, fingerprint string) int {
	return slices.IndexFunc(a.Keys, func(k storage.PublicKey) bool { return k.Fingerprint == fingerprint })
}

// onProbation refuses something to a key that was linked lately.
func (p *Session) onProbation(a *storage.Account, refusal error) error {
	i := keyIndex(a, p.Key)
	if i < 0 {
		return errKeyRemoved
	}
	if key := a.Keys[i]; key.Linked && time.Since(key.Added) < probation {
		return refusal
	}
	return nil
}

var (
	errKeyRemoved     = words.Error("this key has been removed from its account")
	errTooNewToRemove = words.Error("for its first seven days a linked key cannot remove an older key")
	errTooNewToDelete = words.Error("for its first seven days a linked key cannot delete the account")
)

// RemoveKey takes a key off the player's account and ends its other visits.
func (p *Session) RemoveKey(fingerprint string) error {
	if _, err := p.Stored(); err != nil {
		return err
	}
	err := p.update(func(a *storage.Account) error {
		i := keyIndex(a, fingerprint)
		switch own := keyIndex(a, p.Key); {
		case i < 0:
			return words.Errorf("this account has no key %.60q", fingerprint)
		case len(a.Keys) == 1:
			return words.Error("an account's last key cannot be removed; use delete-account")
		case i < own || own < 0:
			if err := p.onProbation(a, errTooNewToRemove); err != nil {
				return err
			}
		}
		a.Keys = slices.Delete(a.Keys, i, i+1)
		return nil
	})
	if err == nil {
		p.service.KeyRevoked.Publish(KeyRevoked{fingerprint, p.visit, errKeyRemoved})
	}
	return err
}
