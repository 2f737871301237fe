package hall

import (
	"slices"
	"sync"
	"sync/atomic"

	"gemfall/storage"
)

// person is what the visits of one account share. A guest, and a key without a
// name, has an account too, but only in memory and with the id 0.
type person struct {
	account atomic.Pointer[storage.Account]
	unsaved sync.Mutex // orders changes to an account that is only in memory
	// starting orders the starting and resuming of solo games. It is held across
	// timed waits, and a mutex would stop a test's fake clock for those behind it.
	starting chan struct{}

	// Guarded by Hall.mu.
	visits []*Player
	holds  int // starts and resumes under way, which may outlast their visit
	solo   *Game
	table  *table
}

// bind makes a visit one of an account's.
func (h *Hall) bind(p *Player, account *storage.Account) {
	h.unbind(p)
	who := h.personOf(account)
	who.visits = append(who.visits, p)
	p.who.Store(who)
}

func (h *Hall) personOf(account *storage.Account) *person {
	who := h.people[account.ID]
	if who == nil {
		who = &person{starting: make(chan struct{}, 1)}
		if account.ID != 0 {
			h.people[account.ID] = who
		}
	}
	who.remember(account)
	return who
}

func (h *Hall) unbind(p *Player) {
	if who := p.person(); who != nil {
		h.stopSeeking(p)
		h.stepAway(p)
		who.visits = slices.DeleteFunc(who.visits, func(other *Player) bool { return other == p })
		h.forgetIfGone(who)
	}
}

// forgetIfGone frees what is kept for someone who has left, unless they can come back to it.
func (h *Hall) forgetIfGone(who *person) {
	switch id := who.account.Load().ID; {
	case len(who.visits)+who.holds > 0:
	case id == 0 && who.solo != nil:
		who.solo.room.Stop()
	case who.solo == nil && who.table == nil && h.people[id] == who:
		delete(h.people, id)
	}
}

// remember keeps a state of the account unless a newer one got here first.
func (who *person) remember(account *storage.Account) {
	for {
		old := who.account.Load()
		if old != nil && old.Revision > account.Revision || who.account.CompareAndSwap(old, account) {
			return
		}
	}
}

// update changes an account wherever it is kept.
func (h *Hall) update(who *person, change func(*storage.Account) error) error {
	if id := who.account.Load().ID; id != 0 {
		return h.updateStored(id, change)
	}
	who.unsaved.Lock()
	defer who.unsaved.Unlock()
	account := who.account.Load().Clone()
	if err := change(account); err != nil {
		return err
	}
	who.remember(account)
	return nil
}

func (h *Hall) updateStored(id storage.AccountID, change func(*storage.Account) error) error {
	account, err := h.store.Update(id, change)
	if err != nil {
		return h.plainly(err)
	}
	h.refresh(account)
	return nil
}

// refresh tells an account's visits that it has changed.
func (h *Hall) refresh(account *storage.Account) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if who := h.people[account.ID]; who != nil {
		who.remember(account)
		for _, p := range who.visits {
			p.changed()
		}
		if who.table != nil {
			who.table.rename(who)
		}
	}
}
