package workshop

import (
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Like says that the player likes a level which they have played, or takes that back.
func (cl Client) Like(code string, on bool) (Level, error) {
	s := cl.service
	e, err := s.listed(code)
	if err != nil {
		return Level{}, err
	}
	err = cl.change(func(tx *storage.Tx, self storage.AccountID) error {
		tx.After(func() { s.refreshLikes(self) })
		key := e.keyFor(self)
		_, liked := likes.Get(tx, key)
		switch {
		case on == liked:
			return nil
		case !on:
			likes.Delete(tx, key)
			return nil
		}
		if err := cl.checkLike(tx, e); err != nil {
			return err
		}
		likes.Put(tx, key, struct{}{})
		return s.tellLikes(tx, e)
	})
	if err != nil {
		return Level{}, err
	}
	return cl.Level(code)
}

func (cl Client) checkLike(r storage.Reader, e *entry) error {
	self := cl.self()
	switch _, played := plays.Get(r, e.keyFor(self)); {
	case e.Account == self:
		return words.Error("that level is your own")
	case e.Release.Bot != cl.caller().Bot:
		return words.Error("bots keep to bots, and people to people")
	case !friends.Welcome(r, self, e.Account):
		return friends.ErrUnwelcome
	case !played:
		return words.Error("play the level first, and then you can like it")
	case len(likes.Of(r, self)) >= maxLikes:
		return words.Errorf("a player likes at most %d levels; take a like back first", maxLikes)
	}
	return nil
}

// tellLikes keeps one letter for a level, with the count so far. A like that is taken back and given again is no news.
func (s *Service) tellLikes(tx *storage.Tx, e *entry) error {
	n := 0
	for _, key := range likes.About(tx, e.Account) {
		if key.Name == e.Name {
			n++
		}
	}
	return s.edit(tx, e.Key, func(r *record) error {
		if n > r.ToldLikes {
			r.ToldLikes = n
			s.config.Deliver(tx, 0, e.Account, friends.Message{Kind: friends.LevelLiked, About: e.Name, Points: n})
		}
		return nil
	})
}
