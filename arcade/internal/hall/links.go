package hall

import (
	"errors"
	"fmt"
	"maps"
	"time"

	"gemfall/arcade/internal/cabinet"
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
func (p *Player) OfferLink() (string, error) {
	account, err := p.stored()
	if err != nil {
		return "", err
	}
	if len(account.Keys) >= maxKeys {
		return "", fmt.Errorf("an account has at most %d keys; remove one first", maxKeys)
	}
	h, code := p.hall, keys.NewCode(linkCodeLength)
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.links, func(_ string, o linkOffer) bool { return o.account == account.ID || time.Now().After(o.until) })
	h.links[code] = linkOffer{account.ID, p.Key, time.Now().Add(LinkLife)}
	return code, nil
}

// guess runs a look-up by a secret code, and stops answering an address that is often wrong.
func (p *Player) guess(find func() bool, unknown error) error {
	h := p.hall
	if !h.wrongCodes.Allow(p.Origin) {
		return h.refuse("wrong_codes", errors.New("too many wrong codes from your address; wait a minute"))
	}
	if !find() {
		return unknown
	}
	h.wrongCodes.Refund(p.Origin)
	return nil
}

// Link joins the player's key to the account that offered the code. If that
// would end an account of the key's own, discard must be set.
func (p *Player) Link(typed string, discard bool) error {
	if p.Guest() {
		return errGuest
	}
	h, code := p.hall, keys.CleanCode(typed)
	offer, err := p.takeOffer(code)
	if err != nil {
		return err
	}
	var ended storage.AccountID
	account, err := h.store.Link(p.Key, offer.account, func(former *storage.Account) error {
		if len(former.Keys) > 1 {
			return nil
		}
		if former.Played > 0 && !discard {
			return fmt.Errorf("this key has its own account, %s, whose progress linking would delete; "+
				"link the other way round, or keep a copy with `export` and add --discard", former.Name)
		}
		ended = former.ID
		return p.onProbation(former, "delete its account by leaving it")
	})
	if err != nil {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.links[code] = offer // a refusal does not use the code up
		if errors.Is(err, storage.ErrKeyTaken) {
			return errors.New("this key already opens that account; use the code with the other key")
		}
		return h.plainly(err)
	}
	h.config.Log.Info("key linked", "name", account.Name, "key", p.Key)
	if ended != 0 {
		h.evict(ended, p, errDeleted)
	}
	h.endVisits(p.Key, p, errors.New("this key now opens another account; connect again"))
	h.adopt(p.Key, account)
	return nil
}

func (p *Player) takeOffer(code string) (offer linkOffer, err error) {
	h := p.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	err = p.guess(func() bool {
		offer = h.links[code]
		owner, err := h.store.AccountByKey(offer.key)
		return time.Now().Before(offer.until) && err == nil && owner.ID == offer.account && h.banOf(offer.key) == nil
	}, errors.New("that link code is wrong, used or more than ten minutes old"))
	if err == nil {
		delete(h.links, code)
	}
	return offer, err
}
