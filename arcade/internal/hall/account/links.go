package account

import (
	"errors"
	"maps"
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
	key     string // that made the offer
	until   time.Time
}

// OfferLink returns a code with which one other key can join the player's
// account. It replaces any earlier code.
func (p *Pass) OfferLink() (string, error) {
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
	maps.DeleteFunc(s.links, func(_ string, o linkOffer) bool { return o.account == account.ID || time.Now().After(o.until) })
	s.links[code] = linkOffer{account.ID, p.Key, time.Now().Add(LinkLife)}
	return code, nil
}

// Link joins the player's key to the account that offered the code. If that
// would end an account of the key's own, discard must be set.
func (p *Pass) Link(typed string, discard bool) error {
	if p.Guest() {
		return errGuest
	}
	s, code := p.service, keys.CleanCode(typed)
	offer, err := p.takeOffer(code)
	if err != nil {
		return err
	}
	var ended *storage.Account
	account, err := s.store.Link(p.Key, offer.account, func(former *storage.Account) error {
		if len(former.Keys) > 1 {
			return nil
		}
		if former.Played > 0 && !discard {
			return words.Errorf("this key has its own account, %s, whose progress linking would delete; "+
				"link the other way round, or over SSH keep a copy with `export` and add --discard", former.Name)
		}
		ended = former
		return p.onProbation(former, "delete its account by leaving it")
	})
	if vouched := who.IsBrowser(p.Key) && !who.IsBrowser(offer.key); vouched && (err == nil || errors.Is(err, storage.ErrKeyTaken)) {
		account, err = s.store.Update(offer.account, func(a *storage.Account) error { return p.noteVoucher(a, offer.key) })
	}
	if err != nil {
		s.mu.Lock()
		s.links[code] = offer // a refusal does not use the code up
		s.mu.Unlock()
		if errors.Is(err, storage.ErrKeyTaken) {
			return words.Error("this key already opens that account; use the code with the other key")
		}
		return s.Explain(err)
	}
	s.config.Log.Info("key linked", "name", account.Name, "key", p.Key)
	if ended != nil {
		s.expel(ended, p.visit, ErrDeleted)
	}
	s.config.Tell(KeyRevoked{p.Key, p.visit, words.Error("this key now opens another account; connect again")})
	s.Stored(account)
	s.adopt(p.Key, account)
	return nil
}

// takeOffer uses a code up, and stops answering an address that is often wrong.
func (p *Pass) takeOffer(code string) (linkOffer, error) {
	s := p.service
	if !s.wrongCodes.Allow(p.origin) {
		return linkOffer{}, s.config.Meter.Refusal("wrong_codes", words.Error("too many wrong codes from your address; wait a minute"))
	}
	s.mu.Lock()
	offer := s.links[code]
	delete(s.links, code)
	s.mu.Unlock()
	owner, err := s.store.AccountByKey(offer.key)
	if !time.Now().Before(offer.until) || err != nil || owner.ID != offer.account || s.banOf(offer.key) != nil {
		return offer, words.Error("that link code is wrong, used or more than ten minutes old")
	}
	s.wrongCodes.Refund(p.origin)
	return offer, nil
}

func (p *Pass) noteVoucher(a *storage.Account, key string) error {
	i := keyIndex(a, p.Key)
	if i < 0 {
		return errKeyRemoved
	}
	a.Keys[i].Voucher = key
	return nil
}

// Voucher returns the SSH key whose code linked a browser, while both open the same account, or else "".
func (s *Service) Voucher(browser string) string {
	a, err := s.store.AccountByKey(browser)
	if err != nil {
		return ""
	}
	if key := a.Keys[keyIndex(a, browser)].Voucher; keyIndex(a, key) >= 0 {
		return key
	}
	return ""
}
