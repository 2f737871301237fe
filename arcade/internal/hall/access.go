package hall

import (
	"context"
	"errors"
	"time"

	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
)

// Access is what the operator's key files say.
type Access struct {
	// Admins may run operator commands. Allowed, unless nil, are the only other keys let in.
	Admins, Allowed keys.Set
}

// notListed names the key, because a client with several may have offered the wrong one.
func notListed(v Visitor) error {
	if v.Key == "" {
		return words.Error("this is a private arcade, and you came without a key")
	} else if who.IsBrowser(v.Key) {
		return words.Error("this is a private arcade; to play in this browser, run `link` over SSH with a key that is on its list, and type the code here")
	}
	return words.Errorf("this is a private arcade, and your key is not on its list (%s)", v.Key)
}

func (v Visitor) listedIn(set keys.Set) error { return set.Check(v.Key, v.Address, time.Now()) }

// Lets reports whether the lists of keys let a visitor in. A browser stands or falls with the key that linked it.
func (h *Hall) Lets(v Visitor) bool {
	access := h.access.Load()
	if access.Allowed != nil && who.IsBrowser(v.Key) {
		v.Key = h.accounts.Voucher(v.Key)
	}
	return access.Allowed == nil || v.listedIn(access.Allowed) == nil || v.listedIn(access.Admins) == nil
}

// Vouch links a browser with a code, whether or not it would be let in so far.
func (h *Hall) Vouch(ctx context.Context, visitor Visitor, code string) error {
	v, err := h.connect(ctx, visitor, func(Visitor) error { return nil })
	if err != nil {
		return err
	}
	defer v.Close()
	if err := v.Account.Banned(); err != nil {
		return err
	}
	return v.Account.Link(code, false)
}

// admit applies the rules of entry.
func (h *Hall) admit(v Visitor) error {
	access := h.access.Load()
	// The visitor may hold a stolen key, so only the log says which option stopped it.
	for _, set := range []keys.Set{access.Admins, access.Allowed} {
		if err := v.listedIn(set); err != nil && !errors.Is(err, keys.ErrNotListed) {
			h.config.Log.Info("listed key not accepted", "key", v.Key, "address", v.Address, "why", err)
		}
	}
	switch {
	case !h.Lets(v):
		return h.config.Meter.Refusal("not_allowed", notListed(v))
	case v.Key == "" && h.config.NoGuests:
		return h.config.Meter.Refusal("guest", words.Error("this arcade needs an SSH key; if you have one, it was not offered or not unlocked, and if you have none, `ssh-keygen -t ed25519` makes one"))
	}
	return nil
}

// SetAccess replaces the lists of keys, and ends the visits that they no longer allow.
func (h *Hall) SetAccess(access Access) {
	h.access.Store(&access)
	for _, seen := range h.presence.All() {
		if visitor := (Visitor{seen.Key, seen.Origin, seen.Address}); !h.Lets(visitor) {
			seen.Dismiss(notListed(visitor))
		}
	}
}

// ForcedCommand returns what an operator's key must run in place of anything that it asks for, if its line says so.
func (h *Hall) ForcedCommand(v Visitor) (line string, forced bool) {
	return h.access.Load().Admins.Command(v.Key, v.Address, time.Now())
}
