package friends

import (
	"cmp"
	"slices"

	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

const (
	maxFollowing, maxBlocked = 200, 200
	// maxFollowers bounds the work of finishing a game.
	maxFollowers = 2000
)

// In both, the account that owns a row follows or blocks the other.
var (
	follows = storage.NewTable[struct{}]("follows")
	blocks  = storage.NewTable[struct{}]("blocks")
)

func tie(from, to storage.AccountID) storage.Key { return storage.Key{Account: from, Other: to} }

// ErrUnwelcome does not say who has blocked whom.
var ErrUnwelcome = words.Error("that player cannot be reached")

// Welcome reports whether one account may reach another.
func Welcome(r storage.Reader, from, to storage.AccountID) bool {
	_, blocked := blocks.Get(r, tie(to, from))
	return r.Exists(to) && !blocked
}

// Follow adds a player to those whom this one follows, and ends any block on them.
func (cl Client) Follow(name string) error {
	other, err := cl.Peer(name)
	if err != nil {
		return err
	}
	return cl.Act(func(tx *storage.Tx, self storage.AccountID) error {
		switch _, already := follows.Get(tx, tie(self, other.ID)); {
		case already:
			return nil
		case !Welcome(tx, self, other.ID):
			return ErrUnwelcome
		case len(follows.Of(tx, self)) >= maxFollowing:
			return words.Errorf("a player follows at most %d others; unfollow one first", maxFollowing)
		case len(follows.About(tx, other.ID)) >= maxFollowers:
			return words.Errorf("%s has %d followers, which is the most", other.Name, maxFollowers)
		}
		follows.Put(tx, tie(self, other.ID), struct{}{})
		blocks.Delete(tx, tie(self, other.ID))
		return nil
	})
}

// Unfollow undoes [Client.Follow].
func (cl Client) Unfollow(name string) error { return cl.untie(follows, name) }

// Unblock undoes [Client.Block].
func (cl Client) Unblock(name string) error { return cl.untie(blocks, name) }

func (cl Client) untie(table storage.Table[struct{}], name string) error {
	other, err := cl.other(name)
	if err != nil {
		return err
	}
	return cl.Act(func(tx *storage.Tx, self storage.AccountID) error {
		table.Delete(tx, tie(self, other.ID))
		return nil
	})
}

// Block stops a player's chat, challenges and notices, and ends following either way.
func (cl Client) Block(name string) error {
	other, err := cl.other(name)
	if err != nil {
		return err
	}
	err = cl.Act(func(tx *storage.Tx, self storage.AccountID) error {
		if !tx.Exists(other.ID) {
			return ErrUnwelcome
		}
		follows.Delete(tx, tie(self, other.ID))
		follows.Delete(tx, tie(other.ID, self))
		for _, row := range letters.Of(tx, self) {
			if row.Other == other.ID {
				letters.Delete(tx, row.Key)
			}
		}
		blocks.Put(tx, tie(self, other.ID), struct{}{})
		if len(blocks.Of(tx, self)) > maxBlocked {
			return words.Errorf("a player blocks at most %d others; unblock one first", maxBlocked)
		}
		return nil
	})
	if err == nil {
		cl.service.Blocking.Publish(Blocking{cl.caller().Player})
	}
	return err
}

// Person is someone whom a player follows or blocks.
type Person struct {
	Name   string     `json:"name"`
	Online bool       `json:"online"`
	Player who.Player `json:"-"`
}

// Following lists those whom the player follows, by name. Whoever is banned is left out.
func (cl Client) Following() []Person {
	s := cl.service
	return s.people(s.Following(cl.self()), s.store.PublicName)
}

// Blocked lists those whom the player has blocked, by name.
func (cl Client) Blocked() []Person {
	s := cl.service
	return s.people(s.others(blocks, cl.self()), s.store.NameOf)
}

// Following lists those whom an account follows.
func (s *Service) Following(id storage.AccountID) []storage.AccountID { return s.others(follows, id) }

func (s *Service) others(table storage.Table[struct{}], id storage.AccountID) (ids []storage.AccountID) {
	s.view(func(r storage.Reader) {
		for _, row := range table.Of(r, id) {
			ids = append(ids, row.Other)
		}
	})
	return ids
}

func (s *Service) people(ids []storage.AccountID, nameOf func(storage.AccountID) string) []Person {
	people := []Person{}
	for _, id := range ids {
		if name := nameOf(id); name != "" {
			people = append(people, Person{name, s.config.Online(who.Player(id)), who.Player(id)})
		}
	}
	slices.SortFunc(people, func(a, b Person) int { return cmp.Compare(a.Name, b.Name) })
	return people
}
