// Package access applies the operator's rules of entry: the lists of keys, guests,
// sign-ups and names. It knows no visit.
package access

import (
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
	"gemfall/storage"
)

// Lists are what the operator's key files say.
type Lists struct {
	// Admins may run operator commands. Allowed, unless nil, are the only other keys let in.
	Admins, Allowed keys.Set
}

// Config is what the service is made of.
type Config struct {
	Store    *storage.Store
	Lists    Lists
	NoGuests bool
	// CheckWords refuses words that the operator does not allow.
	CheckWords func(text string) error
	Log        *slog.Logger
	Meter      *meter.Meter
}

// Service is safe for concurrent use.
type Service struct {
	config Config
	lists  atomic.Pointer[Lists]
}

// New returns the service.
func New(config Config) *Service {
	s := &Service{config: config}
	s.SetLists(config.Lists)
	return s
}

// Lists returns the lists of keys that are in force.
func (s *Service) Lists() Lists { return *s.lists.Load() }

// SetLists replaces the lists of keys.
func (s *Service) SetLists(lists Lists) { s.lists.Store(&lists) }

func listed(v who.Visitor, set keys.Set) error { return set.Check(v.Key, v.Address, time.Now()) }

// IsOperator reports whether a visitor's key may run operator commands.
func (s *Service) IsOperator(v who.Visitor) bool { return listed(v, s.lists.Load().Admins) == nil }

// NeedsTouch reports whether a FIDO key must have been touched to sign. As in sshd,
// an operator's must unless its line says otherwise.
func (s *Service) NeedsTouch(v who.Visitor) bool {
	return s.lists.Load().Admins.NeedsTouch(v.Key, v.Address, time.Now())
}

// ForcedCommand returns what an operator's key must run in place of anything that it asks for, if its line says so.
func (s *Service) ForcedCommand(v who.Visitor) (line string, forced bool) {
	return s.lists.Load().Admins.Command(v.Key, v.Address, time.Now())
}

// CheckListed refuses a visitor whom the lists leave out. A browser stands or falls with the key that linked it.
func (s *Service) CheckListed(v who.Visitor) error {
	allowed, judged := s.lists.Load().Allowed, v
	if allowed != nil && who.IsBrowser(v.Key) {
		judged.Key = s.voucher(v.Key)
	}
	switch {
	case allowed == nil || listed(judged, allowed) == nil || s.IsOperator(judged):
		return nil
	case v.Key == "":
		return words.Error("this is a private arcade, and you came without a key")
	case who.IsBrowser(v.Key):
		return words.Error("this is a private arcade; to play in this browser, run `link` over SSH " +
			"with a key that is on its list, and type the code here")
	}
	// A client with several keys may have offered the wrong one.
	return words.Errorf("this is a private arcade, and your key is not on its list (%s)", v.Key)
}

// voucher returns the SSH key whose code linked a browser, while both open the same account.
func (s *Service) voucher(browser string) string {
	a, err := s.config.Store.AccountByKey(browser)
	if err != nil {
		return ""
	}
	for _, own := range a.Keys {
		for _, other := range a.Keys {
			if own.Fingerprint == browser && own.Voucher == other.Fingerprint {
				return own.Voucher
			}
		}
	}
	return ""
}

// Admit applies all the rules of entry but bans.
func (s *Service) Admit(v who.Visitor) error {
	lists := s.lists.Load()
	// The visitor may hold a stolen key, so only the log says which option stopped it.
	for _, set := range []keys.Set{lists.Admins, lists.Allowed} {
		if err := listed(v, set); err != nil && !errors.Is(err, keys.ErrNotListed) {
			s.config.Log.Info("listed key not accepted", "key", v.Key, "address", v.Address, "why", err)
		}
	}
	if err := s.CheckListed(v); err != nil {
		return s.config.Meter.Refusal("not_allowed", err)
	}
	if v.Key == "" && s.config.NoGuests {
		return s.config.Meter.Refusal("guest", words.Error("this arcade needs an SSH key; if you have one, "+
			"it was not offered or not unlocked, and if you have none, `ssh-keygen -t ed25519` makes one"))
	}
	return nil
}

var (
	switches      = storage.NewTable[bool]("switches")
	signUpsPaused = storage.Key{Name: "signups-paused"}
)

// SetSignUps allows or pauses new accounts, until it is called again.
func (s *Service) SetSignUps(on bool) error {
	_, err := s.config.Store.Update(func(tx *storage.Tx) error {
		switches.Put(tx, signUpsPaused, !on)
		return nil
	})
	return err
}

// SignUpsOn reports whether new accounts are allowed.
func (s *Service) SignUpsOn() bool {
	var paused bool
	// If this cannot be read, no account can be made either.
	_ = s.config.Store.View(func(r storage.Reader) { paused, _ = switches.Get(r, signUpsPaused) })
	return !paused
}

// CheckName applies the operator's rules to a name that a key wants. They do not bind operators.
func (s *Service) CheckName(key, name string, signingUp bool) error {
	switch {
	case s.lists.Load().Admins[key] != nil:
		return nil
	case signingUp && !s.SignUpsOn():
		return s.config.Meter.Refusal(
			"signups_paused",
			words.Error("sign-ups are paused in this arcade; try again later"),
		)
	case usertext.IsReserved(name):
		return words.Error("that name is reserved; choose another")
	}
	return s.config.CheckWords(name)
}
