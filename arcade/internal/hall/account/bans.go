package account

import (
	"errors"
	"net/netip"
	"slices"
	"time"

	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// bans has a row for each fingerprint or network. No account owns one, so that it outlives a deletion.
var bans = storage.NewTable[Ban]("bans")

// Ban keeps a player out.
type Ban struct {
	// Name is what the ban is listed under, and NameKey what it is lifted by.
	Name    string `json:"name"`
	NameKey string `json:"name_key"`
	// Guest, if set, names the guest for whom a network was banned. That lifts it too.
	Guest  string `json:"guest,omitempty"`
	Reason string `json:"reason"`
	// Until is zero for a ban without an end.
	Until time.Time `json:"until,omitzero"`
}

// Ban keeps a target out, until a time or, if that is zero, for good. An account's scores are hidden meanwhile.
func (s *Service) Ban(t Target, reason string, until time.Time) error {
	if err := usertext.Check("a reason", reason); err != nil {
		return err
	}
	ban := Ban{Name: t.Name, NameKey: t.nameKey, Guest: t.Guest, Reason: reason, Until: until}
	var banned []*storage.Account
	err := s.Transact(func(tx *storage.Tx) error {
		accounts := []storage.AccountID{t.account}
		for _, key := range t.keys {
			bans.PutUntil(tx, storage.Key{Name: key}, ban, until)
			if a, err := tx.AccountByKey(key); err == nil { // a deleted account's key may have made another since
				accounts = append(accounts, a.ID)
			}
		}
		for _, id := range slices.DeleteFunc(accounts, func(id storage.AccountID) bool { return id == 0 }) {
			err := tx.UpdateAccount(id, func(a *storage.Account) error {
				for _, key := range a.Keys {
					bans.PutUntil(tx, storage.Key{Name: key.Fingerprint}, ban, until)
				}
				a.Hidden, banned = true, append(banned, a)
				return nil
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, key := range t.keys {
		s.KeyRevoked.Publish(KeyRevoked{key, 0, ban.message()})
	}
	for _, a := range banned {
		s.expel(a, 0, ban.message())
	}
	return s.loadNetworks()
}

var errNotBanned = errors.New("nobody of that name is banned")

// Unban lifts the ban on what [Service.Target] reads or, failing that, on whoever had that name when banned.
func (s *Service) Unban(typed string) error {
	t, _ := s.Target(typed) // a name that has run out still names its ban
	name := usertext.NameKey(typed)
	err := s.Transact(func(tx *storage.Tx) error {
		var present, former []storage.Key
		for _, row := range bans.Of(tx, 0) {
			a, err := tx.AccountByKey(row.Name)
			if err == nil && a.ID == t.account || slices.Contains(t.keys, row.Name) {
				present = append(present, row.Key)
			} else if row.Value.NameKey == name || row.Value.Guest == name {
				former = append(former, row.Key)
			}
		}
		if present == nil {
			present = former
		}
		if present == nil {
			return errNotBanned
		}
		for _, key := range present {
			bans.Delete(tx, key)
		}
		return nil
	})
	return errors.Join(err, s.ShowUnbanned(), s.loadNetworks())
}

// ShowUnbanned puts the scores back of those whose ban has ended.
func (s *Service) ShowUnbanned() (err error) {
	for _, id := range s.store.HiddenAccounts() {
		if a, unread := s.store.Account(id); unread == nil && s.BanOf(a.Keys[0].Fingerprint) == nil {
			err = errors.Join(err, s.show(id))
		}
	}
	return err
}

// show looks at the ban again, since a new one may have come meanwhile.
func (s *Service) show(id storage.AccountID) error {
	return s.Transact(func(tx *storage.Tx) error {
		return tx.UpdateAccount(id, func(a *storage.Account) error {
			_, a.Hidden = bans.Get(tx, storage.Key{Name: a.Keys[0].Fingerprint})
			return nil
		})
	})
}

// Bans lists those in force, once for all the keys that share one.
func (s *Service) Bans() (list []Ban, err error) {
	seen := map[Ban]bool{}
	err = s.store.View(func(r storage.Reader) {
		for _, row := range bans.Of(r, 0) {
			ban := row.Value
			ban.Until = ban.Until.UTC()
			if !seen[ban] {
				list, seen[ban] = append(list, ban), true
			}
		}
	})
	return list, err
}

// BanOf returns the ban that is in force on a key, or nil.
func (s *Service) BanOf(fingerprint string) (found *Ban) {
	_ = s.store.View(func(r storage.Reader) { // a store that cannot be read lets nobody in anyway
		if ban, ok := bans.Get(r, storage.Key{Name: fingerprint}); ok {
			found = &ban
		}
	})
	return found
}

func (s *Service) refuseBanned(fingerprint string) error {
	if ban := s.BanOf(fingerprint); ban != nil {
		return s.config.Meter.Refusal("banned", ban.message())
	}
	return nil
}

func (s *Service) loadNetworks() error {
	list, err := s.Bans()
	networks := map[netip.Prefix]Ban{}
	for _, ban := range list {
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
			return s.config.Meter.Refusal("banned", ban.message())
		}
	}
	return nil
}

// Expel makes a player leave their rooms and games, as one who is banned does.
func (s *Service) Expel(player who.Player) { s.Expelled.Publish(Expelled{player}) }

func (b Ban) message() error {
	if b.Until.IsZero() {
		return words.Errorf("you are banned from this arcade: %s", b.Reason)
	}
	until := b.Until.UTC().Format("2006-01-02 15:04 MST")
	return words.Errorf("you are banned from this arcade until %s: %s", until, b.Reason)
}
