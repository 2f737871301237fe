// Package who has the ids by which the hall's services refer to people. It knows no service.
package who

import (
	"context"
	"net/netip"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
	"gemfall/storage"
)

// Player is an account or a guest. Zero is nobody, as in a built-in bot's seat.
type Player uint64

// FirstGuest is where the ids start that last only for a visit. Below it a player's id is their account's.
const FirstGuest Player = 1 << 62

// Account is the player's stored account, or zero for a guest.
func (p Player) Account() storage.AccountID {
	if p >= FirstGuest {
		return 0
	}
	return storage.AccountID(p)
}

// Visit is one terminal or command. A player may have several at once.
type Visit uint64

// Visitor is who is at the door.
type Visitor struct {
	// Key is the fingerprint of the key that the client proved it has, or "" for a guest.
	Key string
	// Origin is the address that limits apply to.
	Origin string
	// Address is the client's own, for keys that are listed with from=.
	Address netip.Addr
}

// Contestant is whoever can have a seat.
type Contestant struct {
	Player Player
	Name   string
	Bot    bool
	Avatar string
	// BuiltIn is set, and Player is zero, for one of the arcade's own bots.
	BuiltIn *cabinet.Opponent
}

// Of returns an account's player as a contestant.
func Of(account *storage.Account) Contestant {
	return Contestant{Player: Player(account.ID), Name: account.Name, Bot: account.Bot, Avatar: account.Settings.Avatar}
}

// BuiltIn seats one of the arcade's own bots.
func BuiltIn(opponent cabinet.Opponent) Contestant {
	return Contestant{Name: opponent.Name, Bot: true, BuiltIn: &opponent}
}

// Label is the contestant's name as it is shown.
func (c Contestant) Label() string { return cabinet.Label(c.Name, c.Bot) }

// Caller is the visit that asks a service for something, as it is at that moment.
type Caller struct {
	Contestant
	// Account is the player's, which must not be changed. A guest's has the id 0.
	Account *storage.Account
	Visit   Visit
	// Origin is the address that limits apply to.
	Origin string
	// Context ends when the visit must, and its cause says why.
	Context context.Context
}

// MayPlay refuses someone who has been sent away, or has no name yet.
func (c Caller) MayPlay() error {
	if c.Name == "" && c.Context.Err() == nil {
		return ErrNoName
	}
	return context.Cause(c.Context)
}

// ErrNoName refuses a key that has no account yet.
var ErrNoName = words.Error("this key has no account yet: choose a name first, with `name NEW`")

// NewGameID returns the id of a game, and so of its replay.
func NewGameID() string { return strings.ToLower(keys.NewCode(12)) }

// TeamOf returns the team that some contestants make.
func TeamOf(members []Contestant) cabinet.Team {
	var accounts []storage.AccountID
	guests, bots := 0, 0
	for _, c := range members {
		switch {
		case c.Player == 0:
			bots++
		case c.Player.Account() == 0:
			guests++
		default:
			accounts = append(accounts, c.Player.Account())
		}
	}
	return storage.NewTeam(accounts, guests, bots)
}
