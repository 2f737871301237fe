package account

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
	"gemfall/storage"
)

const (
	// A recovery code is the account's id and a secret of 80 bits, which is too many to find from its hash.
	secretLength = 16
	// OperatorCodeLife is how long the code that an operator hands out is good for.
	OperatorCodeLife = 3 * cabinet.Day
)

// recoveries has up to two rows for an account: the player's own code, and an operator's.
var recoveries = storage.NewTable[recovery]("recovery")

const ownCode, operatorCode = "own", "operator"

type recovery struct {
	Hash []byte `json:"hash"`
	// Key made the code. Removing that key ends the code too, since it may have been a thief's.
	Key string `json:"key,omitempty"`
}

func (r recovery) holdsFor(a *storage.Account) bool { return r.Key == "" || keyIndex(a, r.Key) >= 0 }

func hashOf(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// putRecovery replaces a row, and returns its code in groups that are easy to write down.
func putRecovery(tx *storage.Tx, row storage.Key, madeBy string, until time.Time) (code string) {
	secret := keys.NewCode(secretLength)
	recoveries.PutUntil(tx, row, recovery{Hash: hashOf(secret), Key: madeBy}, until)
	groups := []string{fmt.Sprint(row.Account)}
	for group := range slices.Chunk([]byte(secret), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

var errTooNewToRecover = words.Error("for its first seven days a linked key cannot make a recovery code")

// MakeRecoveryCode returns a code with which [Session.Link] opens the account at any later
// time, once. It replaces any earlier one.
func (p *Session) MakeRecoveryCode() (code string, err error) {
	stored, err := p.Stored()
	if err != nil {
		return "", err
	}
	err = p.service.Transact(func(tx *storage.Tx) error {
		a, err := tx.Account(stored.ID)
		if err != nil {
			return err
		}
		if err := p.onProbation(a, errTooNewToRecover); err != nil {
			return err
		}
		code = putRecovery(tx, storage.Key{Account: a.ID, Name: ownCode}, p.Key, time.Time{})
		return nil
	})
	if err == nil {
		p.service.config.Log.Info("recovery code made", "name", stored.Name, "key", p.Key)
	}
	return code, err
}

// HasRecoveryCode reports whether the player has made one that still works.
func (p *Session) HasRecoveryCode() (has bool) {
	a := p.Current()
	_ = p.service.store.View(func(r storage.Reader) { // the health check tells of what cannot be read
		row, ok := recoveries.Get(r, storage.Key{Account: a.ID, Name: ownCode})
		has = ok && row.holdsFor(a)
	})
	return has
}

// PutOperatorCode stores a code for someone who has lost every key, and leaves their own as it is.
func PutOperatorCode(tx *storage.Tx, account storage.AccountID) (code string) {
	return putRecovery(tx, storage.Key{Account: account, Name: operatorCode}, "", time.Now().Add(OperatorCodeLife))
}

// findRecovery returns what a clean code offers, or the zero offer.
func (s *Service) findRecovery(code string) (offer linkOffer) {
	split := len(code) - secretLength
	id, err := strconv.ParseUint(code[:max(split, 0)], 10, 64)
	if err != nil || id == 0 {
		return offer
	}
	hash := hashOf(code[split:])
	_ = s.store.View(func(r storage.Reader) { // the health check tells of what cannot be read
		for _, row := range recoveries.Of(r, storage.AccountID(id)) {
			if subtle.ConstantTimeCompare(row.Value.Hash, hash) == 1 {
				offer = linkOffer{account: row.Account, key: row.Value.Key, row: row.Key, hash: hash}
			}
		}
	})
	return offer
}

// spend uses a recovery code up, in the transaction that links the key.
func (o linkOffer) spend(tx *storage.Tx) error {
	if o.hash == nil {
		return nil
	}
	if row, _ := recoveries.Get(tx, o.row); !slices.Equal(row.Hash, o.hash) {
		return errWrongCode
	}
	recoveries.Delete(tx, o.row)
	return nil
}
