package account

import (
	"errors"
	"maps"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
	"gemfall/storage"
)

const (
	// LinkLife is how long a link code is good for.
	LinkLife       = 10 * time.Minute
	linkCodeLength = 10
	// probation gives an account's owner time to notice a key that is not theirs.
	probation           = 7 * cabinet.Day
	maxKeys             = 20
	wrongCodesPerMinute = 10
)

type linkOffer struct {
	account storage.AccountID
	key     string // that made the offer; empty for an operator's
	until   time.Time
	// row and hash are set for a recovery code, which is stored.
	row  storage.Key
	hash []byte
}

// OfferLink returns a code with which one other key can join the player's
// account. It replaces any earlier code.
func (p *Session) OfferLink() (string, error) {
	account, err := p.Stored()
	if err != nil {
		return "", err
	}
	if len(account.Keys) >= maxKeys {
		return "", words.Errorf("an account has at most %d keys; remove one first", maxKeys)
	}
	s, code := p.service, keys.NewCode(linkCodeLength)
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(
		s.links,
		func(_ string, o linkOffer) bool { return o.account == account.ID || time.Now().After(o.until) },
	)
	s.links[code] = linkOffer{account: account.ID, key: p.Key, until: time.Now().Add(LinkLife)}
	return code, nil
}

// LossError refuses a link that would cost the player something, until they agree to that.
type LossError struct {
	// Loss says what, as a sentence.
	Loss words.Text
}

func (e LossError) Error() string { return e.Loss.String() }

// Link joins the player's key to the account that offered the code. If that would
// end an account that holds anything, or leave one behind, the player must have agreed.
func (p *Session) Link(typed string, agreed bool) error {
	if p.Guest() {
		return errGuest
	}
	s, code := p.service, keys.CleanCode(typed)
	offer, err := p.takeOffer(code)
	if err != nil {
		return err
	}
	var ended, linked *storage.Account
	err = s.Transact(func(tx *storage.Tx) (err error) {
		if err := offer.spend(tx); err != nil {
			return err
		}
		if ended, err = p.leaveAccount(tx, offer, agreed); err != nil {
			return err
		}
		return tx.UpdateAccount(offer.account, func(a *storage.Account) error {
			linked = a
			return p.joinAccount(a, offer)
		})
	})
	if err != nil {
		s.giveBack(code, offer)
		return err
	}
	s.config.Log.Info("key linked", "name", linked.Name, "key", p.Key, "recovery", offer.row.Name)
	if ended != nil {
		s.expel(ended, p.visit, errDeleted)
	}
	s.KeyRevoked.Publish(KeyRevoked{p.Key, p.visit, words.Error("this key now opens another account; connect again")})
	s.adopt(p.Key, linked)
	return nil
}

// giveBack keeps a refusal from using a code up.
func (s *Service) giveBack(code string, offer linkOffer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if offer.hash == nil {
		s.links[code] = offer
	}
}

// leaveAccount takes the key off any other account, and returns that if it was deleted for want of a key.
func (p *Session) leaveAccount(tx *storage.Tx, offer linkOffer, agreed bool) (ended *storage.Account, err error) {
	former, err := tx.AccountByKey(p.Key)
	switch {
	case errors.Is(err, storage.ErrNotFound):
		return nil, nil
	case err != nil || former.ID == offer.account:
		return nil, err
	case len(former.Keys) > 1 && !agreed:
		return nil, LossError{words.Format(
			"This key would no longer open the account %s, which stays with its other keys.", former.Name)}
	case len(former.Keys) > 1:
		return nil, tx.UpdateAccount(former.ID, func(a *storage.Account) error {
			i := keyIndex(a, p.Key)
			a.Keys = slices.Delete(a.Keys, i, i+1)
			return nil
		})
	case !agreed && holdsAnything(tx, former):
		return nil, LossError{
			words.Format(
				"This key has its own account, %s, whose progress linking would delete. To keep it, link the other way round.",
				former.Name,
			),
		}
	}
	if err := p.onProbation(former, errTooNewToDelete); err != nil {
		return nil, err
	}
	return former, tx.DeleteAccount(former.ID)
}

// holdsAnything reports whether an account has more than its name and its key.
func holdsAnything(r storage.Reader, a *storage.Account) bool {
	return a.HasPlayed() || a.Region != "" || a.Settings != storage.Settings{} || storage.HasRows(r, a.ID)
}

// joinAccount adds the key. A browser that has it already may still want an SSH key to vouch for it.
func (p *Session) joinAccount(a *storage.Account, offer linkOffer) error {
	vouched := who.IsBrowser(p.Key) && offer.key != "" && !who.IsBrowser(offer.key)
	if keyIndex(a, p.Key) < 0 {
		a.Keys = append(a.Keys, storage.PublicKey{Fingerprint: p.Key, Added: time.Now().UTC(), Linked: true})
	} else if !vouched {
		return words.Error("this key already opens that account; use the code with the other key")
	}
	if vouched {
		a.Keys[keyIndex(a, p.Key)].Voucher = offer.key
	}
	return nil
}

var errWrongCode = words.Error("that code is wrong, used or replaced, or is a link code of more than ten minutes ago")

// takeOffer uses a code up, and stops answering an address that is often wrong.
func (p *Session) takeOffer(code string) (linkOffer, error) {
	s := p.service
	if !s.wrongCodes.Allow(p.origin) {
		return linkOffer{}, s.config.Meter.Refusal(
			"wrong_codes",
			words.Error("too many wrong codes from your address; wait a minute"),
		)
	}
	s.mu.Lock()
	offer := s.links[code]
	delete(s.links, code)
	s.mu.Unlock()
	if !time.Now().Before(offer.until) {
		offer = s.findRecovery(code)
	}
	owner, err := s.store.Account(offer.account)
	if err != nil || !(recovery{Key: offer.key}).holdsFor(owner) || s.refuseBanned(owner.Keys[0].Fingerprint) != nil {
		return offer, errWrongCode
	}
	s.wrongCodes.Refund(p.origin)
	return offer, nil
}
