package account

import (
	"errors"
	"fmt"
	"sync/atomic"

	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Session is one visit's hold on its account.
type Session struct {
	// Key is the fingerprint that the client proved it has, or "" for a guest.
	Key     string
	service *Service
	visit   who.Visit
	origin  string
	player  atomic.Pointer[player]
	ban     error
}

// Admit finds out whose a key is. The visit must already be one that
// [KeyRevoked] can end, so that no ban slips between. The caller must Close the session.
func (s *Service) Admit(visit who.Visit, visitor who.Visitor, operator bool) (*Session, error) {
	key := visitor.Key
	p := &Session{Key: key, service: s, visit: visit, origin: visitor.Origin}
	account, err := s.store.AccountByKey(key)
	if key == "" || errors.Is(err, storage.ErrNotFound) {
		account = &storage.Account{}
	} else if err != nil {
		return nil, err
	}
	p.ban = s.refuseBanned(key)
	if p.ban == nil && !operator { // who could otherwise lock themselves out
		p.ban = s.BanAt(visitor.Address)
	}
	if p.ban == nil && account.Hidden {
		defer func() { _ = s.show(account.ID) }() // its ban has run out; housekeeping tries again
	}
	s.mu.Lock()
	s.sessions[p] = struct{}{}
	if key == "" {
		s.guests++
		account.Name = fmt.Sprintf("%s-%d", usertext.GuestWord, s.guests)
	}
	s.mu.Unlock()
	s.bind(p, account)
	return p, nil
}

// bind makes a visit one of an account's, unless it has ended.
func (s *Service) bind(p *Session, account *storage.Account) {
	s.mu.Lock()
	if _, open := s.sessions[p]; !open {
		s.mu.Unlock()
		return
	}
	s.unbind(p)
	id := who.Player(account.ID)
	if id == 0 {
		s.unnamed++
		id = s.unnamed
	}
	owner, first := s.players[id], false
	if owner == nil {
		owner, first = &player{id: id}, true
		s.players[id] = owner
	}
	owner.visits++
	owner.remember(account)
	s.noteSeen(account)
	p.player.Store(owner)
	s.mu.Unlock()
	// A change since the account was read found nobody here to tell.
	if first && account.ID != 0 {
		if newest, err := s.store.Account(account.ID); err == nil {
			owner.remember(newest)
		}
	}
	s.Bound.Publish(Bound{p.visit, owner.contestant()})
}

func (s *Service) unbind(p *Session) {
	if owner := p.player.Load(); owner != nil {
		s.noteSeen(owner.account.Load())
		owner.visits--
		if owner.visits == 0 {
			delete(s.players, owner.id)
		}
	}
}

// adopt moves every visit with a key to the account that the key now opens.
func (s *Service) adopt(key string, account *storage.Account) {
	var moving []*Session
	s.mu.Lock()
	for p := range s.sessions {
		if p.Key == key {
			moving = append(moving, p)
		}
	}
	s.mu.Unlock()
	for _, p := range moving {
		s.bind(p, account)
	}
}

// Close gives the session up. It may be called twice.
func (p *Session) Close() {
	s := p.service
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, open := s.sessions[p]; open {
		delete(s.sessions, p)
		s.unbind(p)
	}
}

// Contestant is the player as others see them.
func (p *Session) Contestant() who.Contestant { return p.player.Load().contestant() }

// Current returns the account as it is now, which must not be changed.
func (p *Session) Current() *storage.Account { return p.player.Load().account.Load() }

// Fingerprint is that of the key, or "" for a guest.
func (p *Session) Fingerprint() string { return p.Key }

// Name is "" until a player with a key has chosen one.
func (p *Session) Name() string { return p.Current().Name }

// Guest reports whether the player came without a key, and so is unsaved and unranked.
func (p *Session) Guest() bool { return p.Key == "" }

// Bot reports whether this is a bot's account.
func (p *Session) Bot() bool { return p.Current().Bot }

// Banned returns what to tell a banned player, who may only export or delete their account.
func (p *Session) Banned() error { return p.ban }

var errGuest = words.Error("guests have no account; if you have a key, it was not offered or not unlocked, " +
	"and if you have none, `ssh-keygen -t ed25519` makes one")

// Stored returns the player's account if it is more than a visit's.
func (p *Session) Stored() (*storage.Account, error) {
	switch account := p.Current(); {
	case p.Guest():
		return nil, errGuest
	case account.ID == 0:
		return nil, who.ErrNoName
	default:
		return account, nil
	}
}

func (p *Session) update(change func(*storage.Account) error) error {
	return p.service.Update(p.player.Load().id, change)
}

// SetSettings stores the player's preferences.
func (p *Session) SetSettings(settings storage.Settings) error {
	return p.update(func(a *storage.Account) error {
		a.Settings = settings
		return nil
	})
}

// BecomeBot turns an account that has played nothing into a bot's, for good.
func (p *Session) BecomeBot() error {
	if _, err := p.Stored(); err != nil {
		return err
	}
	return p.update(func(a *storage.Account) error {
		if !a.Bot && a.HasPlayed() {
			return words.Errorf("the account %s has played as a person; give the bot a key of its own", a.Name)
		}
		a.Bot = true
		return nil
	})
}

// Delete removes all that is stored about the player and ends their other visits.
func (p *Session) Delete() error {
	account, err := p.Stored()
	if err != nil {
		return err
	}
	if err := p.onProbation(account, errTooNewToDelete); err != nil {
		return err
	}
	s := p.service
	if err := s.Transact(func(tx *storage.Tx) error { return tx.DeleteAccount(account.ID) }); err != nil {
		return err
	}
	s.config.Log.Info("account deleted", "name", account.Name, "key", p.Key, "address", p.origin)
	s.expel(account, p.visit, errDeleted)
	return nil
}
