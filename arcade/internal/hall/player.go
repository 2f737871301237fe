package hall

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"sync/atomic"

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

// Player is one visit. An account may have several at once.
type Player struct {
	Visitor
	hall    *Hall
	ctx     context.Context
	dismiss context.CancelCauseFunc
	who     atomic.Pointer[person]
	notify  atomic.Pointer[func()]
	follows atomic.Bool
	ban     error
}

// Connect lets a visitor in, or says why not. The caller must Close the player.
func (h *Hall) Connect(ctx context.Context, v Visitor) (*Player, error) {
	// The look-ups share the lock with bans and removals of keys, so that none slips between.
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil, ErrClosing
	}
	if err := h.admit(v); err != nil {
		return nil, err
	}
	account, err := h.accountFor(v.Key)
	if err != nil {
		return nil, err
	}
	p := &Player{Visitor: v, hall: h, ban: h.banOf(v.Key)}
	p.ctx, p.dismiss = context.WithCancelCause(ctx)
	h.players[p] = struct{}{}
	h.bind(p, account)
	return p, nil
}

func (h *Hall) accountFor(key string) (*storage.Account, error) {
	if key == "" {
		h.guests++
		return &storage.Account{Name: fmt.Sprintf("%s-%d", guestWord, h.guests)}, nil
	}
	account, err := h.store.AccountByKey(key)
	if errors.Is(err, storage.ErrNotFound) {
		return &storage.Account{}, nil
	}
	return account, err
}

// Close ends the visit. Seats are kept for [Grace].
func (p *Player) Close() {
	p.dismiss(nil)
	p.hall.mu.Lock()
	defer p.hall.mu.Unlock()
	delete(p.hall.players, p)
	p.hall.unbind(p)
}

// Context ends when the visit must. Its cause is then a reason to show the player.
func (p *Player) Context() context.Context { return p.ctx }

// Enter counts the player as online. notify is called whenever something that
// they may be looking at has changed, and must not block.
func (p *Player) Enter(notify func()) { p.notify.Store(&notify) }

// Follow says whether the player is looking at the lobby or a leaderboard, and
// so wants to be notified of those too.
func (p *Player) Follow(live bool) { p.follows.Store(live) }

func (p *Player) changed() {
	if notify := p.notify.Load(); notify != nil {
		(*notify)()
	}
}

func (p *Player) person() *person           { return p.who.Load() }
func (p *Player) account() *storage.Account { return p.person().account.Load() }

// Hall returns the arcade that the player is in.
func (p *Player) Hall() *Hall { return p.hall }

// Name is "" until a player with a key has chosen one.
func (p *Player) Name() string { return p.account().Name }

// Guest reports whether the player came without a key, and so is unsaved and unranked.
func (p *Player) Guest() bool { return p.Key == "" }

// Bot reports whether this is a bot's account.
func (p *Player) Bot() bool { return p.account().Bot }
