package social

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

const (
	maxFollowing, maxBlocked = 200, 200
	// maxFollowers bounds the work of finishing a game.
	maxFollowers = 2000
)

// circle is one account's ties to others.
type circle struct {
	Following []storage.AccountID `json:"following,omitempty"`
	Followers []storage.AccountID `json:"followers,omitempty"`
	Blocked   []storage.AccountID `json:"blocked,omitempty"`
	// Races are the codes of those that it made or ran, and Ghosts of those that others made of its games.
	Races  []string `json:"races,omitempty"`
	Ghosts []string `json:"ghosts,omitempty"`
}

func circleKey(id storage.AccountID) string { return fmt.Sprint("circle/", id) }

func circleOf(sheets *storage.Sheets, id storage.AccountID) (c circle) {
	sheets.Get(circleKey(id), &c)
	return c
}

func editCircle(sheets *storage.Sheets, id storage.AccountID, edit func(*circle)) {
	c := circleOf(sheets, id)
	edit(&c)
	sheets.Put(circleKey(id), c)
}

func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}

func untie(sheets *storage.Sheets, follower, followed storage.AccountID) {
	editCircle(sheets, follower, func(c *circle) { c.Following = without(c.Following, followed) })
	editCircle(sheets, followed, func(c *circle) { c.Followers = without(c.Followers, follower) })
}

// errUnwelcome does not say who has blocked whom.
var errUnwelcome = words.Error("that player cannot be reached")

func welcome(sheets *storage.Sheets, from, to storage.AccountID) bool {
	return sheets.Exists(to) && !slices.Contains(circleOf(sheets, to).Blocked, from)
}

// Follow adds a player to those whom this one follows, and ends any block on them.
func (d Desk) Follow(name string) error {
	other, err := d.peer(name)
	if err != nil {
		return err
	}
	return d.edit(func(p *post, self storage.AccountID) error {
		own, theirs := circleOf(p.Sheets, self), circleOf(p.Sheets, other.ID)
		switch {
		case slices.Contains(own.Following, other.ID):
			return nil
		case !welcome(p.Sheets, self, other.ID):
			return errUnwelcome
		case len(own.Following) >= maxFollowing:
			return words.Errorf("a player follows at most %d others; unfollow one first", maxFollowing)
		case len(theirs.Followers) >= maxFollowers:
			return words.Errorf("%s has %d followers, which is the most", other.Name, maxFollowers)
		}
		own.Following, own.Blocked, theirs.Followers = append(own.Following, other.ID), without(own.Blocked, other.ID), append(theirs.Followers, self)
		p.Put(circleKey(self), own)
		p.Put(circleKey(other.ID), theirs)
		return nil
	})
}

// about edits this player's ties to the one with a name, who must still exist.
func (d Desk) about(name string, change func(p *post, self, other storage.AccountID) error) error {
	other, err := d.other(name)
	if err != nil {
		return err
	}
	return d.edit(func(p *post, self storage.AccountID) error {
		if !p.Exists(other.ID) {
			return errUnwelcome
		}
		return change(p, self, other.ID)
	})
}

// Unfollow undoes [Desk.Follow].
func (d Desk) Unfollow(name string) error {
	return d.about(name, func(p *post, self, other storage.AccountID) error {
		untie(p.Sheets, self, other)
		return nil
	})
}

// Block stops a player's chat, challenges and notices, and ends following either way.
func (d Desk) Block(name string) error {
	return d.about(name, func(p *post, self, other storage.AccountID) (err error) {
		untie(p.Sheets, self, other)
		untie(p.Sheets, other, self)
		editCircle(p.Sheets, self, func(c *circle) {
			c.Blocked = slices.DeleteFunc(c.Blocked, func(id storage.AccountID) bool { return id == other || !p.Exists(id) })
			if c.Blocked = append(c.Blocked, other); len(c.Blocked) > maxBlocked {
				err = words.Errorf("a player blocks at most %d others; unblock one first", maxBlocked)
			}
		})
		p.editInbox(self, func(letters []letter) []letter {
			return slices.DeleteFunc(letters, func(l letter) bool { return l.From == other })
		})
		return err
	})
}

// Unblock undoes [Desk.Block].
func (d Desk) Unblock(name string) error {
	return d.about(name, func(p *post, self, other storage.AccountID) error {
		editCircle(p.Sheets, self, func(c *circle) { c.Blocked = without(c.Blocked, other) })
		return nil
	})
}

// Person is someone in a player's circle.
type Person struct {
	Name   string     `json:"name"`
	Online bool       `json:"online"`
	Player who.Player `json:"-"`
}

func (s *Service) circle(id storage.AccountID) (c circle) {
	s.read(func(sheets *storage.Sheets) { c = circleOf(sheets, id) })
	return c
}

func (s *Service) people(ids []storage.AccountID) []Person {
	people := []Person{}
	for _, id := range ids {
		if name := s.store.NameOf(id); name != "" {
			people = append(people, Person{name, s.config.Online(who.Player(id)), who.Player(id)})
		}
	}
	slices.SortFunc(people, func(a, b Person) int { return cmp.Compare(a.Name, b.Name) })
	return people
}

// Following lists those whom the player follows, by name.
func (d Desk) Following() []Person { return d.service.people(d.service.circle(d.account()).Following) }

// Blocked lists those whom the player has blocked, by name.
func (d Desk) Blocked() []Person { return d.service.people(d.service.circle(d.account()).Blocked) }

// Followed is part of [cabinet.World].
func (s *Service) Followed(a *storage.Account) (accounts []*storage.Account) {
	for _, id := range s.circle(a.ID).Following {
		if account, err := s.store.Account(id); err == nil {
			accounts = append(accounts, account)
		}
	}
	return accounts
}

// Among ranks the player and those whom they follow on a board. It costs the same however large that is.
func (d Desk) Among(board cabinet.Board) []cabinet.Row {
	s, c := d.service, d.caller()
	var entries []storage.Entry
	s.read(func(sheets *storage.Sheets) {
		ids := append([]storage.AccountID{c.Player.Account()}, circleOf(sheets, c.Player.Account()).Following...)
		if r, err := raceOf(sheets, raceCode(board.Name)); err == nil {
			entries = slices.DeleteFunc(r.entries(c.Bot), func(e storage.Entry) bool { return !slices.Contains(ids, e.Account) })
			return
		}
		key, _ := s.config.Shelf(board.Name, time.Now())
		for _, id := range ids {
			if score, ok := sheets.Score(id, key); ok {
				entries = append(entries, storage.Entry{Account: id, Score: score})
			}
		}
	})
	rows := []cabinet.Row{}
	for _, e := range s.ranked(entries) {
		rows = append(rows, board.Row(e, c.Bot))
	}
	return rows
}

// ranked sorts entries, and gives them their places and names.
func (s *Service) ranked(entries []storage.Entry) []storage.Entry {
	entries = slices.DeleteFunc(entries, func(e storage.Entry) bool { return s.store.IsHidden(e.Account) })
	slices.SortFunc(entries, func(a, b storage.Entry) int {
		return cmp.Or(cmp.Compare(b.Tier, a.Tier), cmp.Compare(b.Points, a.Points), cmp.Compare(a.Order, b.Order))
	})
	for i := range entries {
		entries[i].Rank, entries[i].Name = i+1, s.store.NameOf(entries[i].Account)
	}
	return entries
}
