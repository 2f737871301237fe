package hall

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/charmbracelet/x/ansi"

	"gemfall/arcade/internal/cabinet"
	"gemfall/storage"
)

const (
	// maxRenames bounds how many names one account can keep from others.
	maxRenames = 5
	// nameFixed is how long an operator's choice of name stands. Barring only the
	// old name would let it come back with one letter changed.
	nameFixed = 30 * cabinet.Day
)

var (
	errGuest  = errors.New("guests have no account: make a key with `ssh-keygen -t ed25519` and connect again")
	errNoName = errors.New("this key has no account yet: choose a name first, with `name NEW`")
)

// stored returns the player's account if it is more than a visit's.
func (p *Player) stored() (*storage.Account, error) {
	switch account := p.account(); {
	case p.Guest():
		return nil, errGuest
	case account.ID == 0:
		return nil, errNoName
	default:
		return account, nil
	}
}

// SetName creates the player's account, or renames it.
func (p *Player) SetName(typed string) error {
	if p.Guest() {
		return errGuest
	}
	name, err := CleanName(typed)
	if err != nil {
		return err
	}
	if p.account().ID == 0 {
		return p.signUp(name)
	}
	return p.hall.update(p.person(), func(a *storage.Account) error {
		if time.Now().Before(a.NameFixedUntil) && name != a.Name {
			return fmt.Errorf("an operator chose this name, and it stays until %s", a.NameFixedUntil.Format("2006-01-02 15:04 MST"))
		}
		held := slices.DeleteFunc(slices.Clone(a.FormerNames), func(n storage.FormerName) bool { return time.Now().After(n.Until) })
		if len(held) >= maxRenames && a.NameKey != nameKey(name) {
			return fmt.Errorf("an account can be renamed %d times in 30 days", maxRenames)
		}
		a.Name, a.NameKey = name, nameKey(name)
		return nil
	})
}

func (p *Player) signUp(name string) error {
	h := p.hall
	if !h.signUps.Allow(p.Origin) {
		return h.refuse("new_accounts", errors.New("too many new accounts have come from your address; try again in a few minutes"))
	}
	now := time.Now().UTC()
	draft := p.account().Clone()
	draft.Name, draft.NameKey, draft.Created = name, nameKey(name), now
	draft.Keys = []storage.Key{{Fingerprint: p.Key, Added: now}}
	account, err := h.store.Create(draft)
	if err != nil {
		h.signUps.Refund(p.Origin) // only an account that was made counts
		return h.plainly(err)
	}
	h.config.Log.Info("account created", "name", name, "key", p.Key)
	h.adopt(p.Key, account)
	return nil
}

// adopt moves every visit with a key to the account that the key now opens.
func (h *Hall) adopt(key string, account *storage.Account) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for p := range h.players {
		if p.Key == key {
			h.bind(p, account)
			p.changed()
		}
	}
}

// Settings are a player's preferences.
type Settings = storage.Settings

// Settings returns the player's preferences.
func (p *Player) Settings() Settings { return p.account().Settings }

var errNotWatchable = errors.New("that player has turned watching off")

// SetSettings stores the player's preferences.
func (p *Player) SetSettings(settings Settings) error {
	err := p.hall.update(p.person(), func(a *storage.Account) error {
		a.Settings = settings
		return nil
	})
	if game := p.hall.soloOf(p.person()); err == nil && settings.NoWatchers && game != nil {
		game.room.DismissWatchers(errNotWatchable)
	}
	return err
}

// EnableBot turns an account that has played nothing into a bot's, for good.
func (p *Player) EnableBot() error {
	if _, err := p.stored(); err != nil {
		return err
	}
	if _, err := p.Room(); !errors.Is(err, errNoRoom) && !p.Bot() {
		return errors.New("this account is in a room as a person; leave the room first")
	}
	return p.hall.update(p.person(), func(a *storage.Account) error {
		if !a.Bot && a.Played > 0 {
			return errors.New("this account has played as a person; give the bot a key of its own")
		}
		a.Bot = true
		return nil
	})
}

var errDeleted = errors.New("this account has been deleted")

// DeleteAccount removes all that is stored about the player and ends their other visits.
func (p *Player) DeleteAccount() error {
	account, err := p.stored()
	if err != nil {
		return err
	}
	if err := p.onProbation(account, "delete the account"); err != nil {
		return err
	}
	if err := p.hall.store.Delete(account.ID); err != nil {
		return p.hall.plainly(err)
	}
	p.hall.config.Log.Info("account deleted", "key", p.Key)
	p.hall.evict(account.ID, p, errDeleted)
	return nil
}

// evict takes an account out of its games and the news, and ends its visits but one.
func (h *Hall) evict(id storage.AccountID, but *Player, why error) {
	h.retract(id)
	h.mu.Lock()
	defer h.mu.Unlock()
	if who := h.people[id]; who != nil {
		h.evictPerson(who, but, why)
	}
}

func (h *Hall) evictPerson(who *person, but *Player, why error) {
	for _, p := range who.visits {
		if p != but {
			p.dismiss(why)
		}
	}
	if who.solo != nil {
		who.solo.room.Stop()
	}
	h.leaveTable(who)
}

// FreeName returns a name that nobody has: the wanted one, or that with a number.
func (h *Hall) FreeName(wanted string) string {
	name := wanted
	for try := range 8 {
		if !h.store.NameTaken(nameKey(name)) {
			break
		}
		number := strconv.Itoa(2 + rand.IntN(8<<(2*try)))
		name = ansi.Truncate(wanted, MaxNameWidth-len(number), "") + number
	}
	return name
}
