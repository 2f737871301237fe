package workshop

import (
	"context"
	"fmt"
	"time"

	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Client is what one visit can do in the Workshop. Its methods may wait.
type Client struct {
	service *Service
	caller  func() who.Caller
}

// Client returns a visit's client. caller says who that is at each call.
func (s *Service) Client(caller func() who.Caller) Client { return Client{s, caller} }

func (cl Client) self() storage.AccountID { return cl.caller().Player.Account() }

var errGuest = words.Error("making and liking levels need an account, and a guest has none")

// change runs a transaction for a player who has an account, within their ration. It still
// does once the visit has ended, so that the last strokes before a dropped connection are kept.
func (cl Client) change(change func(tx *storage.Tx, self storage.AccountID) error) error {
	s, c := cl.service, cl.caller()
	switch _, err := s.format(); {
	case err != nil:
		return err
	case c.Name == "":
		return who.ErrNoName
	case c.Player.Account() == 0:
		return errGuest
	case !s.changes.Allow(fmt.Sprint(c.Player)):
		return words.Errorf("a player can do that %d times a minute; wait a moment", changesPerMinute)
	}
	return s.config.Transact(func(tx *storage.Tx) error { return change(tx, c.Player.Account()) })
}

// changeOwn is [Client.change] for one of the player's levels.
func (cl Client) changeOwn(code string, change func(*storage.Tx, storage.Key, *record) error) error {
	e, missing := cl.service.owned(cl.self(), code)
	return cl.change(func(tx *storage.Tx, _ storage.AccountID) error {
		if missing != nil {
			return missing
		}
		return cl.service.edit(tx, e.Key, func(r *record) error { return change(tx, e.Key, r) })
	})
}

// edit changes a level's record as it is in a transaction.
func (s *Service) edit(tx *storage.Tx, key storage.Key, change func(*record) error) error {
	r, ok := records.Get(tx, key)
	if !ok {
		return words.Error("that level has been deleted")
	}
	if err := change(&r); err != nil {
		return err
	}
	s.put(tx, key, r)
	return nil
}

// CheckText refuses what may not be published as a level's name or tip.
func (cl Client) CheckText(text string) error {
	if text == "" {
		return nil
	}
	const widest = 2 * 76 // a tip in wide letters
	if _, err := usertext.Label("a level's text", text, 1, widest); err != nil {
		return err
	}
	return cl.service.catalog.CheckWords(text)
}

const (
	// workSlice is how long bots play before other heavy work has its turn.
	workSlice = 10 * time.Millisecond
	// MaxSlices is how many of those one level is worth.
	MaxSlices = 300
)

// Work calls step for one short slice of time, in its turn among other heavy work, and
// reports whether there is more to do. It gives up waiting when ctx or the visit ends.
func (cl Client) Work(ctx context.Context, step func() (more bool)) (more bool, err error) {
	c, heavy := cl.caller(), cl.service.config.Heavy
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.Context, cancel)()
	err = heavy.Answer(ctx, c.Origin, func() error {
		return heavy.Work(ctx, func() (err error) {
			defer func() { // in a screen's command, a panic would end the server
				if cause := recover(); cause != nil {
					err = words.Errorf("panic: %v", cause)
				}
			}()
			began := time.Now()
			for more = true; more && time.Since(began) < workSlice; {
				more = step()
			}
			return nil
		})
	})
	return more, err
}
