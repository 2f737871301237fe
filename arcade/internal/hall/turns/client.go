package turns

import (
	"cmp"
	"crypto/rand"
	"errors"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/keys"
	"gemfall/storage"
)

// Client is what one visit can do with slow games. Its methods may wait.
type Client struct {
	Service *Service
	Caller  func() who.Caller
	Friends interface {
		Act(func(tx *storage.Tx, self storage.AccountID) error) error
		Peer(name string) (*storage.Account, error)
	}
	Games interface {
		SitKept(play.Kept) (*play.Viewer, error)
	}
}

func (cl Client) self() storage.AccountID { return cl.Caller().Player.Account() }

// Cabinet returns the one that challenges are to, or nil if the arcade has none that is played slowly.
func (cl Client) Cabinet() *cabinet.Cabinet { return cl.Service.cabinet("") }

var (
	errGuest = words.Error("a slow game waits in your account, and a guest has none; " +
		"come back with an SSH key, which `ssh-keygen -t ed25519` makes")
	// ErrNoCabinet says that [Client.Cabinet] is nil.
	ErrNoCabinet = words.Error("this arcade has no game that can be played slowly")
)

// MayPlay says why the player can have no slow game, if that is so.
func (cl Client) MayPlay() error {
	if err := cl.Caller().MayPlay(); err != nil {
		return err
	}
	if cl.self() == 0 {
		return errGuest
	}
	return nil
}

// Challenge begins a game with a player or, without a name, with whoever first accepts its code.
// The challenger may make any moves that need no rival at once.
func (cl Client) Challenge(name string) (Game, error) {
	s, c := cl.Service, cl.Cabinet()
	if c == nil {
		return Game{}, ErrNoCabinet
	}
	if err := cl.MayPlay(); err != nil {
		return Game{}, err
	}
	slow := c.Match.Slow
	g := game{ID: who.NewGameID(), Cabinet: c.Name, Title: slow.Title, Started: time.Now().UTC()}
	g.Seats[challenger] = cl.self()
	if name != "" {
		rival, err := cl.Friends.Peer(name)
		if err != nil {
			return Game{}, err
		}
		g.Seats[challenged] = rival.ID
	}
	var seed engine.Seed
	rand.Read(seed[:])
	match, err := c.Rules.Start(seed, len(g.Seats), slow.Config)
	if err != nil {
		return Game{}, words.Errorf("%s could not be set up: %w", slow.Title, err)
	}
	g.note(match, slow)
	var code string
	err = cl.Friends.Act(func(tx *storage.Tx, self storage.AccountID) error {
		for taken := true; taken; {
			code = keys.NewCode(codeLength)
			_, taken = games.Get(tx, byCode(code))
		}
		if err := takeSeat(tx, self, code); err != nil {
			return err
		}
		g.Due = s.markUp(tx).in(slow.TurnTime)
		games.Put(tx, byCode(code), g)
		records.Put(tx, byCode(code), match.Record())
		return s.invite(tx, code, g)
	})
	if err != nil {
		return Game{}, err
	}
	return cl.Find(code)
}

func takeSeat(tx *storage.Tx, self storage.AccountID, code string) error {
	if len(seats.Of(tx, self)) >= MaxGames {
		return words.Errorf("a player has at most %d slow games; finish, decline or give up one first", MaxGames)
	}
	seats.Put(tx, owned(self, code), struct{}{})
	return nil
}

// invite tells whoever a new game names.
func (s *Service) invite(tx *storage.Tx, code string, g game) error {
	from, to := g.Seats[challenger], g.Seats[challenged]
	if to == 0 {
		return nil
	}
	if err := s.checkReach(tx, from, to); err != nil {
		return err
	}
	for _, other := range gamesOf(tx, to) { // or one stranger could fill all of a player's places
		if !other.Value.Accepted && other.Value.Seats[challenger] == from {
			return words.Errorf("%s has yet to answer your last challenge", s.store.NameOf(to))
		}
	}
	if takeSeat(tx, to, code) != nil {
		return words.Errorf("%s has %d slow games, which is the most", s.store.NameOf(to), MaxGames)
	}
	s.tell(tx, from, to, friends.Message{Kind: friends.SlowChallenge, Title: g.Title, About: code})
	return nil
}

// checkReach says why a player cannot begin a game with another, if that is so.
func (s *Service) checkReach(r storage.Reader, self, other storage.AccountID) error {
	switch {
	case s.gone(r, other) || !friends.Welcome(r, self, other):
		return friends.ErrUnwelcome
	case !friends.Welcome(r, other, self):
		return words.Error("you have blocked that player")
	case s.store.IsBot(self) != s.store.IsBot(other):
		return words.Error("bots keep to bots, and people to people")
	}
	return nil
}

// Open returns a game as [Client.Find] does, after ending it if it must end.
func (cl Client) Open(typed string) (Game, error) {
	found, err := cl.Find(typed)
	if err != nil || found.State == Over {
		return found, err
	}
	err = cl.Service.endDue(cl.Caller().Context, func(r storage.Reader) []storage.Row[game] {
		if g, going := games.Get(r, byCode(found.Code)); going {
			return []storage.Row[game]{{Key: byCode(found.Code), Value: g}}
		}
		return nil
	})
	if err != nil {
		return Game{}, err
	}
	return cl.Find(typed)
}

// Accept takes up a challenge. It changes nothing in a game that the player is in already.
func (cl Client) Accept(typed string) error {
	s := cl.Service
	found, err := cl.Open(typed)
	if err = cmp.Or(err, cl.MayPlay()); err != nil || found.State != Invited {
		return err
	}
	var before game
	err = cl.Friends.Act(func(tx *storage.Tx, self storage.AccountID) error {
		g, going := games.Get(tx, byCode(found.Code))
		before = g
		switch rival := g.Seats[challenged]; {
		case !going || rival != 0 && rival != self:
			return errNoGame
		case g.Accepted:
			return nil // by another of the player's visits
		case rival == 0:
			if err := cmp.Or(s.checkReach(tx, self, g.Seats[challenger]), takeSeat(tx, self, found.Code)); err != nil {
				return err
			}
		}
		g.Seats[challenged], g.Accepted = self, true
		s.letters.Retract(tx, self, found.Code)
		s.letters.Retract(tx, g.Seats[challenger], found.Code) // which tells their screens too
		g.Due = s.clock(tx).in(found.Cabinet.Match.Slow.TurnTime)
		s.passTurn(tx, found.Code, &g, [2]bool{challenged: true}, found.Cabinet.Match.Slow.TurnTime)
		games.Put(tx, byCode(found.Code), g)
		return nil
	})
	if err == nil && before.Seats[challenged] == 0 {
		s.config.Games.Unload(before.ID) // if it runs, it has nobody in that seat
	}
	return err
}

// own finds a game that the player is in or is challenged to.
func (cl Client) own(typed string) (code string, g game, seat engine.Seat, err error) {
	if err := cl.MayPlay(); err != nil {
		return "", g, seat, err
	}
	code = keys.CleanCode(typed)
	over := false
	err = cl.Service.store.View(func(r storage.Reader) {
		g, _ = games.Get(r, byCode(code))
		_, over = results.Get(r, owned(cl.self(), code))
	})
	if seat = g.seatOf(cl.self()); over {
		err = cmp.Or(err, errDecided)
	} else if seat == engine.Nobody {
		err = cmp.Or(err, errNoGame)
	}
	return code, g, seat, err
}

// Sit takes the player's seat in a game, from any other visit that has it.
func (cl Client) Sit(typed string) (*play.Viewer, error) {
	code, g, seat, err := cl.own(typed)
	if err != nil {
		return nil, err
	}
	if seat == challenged && !g.Accepted {
		return nil, errNotAccepted
	}
	viewer, err := cl.Games.SitKept(kept{cl.Service, code, g.ID})
	return viewer, cl.Service.dropIfSetAside(code, err)
}

// Resign gives a game up. A challenge that has not been accepted is declined or withdrawn, and has no result.
func (cl Client) Resign(typed string) error {
	code, g, seat, err := cl.own(typed)
	if errors.Is(err, errNoGame) && g.ID != "" && g.Seats[challenged] == 0 {
		return nil // an open challenge is nobody's to decline
	} else if err != nil {
		return err
	}
	if err := cl.Service.end(code, &ending{Loser: seat}); err != nil {
		return err
	}
	return cl.MarkSeen(code)
}

// MarkSeen notes that the player has been shown a game's result, so that no letter need tell them.
func (cl Client) MarkSeen(code string) error {
	if g, _ := cl.Find(code); g.Result == nil || g.Result.Seen {
		return nil
	}
	return cl.Service.config.Transact(func(tx *storage.Tx) error {
		key := owned(cl.self(), keys.CleanCode(code))
		if f, found := results.Get(tx, key); found {
			f.Seen = true
			putResult(tx, key, f)
			cl.Service.letters.Retract(tx, key.Account, key.Name)
		}
		return nil
	})
}
