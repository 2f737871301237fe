package account

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/charmbracelet/x/ansi"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

const (
	// maxRenames bounds how many names one account can keep from others.
	maxRenames = 5
	// nameFixed is how long an operator's choice of name stands. Barring only the
	// old name would let it come back with one letter changed.
	nameFixed = 30 * cabinet.Day
)

// SetName creates the player's account, or renames it.
func (p *Session) SetName(typed string) error {
	if p.Guest() {
		return errGuest
	}
	name, err := usertext.ParseName(typed)
	if err != nil {
		return err
	}
	before := p.Current()
	if usertext.NameKey(name) != before.NameKey {
		if err := p.service.config.CheckName(p.Key, name, before.ID == 0); err != nil {
			return err
		}
	}
	if before.ID == 0 {
		return p.signUp(name, false)
	}
	if err = p.rename(name); err == nil && name != before.Name {
		p.service.config.Log.Info(
			"account renamed",
			"from",
			before.Name,
			"name",
			name,
			"key",
			p.Key,
			"address",
			p.origin,
		)
	}
	return err
}

func (p *Session) rename(name string) error {
	return p.update(func(a *storage.Account) error {
		if time.Now().Before(a.NameFixedUntil) && name != a.Name {
			return words.Errorf(
				"an operator chose this name, and it stays until %s",
				a.NameFixedUntil.Format("2006-01-02 15:04 MST"),
			)
		}
		held := slices.DeleteFunc(
			slices.Clone(a.FormerNames),
			func(n storage.FormerName) bool { return time.Now().After(n.Until) },
		)
		if len(held) >= maxRenames && a.NameKey != usertext.NameKey(name) {
			return words.Errorf("an account can be renamed %d times in 30 days", maxRenames)
		}
		a.Name, a.NameKey, a.Provisional = name, usertext.NameKey(name), false
		return nil
	})
}

// SignUpUnnamed creates the account under a name of the arcade's choice, so that a newcomer can play at once.
func (p *Session) SignUpUnnamed() error {
	const tries = 3 // others may be taking the same number
	var err error
	for range tries {
		name := p.FreeName("player")
		if err = p.service.config.CheckName(p.Key, name, true); err != nil {
			return err
		}
		if err = p.signUp(name, true); !errors.Is(err, errNameTaken) {
			break
		}
	}
	return err
}

// NameIsProvisional reports whether the player has yet to be asked for a name.
func (p *Session) NameIsProvisional() bool { return p.Current().Provisional }

func (p *Session) signUp(name string, provisional bool) error {
	s := p.service
	if !s.signUps.Allow(p.origin) {
		return s.config.Meter.Refusal(
			"new_accounts",
			words.Error("too many new accounts have come from your address; try again in a few minutes"),
		)
	}
	now := time.Now().UTC()
	draft := p.Current().Clone()
	draft.Name, draft.NameKey, draft.Created = name, usertext.NameKey(name), now
	draft.Provisional = provisional
	draft.Keys = []storage.PublicKey{{Fingerprint: p.Key, Added: now}}
	var account *storage.Account
	err := s.Transact(func(tx *storage.Tx) (err error) {
		account, err = tx.CreateAccount(draft)
		return err
	})
	if err != nil {
		s.signUps.Refund(p.origin) // only an account that was made counts
		return err
	}
	s.config.Log.Info("account created", "name", name, "key", p.Key, "address", p.origin)
	s.adopt(p.Key, account)
	return nil
}

// FreeName returns a name that nobody has: the wanted one, or that with a number.
func (p *Session) FreeName(wanted string) string {
	name := wanted
	for try := range 8 {
		if !p.service.store.NameTaken(usertext.NameKey(name)) && !usertext.IsReserved(name) {
			break
		}
		number := strconv.Itoa(2 + rand.IntN(8<<(2*try)))
		name = ansi.Truncate(wanted, usertext.MaxNameWidth-len(number), "") + number
	}
	return name
}

// Impose gives a player an operator's choice of name, which they must keep for a while.
func (s *Service) Impose(id who.Player, typed string) error {
	name, err := usertext.ParseName(typed)
	if err != nil {
		return err
	}
	return s.Update(id, func(a *storage.Account) error {
		a.Name, a.NameKey, a.NameFixedUntil = name, usertext.NameKey(name), time.Now().UTC().Add(nameFixed)
		a.Provisional = false
		return nil
	})
}
