package account

import (
	"errors"
	"fmt"
	"net/netip"
	"regexp"

	"gemfall/arcade/internal/usertext"
	"gemfall/storage"
)

// Target is what a ban falls on: an account, some keys that open none, or a network.
type Target struct {
	Name    string
	Network netip.Prefix
	// Guest, if set, names the guest whom the network stands for.
	Guest string

	nameKey string
	account storage.AccountID
	keys    []string
}

var fingerprint = regexp.MustCompile(`^(SHA256|BROWSER):[A-Za-z0-9+/]{43}$`)

// Target reads a name, a name that was given up lately, a fingerprint, an address or a network.
func (s *Service) Target(typed string) (Target, error) {
	id, keys, err := s.store.NameHolder(usertext.NameKey(typed))
	network, isNetwork := parseNetwork(typed)
	switch {
	case err == nil && isNetwork:
		return Target{}, fmt.Errorf("%s is both an address and a player's name: write %s for the address, "+
			"or the player's fingerprint from `admin who`", typed, network)
	case err == nil && len(keys) > 0:
		return Target{Name: typed, nameKey: usertext.NameKey(typed), keys: keys}, nil
	case err == nil:
		return targetOf(s.store.Account(id))
	case !errors.Is(err, storage.ErrNotFound):
		return Target{}, err
	case isNetwork:
		name := network.String()
		return Target{Name: name, nameKey: name, keys: []string{name}, Network: network}, nil
	case !fingerprint.MatchString(typed):
		return Target{}, fmt.Errorf(
			"%w or gave it up in the last 30 days, and it is no fingerprint, address or network",
			ErrNoPlayer,
		)
	}
	if a, err := s.store.AccountByKey(typed); !errors.Is(err, storage.ErrNotFound) {
		return targetOf(a, err)
	}
	return Target{Name: typed, nameKey: typed, keys: []string{typed}}, nil
}

func parseNetwork(typed string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(typed); err == nil {
		return netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()), true
	}
	network, err := netip.ParsePrefix(typed)
	return network.Masked(), err == nil
}

func targetOf(a *storage.Account, err error) (Target, error) {
	if err != nil {
		return Target{}, err
	}
	return Target{Name: a.Name, nameKey: a.NameKey, account: a.ID}, nil
}
