package account

import (
	"errors"
	"net/netip"
	"regexp"
	"time"

	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Target is what a ban falls on: an account, some keys that open none, or a network.
type Target struct {
	// Name is what the ban is listed under, and nameKey what it is lifted by.
	Name, nameKey string
	Network       netip.Prefix
	account       storage.AccountID
	keys          []string
}

var fingerprint = regexp.MustCompile(`^(SHA256|BROWSER):[A-Za-z0-9+/]{43}$`)

// Target reads a name, a name that was given up lately, a fingerprint, an address or a network.
func (s *Service) Target(typed string) (Target, error) {
	id, keys, err := s.store.NameHolder(usertext.NameKey(typed))
	network, notNetwork := netip.ParsePrefix(typed)
	if address, notAddress := netip.ParseAddr(typed); notAddress == nil {
		network, notNetwork = netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()), nil
	}
	switch {
	case err == nil && len(keys) > 0:
		return Target{Name: typed, nameKey: usertext.NameKey(typed), keys: keys}, nil
	case err == nil:
		return targetOf(s.store.Account(id))
	case !errors.Is(err, storage.ErrNotFound):
		return Target{}, err
	case notNetwork == nil:
		name := network.Masked().String()
		return Target{Name: name, nameKey: name, keys: []string{name}, Network: network.Masked()}, nil
	case !fingerprint.MatchString(typed):
		return Target{}, words.Errorf("%w or gave it up in the last 30 days, and it is no fingerprint, address or network", ErrNoPlayer)
	}
	if a, err := s.store.AccountByKey(typed); !errors.Is(err, storage.ErrNotFound) {
		return targetOf(a, err)
	}
	return Target{Name: typed, nameKey: typed, keys: []string{typed}}, nil
}

func targetOf(a *storage.Account, err error) (Target, error) {
	if err != nil {
		return Target{}, err
	}
	return Target{Name: a.Name, nameKey: a.NameKey, account: a.ID}, nil
}

// Ban keeps a target out, until a time or, if that is zero, for good. An account's scores are hidden meanwhile.
func (s *Service) Ban(t Target, reason string, until time.Time) error {
	if err := usertext.Check("a reason", reason); err != nil {
		return err
	}
	if t.account != 0 {
		return s.banAccount(t.account, reason, until)
	}
	if err := s.store.BanKeys(t.keys, storage.Ban{Name: t.Name, NameKey: t.nameKey, Reason: reason, Until: until}); err != nil {
		return err
	}
	for _, key := range t.keys {
		// The key of a deleted account may have made another since.
		if a, err := s.store.AccountByKey(key); err == nil {
			if err := s.banAccount(a.ID, reason, until); err != nil {
				return err
			}
		}
		s.config.Tell(KeyRevoked{key, 0, banMessage(reason, until)})
	}
	return s.loadNetworks()
}

func (s *Service) banAccount(id storage.AccountID, reason string, until time.Time) error {
	if err := s.store.Ban(id, reason, until); err != nil {
		return err
	}
	account, err := s.store.Account(id) // read now, for a key that was linked meanwhile
	if err != nil {
		return err
	}
	s.expel(account, 0, banMessage(reason, until))
	return s.hideScores(id, true)
}

func (s *Service) hideScores(id storage.AccountID, hidden bool) error {
	return s.Update(who.Player(id), func(a *storage.Account) error {
		a.Hidden = hidden
		return nil
	})
}

// Unban lifts the ban on what [Service.Target] reads, or on a player who had that name when banned.
func (s *Service) Unban(typed string) error {
	t, unknown := s.Target(typed)
	err := s.store.Unban(t.nameKey)
	if unknown != nil || errors.Is(err, storage.ErrNotFound) {
		err = s.store.Unban(usertext.NameKey(typed))
	}
	if errors.Is(err, storage.ErrNotFound) {
		return words.Error("nobody of that name is banned")
	}
	return errors.Join(err, s.ShowUnbanned(), s.loadNetworks())
}

// ShowUnbanned puts the scores back of those whose ban has ended.
func (s *Service) ShowUnbanned() (err error) {
	for _, id := range s.store.HiddenAccounts() {
		if a, unread := s.store.Account(id); unread == nil {
			if _, free := s.store.BanOf(a.Keys[0].Fingerprint); errors.Is(free, storage.ErrNotFound) {
				err = errors.Join(err, s.hideScores(id, false))
			}
		}
	}
	return err
}

func (s *Service) loadNetworks() error {
	bans, err := s.store.Bans()
	networks := map[netip.Prefix]storage.Ban{}
	for _, ban := range bans {
		if network, err := netip.ParsePrefix(ban.NameKey); err == nil {
			networks[network] = ban
		}
	}
	s.networks.Store(&networks)
	return err
}

// BanAt returns what to tell a visitor from an address, if that is banned.
func (s *Service) BanAt(address netip.Addr) error {
	for network, ban := range *s.networks.Load() {
		if network.Contains(address) && (ban.Until.IsZero() || time.Now().Before(ban.Until)) {
			return s.config.Meter.Refusal("banned", banMessage(ban.Reason, ban.Until))
		}
	}
	return nil
}

func (s *Service) banOf(key string) error {
	ban, err := s.store.BanOf(key)
	if errors.Is(err, storage.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return s.config.Meter.Refusal("banned", banMessage(ban.Reason, ban.Until))
}

func banMessage(reason string, until time.Time) error {
	if until.IsZero() {
		return words.Errorf("you are banned from this arcade: %s", reason)
	}
	return words.Errorf("you are banned from this arcade until %s: %s", until.UTC().Format("2006-01-02 15:04 MST"), reason)
}
