// Package account keeps players' names, keys, links and bans, and the newest
// state of everyone who is visiting. It knows no game, room or board.
package account

import (
	"errors"
	"log/slog"
	"maps"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"gemfall/arcade/internal/hall/event"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// What the service tells of.
type (
	// Bound says whose a visit is from now on.
	Bound struct {
		Visit who.Visit
		To    who.Contestant
	}
	// Changed says that anything of a player's has.
	Changed struct{ Player who.Player }
	// Relabelled says that a player has a new name or avatar, or has become a bot.
	Relabelled struct{ who.Contestant }
	// WatchingSet says whether others may watch a player's solo games.
	WatchingSet struct {
		Player  who.Player
		Allowed bool
	}
	// Expelled says that an account was banned or deleted, and must leave its rooms and games.
	Expelled struct{ Player who.Player }
	// KeyRevoked says that a key's visits must end, but for one.
	KeyRevoked struct {
		Key string
		But who.Visit
		Why error
	}
)

// Config is what the service is made of.
type Config struct {
	Store *storage.Store
	Log   *slog.Logger
	Meter *meter.Meter
	// PerHour limits new accounts from one address.
	PerHour int
	// CheckName may refuse the name that a key wants.
	CheckName func(key, name string, signingUp bool) error
}

// Service is safe for concurrent use.
type Service struct {
	Bound       event.Topic[Bound]
	Changed     event.Topic[Changed]
	Relabelled  event.Topic[Relabelled]
	WatchingSet event.Topic[WatchingSet]
	Expelled    event.Topic[Expelled]
	KeyRevoked  event.Topic[KeyRevoked]

	config              Config
	store               *storage.Store
	signUps, wrongCodes *limit.Buckets
	networks            atomic.Pointer[map[netip.Prefix]Ban] // that are banned

	mu       sync.Mutex
	players  map[who.Player]*player // those who are visiting
	sessions map[*Session]struct{}
	links    map[string]linkOffer
	seen     map[storage.AccountID]time.Time // that [Service.SaveSeen] has yet to store
	guests   int
	unnamed  who.Player // the last id that was given for a visit
}

// player is what the visits of one account share. A guest, and a key without a
// name, has an account too, but only in memory and with the id 0.
type player struct {
	id      who.Player
	account atomic.Pointer[storage.Account]
	visits  int // guarded by Service.mu
}

// New returns the service.
func New(config Config) *Service {
	s := &Service{
		config:  config,
		store:   config.Store,
		unnamed: who.FirstGuest,
		signUps: limit.PerPeriod(
			config.PerHour,
			time.Hour,
		),
		wrongCodes: limit.PerPeriod(wrongCodesPerMinute, time.Minute),
		players:    map[who.Player]*player{},
		sessions:   map[*Session]struct{}{},
		links:      map[string]linkOffer{},
		seen:       map[storage.AccountID]time.Time{},
	}
	_ = s.loadNetworks() // opening the store has checked every record
	return s
}

// remember keeps a state of the account unless a newer one got here first, and returns the one before.
func (p *player) remember(account *storage.Account) (before *storage.Account) {
	for {
		before = p.account.Load()
		if before != nil && before.Revision > account.Revision || p.account.CompareAndSwap(before, account) {
			return before
		}
	}
}

func (p *player) contestant() who.Contestant {
	c := who.Of(p.account.Load())
	c.Player = p.id
	return c
}

func (s *Service) visiting(id who.Player) *player {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.players[id]
}

// Get returns the newest state of a player's account, which must not be changed.
func (s *Service) Get(id who.Player) (*storage.Account, error) {
	if p := s.visiting(id); p != nil {
		return p.account.Load(), nil
	}
	account, err := s.store.Account(id.Account())
	return account, s.Explain(err)
}

// ErrNoPlayer says that no account has a name.
var ErrNoPlayer = words.Error("no player has that name")

// Named finds the account that has a name now.
func (s *Service) Named(name string) (*storage.Account, error) {
	account, err := s.store.AccountByName(usertext.NameKey(name))
	if errors.Is(err, storage.ErrNotFound) {
		return nil, ErrNoPlayer
	}
	return account, err
}

// Lately finds the account that has a name now, or gave it up in the last 30 days.
func (s *Service) Lately(name string) (*storage.Account, error) {
	id, formerKeys, err := s.store.NameHolder(usertext.NameKey(name))
	if errors.Is(err, storage.ErrNotFound) || formerKeys != nil {
		return nil, ErrNoPlayer
	} else if err != nil {
		return nil, err
	}
	return s.Get(who.Player(id))
}

// Transact is [Service.Commit] with an error that a player can read.
func (s *Service) Transact(change func(*storage.Tx) error) error { return s.Explain(s.Commit(change)) }

// Commit is [storage.Store.Update] for those who visit: they see the accounts that it changes.
func (s *Service) Commit(change func(*storage.Tx) error) error {
	changed, err := s.store.Update(change)
	for _, account := range changed {
		s.noteStored(account)
	}
	return err
}

// Update changes an account wherever it is kept, under the conditions of [storage.Store.Update].
func (s *Service) Update(id who.Player, change func(*storage.Account) error) error {
	if id.Account() != 0 {
		return s.Transact(func(tx *storage.Tx) error { return tx.UpdateAccount(id.Account(), change) })
	}
	p := s.visiting(id)
	for p != nil {
		before := p.account.Load()
		after := before.Clone()
		if err := change(after); err != nil {
			return err
		}
		after.Revision++
		if p.account.CompareAndSwap(before, after) {
			s.publishChange(p.contestant(), before, after)
			return nil
		}
	}
	return errDeleted
}

func (s *Service) noteStored(account *storage.Account) {
	before := &storage.Account{} // of someone who is away, anything may have changed
	if p := s.visiting(who.Player(account.ID)); p != nil {
		before, account = p.remember(account), p.account.Load()
	}
	s.publishChange(who.Of(account), before, account)
}

func (s *Service) publishChange(c who.Contestant, before, after *storage.Account) {
	if who.Of(before) != who.Of(after) {
		s.Relabelled.Publish(Relabelled{c})
	}
	if before.Settings.NoWatchers != after.Settings.NoWatchers {
		s.WatchingSet.Publish(WatchingSet{c.Player, !after.Settings.NoWatchers})
	}
	s.Changed.Publish(Changed{c.Player})
}

var (
	// ErrCannotSave stands in for the store's own error, which names files.
	ErrCannotSave = words.Error("the arcade cannot save right now, so nothing was changed; try again soon")
	// errDeleted says that an account is gone.
	errDeleted   = words.Error("this account has been deleted")
	errNameTaken = words.Error("that name is taken")
)

// Explain returns what a player should read of a failure to change an account,
// and logs it if the fault is the store's.
func (s *Service) Explain(err error) error {
	switch {
	case errors.Is(err, storage.ErrWrite):
		s.config.Log.Error("write failed", "error", err)
		return ErrCannotSave
	case errors.Is(err, storage.ErrNotFound):
		return errDeleted
	case errors.Is(err, storage.ErrNameTaken):
		return errNameTaken
	}
	return err
}

var errUnchanged = errors.New("nothing was changed")

// UpdateScores lets edit change every account's scores. Many are under way at once, so that they share commits.
func (s *Service) UpdateScores(edit func(*storage.Account)) error {
	var group errgroup.Group
	group.SetLimit(64)
	for _, id := range s.store.AccountIDs() {
		group.Go(func() error {
			err := s.Update(who.Player(id), func(a *storage.Account) error {
				before := maps.Clone(a.Scores)
				edit(a)
				if maps.Equal(before, a.Scores) {
					return errUnchanged
				}
				return nil
			})
			if errors.Is(err, errUnchanged) || errors.Is(err, errDeleted) {
				return nil
			}
			return err
		})
	}
	return group.Wait()
}

// expel follows the ban or the deletion of an account.
func (s *Service) expel(account *storage.Account, but who.Visit, why error) {
	for _, key := range account.Keys {
		s.KeyRevoked.Publish(KeyRevoked{key.Fingerprint, but, why})
	}
	s.Expelled.Publish(Expelled{who.Player(account.ID)})
}
