package hall

import (
	"context"
	"net/netip"
	"slices"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Visitor is who is at the door.
type Visitor struct {
	// Key is the fingerprint of the key that the client proved it has, or "" for a guest.
	Key string
	// Origin is the address that limits apply to.
	Origin string
	// Address is the client's own, for keys that are listed with from=.
	Address netip.Addr
}

// Visit is one terminal or command. Its fields are its hold on each service, so
// that a screen can be given only those that it needs. Its methods are what takes several.
type Visit struct {
	Visitor
	Account *account.Pass
	Rooms   lobby.Desk
	Games   play.Desk
	Social  social.Desk

	hall *Hall
	here *presence.Visit
	held atomic.Int64 // its part of Hall.held
}

// Connect lets a visitor in, or says why not. The caller must Close the visit.
func (h *Hall) Connect(ctx context.Context, visitor Visitor) (*Visit, error) {
	return h.connect(ctx, visitor, h.admit)
}

func (h *Hall) connect(ctx context.Context, visitor Visitor, admit func(Visitor) error) (*Visit, error) {
	// Arriving comes first: a ban or a new list of keys then either finds the visit, or is found by it.
	here, err := h.presence.Arrive(ctx, visitor.Key, visitor.Origin, visitor.Address)
	if err != nil {
		return nil, err
	}
	v := &Visit{Visitor: visitor, hall: h, here: here}
	if err = admit(visitor); err == nil {
		v.Account, err = h.accounts.Admit(here.ID, visitor.Key, visitor.Origin, h.addressBan(visitor))
	}
	if err != nil {
		h.presence.Leave(here)
		return nil, err
	}
	v.Rooms, v.Games, v.Social = h.lobby.Desk(v.caller), h.games.Desk(v.caller, &here.Inbox), h.social.Desk(v.caller)
	return v, nil
}

func (v *Visit) caller() who.Caller {
	return who.Caller{Contestant: v.Account.Contestant(), Muted: v.Account.State().Muted, Visit: v.here.ID, Origin: v.Origin, Context: v.here.Context}
}

// Close ends the visit. Seats are kept for [Grace].
func (v *Visit) Close() {
	h, player := v.hall, v.caller().Player
	h.presence.Leave(v.here)
	for _, sitter := range append(h.lobby.Sitters(v.here.ID), player) {
		h.lobby.VisitEnded(v.here.ID, sitter)
	}
	if player.Account() == 0 {
		h.games.PutAway(player) // a guest cannot come back to it
	}
	v.Account.Close()
}

// Hall returns the arcade that the visit is in.
func (v *Visit) Hall() *Hall { return v.hall }

// Context ends when the visit must. Its cause is then a reason to show the player.
func (v *Visit) Context() context.Context { return v.here.Context }

// Inbox holds the visit's notices. The player counts as online while someone listens to it.
func (v *Visit) Inbox() *notice.Inbox { return &v.here.Inbox }

// Follow says whether the visit wants [notice.LobbyChanged].
func (v *Visit) Follow(live bool) { v.here.Follow(live) }

// Progress returns the player's standing now.
func (v *Visit) Progress() cabinet.Progress { return v.hall.progressOf(v.Account.State()) }

func (h *Hall) progressOf(a *storage.Account) cabinet.Progress {
	return cabinet.NewProgress(h.world, a, time.Now())
}

// Change edits the newest state of the player's progress, as in a purchase, and
// stores it unless edit fails. The database's writer waits for edit.
func (v *Visit) Change(edit func(*cabinet.Ledger) error) error {
	return v.hall.change(v.caller().Player, edit)
}

func (h *Hall) change(player who.Player, edit func(*cabinet.Ledger) error) error {
	return h.accounts.Update(player, func(a *storage.Account) error {
		ledger := cabinet.NewLedger(h.world, a, time.Now(), "")
		ledger.Fail(edit(ledger))
		return ledger.Err()
	})
}

// SetRegion chooses the player's region, or none. Stars stay where they were won.
func (v *Visit) SetRegion(region string) error {
	if region != "" && !slices.Contains(v.hall.Boards.Regions(), region) {
		return words.Errorf("there is no region %.40q", region)
	}
	return v.hall.accounts.Update(v.caller().Player, func(a *storage.Account) error {
		a.Region = region
		return nil
	})
}

// EnableBot turns an account that has played nothing into a bot's, for good.
func (v *Visit) EnableBot() error {
	if c := v.caller(); !c.Bot && c.Player.Account() != 0 && v.hall.lobby.Whereabouts(c.Player) != "" {
		return words.Error("this account is in a room as a person; leave the room first")
	}
	return v.Account.BecomeBot()
}

// QuickMatch looks for an opponent near the player's rating.
func (v *Visit) QuickMatch(c *cabinet.Cabinet) error {
	return v.Rooms.Seek(c, ranking.Rating(v.Progress(), c))
}

// PlayBot starts a match against a built-in bot at once, in a room that no stranger can join.
func (v *Visit) PlayBot(c *cabinet.Cabinet, option int, bot cabinet.Opponent) error {
	if err := social.MayFace(v.Progress(), c, bot); err != nil {
		return err
	}
	spec := lobby.Spec{Name: v.Account.Name(), Cabinet: c, Option: option, Watchable: !v.Progress().Settings().NoWatchers}
	if err := v.Rooms.Create(spec, slices.Repeat([]cabinet.Opponent{bot}, c.Match.MinSeats-1)...); err != nil {
		return err
	}
	return v.Rooms.SetReady(true)
}

// Watch joins the watchers of the game that the player with a name is in.
func (v *Visit) Watch(name string) (*play.Viewer, error) {
	player, ok := v.hall.called(name)
	if !ok {
		return nil, play.ErrNotPlaying
	}
	return v.Games.Watch(player)
}

// called finds an account by its name, or else a guest who is here.
func (h *Hall) called(name string) (who.Player, bool) {
	if a, err := h.accounts.Named(name); err == nil {
		return who.Player(a.ID), true
	}
	if key := usertext.NameKey(name); usertext.IsGuestName(key) {
		for _, seen := range h.presence.All() {
			if seen.Name == key {
				return seen.Player, true
			}
		}
	}
	return 0, false
}
